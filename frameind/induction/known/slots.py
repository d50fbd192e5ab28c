"""Slots under the user's names where there are any, else frame elements, and else induced ones."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import cache

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features.rows import Vectors
from frameind.induction.known.elements import name_elements
from frameind.induction.known.inventory import Inventory
from frameind.induction.known.model import KnownModel

OwnSlots = Mapping[tuple[str, Hashable], str]
"""For a frame, and an element or a realisation's signature, the user's name."""


def learn_own_slots(examples: Corpus, vectors: Vectors, model: KnownModel, extractor: Extractor) -> OwnSlots:
    """In a frame of FrameNet's the user's name stands for an element, and elsewhere for a realisation."""
    gold, listed = examples.gold(), model.inventory.frames
    if not any(gold.slots):
        return {}
    frames = [frame if frame and frame in listed else next(iter(listed)) for frame in gold.frames]
    elements = name_elements(examples, vectors, frames, model, extractor).names
    counts: dict[tuple[str, Hashable], Counter[str]] = defaultdict(Counter)
    for filler, element, slot in zip(examples.fillers, elements, gold.slots, strict=True):
        if (frame := gold.frames[filler.owner]) is not None and slot is not None:
            counts[frame, element if frame in listed else filler.argument.realisation.signature][slot] += 1
    commonest = {key: min(found, key=lambda slot: (-found[slot], slot)) for key, found in counts.items()}
    return {key: slot for key, slot in commonest.items() if slot not in listed.get(key[0], ())}


@cache
def pair_elements(inventory: Inventory) -> Mapping[tuple[str | None, str | None, str], str]:
    """For two related frames and an element of the first, that of the second."""
    paired: dict[tuple[str | None, str | None, str], str] = {}
    for _, parent, child, pairs in inventory.relations:
        for lower, upper in pairs.items():
            paired[child, parent, lower], paired[parent, child, upper] = upper, lower
    return paired


def name_slots(
    corpus: Corpus,
    frames: Sequence[str | None],
    sources: Sequence[str | None],
    elements: Sequence[str],
    induced: Sequence[str | None],
    own: OwnSlots,
    inventory: Inventory,
) -> list[str | None]:
    """``sources`` has for each use the frame of FrameNet's whose elements are its slots, or None.

    That is the use's own frame, except at another granularity. A merged frame joins the elements that
    FrameNet's relations pair.
    """
    paired, slots = pair_elements(inventory), []
    for filler, element, fallback in zip(corpus.fillers, elements, induced, strict=True):
        frame, source = frames[filler.owner], sources[filler.owner]
        slot = fallback if source is None else paired.get((source, frame, element), element)
        key = filler.argument.realisation.signature if source is None else slot
        slots.append(own.get((frame, key), slot) if frame else None)
    return slots
