"""Frames that need no encoder."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.induction.methods import Clusters, Known, Method


class Lemma(Method):
    """One frame for each lemma."""

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return numbered(corpus.lemmas)


class FirstToken(Method):
    """One frame for each first word of a lemma, so that *buy out* joins *buy* (Arefyev et al., 2019, 3.5)."""

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return numbered(lemma.replace("_", " ").partition(" ")[0] for lemma in corpus.lemmas)


@dataclass(frozen=True)
class Random(Method):
    count: int
    seed: int = 1337

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        if not isinstance(self.count, int) or self.count < 1:
            raise InputError(f"frames.count must be a whole number above 0, not {self.count!r}")
        return np.random.default_rng(self.seed).integers(self.count, size=len(corpus.uses))


def numbered(values: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in values]
