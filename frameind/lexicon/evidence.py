"""Deciding which slots of two frames are the same. A slot without good evidence joins none."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from frameind.induction.known.inventory import Inventory
from frameind.lexicon.contents import FrameEntry, Origin
from frameind.lexicon.realisations import name_position
from frameind.lexicon.senses import Sense, Valence

MOST = 2 / 3
"""The share of a slot's arguments that must have a role or a signature for it to be the slot's."""
COMMON = 0.2
"""The share of a slot's arguments that must be of a kind for another slot of that kind to join it."""
SHARED_WORDS, OVERLAP = 3, 0.5
"""Two frame elements have the same fillers if they share so many head words, and this part of their uses."""
SAME_SLOT = "the same slot"

_NUMBERED = re.compile(r"slot_[\d_]+")
_UNDERGOERS = ("theme", "patient", "experiencer")
_SUBJECT_OR_OBJECT = (("nsubj", "", ""), ("obj", "", ""))
_CIRCUMSTANCES = ("time", "place", "source", "goal", "path", "instrument", "manner", "purpose", "recipient")

_Key = TypeVar("_Key")


@dataclass(eq=False)
class Profile:
    """What is known of a slot. A frame element that no argument has had yet has no valences."""

    name: str
    origins: Collection[Origin]
    valences: list[Valence] = field(default_factory=list)

    @cached_property
    def uses(self) -> int:
        return sum(valence.uses for valence in self.valences)

    @cached_property
    def role(self) -> str | None:
        return self._find_usual(_find_role)

    @cached_property
    def signature(self) -> tuple[str | bool, ...] | None:
        return self._find_usual(lambda valence: valence.realisation.signature)

    @cached_property
    def fillers(self) -> Counter[str]:
        words: Counter[str] = Counter()
        for valence in self.valences:
            words.update(valence.fillers)
        return words

    @cached_property
    def positions(self) -> Counter[str]:
        return self._count(lambda valence: name_position(valence.realisation))

    @cached_property
    def kinds(self) -> Counter[tuple[object, ...]]:
        """How many arguments have each signature and, where no preposition marks them, each role."""
        return self._count(lambda v: (v.realisation.signature, v.realisation.marker or _find_role(v)))

    def share_in(self, other: Profile) -> float:
        """The share of its arguments whose head word the other slot has too."""
        return sum(uses for word, uses in self.fillers.items() if word in other.fillers) / self.uses

    def _find_usual(self, describe: Callable[[Valence], _Key]) -> _Key | None:
        return next((key for key, n in self._count(describe).most_common(1) if n >= MOST * self.uses), None)

    def _count(self, describe: Callable[[Valence], _Key]) -> Counter[_Key]:
        counts: Counter[_Key] = Counter()
        for valence in self.valences:
            counts[describe(valence)] += valence.uses
        return counts


def _find_role(valence: Valence) -> str | None:
    """Syntax alone calls every patient a theme, so the two are one role here."""
    return "theme" if valence.role == "patient" else valence.role


def profile_slots(senses: Iterable[Sense], entry: FrameEntry) -> dict[str, Profile]:
    """The slots of some of a frame's senses, the largest first."""
    valences: dict[str, list[Valence]] = defaultdict(list)
    for sense in senses:
        for valence in sense.valences:
            if valence.slot is not None:
                valences[valence.slot].append(valence)
    profiles = (Profile(slot, entry.find_origins(slot), found) for slot, found in valences.items())
    return {profile.name: profile for profile in sorted(profiles, key=lambda p: (-p.uses, p.name))}


