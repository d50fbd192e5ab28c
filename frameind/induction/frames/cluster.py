"""Any features with any clusterer. L2F and GRANNy's single-stage systems are settings of this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from frameind.clustering import cluster
from frameind.clustering.adapter import require_room
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features import Features, Matrix
from frameind.induction.methods import Clusters, Known, Method


@dataclass(frozen=True)
class Cluster(Method):
    features: Features
    clusterer: Any
    """Anything with scikit-learn's ``fit_predict``."""

    needs_float32 = True

    @property
    def needs_labels(self) -> bool:
        return bool(getattr(self.clusterer, "needs_labels", False))

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        requests = self.features.requests(corpus)
        require_room(self.clusterer, max((len(request.targets) for request in requests), default=0))
        return requests

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return cluster_in_text_order(self.clusterer, self.features(corpus, extractor), corpus, known)


def text_order(corpus: Corpus, *, fillers: bool) -> np.ndarray:
    """Ties and random choices follow the order of the rows. Sorted by text, they ignore that of the input."""
    keys: list[Any] = [(use.sentence.text, use.predicate.spans) for use in corpus.uses]
    if fillers:
        keys = [(keys[filler.owner], filler.argument.spans) for filler in corpus.fillers]
    return np.array(sorted(range(len(keys)), key=keys.__getitem__), np.intp)


def cluster_in_text_order(clusterer: Any, vectors: Matrix, corpus: Corpus, known: Known = None) -> np.ndarray:
    order = text_order(corpus, fillers=vectors.shape[0] != len(corpus.uses))
    if vectors.shape[0] != len(order) or (known is not None and len(known) != len(order)):
        raise InputError("Frames need features of predicates, and roles and slots those of arguments.")
    return cluster(clusterer, vectors[order], None if known is None else known[order])[np.argsort(order)]
