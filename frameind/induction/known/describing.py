"""What FrameNet has to say about each frame of a corpus."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from frameind.features.rows import Vectors, number_distinct
from frameind.induction.known.chances import mean_chances
from frameind.induction.known.inventory import Inventory
from frameind.induction.known.model import KnownModel
from frameind.induction.notes import FrameNote

NEAREST, WORDS = 4, 20


def describe_frames(
    frames: Sequence[str],
    vectors: Vectors,
    offset: Vectors,
    model: KnownModel,
    known: Collection[str],
    families: Mapping[str, tuple[str, ...]],
) -> dict[str, FrameNote]:
    """``frames`` and ``vectors`` have an entry for each use."""
    inventory, berkeley = model.inventory, list(model.inventory.frames)
    numbers, names = number_distinct(frames)
    chances = mean_chances(vectors, numbers, offset, model)
    notes = {}
    for name, row in zip(names, chances, strict=True):
        itself = [name] if name in known and name in inventory.frames else []
        nearest = list(dict.fromkeys([*itself, *(berkeley[n] for n in np.argsort(-row)[:NEAREST])]))[:NEAREST]
        notes[name] = replace(
            describe_berkeley_frame(name, inventory) if itself else FrameNote(known=name in known),
            framenet={frame: round(float(row[inventory.numbers[frame]]), 3) for frame in nearest},
            families=families.get(name, ()),
            words=tuple(dict.fromkeys(verb for frame in nearest for verb in inventory.verbs[frame]))[:WORDS],
        )
    return notes


def describe_berkeley_frame(name: str, inventory: Inventory) -> FrameNote:
    return FrameNote(
        known=True,
        framenet={name: 1.0},
        words=tuple(inventory.verbs[name]),
        core_types=inventory.frames[name],
        relations=tuple((r.kind, r.parent) for r in inventory.relations if r.child == name),
    )
