"""Frames and slots as users see them, summed from senses."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import TypeVar

import numpy as np

from frameind.features.rows import Vectors, normalise, sum_groups
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.glossary import Glossary, Source
from frameind.lexicon.ids import make_id
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.senses import Example, Sense, Valence

EXAMPLES = 10
FILLERS = 10
SUBSTITUTES = 10
NEIGHBOURS = 5
NEIGHBOUR_POOL = 5000
"""Neighbours are sought among this many of the largest frames, which keeps the search linear."""

_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Slot:
    """A part that something plays in one frame.

    ``uses`` and each mapping, the commonest first, count arguments. One use may have two in a slot.
    """

    name: str
    uses: int
    fillers: Mapping[str, int]
    realisations: Mapping[str, int] = field(repr=False)
    """The ways in which it is expressed, such as ``subject`` or ``with …``."""
    roles: Mapping[str, int] = field(repr=False)
    id: str = field(default="", repr=False)
    core_type: str | None = field(default=None, repr=False)
    """``Core``, ``Core-Unexpressed``, ``Peripheral`` or ``Extra-Thematic``."""
    definition: str | None = field(default=None, repr=False)
    definition_source: Source | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Frame:
    """A kind of event. ``verbs`` maps its lemmas to their numbers of uses, the commonest first."""

    name: str
    uses: int
    verbs: Mapping[str, int]
    slots: Sequence[Slot] = field(repr=False)
    examples: Sequence[Example] = field(repr=False)
    """The most central uses of its verbs, which take turns in proportion to how common they are."""
    substitutes: Sequence[str] = field(repr=False)
    """Other words for its verbs: the encoder's, or FrameNet's."""
    neighbours: Mapping[str, float] = field(repr=False)
    """The nearest frames, with their cosine similarities."""
    id: str = field(default="", repr=False)
    known: bool = field(default=False, repr=False)
    """It was known before the text was read, as FrameNet's frames are."""
    framenet: str | None = field(default=None, repr=False)
    """The Berkeley frame that it is, or the nearest if that is near."""
    runners_up: Mapping[str, float] = field(default_factory=dict, repr=False)
    """The next nearest Berkeley frames, with their probabilities."""
    definition: str | None = field(default=None, repr=False)
    families: Sequence[str] = field(default=(), repr=False)
    """Its parent, that one's parent, and so on."""
    relations: Sequence[tuple[str, str]] = field(default=(), repr=False)
    """Those in which it is the child: the kind, such as ``Inheritance``, and the other frame."""
    title: str = field(default="", repr=False)
    """Its name as a phrase: "Rise, climb or fall" for ``rise_climb_fall``."""
    definition_source: Source | None = field(default=None, repr=False)
    """Who wrote ``definition``: a ``person``, a ``model``, or frameind as a ``draft``."""

    @property
    def parent(self) -> str | None:
        return self.families[0] if self.families else None


def group_senses(senses: Iterable[Sense]) -> dict[str, list[Sense]]:
    """By frame, the largest first, and in each the commonest verb."""
    groups: dict[str, list[Sense]] = defaultdict(list)
    for sense in sorted(senses, key=lambda sense: (-sense.uses, sense.verb)):
        if sense.frame is not None:
            groups[sense.frame].append(sense)
    return dict(sorted(groups.items(), key=lambda group: (-sum(sense.uses for sense in group[1]), group[0])))


def describe_frames(
    senses: Iterable[Sense],
    entries: Mapping[str, FrameEntry],
    glossary: Glossary,
    prototypes: Prototypes,
    only: Container[str] | None = None,
) -> list[Frame]:
    """All of them, or ``only`` those with these names, which is much quicker in a large lexicon."""
    groups = group_senses(senses)
    groups |= {name: [] for name, entry in entries.items() if entry.declared and name not in groups}
    placed = {name: group for name, group in groups.items() if any(s.row is not None for s in group)}
    wanted = {name: group for name, group in groups.items() if only is None or name in only}
    substitutes = _substitutes(groups, wanted)
    neighbours = _neighbours(list(placed), centroids(placed, prototypes), wanted)
    return [
        describe_frame(name, group, entries, glossary, substitutes[name], neighbours.get(name, {}))
        for name, group in wanted.items()
    ]


