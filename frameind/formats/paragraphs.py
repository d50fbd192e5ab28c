"""Cutting a document into the passages that a parser takes one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from frameind.corpus import Span

MAX_PASSAGE_CHARACTERS = 50_000
"""spaCy needs about 1 GB for 100,000 characters."""
WIDEST_WRAP = 200

_LINE = re.compile(r"[^\n\r\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)
_BULLET = re.compile(r"\s*(?:[•◦▪‣*]|#+|\(?[a-z0-9]{1,2}\))\s")
_WEAK_BULLET = re.compile(r"\s*(?:[-–]|\d{1,2}\.)\s")
# spaCy's tokeniser takes quadratic time on a run of punctuation.
_ENDLESS_WORD = re.compile(r"[!-~]{500}")


def paragraphs(text: str) -> Iterator[Span]:
    """Stretches that no sentence crosses. A line end inside one is taken for a hard wrap."""
    block: list[re.Match[str]] = []
    for line in _LINE.finditer(text):  # The last match is empty.
        if line[0].strip():
            block.append(line)
        elif block:
            width = max(len(member[0].rstrip()) for member in block)
            start = block[0].start()
            for upper, lower in pairwise(block):
                if _is_deliberate(upper[0].rstrip(), lower[0], width):
                    yield start, upper.end()
                    start = lower.start()
            yield start, block[-1].end()
            block = []


def _is_deliberate(upper: str, lower: str, width: int) -> bool:
    """After a heading or before a list item. Wrapping never ends a line that has room for the next word."""
    if _BULLET.match(lower):
        return True
    if _WEAK_BULLET.match(lower) and (_WEAK_BULLET.match(upper) or upper.endswith((":", "."))):
        return True
    word = lower.split(maxsplit=1)[0]
    if word[0].islower():
        return False
    # The margin is for text that was wrapped in a proportional font.
    return width > WIDEST_WRAP or len(upper) + len(word) < 0.8 * width


def unwrap(text: str) -> str:
    """A space for each line feed inside a paragraph, so that offsets stay as they are."""
    parts, done = [], 0
    for start, end in paragraphs(text):
        end = start + len(text[start:end].rstrip())
        parts += [text[done:start], text[start:end].replace("\n", " ")]
        done = end
    return "".join([*parts, text[done:]])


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
