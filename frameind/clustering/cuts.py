"""Ways to cut a tree into clusters. Each is called as `cut(tree, vectors, known)` and returns labels.

A tree is a linkage matrix in SciPy's format, sorted by distance. `known` has a whole number for each row's
gold label, and -1 where there is none.
"""

from collections import Counter
from dataclasses import dataclass
from numbers import Real
from typing import ClassVar

import numpy as np

from frameind.clustering.arrays import Vectors, as_vectors, blocks, renumber, spread
from frameind.clustering.distances import METRICS, Distances
from frameind.clustering.limits import require_choice, require_count
from frameind.errors import InputError
from frameind.hardware.compiler import compiled

# Scores closer than this are a tie.
ROUNDING = 1e-9


@dataclass(frozen=True)
class AtCount:
    """Exactly `count` clusters, or one for each row if there are fewer rows."""

    count: int

    def __post_init__(self) -> None:
        require_count("count", self.count)

    def __call__(
        self, tree: np.ndarray, vectors: Vectors | None = None, known: np.ndarray | None = None
    ) -> np.ndarray:
        return labels_after(max(len(tree) + 1 - self.count, 0), tree, vectors)


@dataclass(frozen=True)
class AtDistance:
    """Every merge up to and including `distance`, like SciPy's `fcluster`."""

    distance: float

    def __post_init__(self) -> None:
        if not isinstance(self.distance, Real) or not self.distance >= 0:
            raise InputError(f"The clustering option distance must be 0 or more, not {self.distance!r}.")

    def __call__(
        self, tree: np.ndarray, vectors: Vectors | None = None, known: np.ndarray | None = None
    ) -> np.ndarray:
        return labels_after(np.count_nonzero(tree[:, 2] <= self.distance), tree, vectors)


@dataclass(frozen=True)
class BestSilhouette:
    """The count from 2 to `max_count` with the best mean silhouette (Rousseeuw, 1987); of ties, the lowest.

    Equal rows are never parted. Where that leaves no count from 2 to n - 1, all rows are one cluster.
    Past `sample` rows the mean is taken over that many, each still compared with all rows.
    """

    max_count: int | None = None
    metric: str = "cosine"
    sample: int = 10_000

    def __post_init__(self) -> None:
        if self.max_count is not None:
            require_count("max_count", self.max_count)
        require_choice("metric", self.metric, METRICS)
        require_count("sample", self.sample)

    def __call__(self, tree: np.ndarray, vectors: Vectors, known: np.ndarray | None = None) -> np.ndarray:
        most = min(len(tree), self.max_count or len(tree), int(np.count_nonzero(tree[:, 2])) + 1)
        if most < 2:
            return AtCount(1)(tree, vectors)
        scores = silhouette_curve(tree, vectors, most, self.metric, self.sample)
        return AtCount(2 + int(np.argmax(scores >= scores.max() - ROUNDING)))(tree, vectors)


@dataclass(frozen=True)
class BestOnLabels:
    """The count with the best B-cubed F1 on the labelled rows (Arefyev et al., 2019, 3.3).

    Merges of unlabelled rows leave the score as it is, so the best is usually a plateau. The cut is at the
    median of the tied counts, as far as can be from the merges that the labels speak for and against.
    """

    needs_labels: ClassVar[bool] = True

    def __call__(
        self, tree: np.ndarray, vectors: Vectors | None = None, known: np.ndarray | None = None
    ) -> np.ndarray:
        return labels_after(best_merges(bcubed_curve(tree, known)), tree, vectors)


