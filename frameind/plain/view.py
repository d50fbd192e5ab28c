"""A rewritten text that knows where its characters came from."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""A start, an end, and what takes the place of the characters between them."""


class View:
    """``View(text)`` is the original. Each rewriting gives a new view, or the same if nothing changes."""

    __slots__ = ("_new", "_old", "_source", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self._source: View | None = None
        self._old: Sequence[Span] = ()
        self._new: Sequence[Span] = ()

    def edited(self, edits: Iterable[Edit]) -> View:
        """The edits come in the order of the text. One that overlaps an earlier one is skipped."""
        parts: list[str] = []
        old, new, done, length = [], [], 0, 0
        for start, end, replacement in edits:
            if start >= done and (start < end or replacement):
                parts += (self.text[done:start], replacement)
                length += start - done + len(replacement)
                old.append((start, end))
                new.append((length - len(replacement), length))
                done = end
        if not old:
            return self
        view = View("".join(parts) + self.text[done:])
        view._source, view._old, view._new = self, old, new
        return view

    def sub(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> View:
        """As ``re.sub``, but a string is taken literally."""
        found = (
            (match, replacement if isinstance(replacement, str) else replacement(match))
            for match in pattern.finditer(self.text)
        )
        return self.edited((*match.span(), new) for match, new in found if new != match[0])

    def cut(self, start: int, end: int) -> View:
        return self.edited([(0, start, ""), (end, len(self.text), "")])

    def origin(self, span: Span) -> Span:
        """Where a span of this view stands in the original. It is empty for words that were inserted."""
        view = self
        while view._source is not None:
            span, view = _carry(span, view._new, view._old), view._source
        return span

    def place(self, span: Span) -> Span:
        """Where a span of the original stands in this view. It is empty for words that were dropped."""
        return span if self._source is None else _carry(self._source.place(span), self._old, self._new)


def _carry(span: Span, here: Sequence[Span], there: Sequence[Span]) -> Span:
    start = _character(span[0], here, there)[0]
    return start, max(start, _character(span[1] - 1, here, there)[1]) if span[0] < span[1] else start


def _character(at: int, here: Sequence[Span], there: Sequence[Span]) -> Span:
    """A character of an edit stands for all of the edit's other side."""
    edit = bisect_right(here, (at + 1,)) - 1
    if edit >= 0:
        if at < here[edit][1]:
            return there[edit]
        at += there[edit][1] - here[edit][1]
    return at, at + 1
