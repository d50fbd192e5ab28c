"""One call for every clusterer: ours, scikit-learn's, or a user's own in that style."""

import copy
from numbers import Integral
from typing import Any

import numpy as np

from frameind.clustering.arrays import Vectors, as_vectors, renumber
from frameind.clustering.limits import require_memory
from frameind.errors import InputError

# The bytes that these clusterers hold for each cell of an n × n matrix, unless a graph spares them that.
SQUARE_BYTES = {
    "AffinityPropagation": 40,
    "AgglomerativeClustering": 8,
    "Agglomerative": 8,
    "GridSearch": 8,
    "ThresholdWhispers": 1 / 16,
}
INSTEAD = "the clusterer `knn_agglomerative` or `whispers`"


def cluster(clusterer: Any, vectors: Vectors, known: np.ndarray | None = None) -> np.ndarray:
    """A label for each row, numbered from 0 by first appearance. Each noise point is a cluster of its own.

    The clusterer has `fit_predict`, or `fit` and `labels_`. It sees `known` (-1 for unlabelled) only if its
    `needs_labels` is true, and sparse rows only if `takes_sparse` or its scikit-learn tags say so.
    """
    name = type(clusterer).__name__
    if not hasattr(clusterer, "fit_predict") and not hasattr(clusterer, "fit"):
        raise InputError(f"{name} is not a clusterer: it has neither fit_predict nor fit.")
    vectors = as_vectors(vectors)
    count, width = vectors.shape
    if count < 2:
        return np.zeros(count, np.int64)
    require_room(clusterer, count)
    if not isinstance(vectors, np.ndarray) and not _takes_sparse(clusterer):
        require_memory(vectors.dtype.itemsize * count * width, f"Dense input for {name}", INSTEAD)
        vectors = vectors.toarray()
    for option in ("n_clusters", "n_components"):
        wanted = getattr(clusterer, option, None)
        if isinstance(wanted, Integral) and int(wanted) > count:
            clusterer = copy.copy(clusterer)
            setattr(clusterer, option, count)
    labels = _fit(clusterer, (vectors, known) if getattr(clusterer, "needs_labels", False) else (vectors,))
    if labels.shape != (count,):
        raise InputError(f"{name} must give one label for each of {count} vectors; it gave {labels.shape}.")
    return renumber(np.where(labels == -1, -1 - np.arange(count), renumber(labels)))


def require_room(clusterer: Any, count: int) -> None:
    """Refuse what cannot fit. It needs no vectors, so a method asks before hours go into encoding them."""
    name = type(clusterer).__name__
    if getattr(clusterer, "connectivity", None) is None and getattr(clusterer, "k", None) is None:
        require_memory(count**2 * SQUARE_BYTES.get(name, 0), f"{name} of {count:,} vectors", INSTEAD)


def _takes_sparse(clusterer: Any) -> bool:
    if hasattr(clusterer, "takes_sparse"):
        return clusterer.takes_sparse
    if not hasattr(clusterer, "get_params") or not hasattr(clusterer, "__sklearn_tags__"):
        return False
    return clusterer.__sklearn_tags__().input_tags.sparse


def _fit(clusterer: Any, arguments: tuple[Any, ...]) -> np.ndarray:
    try:
        if hasattr(clusterer, "fit_predict"):
            return np.asarray(clusterer.fit_predict(*arguments))
        clusterer.fit(*arguments)
        return np.asarray(getattr(clusterer, "labels_", None))
    except ValueError as error:
        # Scikit-learn checks its options only now, and its messages name them.
        if type(clusterer).__module__.startswith("sklearn."):
            raise InputError(f"{type(clusterer).__name__}: {error}") from error
        raise
