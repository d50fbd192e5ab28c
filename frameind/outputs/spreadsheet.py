"""CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from frameind.storage.atomic import atomically

CELL_LENGTH = 32_000
"""Excel spills a cell of more than 32,767 characters into the rows below."""
_ROWS_AT_ONCE = 500
_FORMULA = re.compile(r"(?!-[0-9.,]*[0-9]\Z)\s*[=+@-]")  # A negative number stays a number.


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    with atomically(path) as draft, draft.open("wb") as file:
        file.writelines(encode_csv(columns, rows))


def encode_csv(columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> Iterator[bytes]:
    """The file in pieces. It has a byte-order mark, without which Excel misreads UTF-8."""
    yield codecs.BOM_UTF8
    left = chain([columns], rows)
    while batch := list(islice(left, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(
            [cell and _as_text(cell) for cell in row] for row in batch
        )  # Most are empty.
        yield text.getvalue().encode(errors="replace")


def encode_cell(cell: Any) -> str:
    """As ``encode_csv`` spells it."""
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    if cell.isalnum():
        return cell
    text = _as_text(cell)
    return (
        '"' + text.replace('"', '""') + '"'
        if "," in text or '"' in text or "\n" in text or "\r" in text
        else text
    )


def as_cell(value: Any) -> Any:
    if isinstance(value, (list, dict)):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return value[:CELL_LENGTH] + "…" if isinstance(value, str) and len(value) > CELL_LENGTH else value


def _as_text(cell: Any) -> Any:
    """An apostrophe keeps a spreadsheet from running a text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
