"""Labelling new text in two steps: a proposer labels it, and the corrections are laid over that."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus, Predicate
from frameind.corpus.ids import find_use_ids
from frameind.corpus.tables import Part
from frameind.corpus.views import copy_labels, to_corpus, to_part
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.induction.naming import name_frames, unique
from frameind.induction.notes import FrameNote
from frameind.lexicon.berkeley import find_berkeley_note
from frameind.lexicon.contents import Contents, FrameEntry, enter_frames
from frameind.lexicon.correcting import correct
from frameind.lexicon.edition import Edition
from frameind.lexicon.following import add_followers
from frameind.lexicon.known import propose_known
from frameind.lexicon.moves import Move, find_fate
from frameind.lexicon.nearest import NearestSense, guess_slots
from frameind.lexicon.proposals import Proposal, Proposer
from frameind.lexicon.provenance import Provenance
from frameind.lexicon.realisations import find_usual_slot, name_position
from frameind.lexicon.senses import Sense, add_tallies, number_senses, tally_senses

_SAME_ENCODER = 0.3
"""A sense's own example scores far above this, and about 0 when another model encodes it."""


class Proposed(NamedTuple):
    corpus: Corpus
    """With labels as the lexicon had them before its corrections, and with confidences."""
    notes: Mapping[str, FrameNote]


def choose_proposer(provenance: Provenance) -> Proposer:
    return NearestSense() if provenance.known is None else propose_known


def label(edition: Edition, part: Part, extractor: Extractor) -> Part:
    """The part as the corrected lexicon labels it. No label that it has is seen."""
    return copy_labels(apply_lexicon(edition, to_corpus(part), extractor), part)


def apply_lexicon(
    edition: Edition, corpus: Corpus, extractor: Extractor, proposer: Proposer | None = None
) -> Corpus:
    """Label a corpus as the corrected lexicon would, without adding it to the lexicon."""
    proposer = proposer or choose_proposer(edition.contents.provenance)
    contents = edition.settle()
    if not corpus.uses:
        annotated = corpus
    elif isinstance(proposer, NearestSense):
        # It works from senses alone, so it can have the corrected ones, whose counts a merge has pooled.
        check_encoder(contents, extractor)
        fixed = _fix_lemmas(corpus, edition)
        proposal = proposer(
            fixed.unlabelled(), replace(contents, senses=edition.senses), extractor, found=False
        )
        annotated = _attach(fixed, proposal, {})
    else:
        proposed, notes = propose(edition, corpus, extractor, proposer, found=False)
        # Counted for the moment, the new text's frames and slots are corrected as growing would do it.
        tallies = tally_senses(proposed, number_senses(proposed), np.zeros(len(proposed.uses)))
        senses = add_tallies(contents.senses, [replace(tally, row=None) for tally in tallies])
        frames = enter_frames(contents.frames, senses, notes)
        contents = replace(contents, frames=frames)
        counted = add_followers(replace(contents, senses=senses), edition.draft, proposed, extractor)
        annotated = to_corpus(
            correct(Edition.of(counted, edition.steps, settling=True).draft.moves, to_part(proposed))
        )
        # A use that only a correction gave a frame is as sure as that correction.
        annotated = annotated.with_predicates(
            p if p.frame and old.frame else replace(p, confidence=float(bool(p.frame)))
            for (_, _, old), (_, _, p) in zip(proposed.uses, annotated.uses, strict=True)
        )
    return _restore_singled(annotated, edition)


def recount(edition: Edition, senses: Sequence[Sense], documents: Sequence[str]) -> Edition:
    """A lexicon that has just been fitted, with the counts and examples of all of its text."""
    contents = edition.contents
    fitted = {sense.key: sense for sense in contents.senses}
    senses = [
        replace(fitted[s.key], uses=s.uses, examples=s.examples, valences=s.valences)
        if s.key in fitted
        else s
        for s in senses
    ]
    frames = enter_frames(
        {}, senses, {**find_notes(edition, (sense.frame for sense in senses)), **edition.notes}
    )
    return Edition.of(replace(contents, senses=senses, frames=frames, documents=documents))