def best_merges(curve: np.ndarray) -> int:
    tied = np.flatnonzero(curve >= curve.max() - ROUNDING)
    return int(tied[len(tied) // 2])


def labels_after(merges: int | np.integer, tree: np.ndarray, vectors: Vectors | None) -> np.ndarray:
    # The trees of no row and of one row are both empty.
    count = len(tree) + 1 if vectors is None or len(tree) else np.shape(vectors)[0]
    tops = np.arange(count + merges)
    tops[tree[:merges, :2].astype(np.int64)] = count + np.arange(merges)[:, None]
    while not np.array_equal(tops, higher := tops[tops]):
        tops = higher
    return renumber(tops[:count])


def require_labels(known: np.ndarray | None, count: int) -> np.ndarray:
    if known is None or not (np.asarray(known) >= 0).any():
        raise InputError(
            "This clusterer chooses its cut on labelled examples, and has none.\n"
            "Set data.dev to a labelled split or file, or choose another cut."
        )
    if len(known) != count:
        raise InputError(f"There are {len(known)} known labels for {count} vectors; use -1 for unlabelled.")
    return np.asarray(known)


def bcubed_curve(tree: np.ndarray, known: np.ndarray | None) -> np.ndarray:
    """B-cubed F1 of the labelled rows, 0 to 100, after 0, 1, … n - 1 merges. Its maximum is maxB3F1.

    With c rows of one label in a cluster, precision sums c² over the cluster's size and recall c² over the
    label's. A merge changes only the terms of its smaller side, so the curve costs O(n log n).
    """
    count = len(tree) + 1
    labels = require_labels(known, count).tolist()
    totals = Counter(label for label in labels if label >= 0)
    # For each cluster with labelled rows: their counts by label, their number, and the sum of c².
    clusters = {row: ({label: 1}, 1, 1) for row, label in enumerate(labels) if label >= 0}
    precision, recall = float(len(clusters)), float(len(totals))
    sums = [(precision, recall)]
    for node, children in enumerate(tree[:, :2].astype(np.int64).tolist(), start=count):
        sides = sorted((clusters.pop(child) for child in children if child in clusters), key=lambda c: c[1])
        if len(sides) == 2:
            (few, few_size, few_squares), (many, many_size, many_squares) = sides
            size, squares = few_size + many_size, few_squares + many_squares
            for label, rows in few.items():
                gain = 2 * rows * many.get(label, 0)
                squares += gain
                recall += gain / totals[label]
                many[label] = many.get(label, 0) + rows
            precision += squares / size - few_squares / few_size - many_squares / many_size
            clusters[node] = many, size, squares
        elif sides:
            clusters[node] = sides[0]
        sums.append((precision, recall))
    precisions, recalls = np.array(sums).T
    return 200 * precisions * recalls / (precisions + recalls) / totals.total()


def silhouette_curve(tree: np.ndarray, vectors: Vectors, most: int, metric: str, sample: int) -> np.ndarray:
    """The mean silhouette for 2 to `most` clusters, in O(n) a scored row beyond its distances."""
    vectors = as_vectors(vectors)
    count = vectors.shape[0]
    if count != len(tree) + 1:
        raise InputError(f"The tree has {len(tree) + 1} leaves, but there are {count} vectors.")
    distances, scored = Distances(vectors, metric), spread(count, sample)
    children, sizes = tree[:, :2].astype(np.int64), np.concatenate([np.ones(count), tree[:, 3]])
    totals = np.zeros(most - 1)
    for part in blocks(len(scored), max(vectors.shape)):
        _add_silhouettes(distances[scored[part], :], scored[part], children, sizes, totals)
    return totals / len(scored)


@compiled
def _add_silhouettes(
    distances: np.ndarray, rows: np.ndarray, children: np.ndarray, sizes: np.ndarray, totals: np.ndarray
) -> None:
    """Down the tree: one half of a split cluster is as near as the whole, so a running minimum serves."""
    count = distances.shape[1]
    sums, holds = np.empty(len(sizes)), np.zeros(len(sizes), np.bool_)
    for i, row in enumerate(rows):
        for other in range(count):
            sums[other], holds[other] = distances[i, other], other == row
        sums[row] = 0
        for merge in range(count - 1):
            a, b = children[merge, 0], children[merge, 1]
            sums[count + merge], holds[count + merge] = sums[a] + sums[b], holds[a] | holds[b]
        own, outside = len(sizes) - 1, np.inf
        for split in range(len(totals)):
            for side in range(2):
                child = children[count - 2 - split, side]
                if holds[child]:
                    own = child
                else:
                    outside = min(outside, sums[child] / sizes[child])
            if own == row:
                break
            inside = sums[own] / (sizes[own] - 1)
            if inside != outside:
                totals[split] += (outside - inside) / max(inside, outside)
