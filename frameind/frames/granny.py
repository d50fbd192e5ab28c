"""Neural GRANNy's combined approach (Arefyev et al., 2019, 3.4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from frameind.clustering import cluster
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.features import Features
from frameind.methods import Clusters, Known, Method


@dataclass(frozen=True)
class Combined(Method):
    """Group synonyms by hidden states, then split homonyms by substitutes."""

    dense: Features
    group: Any
    sparse: Features
    split: Any
    min_size: int = 2
    """A smaller group stays whole."""
    one_verb: bool = False
    """A group with several verbs stays whole."""

    @property
    def needs_labels(self) -> bool:
        return bool(getattr(self.group, "needs_labels", False))

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return self.dense.requests(corpus)

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        groups = cluster(self.group, self.dense(corpus, extractor), known)
        senses = np.zeros_like(groups)
        ambiguous = [members for members in members_of(groups) if self.splits(corpus, members)]
        if ambiguous:
            chosen = np.concatenate(ambiguous)
            substitutes = self.sparse(corpus.select(chosen), extractor)
            for rows in members_of(groups[chosen]):
                senses[chosen[rows]] = cluster(self.split, substitutes[rows])
        return list(zip(groups.tolist(), senses.tolist(), strict=True))

    def splits(self, corpus: Corpus, members: np.ndarray) -> bool:
        several_verbs = len({corpus.lemmas[index] for index in members}) > 1
        return len(members) >= self.min_size and not (self.one_verb and several_verbs)


def members_of(labels: np.ndarray) -> list[np.ndarray]:
    """The indexes of each label, in the labels' order."""
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
