"""The table in a CSV or TSV file: its delimiter, its quoting and its header."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from frameind.errors import InputError
from frameind.formats import files
from frameind.formats.grids import Row, Table, quote_cells, trim_cells
from frameind.formats.headers import ABOVE_HEADER, HEADER_WITHIN, find_header, no_column
from frameind.formats.limits import MAX_DOCUMENT_CHARACTERS
from frameind.left_out import leave_out

_OFTEN_UNQUOTED = "\t|"
_DIGIT = re.compile(r"\d")
_ESCAPED_QUOTE = re.compile(r'[^\s,;|"]""|""[^\s,;|"]')
_PROPER_PER_DOUBTFUL = 20
"""So many cells of several lines that are in no doubt show that the file's writer quotes."""
_THOUSANDS = re.compile(r"(?<![\d-])\d{1,3}(,\d{3})+(?!\d)")


class _Record(NamedTuple):
    start: int
    lines: list[str]
    """As the file has them. There are several if a quoted cell has a line break."""
    cells: list[str]


@dataclass(frozen=True)
class _Rows:
    """A file's rows that are not empty. Each pass reads them anew, so a large file needs no memory."""

    path: Path
    encoding: str | None
    delimiter: str
    quoted: bool
    skipped: int = 0

    def __iter__(self) -> Iterator[Row]:
        return (Row(f"line {record.start}", record.cells) for record in self.read_records())

    def read_records(self) -> Iterator[_Record]:
        """Raises csv.Error, with the place, for a quotation mark that is not closed."""
        return islice(self._parse(), self.skipped, None)

    def _parse(self) -> Iterator[_Record]:
        def read_lines() -> Iterator[str]:
            for _, line in files.numbered_lines(self.path, self.encoding):
                lines.append(line)
                yield line

        csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_CHARACTERS + 1))
        start, lines = 1, list[str]()
        try:
            for cells in csv.reader(
                read_lines(),
                delimiter=self.delimiter,
                quoting=csv.QUOTE_MINIMAL if self.quoted else csv.QUOTE_NONE,
                skipinitialspace=True,
                strict=True,
            ):
                if cells := trim_cells(cells):
                    yield _Record(start, lines, cells)
                start, lines = start + len(lines), []
        except csv.Error as error:
            raise csv.Error(
                f"{self.path}, line {start}: a cell is not closed properly, or is too long ({error}). "
                "If the file's quotation marks are all part of its text, set data.quoting=false."
            ) from None


def read_tables(path: Path, column: str, encoding: str | None, quoting: bool | None) -> list[Table]:
    """The file's table, or none if it is empty."""
    marks = _find_delimiters(path, column, encoding, quoting)
    dialects = [(mark, quoting is not False) for mark in marks]
    if quoting is None and marks[0] in _OFTEN_UNQUOTED:
        dialects.append((marks[0], False))
    problems = []
    for delimiter, quoted in dialects:
        rows = _Rows(path, encoding, delimiter, quoted)
        try:
            if not (top := list(islice(rows, HEADER_WITHIN))):
                return []
            at = find_header(top, column) or 0
            problem = _check_rows(replace(rows, skipped=at), trusts_quotes=quoting is not None)
        except csv.Error as error:
            problems.append(str(error))
            if dialects[0][0] == ",":
                break
            continue
        if problem is None:
            for title in top[:at]:
                leave_out(path, title.place, ABOVE_HEADER, quote_cells(title.cells))
            return [Table(top[at], replace(rows, skipped=at + 1))]
        problems.append(problem)
    raise InputError(problems[0])


def _find_delimiters(path: Path, column: str, encoding: str | None, quoting: bool | None) -> list[str]:
    """Those that find the column among the most others. A header of one cell fits them all."""
    tops: dict[str, list[Row]] = {}
    for mark in ",;\t|" if files.extension(path) == ".csv" else "\t,;|":
        tops[mark] = []
        with suppress(csv.Error):
            tops[mark].extend(islice(_Rows(path, encoding, mark, quoting is not False), HEADER_WITHIN))
    widths = {
        mark: len(top[at].cells) for mark, top in tops.items() if (at := find_header(top, column)) is not None
    }
    if not widths and any(tops.values()):
        raise no_column(path, column, list(tops.values()))
    return [mark for mark in widths if widths[mark] == max(widths.values())] or [","]


