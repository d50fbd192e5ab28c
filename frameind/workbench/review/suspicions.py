"""What the vectors of a lexicon say against its senses and frames, before any correction.

The constants were chosen on the dev splits of FrameNet's full text, MAVEN and CG.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from frameind.features.rows import Vectors, normalise
from frameind.induction.known.inventory import Inventory
from frameind.lexicon.contents import Contents
from frameind.lexicon.frames import NEIGHBOUR_POOL, centroids, group_senses
from frameind.lexicon.senses import Sense
from frameind.workbench.review.berkeley import TARGETS, find_berkeley_model, weigh_berkeley_frames

TOGETHER = {"known": (0.62, 0.08), "middle": (0.6, 0.14)}
"""For each kind of vectors, the middle and the width of the curve from two frames' cosine to their chance."""
STRAY = 0.7
"""Times a sense's distance from the other senses of its frame, the chance that it does not belong there."""
MISNAMED = 0.7
"""Times the probability that a sense has another Berkeley frame, the chance that a person will say so."""
_ROWS_AT_ONCE = 1024


class Suspicion(NamedTuple):
    chance: float
    """That a person would not leave it as it is."""
    targets: Mapping[str, float]
    """Where it may belong, by the names from before the corrections, each with a weight."""


class Suspicions(NamedTuple):
    senses: Mapping[str, Suspicion]
    """By id."""
    frames: Mapping[str, Mapping[str, float]]
    """For each frame, the chance that it belongs in each of some others. A pair is listed only once."""
    inventory: Inventory | None
    """FrameNet's, if the lexicon started from it."""


def find_suspicions(contents: Contents) -> Suspicions:
    model = find_berkeley_model(contents)
    inventory = model.inventory if model else None
    groups = group_senses(sense for sense in contents.senses if sense.row is not None and not sense.pinned)
    berkeley = {f for f in groups if inventory and f in inventory.frames and contents.frames[f].note.known}
    # Known frames come first. Unlike their sizes, this order stays when the lexicon grows.
    names = sorted(
        (f for f in contents.frames if f in groups), key=lambda f: not contents.frames[f].note.known
    )
    vectors = centroids({name: groups[name] for name in names}, contents.prototypes)

    senses = dict(
        _suspect_strays(contents, {f: groups[f] for f in names if f not in berkeley}, names, vectors)
    )
    if model and model.name == contents.provenance.encoder.get("model"):  # A successor has other vectors.
        listed = [sense for name in names if name in berkeley for sense in groups[name]]
        for sense, (own, others) in zip(listed, weigh_berkeley_frames(listed, contents, model), strict=True):
            # One use of a sense is wrong far more often than most of them are.
            senses[sense.id] = Suspicion(MISNAMED * (1 - own) ** min(math.sqrt(sense.uses), 3), others)

    frames, (middle, width) = {}, TOGETHER[contents.prototypes.kind]
    for name, nearest in zip(names, _find_nearest(vectors, vectors, names, earlier=True), strict=True):
        note = contents.frames[name].note
        targets = Counter({f: float(expit((cosine - middle) / width)) for f, cosine in nearest})
        if not note.known:
            frames[name] = targets | Counter(note.framenet if inventory else {})
        elif name in berkeley:  # The user's own frames are as they were asked for.
            frames[name] = targets
    return Suspicions(senses, frames, inventory)


def _suspect_strays(
    contents: Contents, groups: Mapping[str, Sequence[Sense]], names: Sequence[str], frames: Vectors
) -> Iterator[tuple[str, Suspicion]]:
    """A frame's largest sense is what the frame means, and each other one is compared with the rest."""
    senses: list[Sense] = []
    rests = []
    for group in (group for group in groups.values() if len(group) > 1):
        rows = contents.prototypes.of_senses(group) * np.sqrt([[s.uses] for s in group], dtype=np.float32)
        senses += group[1:]
        rests.append(rows.sum(axis=0) - rows[1:])
    if senses:
        vectors = contents.prototypes.of_senses(senses)
        cosines = (vectors * normalise(np.vstack(rests))).sum(axis=1).clip(0, 1).tolist()
        for sense, cosine, nearest in zip(
            senses, cosines, _find_nearest(vectors, frames, names), strict=True
        ):
            yield sense.id, Suspicion(STRAY * (1 - cosine), dict(nearest))


def _find_nearest(
    rows: Vectors, frames: Vectors, names: Sequence[str], *, earlier: bool = False
) -> Iterator[list[tuple[str, float]]]:
    """Each row's nearest frames with their cosines. With ``earlier``, only those before its own number."""
    pool = frames[:NEIGHBOUR_POOL]
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        for number, cosines in enumerate(rows[start : start + _ROWS_AT_ONCE] @ pool.T, start):
            among = cosines[:number] if earlier else cosines
            best = np.argpartition(-among, TARGETS)[:TARGETS] if len(among) > TARGETS else range(len(among))
            yield [(names[other], float(among[other])) for other in best]
