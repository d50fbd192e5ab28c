"""CSV that a spreadsheet opens as it was meant."""

import codecs
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import polars as pl

from frameind.storage.atomic import atomically

CELL_LENGTH = 32_000
"""Excel spills a cell of more than 32,767 characters into the rows below."""
_ROWS_AT_ONCE = 2000
_FORMULA = r"^[\s\x1c-\x1f]*[=+@-]"
_NEGATIVE = r"^-[0-9.,]*[0-9](e[-+][0-9]+)?$"


def write_tables(path: Path, columns: Sequence[str], tables: Iterable[Sequence[pl.Series]]) -> None:
    """Each table has some rows, as a series for each of the ``columns``."""
    with atomically(path) as draft, draft.open("wb") as file:
        file.writelines(_encode_tables(columns, tables))


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    write_tables(path, columns, _tabulate(rows))


def encode_csv(columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> Iterator[bytes]:
    """The file in pieces."""
    return _encode_tables(columns, _tabulate(rows))


def as_cell(value: Any) -> str | None:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return None if value is None else str(value).encode(errors="replace").decode()


def _tabulate(rows: Iterable[Iterable[Any]]) -> Iterator[list[pl.Series]]:
    left = iter(rows)
    while batch := list(islice(left, _ROWS_AT_ONCE)):
        yield [pl.Series(list(map(as_cell, cells)), dtype=pl.String) for cells in zip(*batch, strict=True)]


def _encode_tables(columns: Sequence[str], tables: Iterable[Sequence[pl.Series]]) -> Iterator[bytes]:
    """Without the byte-order mark, Excel misreads UTF-8."""
    yield codecs.BOM_UTF8
    for table in chain(_tabulate([columns]), tables):
        cells = _spell_cells(pl.DataFrame({str(number): column for number, column in enumerate(table)}))
        cells.write_csv(content := io.BytesIO(), include_header=False, line_terminator="\r\n")
        yield content.getvalue()


def _spell_cells(table: pl.DataFrame) -> pl.DataFrame:
    """An apostrophe keeps a spreadsheet from running a text as a formula. A negative number stays one."""
    texts = pl.col(pl.String).drop_nulls()
    is_odd = (texts.str.len_bytes() > CELL_LENGTH) | texts.str.contains(f"^$|{_FORMULA}")
    # Few of a wide table's columns need a change.
    cell = pl.col([column.name for column in table.select(is_odd.any()) if column.item()])
    cut = pl.when(cell.str.len_chars() > CELL_LENGTH).then(cell.str.head(CELL_LENGTH) + "…").otherwise(cell)
    is_formula = cell.str.contains(_FORMULA) & ~cell.str.contains(_NEGATIVE)
    return table.with_columns(
        pl.when(is_formula).then("'" + cut).when(cell != "").then(cut).name.keep(),
        pl.col(pl.Boolean).cast(pl.String).str.to_titlecase(),
    )
