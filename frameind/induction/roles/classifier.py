"""Roles from GRANNy's role head (Arefyev et al., 2019, 4)."""

from pathlib import Path

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.induction.methods import Clusters, Known, Method
from frameind.induction.roles.model import RoleModel


class Classifier(Method):
    """The head that ``train.py task=roles`` saved."""

    def __init__(self, model: str | Path | None) -> None:
        self.model = RoleModel.load(None if model is None else str(model))

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return self.model(corpus, extractor)
