"""What FrameNet has to say about each frame of a corpus."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from frameind.induction.known.chances import mean_chances
from frameind.induction.known.inventory import plain
from frameind.induction.known.model import KnownModel, Vectors
from frameind.induction.known.senses import number_distinct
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
    verbs, relations = defaultdict(list), defaultdict(list)
    for unit in sorted(inventory.units, key=lambda unit: -unit.running - unit.exemplars):
        if unit.pos == "VERB":
            verbs[unit.frame].append(plain(unit.lemma))
    for relation in inventory.relations:
        relations[relation.child].append((relation.kind, relation.parent))

    def describe(name: str, row: Vectors) -> FrameNote:
        itself = [name] if name in known and name in inventory.frames else []
        nearest = list(dict.fromkeys([*itself, *(berkeley[n] for n in np.argsort(-row)[:NEAREST])]))[:NEAREST]
        return FrameNote(
            known=name in known,
            framenet={frame: round(float(row[inventory.numbers[frame]]), 3) for frame in nearest},
            families=families.get(name, ()),
            words=tuple(dict.fromkeys(verb for frame in nearest for verb in verbs[frame]))[:WORDS],
            core_types=inventory.frames[name] if itself else {},
            relations=tuple(relations[name]) if itself else (),
        )

    return {name: describe(name, row) for name, row in zip(names, chances, strict=True)}
