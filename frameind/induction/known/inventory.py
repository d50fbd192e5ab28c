"""What FrameNet lists: frames with their elements, the relations between frames, and lexical units."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from frameind.parsing.languages.english_verbs import respell

_HINT = re.compile(r"\(.*?\)|\[.*?\]")
_SAME_PARTICIPANTS = ("Inheritance", "Perspective_on", "Subframe", "Causative_of", "Inchoative_of")
"""Relations that hold along a chain. One frame that uses another may cast its participants differently."""


class Unit(NamedTuple):
    """A lexical unit: one word in one frame."""

    lemma: str
    """As FrameNet spells it, with hints such as "lead (to)"."""
    pos: str
    frame: str
    exemplars: int = 0
    running: int = 0
    """Its uses in the dev documents of the running text."""


class Relation(NamedTuple):
    kind: str
    """FrameNet's name for it, such as ``Inheritance``."""
    parent: str
    child: str
    elements: Mapping[str, str]
    """The parent's element for each of the child's that has one."""


@dataclass(frozen=True, eq=False)
class Inventory:
    frames: Mapping[str, Mapping[str, str]]
    """Each frame's elements, with their core types."""
    relations: Sequence[Relation]
    units: Sequence[Unit]

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Inventory:
        def pairs(line: str) -> dict[str, str]:
            return dict(pair.split("=") for pair in line.split("|") if pair)

        units = (line.split("|") for line in record["units"])
        relations = (line.split("|", 3) for line in record["relations"])
        return cls(
            {name: pairs(line) for name, line in record["frames"].items()},
            [Relation(kind, parent, child, pairs(line)) for kind, parent, child, line in relations],
            [Unit(lemma, pos, frame, int(own), int(running)) for lemma, pos, frame, own, running in units],
        )

    def to_record(self) -> dict[str, Any]:
        """For JSON, with one line for each frame, relation and unit."""

        def line(pairs: Mapping[str, str]) -> str:
            return "|".join(f"{key}={value}" for key, value in pairs.items())

        return {
            "frames": {name: line(elements) for name, elements in self.frames.items()},
            "relations": ["|".join([*relation[:3], line(relation.elements)]) for relation in self.relations],
            "units": ["|".join(map(str, unit)) for unit in self.units],
        }

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each frame's row in a model's arrays."""
        return {name: number for number, name in enumerate(self.frames)}

    @cached_property
    def elements(self) -> dict[tuple[str, str], int]:
        """The row of each pair of frame and element. A frame's rows are adjacent."""
        pairs = ((frame, element) for frame, elements in self.frames.items() for element in elements)
        return {pair: number for number, pair in enumerate(pairs)}

    @cached_property
    def verbs(self) -> dict[str, list[str]]:
        """Each frame's, the commonest first."""
        verbs: dict[str, list[str]] = {name: [] for name in self.frames}
        for unit in sorted(self.units, key=lambda unit: -unit.running - unit.exemplars):
            if unit.pos == "VERB" and plain(unit.lemma) not in verbs[unit.frame]:
                verbs[unit.frame].append(plain(unit.lemma))
        return verbs

    def units_of(self, lemma: str, pos: str) -> Sequence[Unit]:
        """The word "lead" has the units "lead" and "lead (to)", and "lead (to)" only the second.

        FrameNet has "analyse" and "organize", so a verb that it lacks is looked up in its other spelling.
        """
        return self._by_word.get((lemma.lower(), pos)) or self._by_word.get((_american(lemma, pos), pos), ())

    def opens_unit(self, lemma: str, pos: str) -> bool:
        """Whether a unit of several words may start with this one."""
        return any(
            (word.partition(" ")[0], pos) in self._openers for word in (lemma.lower(), _american(lemma, pos))
        )

    def ancestors(self, frame: str, element: str) -> list[tuple[str, str]]:
        """The elements that this one inherits from, the nearest first."""
        found = [(frame, element)]
        for pair in found:
            links = self._element_links.get(pair, ())
            found += [
                other for other, kind, up in links if up and kind == "Inheritance" and other not in found
            ]
        return found[1:]

    def relatives(self, frame: str, element: str) -> Sequence[tuple[str, str]]:
        """The elements that a relation of any kind pairs with this one, in either direction."""
        return [other for other, _, _ in self._element_links.get((frame, element), ())]

    def trace(self, elements: Iterable[tuple[str, str]]) -> dict[tuple[str, str], int]:
        """These elements and those above them that are the same participant, with how far above each is."""
        distances = dict.fromkeys(elements, 0)
        queue = list(distances)
        for element in queue:
            for other, kind, is_parent in self._element_links.get(element, ()):
                if is_parent and kind in _SAME_PARTICIPANTS and other not in distances:
                    distances[other] = distances[element] + 1
                    queue.append(other)
        return distances

    def without(self, frames: Collection[str]) -> Inventory:
        return Inventory(
            {name: elements for name, elements in self.frames.items() if name not in frames},
            [r for r in self.relations if r.parent not in frames and r.child not in frames],
            [unit for unit in self.units if unit.frame not in frames],
        )

    @cached_property
    def _by_word(self) -> dict[tuple[str, str], list[Unit]]:
        units = defaultdict(list)
        for unit in self.units:
            for spelling in {unit.lemma.lower(), plain(unit.lemma)}:
                units[spelling, unit.pos].append(unit)
        return {(_american(*word), word[1]): found for word, found in units.items()} | units

    @cached_property
    def _openers(self) -> set[tuple[str, str]]:
        return {(word.partition(" ")[0], pos) for word, pos in self._by_word if " " in word}

    @cached_property
    def _element_links(self) -> dict[tuple[str, str], list[tuple[tuple[str, str], str, bool]]]:
        """For each element: another, the kind of their relation, and whether that one is the parent."""
        links = defaultdict(list)
        for kind, parent, child, elements in self.relations:
            for own, inherited in elements.items():
                links[child, own].append(((parent, inherited), kind, True))
                links[parent, inherited].append(((child, own), kind, False))
        return dict(links)


@lru_cache(maxsize=1 << 16)
def _american(lemma: str, pos: str) -> str:
    first, space, rest = lemma.lower().partition(" ")
    return (respell(first) if pos == "VERB" else first) + space + rest


def plain(lemma: str) -> str:
    """A unit's words without FrameNet's hints: "lead" for "lead (to)"."""
    return " ".join(_HINT.sub(" ", lemma).replace("_", " ").lower().split())
