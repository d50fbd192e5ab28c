"""What FrameNet has to say about each frame of a corpus."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from frameind.features.rows import Vectors, number_distinct
from frameind.induction.known.chances import mean_chances
from frameind.induction.known.inventory import Inventory
from frameind.induction.known.model import KnownModel
from frameind.induction.notes import NEAR, FrameNote

NEAREST, WORDS = 4, 20


def describe_frames(
    frames: Sequence[str],
    vectors: Vectors,
    offset: Vectors,
    model: KnownModel,
    known: Collection[str],
    families: Mapping[str, tuple[str, ...]],
    rejected: Mapping[str, Collection[str]],
) -> dict[str, FrameNote]:
    """``frames`` and ``vectors`` have an entry for each use.

    ``rejected`` has the frames that FrameNet lists for a new frame's words. The encoder leans to those for
    the word's sake, but they were found not to fit, so they are not its nearest.
    """
    inventory, berkeley = model.inventory, list(model.inventory.frames)
    numbers, names = number_distinct(frames)
    chances = mean_chances(vectors, numbers, offset, model)
    notes = {}
    for name, row in zip(names, chances, strict=True):
        row[[inventory.numbers[frame] for frame in rejected.get(name, ())]] = 0
        itself = [name] if name in known and name in inventory.frames else []
        nearest = list(dict.fromkeys([*itself, *(berkeley[n] for n in np.argsort(-row)[:NEAREST])]))[:NEAREST]
        near = (frame for frame in nearest if frame in itself or row[inventory.numbers[frame]] >= NEAR)
        notes[name] = replace(
            describe_berkeley_frame(name, inventory) if itself else FrameNote(known=name in known),
            framenet={frame: round(float(row[inventory.numbers[frame]]), 3) for frame in nearest},
            families=families.get(name, ()),
            words=tuple(dict.fromkeys(verb for frame in near for verb in inventory.verbs[frame]))[:WORDS],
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
