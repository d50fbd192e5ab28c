"""The words that a masked language model would put in a pattern (Arefyev et al., 2019, 3.2)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request, TopWords
from frameind.features.lemmas import lemma_of
from frameind.features.passages import Passages


@dataclass(frozen=True)
class Substitutes:
    """TF-IDF over the lemmas of each use's ``k`` likeliest substitutes."""

    pattern: str = "T and then _"
    k: int = 40
    bias: bool = False
    """The output layer's bias favours frequent words, which fit any context."""
    context: int = 0
    window: int | None = None

    def requests(self, corpus: Corpus) -> list[Request]:
        passages = Passages(corpus, self.context, self.window)
        return [
            Request(TopWords(self.k, self.bias), [passages.pattern(use, self.pattern) for use in corpus.uses])
        ]

    def ranked(
        self, corpus: Corpus, extractor: Extractor
    ) -> tuple[NDArray[np.intp], NDArray[np.floating], list[str]]:
        """Each use's substitutes, best first: indexes (n, k) into the lemmas, and log-probabilities."""
        ids, scores = np.hsplit(extractor.rows(self.requests(corpus)[0]), 2)
        seen, inverse = np.unique(ids.astype(np.int32), return_inverse=True)
        words = [extractor.vocabulary[index] for index in seen]
        found = [
            word if word.startswith("##") or not word else lemma_of(word, corpus.language) for word in words
        ]
        lemmas, columns = np.unique(np.array(found, dtype=object), return_inverse=True)
        return columns[inverse].reshape(ids.shape), scores, lemmas.tolist()

    def counts(self, corpus: Corpus, extractor: Extractor) -> tuple[csr_matrix, list[str]]:
        """How often each lemma (a column) is among the substitutes of each use (a row)."""
        columns, _, lemmas = self.ranked(corpus, extractor)
        rows = np.repeat(np.arange(len(columns)), columns.shape[1])
        ones = np.ones(columns.size, np.float32)
        return csr_matrix((ones, (rows, columns.ravel())), shape=(len(columns), len(lemmas))), lemmas

    def __call__(self, corpus: Corpus, extractor: Extractor) -> csr_matrix:
        from sklearn.feature_extraction.text import TfidfTransformer

        counts, _ = self.counts(corpus, extractor)
        return csr_matrix(TfidfTransformer().fit_transform(counts)) if counts.nnz else counts
