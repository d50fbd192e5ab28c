"""Finding a table's header, which may have titles above it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from frameind.errors import InputError
from frameind.formats.files import plain_name
from frameind.formats.grids import Row

HEADER_WITHIN = 30
ABOVE_HEADER = "a row above the header"
# A number, a date or a sentence. A question may be a survey's name for a column.
_VALUE = re.compile(r"[\d\W]*\d[\d\W]*|.+\s.+[.!]|.{60,}[^?]", re.DOTALL)


def find_header(rows: Sequence[Row], column: str) -> int | None:
    """The widest of the first rows that name the column: a title above the header may have the same word."""
    top, name = rows[:HEADER_WITHIN], plain_name(column)
    naming = [
        index
        for index, row in enumerate(top)
        if name in (names := list(map(plain_name, row.cells))) and not _is_data(top, index, names.index(name))
    ]
    return max(naming, key=lambda index: len(rows[index].cells), default=None)


def _is_data(rows: Sequence[Row], index: int, at: int) -> bool:
    """Whether the row only has the column's name as a value, such as "text" in a column of media types."""
    cells, below = rows[index].cells, [row.cells for row in rows[index + 1 :]]
    above = [_count_values(row.cells) for row in rows[:index] if len(row.cells) >= len(cells) > 1]
    if not above or min(above) > _count_values(cells):
        return False
    if not (own := [cell for row in below for cell in row[at : at + 1]]):
        return min(above) < _count_values(cells)
    # A row above could be the header as well, so it depends on whether text or labels follow.
    longest = max(len(cell) for row in below for cell in row)
    return all(len(cell.split()) < 3 and len(cell) < min(longest, 20) for cell in own)


def _count_values(cells: Sequence[str]) -> int:
    return sum(bool(_VALUE.fullmatch(cell)) for cell in cells)


def find_column(path: Path, header: Row, name: str) -> int | None:
    """The index of the column of that name, or else of the one that differs only in case or spacing."""
    places = [index for index, cell in enumerate(header.cells) if cell == name]
    places = places or [
        index for index, cell in enumerate(header.cells) if plain_name(cell) == plain_name(name)
    ]
    if len(places) > 1:
        raise InputError(
            f"{path}, {header.place}: {len(places)} columns are named {name!r}. Rename all but one."
        )
    return places[0] if places else None


def no_column(path: Path, column: str, tables: Sequence[Sequence[Row]]) -> InputError:
    """The header is likely the row with the most cells that are short enough to be names."""
    rows = (row for rows in tables for row in rows[:HEADER_WITHIN])
    likely = max(rows, key=lambda row: len(row.cells) if max(map(len, row.cells)) < 40 else 0)
    names = ", ".join(repr(cell[:40]) for cell in likely.cells[:20] if cell)
    return InputError(
        f"{path}: no column is named {column!r}. Name the one with the text in data.column: {names}."
    )