def describe_frame(
    name: str,
    senses: Sequence[Sense],
    entries: Mapping[str, FrameEntry],
    glossary: Glossary,
    substitutes: Sequence[str],
    neighbours: Mapping[str, float],
) -> Frame:
    valences: dict[str, list[Valence]] = defaultdict(list)
    for sense in senses:
        for valence in sense.valences:
            if valence.slot is not None:
                valences[valence.slot].append(valence)
    entry = (entries.get(name) or FrameEntry(make_id("f", name))).with_slots(valences)
    slots = (
        _describe_slot(name, slot, entry.slots[slot].id, found, glossary) for slot, found in valences.items()
    )
    verbs = summed((sense.verb, sense.uses) for sense in senses)
    words = dict.fromkeys(word for word in (*substitutes, *entry.note.words) if word not in verbs)
    turns = ((s.uses / turn, example) for s in senses for turn, example in enumerate(s.examples, 1))
    definition = glossary.define_frame(name)
    return Frame(
        name,
        sum(verbs.values()),
        verbs,
        tuple(sorted(slots, key=lambda slot: (-slot.uses, slot.name))),
        tuple(example for _, example in sorted(turns, key=lambda pair: -pair[0])[:EXAMPLES]),
        tuple(islice(words, SUBSTITUTES)),
        neighbours,
        entry.id,
        entry.note.known,
        entry.note.nearest,
        dict(islice(entry.note.framenet.items(), 1, None)) if entry.note.nearest else {},
        definition.text,
        list_families(entries, name),
        entry.note.relations,
        glossary.title_frame(name),
        definition.source,
    )


def list_families(entries: Mapping[str, FrameEntry], frame: str) -> tuple[str, ...]:
    """A frame's ancestors. Where the last of its families is a frame, that one's families follow."""
    line = [frame]
    while (entry := entries.get(line[-1])) and (more := [f for f in entry.note.families if f not in line]):
        line += more
    return tuple(line[1:])


def _describe_slot(
    frame: str, name: str, slot_id: str, valences: Sequence[Valence], glossary: Glossary
) -> Slot:
    return Slot(
        name,
        sum(valence.uses for valence in valences),
        summed((pair for valence in valences for pair in valence.fillers.items()), FILLERS),
        summed((valence.realisation.name, valence.uses) for valence in valences),
        summed((valence.role, valence.uses) for valence in valences if valence.role is not None),
        slot_id,
        glossary.find_core_type(frame, name),
        *glossary.define_slot(frame, name),
    )


def summed(counts: Iterable[tuple[_Key, int]], most: int | None = None) -> dict[_Key, int]:
    totals: Counter[_Key] = Counter()
    for key, count in counts:
        totals[key] += count
    return dict(totals.most_common(most))


def centroids(groups: Mapping[str, Sequence[Sense]], prototypes: Prototypes) -> Vectors:
    """A row for each frame. The square root keeps a frequent verb from standing for all of it."""
    members = [(number, sense) for number, group in enumerate(groups.values()) for sense in group]
    if not members:
        return prototypes.vectors[:0]
    weights = np.sqrt([[sense.uses] for _, sense in members], dtype=np.float32)
    rows = prototypes.of_senses([sense for _, sense in members]) * weights
    return normalise(sum_groups(rows, np.array([number for number, _ in members]))[1])


def _neighbours(
    names: Sequence[str], vectors: Vectors, wanted: Container[str]
) -> dict[str, dict[str, float]]:
    pool, numbers = vectors[:NEIGHBOUR_POOL], [number for number, name in enumerate(names) if name in wanted]
    neighbours = {}
    for start in range(0, len(numbers), 1024):
        batch = numbers[start : start + 1024]
        for number, similarities in zip(batch, vectors[batch] @ pool.T, strict=True):
            best = np.argpartition(-similarities, min(NEIGHBOURS, len(pool) - 1))[: NEIGHBOURS + 1]
            others = [other for other in best[np.argsort(-similarities[best])] if other != number]
            neighbours[names[number]] = {
                names[o]: round(float(similarities[o]), 3) for o in others[:NEIGHBOURS]
            }
    return neighbours


def _substitutes(groups: Mapping[str, Sequence[Sense]], wanted: Iterable[str]) -> dict[str, list[str]]:
    """By TF-IDF over the frames, since "be" and "make" fit almost anywhere."""
    words = {
        name: {word for sense in senses for word in sense.substitutes} - {sense.verb for sense in senses}
        for name, senses in groups.items()
    }
    spread = Counter(chain.from_iterable(words.values()))

    def rank(name: str) -> list[str]:
        weights: dict[str, float] = defaultdict(float)
        for sense in groups[name]:
            for word, weight in sense.substitutes.items():
                weights[word] += weight * math.sqrt(sense.uses)
        scores = {word: weights[word] * math.log((len(groups) + 1) / spread[word]) for word in words[name]}
        return sorted(scores, key=lambda word: (-scores[word], word))[:SUBSTITUTES]

    return {name: rank(name) for name in wanted}