def _check_rows(rows: _Rows, *, trusts_quotes: bool) -> str | None:
    """Why the rows do not fit the header, if they do not. Raises if they fit, but may be fused."""
    records = rows.read_records()
    header, long, fused, spanning = next(records), None, [], 0
    trusts_quotes |= header.lines[0].startswith('"') and header.lines[0].rstrip().endswith('"')
    # The whole file is read, since a stray quotation mark is the likelier cause of a long row.
    for record in records:
        if len(record.lines) > 1 and not trusts_quotes:
            spanning += 1
            if _may_be_rows(record, header, rows.delimiter):
                fused.append(f"{record.start} to {record.start + len(record.lines) - 1}")
        if long is None and len(record.cells) > len(header.cells):
            long = record
    if spanning - len(fused) < _PROPER_PER_DOUBTFUL * len(fused):
        more = f" (and likewise in {len(fused) - 5} more places)" if len(fused) > 5 else ""
        doubt = (
            f"{rows.path}, lines {', '.join(fused[:5])}{more}: quotation marks make one row of lines that "
            "look like several. If each line is a row, set data.quoting=false. If not, set data.quoting=true."
        )
        if long is None:
            raise InputError(doubt)
        return doubt
    if long is None:
        return None
    return (
        f"{rows.path}, line {long.start}: {len(long.cells)} cells, but the header names {len(header.cells)}. "
        f"Put text that has {rows.delimiter!r} in double quotes, or name every column."
    )


def _may_be_rows(record: _Record, header: _Record, delimiter: str) -> bool:
    """Whether at least half of the lines that a record adds would pass for rows of their own."""
    if _ESCAPED_QUOTE.search("".join(record.lines)):
        return False
    if (width := len(header.cells)) == 1:
        # Nothing tells such lines from a cell's, so it depends on whether the file's writer quotes at all.
        return delimiter != ","
    first, *others = (line.rstrip("\n") for line in record.lines if line.strip())
    before = len(next(csv.reader([first], delimiter=delimiter, skipinitialspace=True))) - 1
    # In prose a space follows a comma or a semicolon. Between cells it does only if it does elsewhere.
    is_spaced = (
        delimiter in _OFTEN_UNQUOTED or f"{delimiter} " in header.lines[0] or f'{delimiter} "' in first
    )
    boundary = re.compile(re.escape(delimiter) + ("" if is_spaced else "(?! )"))
    # A cell outside the quotation marks shows what rows have at that end, such as an id or a date.
    end, known, tested = (0, first, others) if before else (-1, others[-1], [first, *others[:-1]])
    model = known.split(delimiter)[end]
    # A row may lack its last cells, but then only its number shows that it is one.
    least = before + 1 if before and _DIGIT.search(model) else width

    def is_row(line: str) -> bool:
        cells = boundary.split(line)
        # Prose also has commas without a space in 1,200 and at the end of "Dear all,".
        has_cells = boundary.search(
            _THOUSANDS.sub("", line).rstrip(f'{delimiter}"' if before or model else "")
        )
        return len(cells) >= least and bool(has_cells) and _resembles(cells[end].removeprefix('"'), model)

    is_whole = all(len(boundary.split(line)) >= least for line in (first, known))
    return is_whole and 2 * sum(map(is_row, tested)) >= len(tested)


def _resembles(cell: str, model: str) -> bool:
    """Whether two cells could be of one column, where ``cell`` could also be part of a sentence."""
    extra_words = len(cell.split()) - len(model.split())
    if cell.count('"') == 1:  # It is the end of the quoted text, so no cell stands before that.
        return False
    return (extra_words <= 0 and bool(_DIGIT.search(cell))) if _DIGIT.search(model) else extra_words <= 2
