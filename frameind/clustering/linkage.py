"""Exact agglomerative trees: SciPy's algorithm, on distances from matrix products."""

from collections.abc import Iterator, Sequence

import numpy as np

from frameind.clustering.arrays import Vectors, as_vectors
from frameind.clustering.distances import METRICS, condensed_distances
from frameind.clustering.limits import require_choice, require_memory
from frameind.errors import InputError

LINKAGES = ("average", "complete", "single", "weighted", "ward")


def linkage_tree(vectors: Vectors, metric: str = "cosine", linkage: str = "average") -> np.ndarray:
    """SciPy's linkage matrix, of shape (n - 1, 4), in O(n²) time and 8 n² bytes."""
    require_linkage(metric, linkage)
    return next(linkage_trees(as_vectors(vectors), metric, [linkage]))


def linkage_trees(vectors: Vectors, metric: str, linkages: Sequence[str]) -> Iterator[np.ndarray]:
    """A tree for each linkage, from one matrix of distances."""
    from scipy.cluster import hierarchy

    count = vectors.shape[0]
    # Half a square of float64, and SciPy's working copy of it.
    require_memory(
        8 * count**2,
        f"Exact agglomerative clustering of {count:,} vectors",
        "average linkage over the kNN graph (the clusterer `knn_agglomerative`, or k=20)",
    )
    distances = condensed_distances(vectors, metric)
    for linkage in linkages:
        yield hierarchy.linkage(distances, linkage) if count > 1 else np.empty((0, 4))


def is_defined(metric: str, linkage: str) -> bool:
    require_choice("metric", metric, METRICS)
    require_choice("linkage", linkage, LINKAGES)
    return linkage != "ward" or metric == "euclidean"


def require_linkage(metric: str, linkage: str) -> None:
    if not is_defined(metric, linkage):
        raise InputError(f"Ward's linkage needs metric=euclidean, not {metric}.")
