"""Cutting a paragraph into the passages that a parser takes one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator

from frameind.corpus import Span

MAX_PASSAGE_CHARACTERS = 50_000
"""spaCy needs about 1 GB for 100,000 characters."""
# spaCy's tokeniser takes quadratic time on a run of punctuation.
_ENDLESS_WORD = re.compile(r"[!-~]{500}")


def passages(text: str, span: Span) -> Iterator[Span]:
    """The span in pieces of a size that a parser takes, cut after a sentence or a word where there is one."""
    start, end = span
    while start < end:
        stop = min(start + MAX_PASSAGE_CHARACTERS, end)
        if endless := _ENDLESS_WORD.search(text, start, stop):
            stop = endless.end()
        elif stop < end:
            cuts = (text.rfind(mark, start, stop) + len(mark) for mark in (". ", ".\n", "。", " ", "\n"))
            stop = next((cut for cut in cuts if cut > start + MAX_PASSAGE_CHARACTERS // 2), stop)
        if not text[start:stop].isspace():
            yield start, stop
        start = stop
