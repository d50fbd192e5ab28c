"""The labels of text that a lexicon grows by, in which what fits nowhere founds a frame or a slot."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence

from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor
from frameind.induction.known.model import KnownModel
from frameind.induction.known.new_slots import induce_new_slots
from frameind.induction.naming import name_frames, unique
from frameind.induction.notes import FrameNote
from frameind.lexicon.edition import Edition
from frameind.lexicon.following import find_strays
from frameind.lexicon.guessing import find_rules, guess_corpus, restore_lemmas
from frameind.lexicon.moves import find_fate
from frameind.lexicon.realisations import name_position


def propose_labels(
    edition: Edition, corpus: Corpus, extractor: Extractor
) -> tuple[Corpus, Mapping[str, FrameNote]]:
    """The corpus with its labels before any correction, and notes on the frames that the lexicon lacks."""
    read = restore_lemmas(corpus, edition)
    keys, notes = find_rules(edition, extractor, corpus.language).propose(read, extractor)
    keys = _heed_drops(keys, read.lemmas, edition)
    names = _name_founded(keys, corpus.lemmas, edition)
    frames = [key if key is None or isinstance(key, str) else names[key] for key in keys]
    labels = guess_corpus(edition, read, extractor, dict(enumerate(frames))).labels()
    if any(valence.slot for sense in edition.contents.senses for valence in sense.valences):
        # A verb that a correction has placed keeps the slots that it has in applied text.
        pairs = list(zip(map(names.get, keys), read.lemmas, strict=True))
        stay = {pair for pair in set(pairs) if find_fate(edition.draft.moves, *pair).frame == pair[0]}
        labels = _found_slots(
            labels, corpus, [pair[0] if pair in stay else None for pair in pairs], extractor
        )
    return (
        corpus.labelled(labels),
        {names.get(key, str(key)): note for key, note in notes.items()},
    )


def _heed_drops(
    frames: Sequence[Hashable | None], verbs: Sequence[str], edition: Edition
) -> list[Hashable | None]:
    """A verb that was dropped stays so in any frame. A new one is not dropped for its looks."""
    draft, entries, pairs = edition.draft, edition.contents.frames, list(zip(verbs, frames, strict=True))
    changed: dict[tuple[str, Hashable], Hashable] = {**find_strays(draft, set(pairs))}
    old_verbs = {sense.verb for sense in edition.contents.senses}
    for verb, frame in set(pairs):
        is_induced = isinstance(frame, str) and frame in entries and not entries[frame].note.known
        if is_induced and verb not in old_verbs and find_fate(draft.moves, str(frame), verb).frame is None:
            changed[verb, frame] = "alone", verb
    return [changed.get(pair, pair[1]) for pair in pairs]


def _name_founded(
    frames: Sequence[Hashable | None], verbs: Sequence[str], edition: Edition
) -> dict[Hashable, str]:
    """Name new frames after their verbs, avoiding every name that the lexicon or a correction has used."""
    uses = [n for n, frame in enumerate(frames) if frame is not None and not isinstance(frame, str)]
    clusters = [frames[n] for n in uses]
    wishes = dict(zip(clusters, name_frames(clusters, [verbs[n] for n in uses]), strict=True))
    families = (family for entry in edition.entries.values() for family in entry.note.families)
    given = {frame for frame in frames if isinstance(frame, str)} | {s.frame for s in edition.contents.seeds}
    taken = list(
        {name.casefold() for name in (*edition.entries, *edition.draft.successors, *families, *given)}
    )
    return dict(zip(wishes, unique([*taken, *wishes.values()])[len(taken) :], strict=True))


def _found_slots(
    labels: Labels, corpus: Corpus, founded: Sequence[str | None], extractor: Extractor
) -> Labels:
    """An argument that is unlike all of its frame's gets a slot that is named after its realisation.

    With known frames, the uses that found a frame get their slots as when a lexicon is induced.
    """
    slots = [
        slot or (labels.frames[owner] and name_position(argument.realisation))
        for slot, (owner, _, argument) in zip(labels.slots, corpus.fillers, strict=True)
    ]
    if isinstance(model := extractor.encoder, KnownModel):
        for row, (slot, _) in induce_new_slots(corpus, founded, model, extractor).items():
            slots[row] = slot
    return labels._replace(slots=slots)
