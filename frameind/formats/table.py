"""CSV, TSV and xlsx: each row is a document, and its other columns pass through."""

from __future__ import annotations

import csv
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from frameind.corpus import Sentence
from frameind.errors import InputError
from frameind.formats import files, folders, grids
from frameind.formats.base import Source, reads, streams
from frameind.formats.files import plain_name
from frameind.formats.grids import Row
from frameind.formats.headers import HEADER_WITHIN, find_header, no_column
from frameind.formats.limits import check_length
from frameind.formats.records import SENTENCE_KEYS

__all__ = ["read"]

log = logging.getLogger(__name__)

WORKBOOKS = (".xlsx", ".xlsm")
EXTENSIONS = (".csv", ".tsv", ".tab", *WORKBOOKS)
_OFTEN_UNQUOTED = "\t|"


@dataclass(frozen=True)
class _Rows:
    """A file's rows from its header on. Each pass reads them anew, so a large file needs no memory."""

    read: Callable[[], Iterator[Row]]
    header: int

    def __iter__(self) -> Iterator[Row]:
        return islice(self.read(), self.header, None)


@reads("path", "encoding", "column", "id_column", "sheet", "quoting", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    root, column = source.location(), source.column or "text"
    paths = folders.find_files(root, EXTENSIONS)
    workbooks = [path for path in paths if path.suffix.lower() in WORKBOOKS]
    if source.sheet and not workbooks:
        log.warning("data.sheet is ignored: only a workbook has sheets.")
    if source.encoding and workbooks == paths:
        log.warning("data.encoding is ignored: a workbook names its own.")
    if source.quoting is not None and workbooks == paths:
        log.warning("data.quoting is ignored: a workbook's cells are not quoted.")
    is_empty = True
    for path in paths:
        rows = (
            _sheet(path, column, source.sheet)
            if path in workbooks
            else _delimited(path, column, source.encoding, source.quoting)
        )
        for document in _documents(rows, column, source.id_column, files.document_name(path, root), flaws):
            is_empty = False
            yield document
    if flaws and is_empty:
        raise InputError(
            f"{root}: the column {column!r} is empty. Name the one with the text in data.column."
        )


def _delimited(path: Path, column: str, encoding: str | None, quoting: bool | None) -> Iterable[Row]:
    """The rows from the header on, under the delimiter that finds the column among the most others."""
    tops: dict[str, list[Row]] = {}
    for delimiter in ",;\t|" if path.suffix.lower() == ".csv" else "\t,;|":
        tops[delimiter] = []
        with suppress(csv.Error):
            first = grids.delimited(path, encoding, delimiter, quoted=quoting is not False)
            tops[delimiter].extend(islice(first, HEADER_WITHIN))
    widths = {
        mark: len(top[at].cells) for mark, top in tops.items() if (at := find_header(top, column)) is not None
    }
    if not widths and any(tops.values()):
        raise no_column(path, column, list(tops.values()))
    # A header of one cell fits any delimiter, so the rows decide. TSV often has no quoting at all.
    marks = [mark for mark in widths if widths[mark] == max(widths.values())] or [","]
    dialects = [(mark, quoting is not False) for mark in marks]
    is_open = quoting is None and marks[0] in _OFTEN_UNQUOTED
    dialects += [(marks[0], False)] if is_open else []
    problems = []
    for delimiter, quoted in dialects:
        read_rows = partial(grids.delimited, path, encoding, delimiter, quoted=quoted)
        try:
            rows = _Rows(read_rows, find_header(list(islice(read_rows(), HEADER_WITHIN)), column) or 0)
            width = _count_columns(rows)
            # The whole file is read, since a stray quotation mark is the likelier cause of a long row.
            long = max(rows, key=lambda row: len(row.cells) > width, default=None)
        except csv.Error as error:
            problems.append(str(error))
            if len(dialects) > 1 and dialects[0][0] == ",":
                break
            continue
        if long is None or len(long.cells) <= width:
            if is_open:
                _warn_of_joined_rows(path, rows, marks[0])
            return rows
        problems.append(
            f"{long.where}: {len(long.cells)} cells, but the header names {width}. "
            f"Put text that has {delimiter!r} in double quotes, or name every column."
        )
    raise InputError(problems[0])


def _count_columns(rows: Iterable[Row]) -> int:
    return next((len(header.cells) for header in rows), 0)


def _warn_of_joined_rows(path: Path, rows: Iterable[Row], delimiter: str) -> None:
    """A quoted cell of several lines is in doubt only where each of its lines would pass for a row."""

    def is_in_doubt(row: Row) -> bool:
        lines = filter(str.strip, delimiter.join(row.cells).split("\n"))
        swallows = width == 1 or any(delimiter in cell for cell in row.cells)
        return swallows and all(min(width, 2) <= line.count(delimiter) + 1 <= width for line in lines)

    width = _count_columns(rows)
    if doubtful := [row.lines for row in rows if len(row.lines) > 1 and is_in_doubt(row)]:
        log.warning(
            "%s: quotation marks make one row of lines %s%s. If each line is a row of its own, "
            "set data.quoting=false. If not, data.quoting=true ends this warning.",
            path,
            ", ".join(f"{lines[0]} to {lines[-1]}" for lines in doubtful[:5]),
            f", and likewise in {len(doubtful) - 5} more places" if len(doubtful) > 5 else "",
        )


def _sheet(path: Path, column: str, name: str | None) -> list[Row]:
    """The rows from the header on, of the named sheet or else of the first that has the column."""
    sheets = grids.sheets(path)
    if name is not None:
        titles = [title for title in sheets if title == name] or [
            t for t in sheets if plain_name(t) == plain_name(name)
        ]
        if not titles:
            raise InputError(
                f"{path}: no sheet is named {name!r} (data.sheet). It has {', '.join(map(repr, sheets))}."
            )
        sheets = {titles[0]: sheets[titles[0]]}
    if not any(sheets.values()):
        return []
    fitting = [title for title, rows in sheets.items() if find_header(rows, column) is not None]
    if not fitting:
        raise no_column(path, column, list(sheets.values()))
    if len(fitting) > 1:
        log.warning(
            "%s: reading sheet %r only; data.sheet picks from %s.", path, fitting[0], ", ".join(fitting)
        )
    rows = sheets[fitting[0]]
    return rows[find_header(rows, column) :]


def _position(header: Row, name: str) -> int | None:
    places = [index for index, cell in enumerate(header.cells) if cell == name]
    places = places or [
        index for index, cell in enumerate(header.cells) if plain_name(cell) == plain_name(name)
    ]
    if len(places) > 1:
        raise InputError(f"{header.where}: {len(places)} columns are named {name!r}. Rename all but one.")
    return places[0] if places else None


def _documents(
    rows: Iterable[Row], column: str, id_column: str | None, file: str, flaws: Counter[str]
) -> Iterator[Sentence]:
    body = iter(rows)
    if (header := next(body, None)) is None:
        return
    text_at, id_at = _position(header, column) or 0, _position(header, id_column or "id")
    if id_column and id_at is None:
        names = ", ".join(map(repr, header.cells))
        raise InputError(
            f"{header.where}: no column is named {id_column!r} (data.id_column). It has {names}."
        )
    keys: dict[int, str] = {}
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    for index in sorted(filled):
        name = header.cells[index] if index < len(header.cells) else ""
        if index not in (text_at, id_at):
            key = name or f"column_{index + 1}"
            while key in SENTENCE_KEYS or key in keys.values():
                key += "_column"
            keys[index] = key
    width = max([text_at, id_at or 0, *keys]) + 1
    # Exports that were joined, or printed by the page, repeat the header.
    for number, row in enumerate((row for row in body if row.cells != header.cells), 1):
        cells = row.cells + [""] * (width - len(row.cells))
        if not cells[text_at]:
            flaws["rows without text, left out"] += 1
            continue
        check_length(cells[text_at], row.where)
        doc = (id_at is not None and cells[id_at]) or f"{file}:{number}"
        yield Sentence(
            cells[text_at], doc=doc, predicates=None, extra={k: cells[i] for i, k in keys.items()} or None
        )
