"""The labels that a lexicon's own sentences had before it was upgraded to another model or parser.

That may find other arguments, so a use is known only by its sentence and by where its word starts.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from frameind.corpus import Corpus, Predicate, Span
from frameind.lexicon.exceptions import UseLabels
from frameind.lexicon.ids import digest

UNSEEN = "\0"
"""The slot and role of an argument that the use did not have."""


class EarlierArgument(NamedTuple):
    start: int
    end: int
    slot: str | None
    role: str | None


class EarlierUse(NamedTuple):
    """Under the names that the lexicon had before its corrections."""

    frame: str | None
    arguments: tuple[EarlierArgument, ...]


EarlierUses = Mapping[str, EarlierUse]
"""By ``digest_word``."""


def digest_word(sentence: str, spans: Sequence[Span]) -> str:
    """Part of the saved format, so it may never change."""
    return digest(sentence, min(spans)[0], size=8)


def outline(spans: Sequence[Span]) -> Span:
    return min(spans)[0], max(end for _, end in spans)


def find_earlier(earlier: EarlierUses, corpus: Corpus) -> dict[int, UseLabels]:
    """By the indexes of the corpus's uses."""
    return {
        number: _match_arguments(old, predicate)
        for number, (_, sentence, predicate) in enumerate(corpus.uses if earlier else ())
        if (old := earlier.get(digest_word(sentence.text, predicate.spans)))
    }


def _match_arguments(old: EarlierUse, predicate: Predicate) -> UseLabels:
    """Each earlier argument gives its labels to one new one. The pairs that overlap most come first."""
    pairs = [
        ((min(end, was.end) - max(start, was.start)) / (max(end, was.end) - min(start, was.start)), n, m)
        for n, (start, end) in enumerate(outline(argument.spans) for argument in predicate.arguments)
        for m, was in enumerate(old.arguments)
        if start < was.end and was.start < end
    ]
    matched: dict[int, int] = {}
    for _, new, earlier in sorted(pairs, reverse=True):
        if earlier not in matched.values():
            matched.setdefault(new, earlier)
    found = [old.arguments[matched[n]] if n in matched else None for n in range(len(predicate.arguments))]
    return UseLabels(
        old.frame,
        tuple(a.slot if a else UNSEEN for a in found),
        tuple(a.role if a else UNSEEN for a in found),
    )
