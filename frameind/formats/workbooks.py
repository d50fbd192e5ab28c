"""The tables in a workbook, as a person who opens it sees them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from frameind.errors import InputError
from frameind.formats.base import Source
from frameind.formats.files import plain_name
from frameind.formats.grids import Row, Table, quote_cells, trim_cells
from frameind.formats.headers import ABOVE_HEADER, HEADER_WITHIN, find_column, find_header, no_column
from frameind.formats.worksheets import Block, Worksheet, read_worksheets
from frameind.left_out import leave_out

UNCALCULATED = "a formula without a stored value"


def read_tables(path: Path, source: Source) -> list[Table]:
    """The table of each visible sheet that has the text column, or of the one that ``data.sheet`` names."""
    sheets, column = read_worksheets(path), source.column or "text"
    chosen = _choose_sheets(path, sheets, source.sheet)
    tables, others = [], []
    for position, sheet in enumerate(sheets, 1):
        if not (sheet.rows or sheet.uncalculated or sheet.text_boxes):
            continue
        if sheet.title in chosen:
            view = _View(path, sheet, [name for name in (source.column, source.id_column) if name])
            if table := view.read_table(column):
                tables.append(table)
            else:
                others.append(view)
                leave_out(path, f"sheet {sheet.title}", "a sheet without the text column")
        elif sheet.is_visible:
            leave_out(path, f"sheet {sheet.title}", "a sheet that data.sheet does not name")
        else:
            leave_out(path, f"sheet number {position}", "a hidden sheet")
    if not tables:
        _explain_absence(path, column, others, [sheet for sheet in sheets if not source.sheet])
    return tables


def _choose_sheets(path: Path, sheets: list[Worksheet], name: str | None) -> list[str]:
    visible = [sheet.title for sheet in sheets if sheet.is_visible]
    if name is None:
        return visible
    titles = [sheet.title for sheet in sheets if plain_name(sheet.title) == plain_name(name)]
    if not titles:
        raise InputError(
            f"{path}: no sheet is named {name!r} (data.sheet). It has {', '.join(map(repr, visible))}."
        )
    return [name] if name in titles else titles[:1]


def _explain_absence(path: Path, column: str, views: list[_View], sheets: list[Worksheet]) -> None:
    """Raise the reason why no table was found, unless the workbook is empty."""
    for view in views:
        if _View(path, view.sheet, [column]).find_header(column):
            raise InputError(
                f"{path}, sheet {view.sheet.title}: the column {column!r} or its header is hidden. "
                f"Unhide it, or name it with data.column={column}."
            )
    if any(not sheet.is_visible and _View(path, sheet, []).find_header(column) for sheet in sheets):
        raise InputError(
            f"{path}: only a hidden sheet has the column {column!r}. Unhide it, or name it in data.sheet."
        )
    if any(tops := [list(view.read_top().values()) for view in views]):
        raise no_column(path, column, tops)


class _View:
    """A sheet without what is hidden. ``names`` are the columns that are read even if they are hidden."""

    def __init__(self, path: Path, sheet: Worksheet, names: Collection[str]) -> None:
        self.path, self.sheet, self.names = path, sheet, set(map(plain_name, names))
        self.cells = {number: dict(cells) for number, cells in sheet.rows.items()}
        for number, column in sheet.uncalculated:
            self.cells.setdefault(number, {})[column] = ""
        self.numbers = sorted(self.cells)
        self.columns = sorted({column for cells in self.cells.values() for column in cells})
        self.hidden = set(filter(sheet.hides_column, self.columns))
        self.blocks = [shown for block in sheet.merged if (shown := self._merge(block))]
        self.numbers = sorted(self.cells)

    def _merge(self, block: Block) -> Block | None:
        """Put a block's value in its first visible cell, and return the block from there on."""
        rows, columns = block
        value = self.cells.get(rows[0], {}).get(columns[0])
        for number in self._list_rows(rows):
            for column in self.cells[number]:
                if column in columns:  # A merge can cover values without deleting them.
                    self.cells[number][column] = ""
        if not value:
            return None
        del self.cells[rows[0]][columns[0]]
        top = next((number for number in rows if number not in self.sheet.hidden_rows), rows[0])
        left = next((column for column in columns if not self.sheet.hides_column(column)), columns[0])
        self.cells.setdefault(top, {})[left] = value
        return Block(range(top, rows.stop), range(left, columns.stop))

    def _list_rows(self, rows: range) -> list[int]:
        return self.numbers[bisect_left(self.numbers, rows.start) : bisect_left(self.numbers, rows.stop)]

    def _name_row(self, number: int) -> str:
        return f"sheet {self.sheet.title}, row {number}"

    def _read_row(self, number: int, names: Collection[str] = ()) -> Row:
        """The visible cells, and any hidden ones that spell one of ``names``."""
        is_hidden = number in self.sheet.hidden_rows
        shown = {
            column: text
            for column, text in self.cells.get(number, {}).items()
            if not (is_hidden or column in self.hidden) or (names and plain_name(text) in names)
        }
        cells = trim_cells(shown.get(column, "") for column in range(max(shown, default=-1) + 1))
        return Row(self._name_row(number), cells)

    def read_top(self) -> dict[int, Row]:
        rows = ((number, self._read_row(number, self.names)) for number in self.numbers)
        return dict(islice(((number, row) for number, row in rows if row.cells), HEADER_WITHIN))

    def find_header(self, column: str) -> int | None:
        """The number of the header's row."""
        top = self.read_top()
        return None if (at := find_header(list(top.values()), column)) is None else list(top)[at]

    def read_table(self, column: str) -> Table | None:
        if (first := self.find_header(column)) is None:
            return None
        text_at = find_column(self.path, self._read_row(first, self.names), column) or 0
        # If the text column's name is merged downwards, the header has several rows.
        last = max(
            (b.rows[-1] for b in self.blocks if (b.rows[0], b.columns[0]) == (first, text_at)), default=first
        )
        for number in self._list_rows(range(1, first)):
            if number in self.sheet.hidden_rows:
                leave_out(self.path, self._name_row(number), "a hidden row")
            elif (title := self._read_row(number)).cells:
                leave_out(self.path, title.place, ABOVE_HEADER, quote_cells(title.cells))
        header = self._read_header(first, last)
        self.hidden -= {column for column, name in enumerate(header.cells) if name}
        continued = self._spread_blocks(header, last, text_at)
        body = []
        for number in self._list_rows(range(first + 1, self.numbers[-1] + 1)):
            row = self._read_row(number) if number > last else Row(self._name_row(number), [])
            if number in self.sheet.hidden_rows:
                row = row._replace(omission="a hidden row")
            elif number in continued:
                row = row._replace(omission="a row under a merged text cell")
            elif self.cells[number].get(text_at) == "":
                row = row._replace(omission=self._explain_blank(number, text_at))
            body.append(row)
        for place, reason in self._list_omissions(last, text_at):
            leave_out(self.path, f"sheet {self.sheet.title}{place}", reason)
        return Table(header, body, self.sheet.title)

    def _read_header(self, first: int, last: int) -> Row:
        """Each column has the lowest of its names."""
        names = {
            columns[0]: self.cells[rows[0]][columns[0]]
            for rows, columns in self.blocks
            if rows[0] < first < rows.stop
            and rows[0] not in self.sheet.hidden_rows
            and columns[0] not in self.hidden
        }
        for number in self._list_rows(range(first, last + 1)):
            names |= {at: name for at, name in enumerate(self._read_row(number, self.names).cells) if name}
        return Row(self._name_row(first), [names.get(column, "") for column in range(max(names) + 1)])

    def _spread_blocks(self, header: Row, last: int, text_at: int) -> set[int]:
        """Give a block's value to each of its rows and named columns. Return the rows that share a text."""
        continued = set()
        for rows, columns in self.blocks:
            if rows[0] <= last:
                continue
            if rows[0] in self.sheet.hidden_rows:
                continue
            if text_at in columns:
                self.cells[rows[0]][text_at] = self.cells[rows[0]].pop(columns[0])
                continued.update(self._list_rows(rows[1:]))
                continue
            named = [at for at, name in enumerate(header.cells) if name and at in columns]
            spread = dict.fromkeys([columns[0], *named], self.cells[rows[0]][columns[0]])
            for number in self._list_rows(rows):
                self.cells[number] |= spread
        return continued

    def _explain_blank(self, number: int, column: int) -> str:
        return UNCALCULATED if (number, column) in self.sheet.uncalculated else "a hidden cell"

    def _list_omissions(self, last: int, text_at: int) -> Iterator[tuple[str, str]]:
        """What is left out besides whole rows: each place within the sheet, and the reason."""
        from openpyxl.utils import get_column_letter

        for column in sorted(self.hidden):
            yield f", column {get_column_letter(column + 1)}", "a hidden column"
        for number in self.numbers:
            for column, text in self.cells[number].items() if number not in self.sheet.hidden_rows else ():
                if not text and column not in self.hidden and (column != text_at or number <= last):
                    place = f", row {number}, column {get_column_letter(column + 1)}"
                    yield place, self._explain_blank(number, column)
        for cell in self.sheet.comments:
            yield f", cell {cell}", "a comment on a cell"
        for _ in range(self.sheet.text_boxes):
            yield "", "a text box on a sheet"
