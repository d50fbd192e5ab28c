"""FrameNet's sentences as token ids, and the ways in which training varies them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Sentence, Span
from frameind.induction.known.cues import cues_of
from frameind.induction.known.inventory import Inventory

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule, Pieces

RAREST_CUE = 20
# In subwords: the least and the most that a window keeps on each side of the predicate.
NEAR, FAR = 5, 18


class Phrase(NamedTuple):
    """An argument: its first and last position, and the numbers of its element and cues."""

    first: int
    last: int
    element: int
    syntax: tuple[int, ...]
    order: tuple[int, ...]


class Example(NamedTuple):
    """Token ids without special tokens, the predicate's first and last position, and its frame's number."""

    ids: NDArray[np.integer]
    first: int
    last: int
    frame: int
    phrases: tuple[Phrase, ...] = ()

    def with_word(self, word: Sequence[int], after: Sequence[int] = ()) -> Example:
        """Another word in the predicate's place, and then the rest of its unit, such as a particle."""
        ids = np.array([*self.ids[: self.first], *word, *after, *self.ids[self.last + 1 :]], self.ids.dtype)
        shift = len(ids) - len(self.ids)
        phrases = tuple(
            p if p.last < self.first else p._replace(first=p.first + shift, last=p.last + shift)
            for p in self.phrases
            if p.last < self.first or p.first > self.last
        )
        return Example(ids, self.first, self.first + len(word) - 1, self.frame, phrases)

    def cropped(self, left: int, right: int, far: int = FAR) -> Example:
        """The predicate and its arguments, with a margin of so many subwords. Time goes by length."""
        start = min([self.first - NEAR, *(p.first for p in self.phrases)]) - left
        stop = max([self.last + NEAR, *(p.last for p in self.phrases)]) + right + 1
        start, stop = max(start, self.first - far, 0), min(stop, self.last + far + 1, len(self.ids))
        phrases = tuple(
            p._replace(first=p.first - start, last=min(p.last, stop - 1) - start)
            for p in self.phrases
            if start <= p.first < stop
        )
        return Example(self.ids[start:stop], self.first - start, self.last - start, self.frame, phrases)


def common_cues(sentences: Sequence[Sentence]) -> list[str]:
    counts = Counter(
        cue
        for sentence in sentences
        for predicate in sentence.predicates or ()
        for cues in cues_of(sentence, predicate)
        for cue in (*cues.syntax, *cues.order)
    )
    return sorted(cue for cue, count in counts.items() if count >= RAREST_CUE)


def examples_of(
    sentences: Sequence[Sentence], encoder: EncoderModule, inventory: Inventory, cues: Sequence[str]
) -> Iterator[Example]:
    """One for each predicate."""
    numbers = {cue: number for number, cue in enumerate(cues)}
    for sentence, pieces in zip(sentences, encoder.tokenize([s.text for s in sentences]), strict=True):
        for predicate in sentence.predicates or ():
            frame = predicate.frame or ""
            phrases = tuple(
                Phrase(*_place(pieces, min(a.spans)), element, *(_numbered(kind, numbers) for kind in found))
                for a, found in zip(predicate.arguments, cues_of(sentence, predicate), strict=True)
                if (element := inventory.elements.get((frame, a.slot or ""))) is not None
            )
            yield Example(
                pieces.ids, *_place(pieces, min(predicate.spans)), inventory.numbers[frame], phrases
            )


def _numbered(cues: Sequence[str], numbers: Mapping[str, int]) -> tuple[int, ...]:
    return tuple(numbers[cue] for cue in cues if cue in numbers)


def _place(pieces: Pieces, span: Span) -> tuple[int, int]:
    starts, ends = pieces.spans.T
    first = min(int(np.searchsorted(ends, span[0], "right")), len(ends) - 1)
    return first, max(int(np.searchsorted(starts, span[1])) - 1, first)
