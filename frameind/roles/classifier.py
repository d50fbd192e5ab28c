"""Roles from GRANNy's role head (Arefyev et al., 2019, 4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.methods import Clusters, Known, Method
from frameind.training.role_model import RoleModel, probe_requests
from frameind.training.roles import RoleTraining


class Classifier(Method):
    """The head that ``train.py task=roles`` saved."""

    def __init__(self, model: str | Path | None) -> None:
        self.model = RoleModel.load(None if model is None else str(model))

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return self.model.requests(corpus)

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return self.model(corpus, extractor)


@dataclass(frozen=True)
class Granny(Method):
    """A head that is trained on ``data.dev`` within the run, and not kept."""

    training: RoleTraining

    @property
    def needs_labels(self) -> bool:
        return True

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return [*self.training.features.requests(corpus), *probe_requests(self.training.features)]

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        assert known is not None
        labels = [str(label) if label >= 0 else None for label in known]
        return [int(role) for role in self.training.train(corpus, labels, extractor).model(corpus, extractor)]