@dataclass
class Matcher:
    """Pairs our slots, which move, with theirs. Two slots of one frame never get the same partner."""

    ours: Mapping[str, Profile]
    theirs: Mapping[str, Profile]
    named: Collection[str]
    """Names that a person gave. Such a slot of ours joins only one of its name."""
    inventory: Inventory | None
    is_merge: bool
    """Otherwise a person has said that our uses were in the wrong frame, so their elements say less."""
    _ours: list[Profile] = field(init=False)
    _theirs: list[Profile] = field(init=False)
    """The slots that ``match`` has not paired."""

    def match(self, settled: Mapping[str, str]) -> dict[str, tuple[str, str]]:
        """For each of our slots that joins one, that one and the evidence. ``settled`` have their names."""
        self._ours = [profile for name, profile in self.ours.items() if name not in settled]
        self._theirs = [profile for name, profile in self.theirs.items() if name not in settled.values()]
        pairs = {}
        for evidence, propose in (
            (SAME_SLOT, self._by_origin),
            ("the same name", self._by_name),
            ("FrameNet's relations", self._by_relation),
            ("a common ancestor in FrameNet", self._by_ancestor),
            ("the same role", self._by_role),
        ):
            for slot in list(self._ours):
                if (slot.name not in self.named or propose == self._by_name) and (other := propose(slot)):
                    pairs[slot.name] = other.name, evidence
                    self._ours.remove(slot)
                    self._theirs.remove(other)
        return pairs

    def may_stay_joined(self, slot: str, name: str) -> bool:
        """Whether a join by position stands. Of an induced slot, little else is known."""
        ours, theirs = self.ours[slot], self.theirs[name]
        return slot == name or not (self.list_elements(ours) or _clash(ours, theirs))

    def may_share(self, slot: str, name: str) -> bool:
        """Whether their slot of this name is free, and nothing tells it from ours."""
        ours = self.ours[slot]
        return any(other.name == name and not _clash(ours, other) for other in self._list_candidates(ours))

    def _by_origin(self, slot: Profile) -> Profile | None:
        return next((other for other in self._theirs if set(slot.origins) & set(other.origins)), None)

    def _by_name(self, slot: Profile) -> Profile | None:
        """An induced slot is named after its position, and not every ``subject`` is an agent."""
        if _NUMBERED.fullmatch(slot.name):
            return None
        is_induced = slot.name not in self.named and not self.list_elements(slot)
        name = (
            slot.name.title()
            if slot.name in ("time", "place") and slot.name not in self.theirs
            else slot.name
        )
        others = self._list_candidates(slot) if is_induced else self._theirs
        return next((o for o in others if o.name == name and not (is_induced and _clash(slot, o))), None)

    def _by_relation(self, slot: Profile) -> Profile | None:
        if not self.inventory:
            return None
        related = {found for own in self.list_elements(slot) for found in self.inventory.relatives(*own)}
        return _choose([other for other in self._list_candidates(slot) if related & set(other.origins)])

    def _by_ancestor(self, slot: Profile) -> Profile | None:
        if slot.role == "agent" and self._differ_in_objects:
            return None  # Both act, but whoever hires a worker is not the one who works.
        lineage = self._trace(slot)
        distances = {
            other: min(lineage[element] + far for element, far in theirs.items() if element in lineage)
            for other in self._list_candidates(slot)
            if lineage.keys() & (theirs := self._trace(other)).keys()
            and self._is_core(slot) == self._is_core(other)
            and not _clash(slot, other)
        }
        best = _choose([other for other, far in distances.items() if far == min(distances.values())])
        return best if best and not self._is_contested(slot, best) else None

    @cached_property
    def _differ_in_objects(self) -> bool:
        """Whether the uses of one frame commonly have an object, and those of the other do not."""

        def is_transitive(slots: Collection[Profile]) -> bool:
            largest = max(slot.uses for slot in slots)
            counts = (v.uses for slot in slots for v in slot.valences if v.realisation.relation == "obj")
            return sum(counts) >= COMMON * largest

        is_used = any(slot.uses for slot in self.theirs.values())
        return is_used and is_transitive(self.ours.values()) != is_transitive(self.theirs.values())

    def _by_role(self, slot: Profile) -> Profile | None:
        candidates = [other for other in self._list_candidates(slot) if self._has_role_of(slot, other)]
        best = _choose([other for other in candidates if other.uses] or candidates)
        if not best or self._is_contested(slot, best):
            return None
        if best.uses and self.list_elements(slot) and self.list_elements(best):
            # FrameNet has not related these two, and nearly every frame has an agent and a theme.
            shared = slot.fillers.keys() & best.fillers.keys()
            overlap = sum(min(slot.fillers[w] / slot.uses, best.fillers[w] / best.uses) for w in shared)
            return best if len(shared) >= SHARED_WORDS and overlap >= OVERLAP else None
        return best

    def _has_role_of(self, slot: Profile, other: Profile) -> bool:
        if not other.uses:
            if self.is_merge and self.list_elements(slot):
                return False
            names = {element.lower() for _, element in self._trace(other)}
            if slot.role in ("agent", "theme"):
                wanted = {"agent"} if slot.role == "agent" else {"theme", "patient"}
                return slot.signature in _SUBJECT_OR_OBJECT and self._is_core(other) and bool(names & wanted)
            return slot.role in names
        alike = sum(uses for kind, uses in slot.kinds.items() if other.kinds[kind] >= COMMON * other.uses)
        if alike >= MOST * slot.uses and not _clash(slot, other):
            return True
        if slot.role != other.role:
            return False
        both = {slot.signature, other.signature}
        return slot.role in _CIRCUMSTANCES or (slot.role == "theme" and both == set(_SUBJECT_OR_OBJECT))

    def _is_contested(self, slot: Profile, best: Profile) -> bool:
        """Whether another of their slots stands where ours does, and its words do not speak against that.

        In "it crushed his foot", the object could be the victim or the part of the body.
        """
        rivals = (
            other
            for other in self._list_candidates(slot)
            if other is not best
            and other.uses
            and slot.role == other.role
            and any(valence.realisation.signature == slot.signature for valence in other.valences)
            and other.uses >= best.uses / 10
        )
        return any(slot.share_in(best) <= 2 * slot.share_in(rival) for rival in rivals)

    def _list_candidates(self, slot: Profile) -> list[Profile]:
        """Their free slots, but for those that our own frame tells from this one."""
        frames = {frame for frame, _ in slot.origins}
        elements = self.inventory.frames if self.inventory else {}
        siblings = {name for frame in frames for name in elements.get(frame, ())} - {slot.name}
        return [
            other
            for other in self._theirs
            if other.name not in siblings and frames.isdisjoint(frame for frame, _ in other.origins)
        ]

    def list_elements(self, slot: Profile) -> list[Origin]:
        return [origin for origin in slot.origins if self.inventory and origin in self.inventory.elements]

    def _is_core(self, slot: Profile) -> bool:
        frames = self.inventory.frames if self.inventory else {}
        return any(frames[frame][name].startswith("Core") for frame, name in self.list_elements(slot))

    def _trace(self, slot: Profile) -> Mapping[Origin, int]:
        elements = self.list_elements(slot)
        return self.inventory.trace(elements) if self.inventory else {}


def _clash(one: Profile, other: Profile) -> bool:
    """Whether one of them acts and the other is acted on, or only one of them is a time or a place."""
    roles = {one.role, other.role}
    if "agent" in roles and not roles.isdisjoint(_UNDERGOERS):
        return True
    return not roles.isdisjoint(("time", "place")) and not roles.isdisjoint(("agent", *_UNDERGOERS))


def _choose(slots: list[Profile]) -> Profile | None:
    """The only one, or the one that has most of their arguments."""
    total = sum(slot.uses for slot in slots)
    return next((slot for slot in slots if len(slots) == 1 or slot.uses >= MOST * total > 0), None)
