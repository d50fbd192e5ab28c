"""The vectors by which uses are compared with senses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Predicate, Sentence
from frameind.encoders import Extractor, Request
from frameind.features import HiddenStates
from frameind.features.rows import Vectors, normalise, sum_groups
from frameind.induction.known.vectors import request_predicates
from frameind.lexicon.senses import Example, Sense

_ROWS_AT_ONCE = 2048


class VectorKind(NamedTuple):
    """Which state of the encoder is a use's vector, and whether the senses' mean is taken from it."""

    request: Callable[[Corpus], Request]
    centred: bool


_MIDDLE = HiddenStates((0.5,), word="all", subword="mean")
VECTOR_KINDS = {
    "middle": VectorKind(lambda corpus: _MIDDLE.requests(corpus)[0], centred=True),
    "known": VectorKind(request_predicates, centred=False),
}
"""Part of the saved format: a lexicon names one, so none may ever change."""


@dataclass(frozen=True, eq=False)
class Prototypes:
    kind: str
    centre: Vectors
    """What all verbs share, or zeros. Without it, cosines are comparable from one encoder to the next."""
    vectors: Vectors
    """A row of unit length for each sense."""

    @classmethod
    def fit(cls, kind: str, corpus: Corpus, extractor: Extractor, senses: NDArray[np.intp]) -> Prototypes:
        """A prototype for each sense: the mean of its uses. ``senses`` has each use's number."""
        means = _average_senses(kind, corpus, extractor, senses)
        # The extra count keeps a lexicon of one or two verbs from being centred away.
        centre = means.sum(axis=0) / np.float32(len(means) + 1) * VECTOR_KINDS[kind].centred
        return cls(kind, centre, _as_saved(means - centre))

    def grow(
        self, corpus: Corpus, extractor: Extractor, rows: NDArray[np.intp], weights: NDArray[np.floating]
    ) -> Prototypes:
        """Move each use's row towards it. ``weights`` has the uses that each row, old or new, had before."""
        touched, numbers = np.unique(rows, return_inverse=True)
        means = normalise(_average_senses(self.kind, corpus, extractor, numbers) - self.centre)
        vectors = np.zeros((len(weights), len(self.centre)), np.float32)
        vectors[: len(self.vectors)] = self.vectors
        sums = vectors[touched] * weights[touched, None] + means * np.bincount(numbers)[:, None]
        vectors[touched] = _as_saved(sums)
        return replace(self, vectors=vectors)

    def extend(self, rows: Sequence[Vectors]) -> Prototypes:
        """With more rows, which are placed already."""
        return replace(self, vectors=np.vstack([self.vectors, *map(_as_saved, rows)]))

    def place_uses(self, corpus: Corpus, extractor: Extractor) -> Iterator[tuple[NDArray[np.intp], Vectors]]:
        """Positions among the corpus's uses, and vectors to compare with the prototypes, a few at a time."""
        for positions, rows in _read_states(self.kind, corpus, extractor):
            if rows.shape[1] == len(self.centre):
                yield positions, normalise(rows - self.centre)

    def place_examples(self, examples: Sequence[Example], extractor: Extractor) -> Vectors:
        """Zeros if the encoder's vectors have another width."""
        corpus = Corpus([Sentence(e.text, predicates=(Predicate(e.spans, e.verb),)) for e in examples])
        placed = np.zeros((len(examples), len(self.centre)), np.float32)
        for positions, rows in self.place_uses(corpus, extractor):
            placed[positions] = rows
        return placed

    def of_senses(self, senses: Sequence[Sense], extractor: Extractor | None = None) -> Vectors:
        """Zeros for a sense without a row. Given an extractor, a pinned use gets its own vector."""
        rows = np.array([-1 if sense.row is None else sense.row for sense in senses], np.intp)
        vectors = self.vectors[rows] * (rows >= 0)[:, None]
        if extractor and (pins := [number for number, sense in enumerate(senses) if sense.pinned]):
            vectors[pins] = self.place_examples([senses[pin].examples[0] for pin in pins], extractor)
        return vectors


def _read_states(
    kind: str, corpus: Corpus, extractor: Extractor
) -> Iterator[tuple[NDArray[np.intp], Vectors]]:
    for positions, block in extractor.blocks(VECTOR_KINDS[kind].request(corpus)) if corpus.uses else ():
        for start in range(0, len(positions), _ROWS_AT_ONCE):
            yield positions[start : start + _ROWS_AT_ONCE], normalise(block[start : start + _ROWS_AT_ONCE])


def _average_senses(kind: str, corpus: Corpus, extractor: Extractor, senses: NDArray[np.intp]) -> Vectors:
    sizes = np.bincount(senses)
    means = np.empty((0, 0), np.float32)
    for positions, rows in _read_states(kind, corpus, extractor):
        if not means.size:
            means = np.zeros((len(sizes), rows.shape[1]), np.float32)
        present, sums = sum_groups(rows, senses[positions])
        means[present] += sums / sizes[present, None]
    return means


def _as_saved(rows: Vectors) -> Vectors:
    """Rounded as they are saved, so that a lexicon gives the same labels before and after."""
    return normalise(rows).astype(np.float16).astype(np.float32)
