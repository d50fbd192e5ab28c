"""Telling the line ends that part paragraphs from those that only wrap a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from frameind.corpus import Span

WIDEST_WRAP = 200

_LINE = re.compile(r"[^\n\r\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)
_BULLET = re.compile(r"\s*(?:[•◦▪‣*]|#+|\(?[a-z0-9]{1,2}\))\s")
_WEAK_BULLET = re.compile(r"\s*(?:[-–]|\d{1,2}\.)\s")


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
