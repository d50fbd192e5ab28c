"""Any features with any clusterer. L2F and GRANNy's single-stage systems are settings of this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from frameind.clustering import cluster
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.features import Features
from frameind.methods import Clusters, Known, Method


@dataclass(frozen=True)
class Cluster(Method):
    features: Features
    clusterer: Any
    """Anything with scikit-learn's ``fit_predict``."""

    @property
    def needs_labels(self) -> bool:
        return bool(getattr(self.clusterer, "needs_labels", False))

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return self.features.requests(corpus)

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return cluster(self.clusterer, self.features(corpus, extractor), known)