def find_notes(edition: Edition, frames: Iterable[str | None]) -> dict[str, FrameNote]:
    """For those of the frames that the lexicon lacks."""
    names = set(filter(None, frames)) - edition.entries.keys()
    return {n: find_berkeley_note(n, edition.contents.provenance) or FrameNote(known=True) for n in names}


def build_in(edition: Edition, senses: Sequence[Sense]) -> Edition:
    """The lexicon with its corrections built in, and with the frames of the ``senses`` of an applied text."""
    contents, notes = edition.settle(), find_notes(edition, (sense.frame for sense in senses))
    frames = enter_frames({}, [sense for sense in senses if sense.frame in notes], notes)
    frames = {n: _note_usual_slots(entry, [s for s in senses if s.frame == n]) for n, entry in frames.items()}
    steps = (*contents.built_in, *edition.steps)
    built_in = replace(contents, frames={**contents.frames, **frames}, built_in=steps)
    return Edition.of(Edition.of(built_in, settling=True).settle())


def propose(
    edition: Edition, corpus: Corpus, extractor: Extractor, proposer: Proposer, *, found: bool
) -> Proposed:
    contents, moves = edition.contents, edition.draft.moves
    check_encoder(contents, extractor)
    lemmas = [move for move in moves if move.lemma and not move.uses]
    senses, seeds = contents.senses, contents.seeds
    if lemmas:
        senses = [replace(sense, verb=find_fate(lemmas, None, sense.verb).verb) for sense in senses]
        seeds = [replace(seed, verb=find_fate(lemmas, None, seed.verb).verb) for seed in seeds]
    fixed = _fix_lemmas(corpus, edition).unlabelled()
    proposal = proposer(fixed, replace(contents, senses=senses, seeds=seeds), extractor, found=found)
    proposal = _heed_drops(proposal, corpus, edition, found)
    names = _name_founded(proposal, fixed, edition)
    notes = {names.get(key, str(key)): note for key, note in proposal.notes.items()}
    return Proposed(_attach(corpus, proposal, names), notes)


def check_encoder(contents: Contents, extractor: Extractor) -> None:
    """A model may have been moved or renamed, so it is judged by what it makes of the lexicon's examples."""
    senses = [sense for sense in contents.senses if sense.examples and not sense.pinned][-16:]
    if not senses or extractor.identity == contents.provenance.identity:
        return
    placed = contents.prototypes.place_examples([sense.examples[0] for sense in senses], extractor)
    if (placed * contents.prototypes.of_senses(senses)).sum(axis=1).mean() < _SAME_ENCODER:
        raise InputError(
            f"This lexicon was made with the encoder {contents.provenance.encoder.get('name')}, "
            "and the one at hand gives other vectors."
        )


def _note_usual_slots(entry: FrameEntry, senses: Sequence[Sense]) -> FrameEntry:
    """So that a correction of the applied run can name a slot by its realisation."""
    realisations = [valence.realisation for sense in senses for valence in sense.valences]
    names = sorted({name for found in realisations for name in (found.name, name_position(found))})
    usual = {name: entry.slots[slot].id for name in names if (slot := find_usual_slot(senses, name))}
    return replace(entry, usual_slots=usual)


def _fix_lemmas(corpus: Corpus, edition: Edition) -> Corpus:
    fixes: list[Move] = [move for move in edition.draft.moves if move.lemma and not move.uses]
    if not fixes:
        return corpus
    lemmas = {lemma: find_fate(fixes, None, lemma).verb for lemma in set(corpus.lemmas)}
    return corpus.with_predicates(replace(p, lemma=lemmas[p.lemma]) for _, _, p in corpus.uses)


