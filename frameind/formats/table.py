"""CSV, TSV and xlsx: each row is a document, and its other columns pass through."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from frameind.corpus import MadeUp, Sentence
from frameind.errors import InputError
from frameind.formats import delimited, files, workbooks
from frameind.formats.base import Source, reads, streams
from frameind.formats.files import plain_name
from frameind.formats.grids import ERROR_VALUE, Table, is_error_value, quote_cells
from frameind.formats.headers import find_column
from frameind.formats.limits import check_length
from frameind.formats.partitions import read_partitions
from frameind.formats.records import SENTENCE_KEYS
from frameind.left_out import leave_out

__all__ = ["read"]

log = logging.getLogger(__name__)

WORKBOOKS = (".xlsx", ".xlsm")
EXTENSIONS = (".csv", ".tsv", ".tab", *WORKBOOKS)
_NO_TEXT = "a row without text"


@reads("path", "encoding", "column", "id_column", "sheet", "quoting", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    root, column = source.location(), source.column or "text"
    paths = source.list_files(EXTENSIONS)
    books = [path for path in paths if files.extension(path) in WORKBOOKS]
    if source.sheet and not books:
        log.warning("data.sheet is ignored: only a workbook has sheets.")
    if source.encoding and books == paths:
        log.warning("data.encoding is ignored: a workbook names its own.")
    if source.quoting is not None and books == paths:
        log.warning("data.quoting is ignored: a workbook's cells are not quoted.")
    is_empty, omissions = True, Counter[str]()
    for path in paths:
        if path in books:
            tables = workbooks.read_tables(path, source)
        else:
            tables = delimited.read_tables(path, column, source.encoding, source.quoting)
        for document in _read_documents(path, tables, source, omissions):
            is_empty = False
            yield document
    if is_empty and omissions:
        reason = omissions.most_common(1)[0][0]
        if reason == _NO_TEXT:
            raise InputError(
                f"{root}: the column {column!r} is empty. Name the one with the text in data.column."
            )
        advice = " Open the workbook in a spreadsheet, and save it." * (reason == workbooks.UNCALCULATED)
        raise InputError(f"{root}: every row is left out, most often as {reason}.{advice}")


def _read_documents(
    path: Path, tables: Sequence[Table], source: Source, omissions: Counter[str]
) -> Iterator[Sentence]:
    """The documents of one file. Its first table's ids do not depend on whether others follow."""
    root, id_column = source.location(), source.id_column or "id"
    name = files.document_name(path, root)
    partitions = {key: value or "" for key, value in read_partitions(path, root).items()}
    shared_id = next(
        (value for key, value in partitions.items() if plain_name(key) == plain_name(id_column)), None
    )
    id_places = [find_column(path, table.header, id_column) for table in tables]
    if source.id_column and set(id_places) == {None} and shared_id is None:
        header = tables[0].header
        raise InputError(
            f"{path}, {header.place}: no column is named {id_column!r} (data.id_column). "
            f"It has {', '.join(map(repr, filter(None, header.cells)))}."
        )
    spellings: dict[str, str] = {}
    owners: dict[str, str] = {}
    for table, id_at in zip(tables, id_places, strict=True):
        text_at = find_column(path, table.header, source.column or "text") or 0
        sheet = {"sheet": table.sheet} if len(tables) > 1 else {}
        keys = _name_columns(table, {text_at, id_at}, {*SENTENCE_KEYS, *sheet}, spellings)
        spellings = {plain_name(key): key for key in keys.values()} | spellings
        own = set(map(plain_name, table.header.cells))
        shared = sheet | {
            key + "_column" * (key in SENTENCE_KEYS): value
            for key, value in partitions.items()
            if plain_name(key) not in (*own, plain_name(id_column))
        }
        prefix = name if table is tables[0] else f"{name}:{table.sheet}"
        for number, cells in _read_rows(path, table, text_at, omissions):
            cells = cells + [""] * (max([id_at or 0, *keys]) + 1 - len(cells))
            doc = shared_id if id_at is None else cells[id_at]
            if not doc or is_error_value(doc):
                doc = MadeUp(f"{prefix}:{number}")
            elif sheet and owners.setdefault(doc, table.sheet) != table.sheet:
                doc = MadeUp(f"{table.sheet}:{doc}")
            extra = {key: cells[index] for index, key in keys.items()} | shared
            yield Sentence(cells[text_at], doc=doc, predicates=None, extra=extra or None)


def _name_columns(
    table: Table, skipped: set[int | None], taken: set[str], spellings: Mapping[str, str]
) -> dict[int, str]:
    """The key of each column that passes through. ``spellings`` has earlier sheets' keys by plain name."""
    names, keys = table.header.cells, dict[int, str]()
    filled = {index for row in table.body for index, cell in enumerate(row.cells) if cell}
    for index in sorted(filled - skipped):
        key = (names[index] if index < len(names) else "") or f"column_{index + 1}"
        key = spellings.get(plain_name(key), key)
        while key in taken or key in keys.values():
            key += "_column"
        keys[index] = key
    return keys


def _read_rows(
    path: Path, table: Table, text_at: int, omissions: Counter[str]
) -> Iterator[tuple[int, list[str]]]:
    """The rows that have text, each with its number among the data rows. The others are noted."""
    number = 0
    for place, cells, omission in table.body:
        # Exports that were joined, or printed by the page, repeat the header.
        if cells == table.header.cells:
            leave_out(path, place, "a repeated header", quote_cells(cells))
            continue
        number += 1
        text = cells[text_at] if text_at < len(cells) else ""
        if text and not is_error_value(text):
            check_length(text, f"{path}, {place}")
            yield number, cells
        elif cells or omission:
            reason = ERROR_VALUE if text else omission or _NO_TEXT
            omissions[reason] += 1
            leave_out(path, place, reason, quote_cells(cells))
