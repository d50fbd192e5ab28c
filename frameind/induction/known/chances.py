"""How likely each Berkeley frame is for a group of uses, whatever their words."""

from __future__ import annotations

import numpy as np
from scipy.special import softmax

from frameind.features.rows import Numbers, Vectors, normalise, sum_groups
from frameind.induction.known.model import KnownModel
from frameind.induction.known.words import is_listed

SCALE = 20.0
"""Of the cosines in the softmax over frames, in training too."""
# So many imagined words keep a small corpus from being centred away.
_CAUTION = 20
_CENTRING = 0.7
_USES_AT_ONCE = 4096


def find_offset(words: Vectors, language: str) -> Vectors:
    """Outside English, a share of the words' mean vector, since much of that is the language's own accent."""
    share = 0.0 if is_listed(language) else _CENTRING
    return np.float32(share / (len(words) + _CAUTION)) * words.sum(axis=0)


def mean_chances(vectors: Vectors, groups: Numbers, offset: Vectors, model: KnownModel) -> Vectors:
    """The mean probabilities (groups, frames) of each group's uses."""
    sizes = np.bincount(groups)
    chances = np.zeros((len(sizes), len(model.prototypes)), np.float32)
    for start in range(0, len(groups), _USES_AT_ONCE):
        cosines = normalise(vectors[start : start + _USES_AT_ONCE] - offset) @ model.prototypes.T
        present, sums = sum_groups(softmax(SCALE * cosines, axis=1), groups[start : start + _USES_AT_ONCE])
        chances[present] += sums
    chances /= sizes[:, None]
    return chances
