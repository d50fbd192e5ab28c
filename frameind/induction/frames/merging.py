"""Merges senses into frames."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from frameind.clustering import AtDistance
from frameind.clustering.arrays import spread, unit_rows
from frameind.clustering.search import neighbours
from frameind.evaluation.metrics import score
from frameind.induction.frames.views import Groups, View

# A neighbour pulls by its cosine cubed where unrelated verbs spread this much, and less beyond that.
USUAL_SPREAD = 0.065


def sense_vectors(views: Sequence[View], senses: Groups) -> np.ndarray:
    """The views side by side: a cosine is about the weighted mean of theirs."""
    described = [view.describe(senses) for view in views]
    total = np.sum([weights for _, weights in described], axis=0).clip(min=1e-12)
    return np.hstack(
        [rows * np.sqrt(weights / total)[:, None] for rows, weights in described], dtype=np.float32
    )


def blend(vectors: np.ndarray, lemmas: Groups, sizes: NDArray[np.intp], share: float) -> np.ndarray:
    """Move each sense towards its lemma's mean, so that fine senses join again unless drawn apart."""
    if not share:
        return vectors
    weights = (sizes / np.bincount(lemmas, sizes)[lemmas]).astype(np.float32)
    means = sparse.csr_matrix((weights, (lemmas, np.arange(len(lemmas))))) @ vectors
    return np.asarray(unit_rows((1 - share) * vectors + share * means[lemmas]))


def smooth(vectors: np.ndarray, lemmas: Groups, k: int) -> np.ndarray:
    """Add to each sense its k nearest, so that senses with the same neighbours draw together.

    ``lemmas`` has each sense's lemma. Senses of one lemma were told apart, and do not pull each other.
    """
    if not k or len(vectors) < 2:
        return vectors
    similarities, indexes = neighbours(vectors, k, normalise=False)
    pulls = (similarities.clip(min=0) * USUAL_SPREAD / _chance_spread(vectors)) ** 3
    pulls[lemmas[indexes] == lemmas[:, None]] = 0
    starts = np.arange(0, indexes.size + 1, indexes.shape[1])
    graph = sparse.csr_matrix((pulls.ravel(), indexes.ravel(), starts), (len(vectors), len(vectors)))
    return np.asarray(unit_rows(vectors + graph @ vectors))


def _chance_spread(vectors: np.ndarray) -> float:
    """A standard deviation of the cosines from their lower half, which holds no synonyms."""
    sample = vectors[spread(len(vectors), 2000)]
    low, median = np.quantile((sample @ sample.T)[np.triu_indices(len(sample), 1)], [0.16, 0.5])
    return max(float(median - low), USUAL_SPREAD / 2)


def best_distance(tree: np.ndarray, senses: Groups, known: NDArray[np.intp], usual: float) -> float:
    """The cut with the best B-cubed F1 on the labelled uses. Of those that tie, the nearest to ``usual``."""
    labelled = known >= 0
    gold, leaves = known[labelled].tolist(), senses[labelled]
    candidates = sorted([usual, *np.geomspace(0.02, 0.8, 50)], key=lambda cut: abs(np.log(cut / usual)))
    return float(
        max(candidates, key=lambda cut: score(gold, AtDistance(cut)(tree)[leaves].tolist())["bcubed_f1"])
    )
