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


@reads("path", "split", "column", "id_column", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    root = source.location()
    items = (
        (f"{path}, row {number}", f"{name}:{number}", record)
        for path in folders.find_files(root, EXTENSIONS)
        for name in [files.document_name(path, root)]
        for number, record in enumerate(_read_records(path), 1)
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


def _read_records(path: Path) -> Iterator[dict[str, Any]]:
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
            # pandas stores a frame's index, which is no column of the user's.
            names = [name for name in table.schema_arrow.names if not name.startswith("__index_level_")]
            is_ours = {"predicates", "extra", "numerals"}.issubset(names)
            for batch in table.iter_batches(_ROWS_AT_ONCE, columns=names, use_threads=False):
                yield from map(_restore if is_ours else _as_json, batch.to_pylist())
        except InputError:
            raise
        except (ArrowException, OSError, ValueError, TypeError, OverflowError) as error:
            raise InputError(f"{path}: not a readable Parquet file ({str(error).splitlines()[0]}).") from None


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
    if isinstance(
        value, bytes
    ):  # Some programs store text so. Anything else, such as a picture, is left out.
        try:
            return value.decode()
        except UnicodeDecodeError:
            return None
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _restore(row: dict[str, Any]) -> dict[str, Any]:
    """The record of a row that ``write`` made. The analysis is left out, since loading does it again."""
    from frameind.formats.columns import ANALYSIS

    for bit, key in ((1, "id"), (2, "doc")):
        if (row["numerals"] or 0) & bit:
            row[key] = json.loads(row[key])

    def restore(item: dict[str, Any]) -> dict[str, Any]:
        record = {
            key: list(map(restore, value))
            if key in ("predicates", "arguments", "tokens")
            else _as_json(value)
            for key, value in item.items()
            if value is not None and key != "extra" and key not in ANALYSIS
        }
        return record | json.loads(item.get("extra") or "{}")

    return restore(row)
