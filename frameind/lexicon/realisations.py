"""Naming slots after their realisations, and matching the slots of two frames by them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from frameind.corpus import Realisation
from frameind.features.syntax import name_signature
from frameind.induction.naming import unique
from frameind.lexicon.senses import Sense

Signatures = Mapping[str, Counter[tuple[str | bool, ...]]]
"""For each slot of a frame, how often it is expressed with each signature."""
Kinds = Mapping[tuple[str | None, str | None, Realisation], int]
"""How many arguments have each slot, role and realisation."""

_NUMBERED = re.compile(r"slot_[\d_]+")


@lru_cache(maxsize=1 << 14)
def name_position(realisation: Realisation) -> str:
    """What an induced slot with this realisation is usually called: ``subject``, ``from`` or ``time``."""
    relation, marker, circumstance, _, before = realisation
    if not relation:
        relation = "obl" if marker else "nsubj" if before else "obj"
    if relation in ("nsubj", "csubj", "obj", "ccomp"):
        return "subject" if relation.endswith("subj") else "object"
    is_oblique = marker and relation in ("iobj", "nmod")
    return circumstance or name_signature(Realisation("obl" if is_oblique else relation, marker))


def count_signatures(kinds: Kinds) -> Signatures:
    slots: dict[str, Counter[tuple[str | bool, ...]]] = defaultdict(Counter)
    for (slot, _, realisation), uses in kinds.items():
        if slot is not None:
            slots[slot][realisation.signature] += uses
    return dict(slots)


def sum_valences(senses: Iterable[Sense]) -> Kinds:
    """A large frame has thousands of valences, but few kinds."""
    sums: dict[tuple[str | None, str | None, Realisation], int] = defaultdict(int)
    for sense in senses:
        for slot, role, realisation, uses, _ in sense.valences:
            sums[slot, role, realisation] += uses
    return sums


def list_slots(senses: Iterable[Sense]) -> set[str]:
    return {valence.slot for sense in senses for valence in sense.valences if valence.slot is not None}


def list_positions(kinds: Kinds) -> Mapping[str | None, set[str]]:
    """For each slot, the names of the positions that it has been seen in."""
    positions: dict[str | None, set[str]] = defaultdict(set)
    for slot, _, realisation in kinds:
        positions[slot].add(name_position(realisation))
    return positions


def find_agents(kinds: Kinds) -> set[str | None]:
    """The slots in which most arguments have the role ``agent``."""
    lead: Counter[str | None] = Counter()
    for (slot, role, _), uses in kinds.items():
        lead[slot] += uses if role == "agent" else -uses
    return set(+lead)


def find_usual_slot(senses: Iterable[Sense], name: str) -> str | None:
    """The slot that most arguments have whose realisation is called ``name``, such as ``subject``."""
    counts: Counter[str] = Counter()
    for valence in (valence for sense in senses for valence in sense.valences):
        if valence.slot is not None and name in (
            name_position(valence.realisation),
            valence.realisation.name,
        ):
            counts[valence.slot] += valence.uses
    return max(counts, key=counts.__getitem__, default=None)


def match_slot(
    slot: str, ours: Signatures, theirs: Signatures, named: Collection[str], taken: Iterable[str]
) -> str:
    """A slot's name counts only in its frame, so a slot that moves joins the one that is expressed like it.

    A name that both frames have is kept, unless it is a mere number. So are those in ``named``: the user's
    own, and the other frame's elements. ``taken`` has the names that our other slots were given.
    """
    if slot in named or (slot in theirs and not _NUMBERED.fullmatch(slot)):
        return slot
    usual = ours[slot].most_common(1)[0][0]
    alike = max(theirs, key=lambda other: theirs[other][usual], default=None)
    if alike is not None and theirs[alike][usual]:
        return alike
    return unique([*dict.fromkeys([*theirs, *taken, *(set(ours) - {slot})]), slot])[-1]
