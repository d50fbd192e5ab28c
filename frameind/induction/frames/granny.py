"""Neural GRANNy's combined approach (Arefyev et al., 2019, 3.4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from frameind.clustering.adapter import require_room
from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features import Features
from frameind.induction.frames.cluster import cluster_in_text_order
from frameind.induction.methods import Clusters, Known, Method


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
    apart: Sequence[str] = ()
    """Lemmas that are each moved to a frame of their own at the end, as the paper did with *sell*."""

    needs_float32 = True

    def __post_init__(self) -> None:
        if not isinstance(self.min_size, int):
            raise InputError(f"min_size must be a whole number, not {self.min_size!r}")
        if not isinstance(self.apart, list | tuple):
            raise InputError(f"apart must be a list of lemmas such as [sell], not {self.apart!r}")
        if getattr(self.split, "needs_labels", False):
            raise InputError("The second phase sees no labels. Cut it by silhouette, count or distance.")

    @property
    def needs_labels(self) -> bool:
        return bool(getattr(self.group, "needs_labels", False))

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        require_room(self.group, len(corpus.uses))
        return self.dense.requests(corpus)

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        groups = cluster_in_text_order(self.group, self.dense(corpus, extractor), corpus, known)
        if len(groups) != len(corpus.uses):
            raise InputError("Frames need features of predicates, not of arguments.")
        senses = np.zeros_like(groups)
        ambiguous = [members for members in members_of(groups) if self.splits(corpus, members)]
        if ambiguous:
            chosen = np.concatenate(ambiguous)
            substitutes = self.sparse(corpus.select(chosen), extractor)
            for rows in members_of(groups[chosen]):
                members = chosen[rows]
                senses[members] = cluster_in_text_order(self.split, substitutes[rows], corpus.select(members))
        return [
            (lemma,) if lemma in self.apart else (group, sense)
            for lemma, group, sense in zip(corpus.lemmas, groups.tolist(), senses.tolist(), strict=True)
        ]

    def splits(self, corpus: Corpus, members: np.ndarray) -> bool:
        several_verbs = len({corpus.lemmas[index] for index in members}) > 1
        return len(members) >= self.min_size and not (self.one_verb and several_verbs)
