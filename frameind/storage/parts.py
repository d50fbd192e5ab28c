"""The parts of a text that the cache keeps, analysed or labelled."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Protocol

from frameind.storage.atomic import atomically
from frameind.storage.cache_use import mark_used

_CHECKSUM = "sha256"


class Writable(Protocol):
    def write(self, folder: Path) -> None: ...


def locate_entry(cache_dir: Path, *settings: object) -> Path:
    """A folder whose name also changes with frameind's own code, since that decides what a part holds."""
    name = sha256(repr((_hash_code(), *settings)).encode(errors="backslashreplace")).hexdigest()[:32]
    return cache_dir.absolute() / "parts" / name


def fill_entry(folder: Path, make: Callable[[], Writable]) -> None:
    """Write what ``make`` gives, unless the folder has it already and is sound."""
    mark_used(folder)
    if _is_sound(folder):
        return
    part = make()
    if not _is_sound(folder):  # Another run may have been quicker, and be reading it.
        with atomically(folder) as draft:
            part.write(draft)
            (draft / _CHECKSUM).write_bytes(hash_part(draft))


def hash_part(folder: Path) -> bytes:
    return sha256(b"".join(map(Path.read_bytes, sorted(folder.glob("*.parquet"))))).hexdigest().encode()


def _is_sound(folder: Path) -> bool:
    return (folder / _CHECKSUM).is_file() and (folder / _CHECKSUM).read_bytes() == hash_part(folder)


@cache
def _hash_code() -> str:
    root = Path(__file__).parents[1]
    patterns = "**/*.py", "parsing/**/*.json", "parsing/**/*.gz", "models/referents/model.json"
    files = sorted(path for pattern in patterns for path in root.glob(pattern))
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest() + version("simplemma")
