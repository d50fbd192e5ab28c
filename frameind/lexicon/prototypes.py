"""The vectors by which uses are compared with senses."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.features import HiddenStates

Vectors = NDArray[np.float32]

# Part of the saved format: a lexicon's prototypes are means of these.
_FEATURES = HiddenStates((0.5,), word="all", subword="mean")
_ROWS_AT_ONCE = 2048


def request_of(corpus: Corpus) -> Request:
    return _FEATURES.requests(corpus)[0]


def states(request: Request, extractor: Extractor) -> Iterator[tuple[NDArray[np.intp], Vectors]]:
    """Positions and their hidden states at unit length, a few at a time."""
    for positions, block in extractor.blocks(request):
        for start in range(0, len(positions), _ROWS_AT_ONCE):
            yield positions[start : start + _ROWS_AT_ONCE], unit(block[start : start + _ROWS_AT_ONCE])


def unit(rows: Vectors) -> Vectors:
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), np.float32(1e-12))


def group_sums(rows: Vectors, groups: NDArray[np.intp]) -> tuple[NDArray[np.intp], Vectors]:
    """The groups that occur, and the sum of each one's rows."""
    present, inverse = np.unique(groups, return_inverse=True)
    return present, csr_matrix((np.ones(len(rows), np.float32), (inverse, np.arange(len(rows))))) @ rows


@dataclass(frozen=True, eq=False)
class Space:
    centre: Vectors
    """What all verbs share. Without it, cosines are comparable from one encoder to the next."""
    prototypes: Vectors

    @classmethod
    def fit(cls, request: Request, extractor: Extractor, senses: NDArray[np.intp]) -> Space:
        """A prototype for each sense: the mean of its uses."""
        sizes = np.bincount(senses)
        means = np.empty((0, 0), np.float32)
        for positions, rows in states(request, extractor):
            if not means.size:
                means = np.zeros((len(sizes), rows.shape[1]), np.float32)
            present, sums = group_sums(rows, senses[positions])
            means[present] += sums / sizes[present, None]
        # The extra count keeps a lexicon of one or two verbs from being centred away.
        centre = means.sum(axis=0) / np.float32(len(means) + 1)
        # Rounded as they are saved, so that a lexicon gives the same labels before and after.
        return cls(centre, unit(means - centre).astype(np.float16).astype(np.float32))

    def place(self, rows: Vectors) -> Vectors:
        return unit(rows - self.centre)
