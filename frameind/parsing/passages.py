"""Cutting a paragraph into the passages that a parser takes one at a time."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from frameind.corpus import Span

MAX_PASSAGE_BYTES = 45_000
"""In UTF-8. Sudachi, which splits Japanese into words, refuses more than 49,149, and a passage may yet grow
a little as its style is mended. spaCy needs about 1 GB for 100,000 characters."""
# spaCy's tokeniser takes quadratic time on a run of punctuation.
_ENDLESS_WORD = re.compile(r"[!-~]{500}")
_ENDS = (". ", ".\n", "。", "．", "！", "？", " ", "\n", "、")
"""Where to cut, the best kind of place first."""


def passages(text: str, span: Span) -> Iterator[Span]:
    """The span in pieces of a size that a parser takes, cut after a sentence or a word where there is one."""
    start, end = span
    while start < end:
        stop = min(start + MAX_PASSAGE_BYTES, end)
        while (size := _count_bytes(text[start:stop])) > MAX_PASSAGE_BYTES:
            stop = start + (stop - start) * MAX_PASSAGE_BYTES // size
        if endless := _ENDLESS_WORD.search(text, start, stop):
            stop = endless.end()
        elif stop < end:
            cuts = (text.rfind(mark, start, stop) + len(mark) for mark in _ENDS)
            stop = next((cut for cut in cuts if cut > (start + stop + 1) // 2), stop)
        if not text[start:stop].isspace():
            yield start, stop
        start = stop


def _count_bytes(text: str) -> int:
    """Sudachi also limits the normalised text, in which one character such as ㍿ may become several."""
    forms = (text, unicodedata.normalize("NFKC", text))
    return max(len(form.encode(errors="surrogatepass")) for form in forms)
