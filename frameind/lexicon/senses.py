"""A lexicon's unit, the sense: what is known of one verb in one frame.

Frames are sums of senses, so a correction only has to move senses about.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Realisation, Span, Use

EXAMPLES_KEPT = 6
READABLE_LENGTHS = range(25, 220)
LONGEST_EXAMPLE, _MARGIN, _CUT = 5000, 300, "[…]"


@dataclass(frozen=True)
class Phrase:
    """An argument in an example. Spans count characters of the example's text."""

    text: str
    spans: tuple[Span, ...]
    slot: str | None
    role: str | None
    filler: str = field(default="", compare=False)
    """Its head word. Format 1 stored neither this nor the realisation."""
    realisation: Realisation | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Example:
    """One use in its sentence. ``spans`` are the verb's, in characters of ``text``."""

    text: str
    verb: str
    """The lemma."""
    spans: tuple[Span, ...]
    arguments: tuple[Phrase, ...] = ()
    id: str = field(default="", compare=False)
    """The use's id. Format 1 stored none."""

    @property
    def is_shortened(self) -> bool:
        return self.text.startswith(_CUT) or self.text.endswith(_CUT)

    def is_of_use(self, other: Example) -> bool:
        """Whether both show one use, though one of them may have been shortened."""
        if self.id and self.id == other.id and (self.is_shortened or other.is_shortened):
            return True
        return (self.text, self.spans) == (other.text, other.spans)


class Valence(NamedTuple):
    """How often a sense expresses a slot with one realisation, and with which words."""

    slot: str | None
    role: str | None
    realisation: Realisation
    uses: int
    fillers: dict[str, int]


class SenseKey(NamedTuple):
    verb: str
    pos: str
    frame: str | None


@dataclass(frozen=True)
class Sense:
    id: str
    verb: str
    """The lemma, which may be a noun's."""
    pos: str
    frame: str | None
    """None for uses that fit no frame, or whose frame was dropped."""
    uses: int
    examples: Sequence[Example] = ()
    valences: Sequence[Valence] = ()
    substitutes: dict[str, float] = field(default_factory=dict)
    row: int | None = None
    """Of its prototype. None if it has none, as a verb that a user added."""
    pinned: bool = False
    """A single use that a user moved. Its example is its prototype, and ``row`` is where it came from."""
    aside: bool = False
    """A single use that a correction set apart from its sense, and that draws no new uses."""
    added: int = 0
    """Which growth added it, counting from 1. 0 if it was induced."""

    @property
    def key(self) -> SenseKey:
        return SenseKey(self.verb, self.pos, self.frame)


class Numbering(NamedTuple):
    """The senses of a labelled corpus, the commonest first."""

    of_uses: NDArray[np.intp]
    keys: list[SenseKey]


def number_senses(annotated: Corpus) -> Numbering:
    found = [SenseKey(p.lemma, p.pos, p.frame) for _, _, p in annotated.uses]
    counts = Counter(found)
    keys = sorted(counts, key=lambda key: (-counts[key], key.verb, key.frame or "", key.pos))
    numbers = {key: number for number, key in enumerate(keys)}
    return Numbering(np.fromiter(map(numbers.__getitem__, found), np.intp, len(found)), keys)


def add_tallies(senses: Iterable[Sense], tallies: Iterable[Sense]) -> list[Sense]:
    """The senses with the counts of more text added, and after them the senses that only that text has."""
    left = {tally.key: tally for tally in tallies}
    summed = [s if s.pinned or s.key not in left else _add_tally(s, left.pop(s.key)) for s in senses]
    return [*summed, *left.values()]


def _add_tally(sense: Sense, more: Sense) -> Sense:
    """Its examples stay, as corrections may name them."""
    fillers: dict[tuple[str | None, str | None, Realisation], Counter[str]] = defaultdict(Counter)
    uses: Counter[tuple[str | None, str | None, Realisation]] = Counter()
    for valence in (*sense.valences, *more.valences):
        fillers[valence[:3]].update(valence.fillers)
        uses[valence[:3]] += valence.uses
    return replace(
        sense,
        uses=sense.uses + more.uses,
        examples=_first_examples((*sense.examples, *more.examples)),
        valences=tuple(Valence(*kind, uses[kind], dict(w.most_common())) for kind, w in fillers.items()),
    )


def _first_examples(candidates: Iterable[Example]) -> tuple[Example, ...]:
    examples: dict[str, Example] = {}
    for example in candidates:
        examples.setdefault(example.text, example)
        if len(examples) == EXAMPLES_KEPT:
            break
    return tuple(examples.values())


def make_example(use: Use, use_id: str = "") -> Example:
    _, sentence, predicate = use
    phrases = (
        Phrase(sentence.words(a.spans), a.spans, a.slot, a.role, a.filler, a.realisation)
        for a in predicate.arguments
    )
    return Example(sentence.text, predicate.lemma, predicate.spans, tuple(phrases), use_id)


def shorten(example: Example) -> Example:
    """Of a long record, the words around the use. A lexicon would otherwise hold it once for each sense."""
    if len(text := example.text) <= LONGEST_EXAMPLE:
        return example
    edges = [
        edge
        for spans in (example.spans, *(a.spans for a in example.arguments))
        for span in spans
        for edge in span
    ]
    first, last = min(edges), max(edges)
    start = 0 if first <= _MARGIN else text.find(" ", first - _MARGIN, first) + 1 or first
    end = len(text) if last + _MARGIN >= len(text) else max(text.rfind(" ", last, last + _MARGIN), last)

    before, after = f"{_CUT} " * (start > 0), f" {_CUT}" * (end < len(text))

    def move(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        return tuple((a - start + len(before), b - start + len(before)) for a, b in spans)

    phrases = tuple(replace(phrase, spans=move(phrase.spans)) for phrase in example.arguments)
    return replace(
        example, text=before + text[start:end] + after, spans=move(example.spans), arguments=phrases
    )


def cut(text: str, spans: Iterable[Span]) -> str:
    """The words under the spans, as they are written."""
    return " ".join(text[start:end] for start, end in spans)


def tidy(text: str) -> str:
    """A sentence as it is compared with one that a user copied from the report."""
    return " ".join(normalize("NFC", text).split())
