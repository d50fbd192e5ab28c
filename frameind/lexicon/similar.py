"""Which head words are alike: those that the encoder finds close, and that fill the same slots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request, State, Target
from frameind.encoders.extractor import Usage
from frameind.features.rows import Vectors, normalise
from frameind.lexicon.realisations import name_position

MOST_WORDS = 4000
LONGEST_WORD = 40
LEAST_SIMILARITY = 0.4
"""Of the words of two groups, on average, for the groups to be joined."""
CONTEXT_WEIGHT = 0.8
"""What filling the same slots adds to a cosine. It helps with words that the encoder hardly knows."""
_STATE = State(0.5, "mean")


def find_similar(corpus: Corpus, extractor: Extractor) -> dict[str, int]:
    """A group's number for each of the commonest head words, in lower case, that is not alone."""
    counts = Counter(filler.argument.filler.lower() for filler in corpus.fillers)
    candidates = (
        word for word, _ in counts.most_common() if word[:1].isalpha() and len(word) <= LONGEST_WORD
    )
    if len(words := list(candidates)[:MOST_WORDS]) < 3:
        return {}
    vectors, contexts = _encode(words, extractor), _weigh_contexts(words, corpus)
    similarities = vectors @ vectors.T + CONTEXT_WEIGHT * (contexts @ contexts.T).toarray()
    tree = linkage(squareform(2 - similarities, checks=False), "average")
    numbers = fcluster(tree, 2 - LEAST_SIMILARITY, "distance").tolist()
    sizes = Counter(numbers)
    return {word: number for word, number in zip(words, numbers, strict=True) if sizes[number] > 1}


def _encode(words: Sequence[str], extractor: Extractor) -> Vectors:
    """Each word by itself, less what all words share."""
    aside = copy(extractor)  # With the loaded model, but outside the run's count of the texts that it read.
    aside.usage = Usage()
    rows = aside.rows(Request(_STATE, [Target(word, 0, len(word)) for word in words]))
    vectors = normalise(np.asarray(rows, np.float32))
    return normalise(vectors - vectors.mean(axis=0))


def _weigh_contexts(words: Sequence[str], corpus: Corpus) -> sparse.csr_array:
    """A row for each word, over contexts such as "fall from". A rare word's is short, as it shows little."""
    rows, columns = {word: row for row, word in enumerate(words)}, dict[tuple[str, str], int]()
    pairs = [
        (rows[word], columns.setdefault((use.predicate.lemma, name_position(a.realisation)), len(columns)))
        for _, use, a in corpus.fillers
        if (word := a.filler.lower()) in rows
    ]
    counts = sparse.csr_array((np.ones(len(pairs), np.float32), tuple(np.array(pairs).T)))
    weights = counts.sqrt() * np.log(1 + len(words) / (counts > 0).sum(axis=0))
    uses = counts.sum(axis=1)
    scales = np.sqrt(uses / (uses + 1) / (weights * weights).sum(axis=1))
    return sparse.csr_array(weights * scales[:, None], dtype=np.float32)
