"""From a page's words to its lines. Each column or table cell has lines of its own."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median_low
from typing import NamedTuple

from frameind.formats.documents.pdf.characters import Characters
from frameind.formats.documents.pdf.drawing import Box
from frameind.formats.documents.pdf.words import Word, get_style, overlap
from frameind.formats.documents.prose import starts_item

_NOTE_MARK = re.compile(r"[\d*†‡∗][\d,–]*")


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    number: int
    """Its place in the order of drawing."""
    bold: bool = False
    fixed: bool = False
    """It is in a typewriter's font."""
    is_item: bool = False
    """A list's bullet or number stands apart before it."""
    note_marks: tuple[str, ...] = ()
    """The marks of footnotes that were taken out of it."""


def find_lines(words: Sequence[Word], characters: Characters, dots: Sequence[Box]) -> list[Line]:
    """``dots`` are the small shapes of the page, which may be bullets."""
    rows = _fill_blanks([row for row in _find_rows(words) if any(word.text for word in row)])
    edges = _find_cell_edges(rows)
    lines: list[Line] = []
    cells: Sequence[Sequence[Word]] = ()
    for row in rows:
        marker: list[Word] = []
        cells = [row] if len(cells) == 1 and _is_justified(cells[0], row) else _split_row(row, edges)
        for cell in cells:
            if not any(word.text for word in cell):
                continue
            if not marker and len(cell) == 1 and cell is not cells[-1] and _is_marker(cell[0].text):
                marker = list(cell)
                continue
            size = max(cell, key=lambda word: (word.text[1:2].isalpha(), word.size)).size
            baseline = median_low(word.baseline for word in cell)
            left, right = min(word.left for word in (*marker, *cell)), max(word.right for word in cell)
            styles = (get_style(characters, word) for word in {cell[0], cell[len(cell) // 2], cell[-1]})
            bold, fixed = map(all, zip(*styles, strict=True))
            # Browsers draw their bullets as shapes.
            is_item = bool(marker) or any(
                0 < left - x < 2 * size and 0 < baseline - y < size for _, y, x, _ in dots
            )
            raised = [word for word in cell if _is_note_mark(word, baseline, size)]
            marks = (*(word.text for word in raised), *(word.note_mark for word in cell if word.note_mark))
            text = _spell(cell, raised)
            lines.append(Line(text, left, right, baseline, size, len(lines), bold, fixed, is_item, marks))
            marker = []
    return [line for line in lines if line.text]


def _find_rows(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Runs of words that are drawn one after another at one height."""
    row: list[Word] = []
    for word in words:
        if row and abs(word.baseline - row[-1].baseline) > 0.55 * max(word.size, row[-1].size):
            yield row
            row = []
        row.append(word)
    if row:
        yield row


def _fill_blanks(rows: list[list[Word]]) -> list[list[Word]]:
    """What was written over the hidden words of a row, as a correction is, takes their place in it."""
    for row in rows:
        if not (blanks := [word for word in row if not word.text]):
            continue
        for other in rows:
            if other is not row and other and all(any(overlap(word, b) for b in blanks) for word in other):
                row += other
                other.clear()
        if any(overlap(word, blank) for word in row if word.text for blank in blanks):
            row.sort(key=lambda word: word.left)
            rights = accumulate((word.right for word in row), max)
            row[:] = [word._replace(right=right) for word, right in zip(row, rights, strict=True)]
    return [row for row in rows if row]


def _find_cell_edges(rows: Sequence[Sequence[Word]]) -> set[Word]:
    """The first words of a tight table's cells, which follow no space and stand under each other."""
    spaces = [word.after_space for row in rows for word in row[1:]]
    if sum(spaces) <= 0.5 * len(spaces):  # TeX writes no spaces at all.
        return set()
    starts: dict[int, list[Word]] = defaultdict(list)
    for word in (word for row in rows for word in row if not word.after_space):
        starts[round(2 * word.left)].append(word)
    pairs = (pair for words in starts.values() for pair in pairwise(words))
    return {word for a, b in pairs if abs(a.baseline - b.baseline) < 6 * a.size for word in (a, b)}


def _is_justified(above: Sequence[Word], row: Sequence[Word]) -> bool:
    """It has both edges of the line just above it. Its words may then be as far apart as a table's cells."""
    is_next = 0 < row[0].baseline - above[0].baseline < 1.6 * row[0].size
    has_edges = abs(row[0].left - above[0].left) < 0.5 and abs(row[-1].right - above[-1].right) < 0.5
    return is_next and has_edges and len(above) > 1


def _split_row(row: Sequence[Word], edges: set[Word]) -> list[list[Word]]:
    """Justified text has wide spaces too, but then all of a line's are wide."""
    gaps = [_gap(before, word) for before, word in pairwise(row)]
    spaces = [gap for word, gap in zip(row[1:], gaps, strict=True) if word.after_space]
    usual = median_low(spaces or gaps) if len(spaces or gaps) > 2 else min(spaces or gaps, default=0)
    if not spaces and (usual > 1.5 or len(gaps) == 1):  # Each cell has one word.
        usual = 0
    cells = [[row[0]]]
    for word, gap in zip(row[1:], gaps, strict=True):
        is_wide = gap > 6 or gap > max(0.9, 2.6 * usual)
        if is_wide or (gap > 0.15 and word in edges):
            cells.append([])
        cells[-1].append(word)
    return cells


def _gap(before: Word, word: Word) -> float:
    """In ems, whichever way the script runs."""
    return max(word.left - before.right, before.left - word.right) / max(word.size, before.size)


def _is_marker(word: str) -> bool:
    return word == "o" or (len(word) < 6 and starts_item(word + " "))


def _is_note_mark(word: Word, baseline: float, size: float) -> bool:
    """PDFium may put a space around a footnote's mark, which is then a word."""
    is_raised = word.size < 0.9 * size and baseline - word.baseline > 0.15 * size
    return is_raised and bool(_NOTE_MARK.fullmatch(word.text))


def _spell(cell: Sequence[Word], without: Sequence[Word]) -> str:
    pieces = []
    for before, word in zip([None, *cell], cell, strict=False):
        if word.text and word not in without:
            touches = before is not None and not word.after_space and abs(_gap(before, word)) < 0.06
            is_stop = before is not None and not before.text and word.text in ".,;:!?"
            pieces.append(word.text if is_stop or (touches and before and before.text) else " " + word.text)
    return "".join(pieces).strip()
