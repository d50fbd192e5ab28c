"""Proposing for a lexicon that started from known frames: its senses are seeds, and FrameNet has the rest."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.induction.known.model import KnownModel
from frameind.induction.known.own import Seed
from frameind.induction.known.pipeline import Findings, KnownPipeline
from frameind.induction.known.words import Word
from frameind.induction.roles.default import AgentsAndThemes
from frameind.induction.roles.slots import WithinFrames
from frameind.lexicon.contents import Contents
from frameind.lexicon.nearest import guess_roles, guess_slots
from frameind.lexicon.proposals import Guess, Proposal
from frameind.lexicon.senses import Sense


def propose_known(corpus: Corpus, contents: Contents, extractor: Extractor, *, found: bool) -> Proposal:
    if not isinstance(model := extractor.encoder, KnownModel):
        raise InputError(
            "This lexicon started from known frames, which bring their own encoder. Name no other."
        )
    seeds = [
        Seed(Word(s.verb, s.pos), s.frame, s.uses, vector, not contents.frames[s.frame].note.known)
        for s, vector in zip(
            contents.senses, contents.prototypes.of_senses(contents.senses, extractor), strict=True
        )
        if s.frame is not None and s.row is not None and not s.aside
    ]
    seeds += [
        Seed(Word(s.verb, s.pos), s.frame, s.uses, contents.prototypes.vectors[s.row], s.induced)
        for s in contents.seeds
    ]
    # Both methods go by syntax alone here. What their vectors showed is in the lexicon's counts.
    methods = AgentsAndThemes(0, 0), WithinFrames(None)
    findings = KnownPipeline(*methods, seeds=seeds, described=contents.frames)(corpus, extractor)
    keys: dict[str | None, Hashable] = {
        name: name if note.known else (name,) for name, note in findings.notes.items()
    }
    frames = [
        (keys[name], sure) if found or keys[name] == name else (None, 0.0)
        for name, sure in zip(findings.labels.frames, findings.frame_confidences.tolist(), strict=True)
    ]
    slots = guess_slots(corpus, frames, contents.senses, found=found)
    # A lexicon that has arguments and no slots was made with slots=none. One without arguments cannot tell.
    valences = [valence for sense in contents.senses for valence in sense.valences]
    if not valences or any(valence.slot for valence in valences):
        slots = list(_choose_slots(corpus, findings, slots, contents, model))
    notes = {keys[name]: note for name, note in findings.notes.items() if keys[name] not in contents.frames}
    has_default_roles = not valences or any(valence.role in ("agent", "theme") for valence in valences)
    roles = (
        list(_choose_roles(corpus, findings, contents.senses))
        if has_default_roles
        else guess_roles(corpus, frames, contents.senses)
    )
    return Proposal(frames, slots, roles, notes, findings.rivals)


def _choose_slots(
    corpus: Corpus, findings: Findings, guesses: Sequence[Guess], contents: Contents, model: KnownModel
) -> Iterator[Guess]:
    """In FrameNet's frames the element, unless the lexicon has a name of its own in its place.

    A verb from a frame that a coarser level merged in has that frame's elements, and keeps them.
    """
    of_verb: dict[tuple[str | None, str], set[str]] = defaultdict(set)
    for sense in contents.senses:
        of_verb[sense.frame, sense.verb].update(v.slot for v in sense.valences if v.slot)
    for number, (filler, slot, guess) in enumerate(
        zip(corpus.fillers, findings.labels.slots, guesses, strict=True)
    ):
        frame = findings.labels.frames[filler.owner] or ""
        elements, entry = model.inventory.frames.get(frame), contents.frames.get(frame)
        seen = of_verb.get((frame, filler.use.predicate.lemma), set())
        if elements is None:
            # A use without a frame loses its slots in the end, unless a correction gives its verb a frame.
            yield (slot, 0.0) if guess[0] is None and entry is None else guess
        elif guess[0] is not None and (
            (entry and slot not in entry.slots and guess[0] not in elements)
            or (slot not in seen and guess[0] in seen and not seen <= elements.keys())
        ):
            yield guess
        else:
            yield slot, float(findings.slot_confidences[number] * findings.frame_confidences[filler.owner])


def _choose_roles(corpus: Corpus, findings: Findings, senses: Sequence[Sense]) -> Iterator[Guess]:
    """The role that the verb's slot has in the lexicon when so expressed, or else induction's."""
    counts: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for sense in senses:
        for valence in sense.valences:
            if valence.role is not None:
                key = sense.frame, sense.verb, valence.slot, valence.realisation.signature
                counts[key][valence.role] += valence.uses
    labels = findings.labels
    for number, (owner, use, argument) in enumerate(corpus.fillers):
        key = labels.frames[owner], use.predicate.lemma, labels.slots[number], argument.realisation.signature
        if seen := counts.get(key):
            role, count = seen.most_common(1)[0]
            yield role, count / (seen.total() + len(seen))
        else:
            yield labels.roles[number], float(findings.slot_confidences[number])
