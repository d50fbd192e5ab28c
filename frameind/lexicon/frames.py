"""Frames and slots as users see them, summed from senses."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest
from typing import TypeVar

import numpy as np

from frameind.lexicon.prototypes import Space, Vectors, group_sums, unit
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
    """Each mapping counts uses, the commonest first."""

    name: str
    uses: int
    fillers: Mapping[str, int]
    realisations: Mapping[str, int] = field(repr=False)
    """The ways in which it is expressed, such as ``subject`` or ``with …``."""
    roles: Mapping[str, int] = field(repr=False)


@dataclass(frozen=True)
class Frame:
    name: str
    uses: int
    verbs: Mapping[str, int]
    slots: Sequence[Slot] = field(repr=False)
    examples: Sequence[Example] = field(repr=False)
    """The most central use of each verb, then the second most central, and so on."""
    substitutes: Sequence[str] = field(repr=False)
    """Other words that the encoder would put in its verbs' place."""
    neighbours: Mapping[str, float] = field(repr=False)
    """The nearest frames, with their cosine similarities."""


def by_frame(senses: Iterable[Sense]) -> dict[str, list[Sense]]:
    """The largest frame first, and in each the commonest verb."""
    groups: dict[str, list[Sense]] = defaultdict(list)
    for sense in sorted(senses, key=lambda sense: (-sense.uses, sense.verb)):
        if sense.frame is not None:
            groups[sense.frame].append(sense)
    return dict(sorted(groups.items(), key=lambda group: (-sum(sense.uses for sense in group[1]), group[0])))


def frames_of(senses: Iterable[Sense], space: Space) -> list[Frame]:
    groups = by_frame(senses)
    substitutes, neighbours = _substitutes(groups), _neighbours(list(groups), centroids(groups, space))
    return [frame_of(name, group, substitutes[name], neighbours[name]) for name, group in groups.items()]


def frame_of(
    name: str, senses: Sequence[Sense], substitutes: Sequence[str], neighbours: Mapping[str, float]
) -> Frame:
    slots: dict[str, list[Valence]] = defaultdict(list)
    for sense in senses:
        for valence in sense.valences:
            if valence.slot is not None:
                slots[valence.slot].append(valence)
    in_turn = chain.from_iterable(zip_longest(*(sense.examples for sense in senses)))
    return Frame(
        name,
        sum(sense.uses for sense in senses),
        summed((sense.verb, sense.uses) for sense in senses),
        tuple(sorted((_slot(*item) for item in slots.items()), key=lambda slot: (-slot.uses, slot.name))),
        tuple(islice(filter(None, in_turn), EXAMPLES)),
        tuple(substitutes),
        neighbours,
    )


def _slot(name: str, valences: Sequence[Valence]) -> Slot:
    return Slot(
        name,
        sum(valence.uses for valence in valences),
        summed((pair for valence in valences for pair in valence.fillers.items()), FILLERS),
        summed((valence.way.name, valence.uses) for valence in valences),
        summed((valence.role, valence.uses) for valence in valences if valence.role is not None),
    )


def summed(counts: Iterable[tuple[_Key, int]], most: int | None = None) -> dict[_Key, int]:
    totals: Counter[_Key] = Counter()
    for key, count in counts:
        totals[key] += count
    return dict(totals.most_common(most))


def centroids(groups: Mapping[str, Sequence[Sense]], space: Space) -> Vectors:
    """A row for each frame. The square root keeps a frequent verb from standing for all of it."""
    members = [(number, sense) for number, group in enumerate(groups.values()) for sense in group]
    if not members:
        return space.prototypes[:0]
    weights = np.sqrt([[sense.uses] for _, sense in members], dtype=np.float32)
    rows = space.prototypes[[sense.row for _, sense in members]] * weights
    return unit(group_sums(rows, np.array([number for number, _ in members]))[1])


def _neighbours(names: Sequence[str], vectors: Vectors) -> dict[str, dict[str, float]]:
    pool = vectors[:NEIGHBOUR_POOL]
    neighbours = {}
    for start in range(0, len(names), 1024):
        for number, similarities in enumerate(vectors[start : start + 1024] @ pool.T, start):
            best = np.argpartition(-similarities, min(NEIGHBOURS, len(pool) - 1))[: NEIGHBOURS + 1]
            others = [other for other in best[np.argsort(-similarities[best])] if other != number]
            neighbours[names[number]] = {
                names[o]: round(float(similarities[o]), 3) for o in others[:NEIGHBOURS]
            }
    return neighbours


def _substitutes(groups: Mapping[str, Sequence[Sense]]) -> dict[str, list[str]]:
    """By TF-IDF over the frames, since "be" and "make" fit almost anywhere."""
    weights: dict[str, dict[str, float]] = {name: defaultdict(float) for name in groups}
    for name, senses in groups.items():
        own = {sense.verb for sense in senses}
        for sense in senses:
            for word, weight in sense.substitutes.items():
                if word not in own:
                    weights[name][word] += weight * math.sqrt(sense.uses)
    spread = Counter(word for words in weights.values() for word in words)
    rarity = {word: math.log((len(groups) + 1) / count) for word, count in spread.items()}
    return {
        name: sorted(words, key=lambda word: (-words[word] * rarity[word], word))[:SUBSTITUTES]
        for name, words in weights.items()
    }