def _heed_drops(proposal: Proposal, corpus: Corpus, edition: Edition, found: bool) -> Proposal:
    """A verb that was dropped stays so in any frame. When growing, a new one is not dropped for its looks."""
    contents, moves = edition.contents, edition.draft.moves
    origins: dict[str, Counter[str | None]] = defaultdict(Counter)
    for sense in contents.senses:
        origins[sense.verb][sense.frame] += sense.uses
    kept = {sense.verb for sense in edition.senses if sense.frame is not None}

    def redirect(frame: Hashable | None, verb: str) -> Hashable | None:
        if verb in origins:
            is_dropped = find_fate(moves, None, verb).verb not in kept
            return origins[verb].most_common(1)[0][0] if is_dropped and frame not in origins[verb] else frame
        if found and isinstance(frame, str) and frame in contents.frames:
            is_lost = find_fate(moves, frame, verb).frame is None
            return ("alone", verb) if is_lost and not contents.frames[frame].note.known else frame
        return frame

    pairs = [(frame, verb) for (frame, _), verb in zip(proposal.frames, corpus.lemmas, strict=True)]
    changed = {pair: frame for pair in set(pairs) if (frame := redirect(*pair)) != pair[0]}
    if not changed:
        return proposal
    frames = [
        (changed.get(pair, frame), sure) for pair, (frame, sure) in zip(pairs, proposal.frames, strict=True)
    ]
    guesses = guess_slots(corpus, frames, contents.senses, found=found)
    slots = zip(corpus.fillers, proposal.slots, guesses, strict=True)
    return replace(
        proposal, frames=frames, slots=[new if pairs[f.owner] in changed else old for f, old, new in slots]
    )


def _name_founded(proposal: Proposal, corpus: Corpus, edition: Edition) -> dict[Hashable, str]:
    """Name new frames after their verbs, avoiding every name that the lexicon or a correction has used."""
    frames = [frame for frame, _ in proposal.frames]
    uses = [n for n, frame in enumerate(frames) if frame is not None and not isinstance(frame, str)]
    clusters = [frames[n] for n in uses]
    wishes = dict(zip(clusters, name_frames(clusters, [corpus.lemmas[n] for n in uses]), strict=True))
    families = (family for entry in edition.entries.values() for family in entry.note.families)
    given = {frame for frame in frames if isinstance(frame, str)} | {s.frame for s in edition.contents.seeds}
    taken = list(
        {name.casefold() for name in (*edition.entries, *edition.draft.successors, *families, *given)}
    )
    return dict(zip(wishes, unique([*taken, *wishes.values()])[len(taken) :], strict=True))


def _attach(corpus: Corpus, proposal: Proposal, names: Mapping[Hashable, str]) -> Corpus:
    slots, roles, rivals = iter(proposal.slots), iter(proposal.roles), iter(proposal.rivals)

    def label(predicate: Predicate, frame: Hashable | None, confidence: float) -> Predicate:
        arguments = []
        for argument in predicate.arguments:
            (slot, of_slot), (role, of_role) = next(slots), next(roles)
            arguments.append(
                argument.labelled(slot, role, round(float(of_slot), 3), round(float(of_role), 3))
            )
        name = frame if frame is None or isinstance(frame, str) else names[frame]
        return predicate.labelled(name, tuple(arguments), round(float(confidence), 3), next(rivals, None))

    pairs = zip(corpus.uses, proposal.frames, strict=True)
    return corpus.with_predicates(label(use.predicate, *guess) for use, guess in pairs)


def _restore_singled(annotated: Corpus, edition: Edition) -> Corpus:
    """A use that a correction names gets the labels that it has in the lexicon, whatever was proposed."""
    singled = edition.draft.singled
    if not singled:
        return annotated

    def restore(predicate: Predicate, use_id: str) -> Predicate:
        if use_id not in singled:
            return predicate
        frame, example = edition.draft.follow(singled[use_id])
        slots = {phrase.spans: phrase.slot for phrase in example.arguments}
        arguments = (replace(a, slot=frame and slots.get(a.spans)) for a in predicate.arguments)
        sure = float(frame is not None)
        return replace(
            predicate, frame=frame, lemma=example.verb, arguments=tuple(arguments), confidence=sure
        )

    return annotated.with_predicates(
        map(restore, (u.predicate for u in annotated.uses), find_use_ids(annotated))
    )
