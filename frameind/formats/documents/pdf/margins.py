"""Leaving out running headers, footers and page numbers.

They are rows near a page's top or bottom that stand apart from its text, and that recur at one height or
carry the page's number. A row that has the columns of a table, or follows in step with the text, is neither.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile
from statistics import median_low
from typing import NamedTuple

from frameind.formats.documents.pdf.lines import Line
from frameind.formats.documents.pdf.pages import Page
from frameind.formats.documents.prose import MARGIN, ends_sentence, is_unfinished, starts_in_lower_case

_REACH, _MARGIN = 0.2, 0.075
"""Shares of a page's height: where a header may be, and where text hardly ever is."""
_MOST_ROWS = 4
_WIDE_GAP = 2.5
_MOST_WORDS = 8
"""In a header or footer that does not recur word for word."""
_PAGE = r"(?:page|p\.|seite|página|pagina|lpp\.)"
_NUMBER = re.compile(
    rf"[-–—\[( ]*(?:{_PAGE} ?)?(?:\d{{1,4}}|[ivx]{{1,6}})(?: ?(?:/|of|von|de|van) ?\d+)?[-–—\]) ]*", re.I
)
_NUMBERED = re.compile(
    rf"(?:^|[|·•–—-] ){_PAGE} \d+(?: \w+ \d+)?$|^{_PAGE} \d+ of \d+ |{_PAGE} \d+ of \d+$", re.I
)


class _Row(NamedTuple):
    page: int
    lines: tuple[Line, ...]
    depth: float
    """Its distance from the page's edge, in points. Negative from the bottom."""
    in_margin: bool
    gap: float
    """To the next row inwards, in ems. 0 if there is none."""

    @property
    def text(self) -> str:
        return " ".join(line.text for line in sorted(self.lines, key=lambda line: line.left))

    @property
    def size(self) -> float:
        return max(line.size for line in self.lines)

    @property
    def is_prose(self) -> bool:
        text = self.text
        return ends_sentence(text) or is_unfinished(text) or (starts_in_lower_case(text) and " " in text)


def without_margins(pages: Sequence[Page]) -> list[Page]:
    sizes: Counter[float] = Counter()
    for line in (line for page in pages for line in page.lines):
        sizes[round(line.size, 1)] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    grids = [_find_rows(page) for page in pages]
    tables = [_find_tables(page, grid) for page, grid in zip(pages, grids, strict=True)]
    edges = [
        edge
        for number, page in enumerate(pages)
        for edge in _find_edges(number, page, grids[number], _get_near(tables, number))
    ]
    # With no such row at an edge, a page shows how far out the text goes on the others.
    outermost = [
        [
            row
            for row, edge in zip((*grid[:1], *grid[-1:]), edges[2 * n : 2 * n + 2], strict=False)
            if not edge
        ]
        for n, grid in enumerate(grids)
    ]
    edges = [
        [row for row in edge if not _is_placed_as(row, _get_near(outermost, row.page))] for edge in edges
    ]
    rows = [row for edge in edges for row in edge]
    running = _find_recurring(rows, body_size, len(pages))
    running |= {row for row in rows if _is_plainly_running(row, body_size)}
    # A header that names its section may occur only once, but where the others do.
    places = Counter((round(row.depth), round(row.size)) for row in running)
    running |= {row for row in rows if places[round(row.depth), round(row.size)] >= max(3, len(pages) / 3)}
    left_out: dict[int, set[Line]] = defaultdict(set)
    for edge in edges:
        for row in edge:
            if row in running:
                left_out[row.page].update(row.lines)
                reason = "a page number" if _NUMBER.fullmatch(row.text) else MARGIN
                pages[row.page].left_out.append((reason, row.text))
            elif not row.in_margin:
                break
    kept = [[line for line in page.lines if line not in left_out[n]] for n, page in enumerate(pages)]
    return [page._replace(lines=lines) for page, lines in zip(pages, kept, strict=True)]


def _find_rows(page: Page) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in sorted(page.lines, key=lambda line: line.baseline):
        if not rows or line.baseline - rows[-1][0].baseline > 0.4 * line.size:
            rows.append([])
        rows[-1].append(line)
    return rows


def _get_near(pages: Sequence[Sequence[list[Line]]], number: int) -> list[list[Line]]:
    """The rows of a page and its neighbours."""
    return list(chain(*pages[max(number - 1, 0) : number + 2]))


def _is_placed_as(row: _Row, others: Sequence[list[Line]]) -> bool:
    """Other words stand in its place on another page."""
    line = row.lines[0]
    return not _has_number(row) and any(
        abs(line.baseline - other.baseline) < 1 and _are_aligned(line, other) and line.text != other.text
        for other in chain(*others)
    )


