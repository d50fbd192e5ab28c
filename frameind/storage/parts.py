"""The files in which a large run keeps its parts, under the cache."""

from __future__ import annotations

from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from frameind.errors import InputError
from frameind.storage.atomic import write_bytes

if TYPE_CHECKING:
    import pyarrow as pa


def name_entry(*settings: object) -> str:
    """A name that also changes with frameind's own code, since that decides what a part holds."""
    return sha256(repr((_hash_code(), *settings)).encode(errors="backslashreplace")).hexdigest()[:32]


def write_table(table: pa.Table, path: Path) -> bytes:
    """Returns the file's content."""
    from pyarrow import BufferOutputStream, parquet

    parquet.write_table(table, sink := BufferOutputStream(), write_statistics=False, write_page_checksum=True)
    write_bytes(path, content := sink.getvalue().to_pybytes())
    return content


def read_table(path: Path) -> pa.Table:
    from pyarrow import ArrowException, parquet

    try:
        with parquet.ParquetFile(path, page_checksum_verification=True) as file:
            return file.read(use_threads=False)
    except (ArrowException, OSError) as error:
        raise InputError(
            f"{path} is missing or damaged. The same command makes it again.\n"
            "Either the cache was cleared during the run, or its nodes do not share one cache_dir."
        ) from error


@cache
def _hash_code() -> str:
    root = Path(__file__).parents[1]
    files = sorted([*root.rglob("*.py"), *root.glob("parsing/**/*.json"), *root.glob("parsing/**/*.gz")])
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest() + version("simplemma")
