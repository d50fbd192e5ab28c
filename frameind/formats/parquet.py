"""Parquet as input. A row is what a line is in JSON Lines: a document, or a sentence with predicates."""

from __future__ import annotations

import datetime
import json
from collections import Counter
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.corpus import Sentence
from frameind.errors import InputError
from frameind.formats import files, jsonl
from frameind.formats.base import Source, reads, streams
from frameind.formats.limits import MAX_FILE_BYTES
from frameind.formats.partitions import read_partitions
from frameind.left_out import leave_out

if TYPE_CHECKING:
    import pyarrow as pa

__all__ = ["read"]

EXTENSIONS = (".parquet", ".pq")
_ROWS_AT_ONCE = 256
_ANALYSIS = ("negated", "hypothetical", "realisation", "filler", "content_head", "phrase", "numerals")
"""The fields of a run's annotations.parquet that loading works out again."""


@reads("path", "split", "encoding", "column", "id_column", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    return jsonl.decode_items(_read_items(source), source, flaws)


def _read_items(source: Source) -> Iterator[jsonl.Item]:
    root = source.location()
    for path in source.list_files(EXTENSIONS):
        name, partitions = files.document_name(path, root), read_partitions(path, root)
        for number, record in enumerate(_read_records(path, source), 1):
            yield (
                jsonl.Place(path, f"row {number}"),
                f"{name}:{number}",
                jsonl.add_partitions(record, partitions),
            )


def _read_records(path: Path, source: Source) -> Iterator[dict[str, Any]]:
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
            keys = _name_columns(table.schema_arrow, path)
            decoders = {name: _choose_decoder(table.schema_arrow.field(name), path, source) for name in keys}
            is_ours, done = {"predicates", "extra", "numerals"}.issubset(keys), 0
            for batch in table.iter_batches(_ROWS_AT_ONCE, columns=list(keys), use_threads=False):
                cells = [
                    _read_cells(batch[name], f"{path}, column {name!r}", done, decoders[name])
                    for name in keys
                ]
                for row in zip(*cells, strict=True):
                    record, done = dict(zip(keys.values(), row, strict=True)), done + 1
                    yield _restore(record, f"{path}, row {done}") if is_ours else record
        except InputError:
            raise
        except (ArrowException, OSError, ValueError, TypeError, OverflowError) as error:
            raise InputError(f"{path}: not a readable Parquet file ({str(error).splitlines()[0]}).") from None


def _name_columns(schema: pa.Schema, path: Path) -> dict[str, str]:
    """Each column's key. One that has only the name of a record's key gives way, as in a table."""
    from pyarrow import types

    keys: dict[str, str] = {}
    for field in schema:
        if field.name.startswith("__index_level_"):
            leave_out(path, f"column {field.name}", "a data frame's index without a name")
            continue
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


def _choose_decoder(field: pa.Field, path: Path, source: Source) -> Callable[[bytes], str | None]:
    """What becomes of a column's bytes, which may be text, an id or a picture."""
    from pyarrow import types

    name = files.plain_name(field.name)
    is_text = name == files.plain_name(source.column or "text")
    if not is_text and types.is_fixed_size_binary(field.type):
        return bytes.hex
    if is_text or source.encoding:
        return partial(bytes.decode, encoding=source.encoding or "utf-8")
    if name in (files.plain_name(source.id_column or "id"), "doc"):
        return bytes.hex
    if _has_bytes(field.type):
        leave_out(path, f"column {field.name}", "binary data, which data.encoding would read as text")
    return lambda _: None


def _has_bytes(kind: pa.DataType) -> bool:
    from pyarrow import types

    if types.is_dictionary(kind):
        return _has_bytes(kind.value_type)
    tests = types.is_binary, types.is_large_binary, types.is_binary_view, types.is_fixed_size_binary
    return any(test(kind) for test in tests) or any(
        _has_bytes(kind.field(n).type) for n in range(kind.num_fields)
    )


def _read_cells(
    column: pa.Array, where: str, before: int, decode: Callable[[bytes], str | None]
) -> Iterator[Any]:
    for number, cell in enumerate(column, before + 1):
        try:
            yield _as_json(cell.as_py(), decode)
        except UnicodeDecodeError as error:
            raise files.EncodingError(f"{where}, row {number}", error.encoding) from None
        except LookupError as error:
            raise InputError(f"data.encoding: {error}.") from None
        except (ValueError, OverflowError) as error:
            raise InputError(f"{where}, row {number}: {error}.") from None


def _as_json(value: Any, decode: Callable[[bytes], str | None]) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):  # A struct has a null for each key that only other rows have.
        return {key: _as_json(item, decode) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_as_json(item, decode) for item in value]
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, Decimal):
        number = int(value) if value == int(value) else float(value)
        return number if Decimal(str(number)) == value else f"{value:f}"
    return decode(value) if isinstance(value, bytes) else str(value)


def _restore(row: dict[str, Any], where: str) -> dict[str, Any]:
    """The record of a row that a run wrote. The analysis is left out, since loading does it again."""

    def restore(item: dict[str, Any]) -> dict[str, Any]:
        record = {
            key: list(map(restore, value)) if key in ("predicates", "arguments", "tokens") else value
            for key, value in item.items()
            if value is not None and key != "extra" and key not in _ANALYSIS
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
