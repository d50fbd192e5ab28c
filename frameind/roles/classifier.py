"""Roles from GRANNy's role head (Arefyev et al., 2019, 4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.methods import Clusters, Known, Method
from frameind.training.role_model import RoleModel, probe_requests
from frameind.training.roles import RoleTraining


class Classifier(Method):
    """The head that ``train.py task=roles`` saved."""

    def __init__(self, model: str | Path | None) -> None:
        self.model = RoleModel.load(None if model is None else str(model))

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return self.model(corpus, extractor)


@dataclass(frozen=True)
class Granny(Method):
    """A head that is trained on ``data.dev`` within the run, and not kept."""

    training: RoleTraining
    also_cache: Sequence[int | float] = ()
    """Layers that a sweep's later jobs will read. Caching them now spares each job a pass of the encoder."""

    def __post_init__(self) -> None:
        if not isinstance(self.also_cache, list | tuple):
            raise InputError(f"also_cache must be a list of layers such as [1,2], not {self.also_cache!r}")

    @property
    def needs_labels(self) -> bool:
        return True

    def _wanted(self, corpus: Corpus) -> Sequence[Request]:
        features = self.training.features
        layers = [*features.layers, *self.also_cache]
        probes = (request for n in layers for request in probe_requests(replace(features, layers=[n])))
        return [*replace(features, layers=layers).requests(corpus), *probes]

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        assert known is not None
        extractor.precise.prepare(self._wanted(corpus))
        labels = [str(label) if label >= 0 else None for label in known]
        return [int(role) for role in self.training.train(corpus, labels, extractor).model(corpus, extractor)]
