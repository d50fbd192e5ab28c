"""Several kinds of features side by side."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features.base import Features, Matrix


@dataclass(frozen=True)
class Mixture:
    """The cosine distance of two rows is the weighted mean of their parts' cosine distances."""

    parts: Mapping[str, Features]
    weights: Mapping[str, float] = field(default_factory=dict)
    """1 for a part that is not named."""

    def __post_init__(self) -> None:
        if unknown := set(self.weights) - set(self.parts):
            raise InputError(
                f"{min(unknown)} has a weight but is not among the parts: {', '.join(self.parts)}"
            )
        if min(self.weights.values(), default=0) < 0 or not self._used():
            raise InputError("Weights cannot be negative, and one must be above 0")

    def _used(self) -> list[tuple[Features, float]]:
        weighted = [(part, self.weights.get(name, 1.0)) for name, part in self.parts.items()]
        return [(part, weight) for part, weight in weighted if weight]

    def requests(self, corpus: Corpus) -> list[Request]:
        return [request for part, _ in self._used() for request in part.requests(corpus)]

    def __call__(self, corpus: Corpus, extractor: Extractor) -> Matrix:
        from sklearn.preprocessing import normalize

        total = sum(weight for _, weight in self._used())
        blocks = [
            normalize(part(corpus, extractor)) * (weight / total) ** 0.5 for part, weight in self._used()
        ]
        if any(map(sparse.issparse, blocks)):
            return sparse.hstack(
                [sparse.csr_matrix(block) for block in blocks], format="csr", dtype=np.float32
            )
        return np.hstack(blocks, dtype=np.float32)
