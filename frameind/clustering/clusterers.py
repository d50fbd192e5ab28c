"""Clusterers in scikit-learn's style, each a thin layer over a graph or a tree."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import numpy as np

from frameind.clustering.arrays import Vectors, as_vectors, members_of, renumber
from frameind.clustering.cuts import (
    ROUNDING,
    AtCount,
    AtDistance,
    BestOnLabels,
    BestSilhouette,
    bcubed_curve,
    require_labels,
)
from frameind.clustering.distances import distance_moments
from frameind.clustering.graphs import WEIGHTS, knn_graph, threshold_graph
from frameind.clustering.knn_linkage import knn_linkage_tree
from frameind.clustering.limits import require_choice, require_count
from frameind.clustering.linkage import is_defined, linkage_tree, linkage_trees, require_linkage
from frameind.clustering.search import BACKENDS
from frameind.clustering.whispers import WEIGHTINGS, chinese_whispers
from frameind.errors import InputError

logger = logging.getLogger(__name__)

Cut: TypeAlias = Callable[[np.ndarray, Vectors, np.ndarray | None], np.ndarray]

# In float32, equal rows can seem this far apart.
SAME = 1e-5


@dataclass
class ChineseWhispers:
    """Chinese Whispers on the kNN graph's edges of positive similarity. A larger k gives larger clusters."""

    k: int = 20
    iterations: int = 20
    seed: int = 1337
    weighting: str = "top"
    backend: str = "auto"
    takes_sparse: ClassVar[bool] = True

    def __post_init__(self) -> None:
        require_count("k", self.k)
        require_count("iterations", self.iterations, least=0)
        require_choice("weighting", self.weighting, WEIGHTINGS)
        require_choice("backend", self.backend, BACKENDS)

    def fit_predict(self, X: Vectors, y: np.ndarray | None = None) -> np.ndarray:
        graph = knn_graph(X, self.k, backend=self.backend).maximum(0)
        return chinese_whispers(graph, self.iterations, self.seed, self.weighting)


@dataclass
class ThresholdWhispers:
    """Chinese Whispers on the pairs closer than mean_weight·μ + std_weight·σ (Ribeiro et al., 2019, 3).

    The paper has 0.5 and 0.5 for verbs, and 1 and -1.5 for arguments. Each further level of `depth` clusters
    every cluster again, with its own μ and σ. Equal rows are neighbours however low the threshold.
    """

    mean_weight: float = 0.5
    std_weight: float = 0.5
    weight: str = "distance"
    iterations: int = 20
    seed: int = 1337
    depth: int = 1
    takes_sparse: ClassVar[bool] = True

    def __post_init__(self) -> None:
        require_choice("weight", self.weight, WEIGHTS)
        require_count("iterations", self.iterations, least=0)
        require_count("depth", self.depth)

    def fit_predict(self, X: Vectors, y: np.ndarray | None = None) -> np.ndarray:
        vectors = as_vectors(X)
        labels = self._split(vectors)
        for _ in range(1, self.depth):
            parts = np.zeros_like(labels)
            for rows in members_of(labels):
                if len(rows) > 1:
                    parts[rows] = self._split(vectors[rows])
            labels = renumber(labels * len(labels) + parts)
        return labels

    def _split(self, vectors: Vectors) -> np.ndarray:
        mean, std = distance_moments(vectors)
        threshold = max(self.mean_weight * mean + self.std_weight * std, SAME)
        return chinese_whispers(threshold_graph(vectors, threshold, self.weight), self.iterations, self.seed)


@dataclass
class Agglomerative:
    """A tree and a cut. The tree is exact, or with `k` it is cosine average linkage over the kNN graph.

    `cut` is a cut object, or a name: `distance` and `count` take the field of that name, `silhouette` takes
    `max_count`, and `dev` is the best score on the labelled rows.
    """

    cut: Cut | str = "silhouette"
    metric: str = "cosine"
    linkage: str = "average"
    k: int | None = None
    distance: float = 0.5
    count: int | None = None
    max_count: int | None = None
    backend: str = "auto"
    takes_sparse: ClassVar[bool] = True

    def __post_init__(self) -> None:
        require_linkage(self.metric, self.linkage)
        require_choice("backend", self.backend, BACKENDS)
        if self.k is not None:
            require_count("k", self.k)
            if (self.metric, self.linkage) != ("cosine", "average"):
                raise InputError("Over the kNN graph, only cosine average linkage is possible. Set k=null.")
        self._cut()
        for option, cut in (("distance", "distance"), ("count", "count"), ("max_count", "silhouette")):
            if getattr(self, option) != getattr(Agglomerative, option) and self.cut != cut:
                logger.warning("The clusterer ignores %s unless cut=%s.", option, cut)

    @property
    def needs_labels(self) -> bool:
        return getattr(self._cut(), "needs_labels", False)

    def fit_predict(self, X: Vectors, y: np.ndarray | None = None) -> np.ndarray:
        vectors = as_vectors(X)
        if self.needs_labels:
            require_labels(y, vectors.shape[0])
        if self.k is None:
            tree = linkage_tree(vectors, self.metric, self.linkage)
        else:
            tree = knn_linkage_tree(vectors, self.k, backend=self.backend)
        return self._cut()(tree, vectors, y)

    def _cut(self) -> Cut:
        if callable(self.cut):
            return self.cut
        require_choice("cut", self.cut, ("distance", "count", "silhouette", "dev"))
        if self.cut == "count":
            if self.count is None:
                raise InputError("cut=count needs the clusterer's count, the number of clusters.")
            return AtCount(self.count)
        if self.cut == "distance":
            return AtDistance(self.distance)
        return BestOnLabels() if self.cut == "dev" else BestSilhouette(self.max_count, self.metric)


@dataclass
class GridSearch:
    """The distance, linkage and count with the best B-cubed F1 on labelled rows (Arefyev et al., 2019, 3.3).

    Of tied settings the first listed wins. Ward's linkage is tried with the Euclidean distance alone.
    """

    metrics: Sequence[str] = ("cosine", "euclidean", "manhattan")
    linkages: Sequence[str] = ("average", "complete", "single", "ward")
    needs_labels: ClassVar[bool] = True
    takes_sparse: ClassVar[bool] = True

    def __post_init__(self) -> None:
        self.metrics = (self.metrics,) if isinstance(self.metrics, str) else tuple(self.metrics)
        self.linkages = (self.linkages,) if isinstance(self.linkages, str) else tuple(self.linkages)
        if not sum(is_defined(metric, linkage) for metric in self.metrics for linkage in self.linkages):
            raise InputError("The grid has no metric and linkage that go together; ward needs euclidean.")

    def fit_predict(self, X: Vectors, y: np.ndarray | None = None) -> np.ndarray:
        vectors = as_vectors(X)
        known = require_labels(y, vectors.shape[0])
        best = -1.0
        for metric in self.metrics:
            linkages = [linkage for linkage in self.linkages if is_defined(metric, linkage)]
            for linkage, tree in zip(linkages, linkage_trees(vectors, metric, linkages), strict=True):
                score = bcubed_curve(tree, known).max()
                if score > best + ROUNDING:
                    best, choice, labels = score, (metric, linkage), BestOnLabels()(tree, vectors, known)
        logger.info(
            "Chose %s distance, %s linkage and %d clusters: B-cubed F1 %.2f on the labelled examples.",
            *(*choice, labels.max() + 1, best),
        )
        return labels
