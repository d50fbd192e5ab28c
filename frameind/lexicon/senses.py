"""A lexicon's unit, the sense: what is known of one verb in one frame.

Frames are sums of senses, so a correction only has to move senses about.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Realisation, Span, Use

EXAMPLES_KEPT = 6
FILLERS_KEPT = 12
READABLE_LENGTHS = range(25, 220)


@dataclass(frozen=True)
class Phrase:
    """An argument in an example. Spans count characters of the example's text."""

    text: str
    spans: tuple[Span, ...]
    slot: str | None
    role: str | None


@dataclass(frozen=True)
class Example:
    text: str
    verb: str
    """The lemma."""
    spans: tuple[Span, ...]
    arguments: tuple[Phrase, ...] = ()


class Valence(NamedTuple):
    """How often a sense expresses a slot in one way, and with which words."""

    slot: str | None
    role: str | None
    way: Realisation
    uses: int
    fillers: dict[str, int]


@dataclass(frozen=True)
class Sense:
    verb: str
    frame: str | None
    """None for uses that fit no frame, or whose frame was dropped."""
    uses: int
    examples: tuple[Example, ...]
    valences: tuple[Valence, ...] = ()
    substitutes: dict[str, float] = field(default_factory=dict)
    row: int = 0
    """Of its prototype in the lexicon's vectors."""
    pinned: bool = False
    """A single use that a user moved. Its example is its prototype, and ``row`` is where it came from."""


def number_senses(annotated: Corpus) -> tuple[NDArray[np.intp], list[tuple[str, str | None]]]:
    """Each use's sense as a number, and each number's verb and frame, the commonest first."""
    pairs = [(use.predicate.lemma, use.predicate.frame) for use in annotated.uses]
    counts = Counter(pairs)
    keys = sorted(counts, key=lambda pair: (-counts[pair], pair[0], pair[1] or ""))
    numbers = {key: number for number, key in enumerate(keys)}
    return np.fromiter(map(numbers.__getitem__, pairs), np.intp, len(pairs)), keys


def tally(annotated: Corpus, merit: Sequence[float] | NDArray[np.floating]) -> list[Sense]:
    """The senses in the order of ``number_senses``. The uses of highest ``merit`` become examples."""
    numbers, keys = number_senses(annotated)
    fillers: list[dict[tuple[str | None, str | None, Realisation], Counter[str]]] = [
        defaultdict(Counter) for _ in keys
    ]
    for number, (_, _, predicate) in zip(numbers.tolist(), annotated.uses, strict=True):
        for argument in predicate.arguments:
            fillers[number][argument.slot, argument.role, argument.realisation][argument.filler] += 1

    awkward = [len(s.text) not in READABLE_LENGTHS or not p.arguments for _, s, p in annotated.uses]
    order = np.lexsort((-np.round(merit, 3), np.array(awkward), numbers))
    members = np.split(order, np.cumsum(np.bincount(numbers))[:-1]) if keys else []
    return [
        Sense(
            verb,
            frame,
            len(members[row]),
            _examples(annotated.uses[index] for index in members[row]),
            tuple(
                Valence(*kind, words.total(), dict(words.most_common(FILLERS_KEPT)))
                for kind, words in fillers[row].items()
            ),
            row=row,
        )
        for row, (verb, frame) in enumerate(keys)
    ]


def _examples(uses: Iterable[Use]) -> tuple[Example, ...]:
    examples: dict[str, Example] = {}
    for use in uses:
        if use.sentence.text not in examples:
            examples[use.sentence.text] = example_of(use)
        if len(examples) == EXAMPLES_KEPT:
            break
    return tuple(examples.values())


def example_of(use: Use) -> Example:
    _, sentence, predicate = use
    phrases = (Phrase(sentence.words(a.spans), a.spans, a.slot, a.role) for a in predicate.arguments)
    return Example(sentence.text, predicate.lemma, predicate.spans, tuple(phrases))


def tidy(text: str) -> str:
    """A sentence as it is compared with one that a user copied from the report."""
    return " ".join(normalize("NFC", text).split())
