"""Views of a sample of each lemma's uses: the verb's own vector, and what could stand in its place."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from frameind.clustering.arrays import blocks, members_of, products, spread, squared_norms, unit_rows

Groups = NDArray[np.intp]
"""A lemma's or a sense's number, from 0 without gaps."""

# Of the mean variance, added in every direction, so that whitening does not blow up the quiet ones.
SHRINKAGE = 1.0
# Substitutes become dense in the span of this many senses: exactly, for a corpus with no more.
ANCHORS = 1024
# What English text gives, for a corpus in which no lemma repeats.
USUAL_AGREEMENT = 0.2


@dataclass(eq=False)
class View:
    uses: NDArray[np.intp]
    """The sample, as sorted indexes into the corpus's uses."""
    rows: Any
    lemmas: Groups
    """For every use of the corpus."""
    weight: float = 1.0

    def __post_init__(self) -> None:
        self.rows = unit_rows(self.rows)

    def describe(self, senses: Groups) -> tuple[np.ndarray, np.ndarray]:
        """A dense vector of length at most 1 for each sense, and how much it should count."""
        raise NotImplementedError

    def cosines(self, members: NDArray[np.intp]) -> tuple[NDArray[np.intp], np.ndarray]:
        """The places in ``members`` of the sampled uses, and their cosines less what all lemmas share."""
        at = np.searchsorted(self.uses, members).clip(max=len(self.uses) - 1)
        sampled = np.flatnonzero(self.uses[at] == members)
        rows = self.rows[at[sampled]]
        dots, shared = rows @ rows.T, rows @ self._centre
        dots = dots.toarray() if sparse.issparse(dots) else dots
        dots = dots - shared - shared[:, None] + self._centre @ self._centre
        lengths = np.sqrt(dots.diagonal().clip(min=1e-12))
        return sampled, dots / lengths / lengths[:, None]

    def _means(self, groups: Groups) -> tuple[Any, NDArray[np.intp]]:
        """Each group's mean row, which is zero if the sample missed it, and the rows behind it."""
        owners = groups[self.uses]
        counts = np.bincount(owners, minlength=groups.max() + 1)
        shares = (1 / counts[owners]).astype(np.float32)
        spreader = sparse.csr_matrix((shares, (owners, np.arange(len(owners)))), (len(counts), len(owners)))
        return spreader @ self.rows, counts

    @cached_property
    def _centre(self) -> np.ndarray:
        """The extra count keeps a corpus of one or two lemmas from being centred away."""
        means, _ = self._means(self.lemmas)
        return np.asarray(means.sum(axis=0)).ravel() / np.float32(means.shape[0] + 1)


@dataclass(eq=False)
class VerbView(View):
    """Hidden states at the verb."""

    whiten: bool = True

    def describe(self, senses: Groups) -> tuple[np.ndarray, np.ndarray]:
        means, counts = self._means(senses)
        means = (means - self._centre) @ self._whitening if self.whiten else means - self._centre
        return np.asarray(unit_rows(means)), self.weight * (counts > 0)

    @cached_property
    def _whitening(self) -> np.ndarray:
        """Damps the directions in which the uses of one lemma differ: tense, person and topic."""
        means, _ = self._means(self.lemmas)
        width = self.rows.shape[1]
        scatter = np.zeros((width, width))
        for part in blocks(*self.rows.shape):
            residuals = self.rows[part] - means[self.lemmas[self.uses[part]]]
            scatter += residuals.T @ residuals
        variances, directions = np.linalg.eigh(scatter / max(scatter.trace() / width, 1e-9))
        return (directions / np.sqrt(variances.clip(min=0) + SHRINKAGE)).astype(np.float32)


@dataclass(eq=False)
class SubstituteView(View):
    """Counts of substitutes. One that many lemmas have counts for less."""

    documents: NDArray[np.intp] | None = None
    """A number for each row. Uses in one document share its topic, so n of them count as √n."""

    def __post_init__(self) -> None:
        means, _ = self._means(self.lemmas)
        rarity = np.log1p(means.shape[0] / means.getnnz(axis=0).clip(min=1))
        self.rows = unit_rows(self.rows @ sparse.diags(rarity))

    def describe(self, senses: Groups) -> tuple[np.ndarray, np.ndarray]:
        """One use's substitutes mostly describe its sentence, so the weight is the signal-to-noise ratio."""
        means, counts = self._means(senses)
        if self.documents is not None:
            (owners, _), sizes = np.unique([senses[self.uses], self.documents], axis=1, return_counts=True)
            counts = np.bincount(owners, np.sqrt(sizes), len(counts))
        return _dense(unit_rows(means)), self.weight * counts * self.agreement

    @cached_property
    def agreement(self) -> float:
        """The mean cosine of two uses of a lemma. It is low where the model knows the language poorly."""
        repeated = [self.uses[rows] for rows in members_of(self.lemmas[self.uses]) if len(rows) > 1]
        found = [mean_of_pairs(self.cosines(members)[1]) for members in repeated]
        return max(float(np.mean(found)), 0.0) if found else USUAL_AGREEMENT


def _dense(rows: Any) -> np.ndarray:
    """Sparse rows, centred and at unit length, in an orthonormal basis of some of them."""
    centre = np.asarray(rows.sum(axis=0)).ravel() / (rows.shape[0] + 1)
    shared, anchors = rows @ centre, spread(rows.shape[0], ANCHORS)
    dots = products(rows[anchors], rows).T - shared[anchors] - shared[:, None] + centre @ centre
    variances, directions = np.linalg.eigh(dots[anchors].astype(np.float64))
    kept = variances > 1e-5
    lengths = np.sqrt((squared_norms(rows) - 2 * shared + centre @ centre).clip(min=1e-12))
    return (dots @ (directions[:, kept] / np.sqrt(variances[kept])) / lengths[:, None]).astype(np.float32)


def mean_of_pairs(cosines: np.ndarray) -> float:
    """Leaves out each row's cosine with itself."""
    return float(cosines.sum() - cosines.trace()) / (len(cosines) * (len(cosines) - 1))
