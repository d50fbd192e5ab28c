"""How sure a label is of a use's frame, and which frame came second."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

from frameind.features.rows import Numbers, Vectors


class Rating(NamedTuple):
    confidences: Vectors
    rivals: NDArray[np.object_]
    """None for a use that has no other frame."""

    def put(self, uses: Sequence[int] | Numbers, rating: Rating) -> None:
        """Overwrite the rows of some uses."""
        self.confidences[uses], self.rivals[uses] = rating


def rate_frames(scores: Vectors, frames: Numbers, own: Numbers, names: NDArray[np.object_]) -> Rating:
    """A confidence is the share of the column ``own`` in a softmax over the use's row of ``scores``.

    ``frames`` has each column's place in ``names``, for all rows or for each. None is never the rival.
    """
    uses, shares = np.arange(len(scores)), softmax(scores, axis=1)
    others = np.where(names.astype(bool)[frames], scores, -np.inf)
    others[uses, own] = -np.inf
    second = others.argmax(axis=1)
    rivals = names[np.broadcast_to(frames, scores.shape)[uses, second]]
    rivals[others[uses, second] == -np.inf] = None
    return Rating(shares[uses, own], rivals)


class Rivals:
    """Frames that vie for a use, each with its nearest vector. ``frames`` has each vector's, or None."""

    def __init__(self, frames: Sequence[str | None], scale: float) -> None:
        self._order = np.array(sorted(range(len(frames)), key=lambda number: frames[number] or ""), np.intp)
        names, self._starts = np.unique(np.array([frames[n] or "" for n in self._order], object), True)
        self._names, self._scale = np.array([name or None for name in names], object), np.float32(scale)
        self._columns = {name: column for column, name in enumerate(names)}

    def rate(self, cosines: Vectors, frames: Sequence[str | None]) -> Rating:
        """``frames`` has each use's. One that is not among the rivals has the confidence 0."""
        own = np.array([self._columns.get(frame, -1) for frame in frames], np.intp)
        ordered = np.take(cosines, self._order, axis=1)
        scores = np.maximum.reduceat(ordered, self._starts, axis=1) * self._scale
        confidences, rivals = rate_frames(scores, np.arange(len(self._names)), own, self._names)
        return Rating(confidences * (own >= 0), rivals)
