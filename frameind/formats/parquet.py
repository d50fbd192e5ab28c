"""Parquet, in and out. A row is what a line is in JSON Lines: a document, or a sentence with predicates."""

from __future__ import annotations

import datetime
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import files, folders, jsonl
from frameind.formats.base import Source, reads, streams
from frameind.formats.limits import MAX_FILE_BYTES

if TYPE_CHECKING:
    import pyarrow as pa

__all__ = ["read", "write"]

EXTENSIONS = (".parquet", ".pq")
_ROWS_AT_ONCE, _ROWS_OF_A_GROUP = 256, 4096
_LONGEST_ID = 64


@reads("path", "split", "column", "id_column", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    root = source.location()
    items = (
        (f"{path}, row {number}", f"{name}:{number}", record)
        for path in folders.find_files(root, EXTENSIONS)
        for name in [files.document_name(path, root)]
        for number, record in enumerate(_read_records(path, source.column or "text"), 1)
    )
    return jsonl.decode_items(items, source, flaws)


def write(corpus: Corpus, path: Path) -> None:
    starts = range(0, len(corpus.sentences), _ROWS_OF_A_GROUP)
    write_tables((tabulate(Corpus(corpus.sentences[n : n + _ROWS_OF_A_GROUP])) for n in starts), path)


def tabulate(corpus: Corpus) -> pa.Table:
    from frameind.formats.columns import to_table

    return to_table(corpus.sentences).drop_columns(["analysed", "pages"])


def write_tables(tables: Iterable[pa.Table], path: Path) -> None:
    """``tables`` are those of ``tabulate``."""
    from pyarrow import parquet

    schema = tabulate(Corpus([])).schema
    with path.open("wb") as file, parquet.ParquetWriter(file, schema, compression="zstd") as writer:
        for table in tables:
            writer.write_table(table)


def _read_records(path: Path, column: str) -> Iterator[dict[str, Any]]:
    from pyarrow import ArrowException, parquet

    files.check_size(path)
    with path.open("rb") as file:
        try:
            table = parquet.ParquetFile(file)
            groups = map(table.metadata.row_group, range(table.num_row_groups))
            if (size := max((group.total_byte_size for group in groups), default=0)) > MAX_FILE_BYTES:
                raise InputError(
                    f"{path}: a row group of {size:,} bytes is over the limit of {MAX_FILE_BYTES:,}."
                )
            keys, text = _name_columns(table.schema_arrow, path), files.plain_name(column)
            is_ours, done = {"predicates", "extra", "numerals"}.issubset(keys), 0
            for batch in table.iter_batches(_ROWS_AT_ONCE, columns=list(keys), use_threads=False):
                cells = [
                    _read_cells(batch[name], f"{path}, column {name!r}", done, files.plain_name(name) == text)
                    for name in keys
                ]
                for row in zip(*cells, strict=True):
                    record, done = dict(zip(keys.values(), row, strict=True)), done + 1
                    yield _restore(record, f"{path}, row {done}") if is_ours else _as_json(record)
        except InputError:
            raise
        except (ArrowException, OSError, ValueError, TypeError, OverflowError) as error:
            raise InputError(f"{path}: not a readable Parquet file ({str(error).splitlines()[0]}).") from None


def _name_columns(schema: pa.Schema, path: Path) -> dict[str, str]:
    """Each column's key. One that has only the name of a record's key gives way, as in a table."""
    from pyarrow import types

    keys: dict[str, str] = {}
    # pandas stores a frame's index, which is no column of the user's.
    for field in (field for field in schema if not field.name.startswith("__index_level_")):
        if (key := field.name) in keys:
            raise InputError(f"{path}: several columns are named {key!r}. Rename all but one.")
        items = getattr(field.type, "value_type", field.type)
        is_other = (key in ("tokens", "predicates") and not types.is_struct(items)) or (
            key == "offset" and not (types.is_integer(items) or types.is_floating(items))
        )
        while is_other and not types.is_null(items) and key in schema.names:
            key += "_column"
        keys[field.name] = key
    return keys


def _read_cells(column: pa.Array, where: str, before: int, is_text: bool) -> Iterator[Any]:
    for number, cell in enumerate(column, before + 1):
        try:
            value = cell.as_py()
            yield value.decode() if is_text and isinstance(value, bytes) else value
        except (ValueError, OverflowError) as error:
            cause = "the text is not UTF-8" if isinstance(error, UnicodeError) else error
            raise InputError(f"{where}, row {number}: {cause}.") from None


def _as_json(value: Any, nested: bool = False) -> Any:
    """A struct has a null for each key that only other rows have."""
    if isinstance(value, dict):
        return {key: _as_json(item, True) for key, item in value.items() if item is not None or not nested}
    if isinstance(value, list | tuple):
        return [_as_json(item, True) for item in value]
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, datetime.date | datetime.time):
        return str(value)
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if isinstance(value, bytes):  # A text or an id may be stored so. A picture is left out.
        try:
            return value.decode()
        except UnicodeDecodeError:
            return value.hex() if len(value) <= _LONGEST_ID else None
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _restore(row: dict[str, Any], where: str) -> dict[str, Any]:
    """The record of a row that ``write`` made. The analysis is left out, since loading does it again."""
    from frameind.formats.columns import ANALYSIS

    def restore(item: dict[str, Any]) -> dict[str, Any]:
        record = {
            key: list(map(restore, value))
            if key in ("predicates", "arguments", "tokens")
            else _as_json(value)
            for key, value in item.items()
            if value is not None and key != "extra" and key not in ANALYSIS
        }
        return record | json.loads(item.get("extra") or "{}")

    try:
        for bit, key in ((1, "id"), (2, "doc")):
            if (row["numerals"] or 0) & bit:
                row[key] = json.loads(row[key])
        return restore(row)
    except (ValueError, TypeError):
        raise InputError(
            f"{where}: an `extra` must be a JSON object, and `numerals` as it was written."
        ) from None
