"""Dropping page numbers, running headers and footers from text that was pasted from a PDF."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from frameind.plain.lines import OPEN_END, SENTENCE_END, is_title
from frameind.plain.passages import MARGIN, Passage
from frameind.plain.view import Edit

_LINE = re.compile(r"\S(?:[^\n\r\f]*\S)?")
_NUMBER = r"\d{1,4}"
_PAGE = rf"(?:page|seite|página|pagina|p\.) ?{_NUMBER}(?: ?(?:of|von|de|van|/) ?{_NUMBER})?"
_SURE_NUMBER = re.compile(rf"(?:[-–—\[] ?)?{_PAGE}(?: ?[-–—\]])?|[-–—] ?{_NUMBER} ?[-–—]", re.IGNORECASE)
_BARE_NUMBER = re.compile(rf"{_NUMBER}(?: ?(?:of|/) ?{_NUMBER})?|\[{_NUMBER}\]")
_NUMBERED_HEADER = re.compile(rf"(?:[|–—·•-]|\s\s)\s*{_PAGE}$|^{_PAGE}\s*(?:[|–—·•-]|\s\s)", re.IGNORECASE)
_MAY_HAVE_PAGES = re.compile(r"\f|\d[ \t\]–—-]*[\r\n]|[\r\n][ \t]*[Pp]age \d")
_DIGITS = re.compile(r"\d++(?! (?!of |von |de |van )[a-z])")
"""Those that may be a page's number. "Pump 3 leaked" and "Pump 4 leaked" are no running header."""
_LONGEST_HEADER = 100
_REACH = 2
"""So many lines on each side of a page's edge may be its footer and header."""


def find_page_furniture(text: str) -> tuple[list[Edit], list[Passage]]:
    """The edits that close the gaps between pages, and the headers and footers that go with them."""
    if not _MAY_HAVE_PAGES.search(text):
        return [], []
    pages = _Pages(text)
    return list(pages.edits()), pages.headers


class _Pages:
    """Lines are counted without the blank ones. An edge ``n`` lies before line ``n``."""

    def __init__(self, text: str) -> None:
        self.text, self.matches = text, list(_LINE.finditer(text))
        self.lines = [match[0] for match in self.matches]
        self.headers: list[Passage] = []
        """What ``edits`` has dropped, apart from mere page numbers."""

    def edits(self) -> Iterator[Edit]:
        count = len(self.lines)
        feeds = {n for n in range(count + 1) if "\f" in self.text[slice(*self._gap(n, n))]}
        dropped = {n for n in range(count) if self._is_page_number(n, feeds)}
        if len(dropped) == count:
            return
        edges = feeds | dropped | {n + 1 for n in dropped}
        near = {n for edge in edges | {0, count} for n in range(edge - _REACH, edge + _REACH)}
        shapes = {n: _DIGITS.sub("0", self.lines[n]) for n in near - dropped if self._may_be_header(n)}
        repeats = Counter(shapes.values())
        if edges:
            dropped |= {n for n, shape in shapes.items() if repeats[shape] > 1 and self._is_lone(n)}
        for edge in sorted(edges):
            dropped.update(self._interruption(edge, dropped))
        self.headers = [
            Passage(*self.matches[n].span(), MARGIN)
            for n in sorted(dropped)
            if any(map(str.isalpha, self.lines[n])) and not _SURE_NUMBER.fullmatch(self.lines[n])
        ]
        # A form feed with nothing to drop is still a place where a sentence may go on.
        runs = [(n, n) for n in feeds if n not in dropped and n - 1 not in dropped]
        for _, members in groupby(enumerate(sorted(dropped)), key=lambda pair: pair[1] - pair[0]):
            numbers = [n for _, n in members]
            runs.append((numbers[0], numbers[-1] + 1))
        for first, stop in sorted(runs):
            yield *self._gap(first, stop), "\n" if self._goes_on(first - 1, stop) else "\n\n"

    def _gap(self, first: int, stop: int) -> tuple[int, int]:
        """These lines with the white space around them."""
        start = self.matches[first - 1].end() if first else 0
        return start, self.matches[stop].start() if stop < len(self.lines) else len(self.text)

    def _is_page_number(self, n: int, feeds: set[int]) -> bool:
        line = self.lines[n]
        if len(line) > _LONGEST_HEADER:
            return False
        if _SURE_NUMBER.fullmatch(line):
            return True
        if (header := _NUMBERED_HEADER.sub("", line)) != line:
            return header.isupper() or is_title(header, 1)
        if not _BARE_NUMBER.fullmatch(line):
            return False
        if not feeds.isdisjoint(range(n - 1, n + 3)) or (feeds and n == len(self.lines) - 1):
            return True
        # Without form feeds, only a number that cuts a sentence in two, with or without a header.
        return any(
            self._goes_on(first - 1, stop) and all(self._is_header(m) for m in range(first, stop) if m != n)
            for first, stop in ((n, n + 1), (n, n + 2), (n - 1, n + 1), (n - 1, n + 2))
        )

    def _may_be_header(self, n: int) -> bool:
        if not 0 <= n < len(self.lines) or len(line := self.lines[n]) > _LONGEST_HEADER:
            return False
        if "©" in line:
            return True
        return not (line[0].islower() or SENTENCE_END.search(line) or OPEN_END.search(line))

    def _is_lone(self, n: int) -> bool:
        """Unlike the records of a log, which also differ only in their digits."""
        return sum(map(str.isdigit, self.lines[n][:20])) < 10

    def _is_header(self, n: int) -> bool:
        return self._may_be_header(n) and (self.lines[n].isupper() or is_title(self.lines[n], 1))

    def _interruption(self, edge: int, dropped: set[int]) -> range:
        """The lines at an edge that look like headers and stand in the middle of a sentence."""
        first = stop = edge
        while first > edge - _REACH - 1 and (first - 1 in dropped or self._is_header(first - 1)):
            first -= 1
        while stop < edge + _REACH + 1 and (stop in dropped or self._is_header(stop)):
            stop += 1
        # A header in sentence case is told by the lower-case line after it, which it leaves room for.
        if self._may_be_header(stop) and self._goes_on(first - 1, stop + 1):
            short = len(self.lines[stop]) < 0.6 * len(self.lines[first - 1])
            stop += short and self.lines[stop + 1][0].islower()
        return range(first, stop) if self._goes_on(first - 1, stop) else range(0)

    def _goes_on(self, upper: int, lower: int) -> bool:
        if upper < 0 or lower >= len(self.lines) or SENTENCE_END.search(self.lines[upper][-9:]):
            return False
        return self.lines[lower][0].islower() or bool(OPEN_END.search(self.lines[upper][-20:]))
