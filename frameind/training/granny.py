"""GRANNy's roles, from a head that is trained within the run (Arefyev et al., 2019, 4)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.induction.methods import Clusters, Known, Method
from frameind.induction.roles.model import probe_requests
from frameind.training.roles import RoleTraining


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
