"""What FrameNet has to say about each frame of a corpus."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np
from scipy.special import softmax

from frameind.induction.known.choosing import sum_by_number
from frameind.induction.known.inventory import plain
from frameind.induction.known.model import KnownModel, Vectors
from frameind.induction.known.senses import number_distinct
from frameind.induction.notes import FrameNote

NEAREST, WORDS = 4, 20
SCALE = 20.0
"""Of the cosines in the softmax over frames, as in training."""
_USES_AT_ONCE = 4096


def describe_frames(
    frames: Sequence[str],
    vectors: Vectors,
    model: KnownModel,
    known: Collection[str],
    families: Mapping[str, tuple[str, ...]],
) -> dict[str, FrameNote]:
    """``frames`` and ``vectors`` have an entry for each use."""
    inventory, berkeley = model.inventory, list(model.inventory.frames)
    numbers, names = number_distinct(frames)
    chances = np.zeros((len(names), len(berkeley)), np.float32)
    for start in range(0, len(numbers), _USES_AT_ONCE):
        present, rows = np.unique(numbers[start : start + _USES_AT_ONCE], return_inverse=True)
        cosines = vectors[start : start + _USES_AT_ONCE] @ model.prototypes.T
        chances[present] += sum_by_number(softmax(SCALE * cosines, axis=1), rows)
    chances /= np.bincount(numbers)[:, None]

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
