"""Which head words are alike: those that the encoder finds close, and that fill the same slots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage

from frameind.corpus import Realisation
from frameind.encoders import Extractor, Request, State, Target
from frameind.encoders.extractor import Usage
from frameind.features.rows import Vectors, normalise
from frameind.lexicon.realisations import name_position
from frameind.lexicon.senses import Sense

MOST_WORDS = 4000
LONGEST_WORD = 40
LEAST_SIMILARITY = 0.4
"""Of the words of two groups, on average, for the groups to be joined."""
CONTEXT_WEIGHT = 0.8
"""What filling the same slots adds to a cosine. It helps with words that the encoder hardly knows."""
_STATE = State(0.5, "mean")
_ROWS_AT_ONCE = 256

_Counts = Iterable[tuple[tuple[str, str, Realisation], int]]
"""How often a head word stands with a lemma, so expressed."""


def find_similar(senses: Sequence[Sense], extractor: Extractor) -> dict[str, int]:
    """A group's number for each of the commonest head words, in lower case, that is not alone."""
    return _group(
        lambda: (
            ((word, sense.verb, valence.realisation), uses)
            for sense in senses
            for valence in sense.valences
            for word, uses in valence.fillers.items()
        ),
        extractor,
    )


def _group(list_counts: Callable[[], _Counts], extractor: Extractor) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for (word, _, _), uses in list_counts():
        counts[word.lower()] += uses
    ranked = sorted(counts, key=lambda word: (-counts[word], word))
    candidates = (word for word in ranked if word[:1].isalpha() and len(word) <= LONGEST_WORD)
    if len(words := list(candidates)[:MOST_WORDS]) < 3:
        return {}
    vectors, contexts = _encode(words, extractor), _weigh_contexts(words, list_counts())
    distances, done = np.empty(len(words) * (len(words) - 1) // 2), 0
    for start in range(0, len(words), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        similarities = vectors[rows] @ vectors.T + CONTEXT_WEIGHT * (contexts[rows] @ contexts.T).toarray()
        for after, row in enumerate(2 - similarities, start + 1):
            distances[done : (done := done + len(words) - after)] = row[after:]
    tree = linkage(distances, "average")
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


def _weigh_contexts(words: Sequence[str], found: _Counts) -> sparse.csr_array:
    """A row for each word, over contexts such as "fall from". A rare word's is short, as it shows little."""
    rows, columns = {word: row for row, word in enumerate(words)}, dict[tuple[str, str], int]()
    cells = np.array(
        [
            (rows[word], columns.setdefault((verb, name_position(realisation)), len(columns)), uses)
            for (filler, verb, realisation), uses in found
            if (word := filler.lower()) in rows
        ]
    )
    counts = sparse.csr_array((cells[:, 2].astype(np.float32), (cells[:, 0], cells[:, 1])))
    weights = counts.sqrt() * np.log(1 + len(words) / (counts > 0).sum(axis=0))
    uses = counts.sum(axis=1)
    scales = np.sqrt(uses / (uses + 1) / (weights * weights).sum(axis=1))
    return sparse.csr_array(weights * scales[:, None], dtype=np.float32)
