"""Naming slots after their realisations."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from frameind.corpus import Realisation
from frameind.features.syntax import name_signature
from frameind.lexicon.senses import Sense

Signatures = Mapping[str, Counter[tuple[str | bool, ...]]]
"""For each slot of a frame, how often it is expressed with each signature."""
Kinds = Mapping[tuple[str | None, str | None, Realisation], int]
"""How many arguments have each slot, role and realisation."""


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