def _find_tables(page: Page, rows: Sequence[list[Line]]) -> list[list[Line]]:
    """The rows of several cells that are too far from the page's edges to be a header or footer."""
    reach = _REACH * (page.bottom - page.top)
    return [
        row
        for index, row in enumerate(rows)
        if row[1:]
        and (
            _MOST_ROWS <= index < len(rows) - _MOST_ROWS
            or page.top + reach < row[0].baseline < page.bottom - reach
        )
    ]


def _find_edges(
    number: int, page: Page, rows: Sequence[list[Line]], tables: Sequence[list[Line]]
) -> Iterator[list[_Row]]:
    """For the top and the bottom, the rows that stand apart from the rest, from the outside in.

    ``tables`` has the table rows of this page and its neighbours.
    """
    height = page.bottom - page.top
    for edge, inwards in ((page.top, rows), (page.bottom, rows[::-1])):
        depths = [row[0].baseline - edge for row in inwards[: _MOST_ROWS + 1]]
        gaps = [abs(inner - outer) for outer, inner in pairwise(depths)] + [0]
        found = [
            _Row(number, tuple(row), depth, abs(depth) < _MARGIN * height, gap / row[0].size)
            for row, depth, gap in zip(inwards[:_MOST_ROWS], depths, gaps, strict=False)
            if abs(depth) < _REACH * height
        ]
        found = list(
            takewhile(lambda row: not any(_has_columns(row.lines, other) for other in tables), found)
        )
        apart = [
            index + 1
            for index, row in enumerate(found)
            if (not 0 < row.gap < 1.5 or _has_number(row)) and not _is_in_step(inwards[index : index + 6])
        ]
        yield found[: max(apart, default=0)]


def _has_columns(row: Sequence[Line], other: Sequence[Line]) -> bool:
    """It has several cells, and most stand under those of the other row."""
    aligned = sum(any(_are_aligned(cell, above) for above in other) for cell in row)
    return aligned > max(1, len(row) / 2)


def _are_aligned(one: Line, other: Line) -> bool:
    if abs(one.size - other.size) > 0.3:
        return False
    left, right = one.left - other.left, one.right - other.right
    # A page's number may end where a column of justified text does.
    is_alike = abs(left - right) < 6 * one.size
    return abs(left) < 1 or (is_alike and abs(right) < 1) or (is_alike and abs(left + right) < 1)


def _is_in_step(rows: Sequence[Sequence[Line]]) -> bool:
    """The first row is set like the next, and no further from it than those after it are from each other."""
    steps = [abs(one[0].baseline - other[0].baseline) for one, other in pairwise(rows)]
    if len(steps) < 2 or steps[0] > 1.1 * median_low(steps[1:]):
        return False
    return all(any(_are_aligned(cell, other) for row in rows[1:3] for other in row) for cell in rows[0])


def _find_recurring(rows: Sequence[_Row], body_size: float, pages: int) -> set[_Row]:
    """Rows with the same words at the same height, or with a number that grows with the page's."""
    groups: dict[str | int, list[_Row]] = defaultdict(list)
    for row in rows:
        text, is_prose = row.text, row.is_prose
        is_foot = row.depth < 0 and row.gap > _WIDE_GAP
        is_body = abs(row.size - body_size) < 0.3 and not row.in_margin and not is_foot
        if is_prose and is_body and not _has_number(row):
            continue
        is_long = abs(row.size - body_size) < 0.3 and len(row.lines[0].text.split()) > _MOST_WORDS
        groups[text if (is_prose or is_long) and not _has_number(row) else re.sub(r"\d+", "0", text)].append(
            row
        )
        words = text.split()
        for word in {words[0], words[-1]}:
            if word.isdecimal() and len(word) < 5 and not is_prose and row.size < 1.1 * body_size:
                groups[int(word) - row.page].append(row)
    recurring = set()
    for group in groups.values():
        for index, row in enumerate(group):
            near = [
                other for other in group[max(index - 6, 0) : index + 7] if abs(other.page - row.page) <= 4
            ]
            has_twin = any(other.page != row.page and abs(other.depth - row.depth) < 3 for other in near)
            is_heading = row.size > 1.1 * body_size and not row.in_margin and len(group) < 0.8 * pages
            if has_twin and not is_heading:
                recurring.add(row)
    return recurring


def _is_plainly_running(row: _Row, body_size: float) -> bool:
    """What can be told from one page."""
    if len(row.lines) == 1 and _has_number(row):
        return True
    if not row.in_margin or _has_number(row):
        return row.in_margin
    is_title = row.depth > 0 and (row.page == 0 or row.lines[0].bold)
    is_alone = row.gap > _WIDE_GAP and row.size < 1.05 * body_size and not is_title
    is_label = not row.is_prose and len(row.lines[0].text.split()) <= _MOST_WORDS
    return is_label and (is_alone or row.size < 0.95 * body_size)


def _has_number(row: _Row) -> bool:
    return len(row.lines) <= 3 and any(
        _NUMBER.fullmatch(n.text) or _NUMBERED.search(n.text) for n in row.lines
    )
