"""The cells of a delimited file or a workbook, as text."""

from __future__ import annotations

import csv
import datetime
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from frameind.errors import InputError
from frameind.formats import files
from frameind.formats.limits import MAX_DOCUMENT_CHARACTERS, MAX_WORKBOOK_BYTES


class Row(NamedTuple):
    where: str
    cells: list[str]
    """Stripped, and up to the last that is not empty."""
    lines: range = range(0)
    """In a delimited file, the numbers of its lines."""


def _row(where: str, cells: list[str], lines: range = range(0)) -> Row:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(where, cells, lines)


def delimited(path: Path, encoding: str | None, delimiter: str, *, quoted: bool = True) -> Iterator[Row]:
    """The rows that are not empty. Raises csv.Error, with the place, for a stray quotation mark."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_DOCUMENT_CHARACTERS + 1))
    reader = csv.reader(
        (line for _, line in files.numbered_lines(path, encoding)),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            if (row := _row(f"{path}, line {line}", cells, range(line, reader.line_num + 1))).cells:
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(
            f"{path}, line {line}: a cell is not closed properly, or is too long ({error}). "
            "If the file's quotation marks are all part of its text, set data.quoting=false."
        ) from None


def sheets(path: Path) -> dict[str, list[Row]]:
    """Each worksheet's rows that are not empty, with the hidden sheets last."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size > MAX_WORKBOOK_BYTES:
            raise InputError(
                f"{path}: {size:,} bytes unzipped is over the limit of {MAX_WORKBOOK_BYTES:,}. Use CSV."
            )
        # openpyxl warns about styles and extensions that it drops, which only a writer would miss.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(path, read_only=True, data_only=True)) as book,
        ):
            found = {}
            for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
                sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the sheet short.
                rows = (
                    _row(f"{path}, sheet {sheet.title}, row {number}", [_text(value) for value in values])
                    for number, values in enumerate(sheet.iter_rows(values_only=True), 1)
                )
                found[sheet.title] = [row for row in rows if row.cells]
            return found
    except InputError:
        raise
    except Exception as error:  # A damaged workbook raises whatever its zip, XML or number parser does.
        raise InputError(
            f"{path}: not a readable xlsx workbook ({error}). Save it again, with no password."
        ) from None


def _text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)
