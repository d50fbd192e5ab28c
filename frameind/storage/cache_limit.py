"""The cache's size limit, which is kept by evicting the entries that were used least recently."""

import json
import logging
import math
import os
import re
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from frameind.errors import InputError
from frameind.storage.atomic import write_bytes
from frameind.storage.cache_use import (
    NO_LOCKS,
    PARTS,
    RECORDS,
    exclusively,
    find_earliest_start,
    holding,
    make_private,
)

log = logging.getLogger(__name__)

DEFAULT_LIMIT = 20e9
_UNITS = {"k": 1, "m": 2, "g": 3, "t": 4}
# cache_dir may be a folder that holds other things, even under our parts' names. Ours are named by a hash.
_OURS = re.compile(r"[0-9a-f]{24}(\.sqlite.*)?|\.[0-9a-f]{32}\.partial")
_OUR_PARTS = re.compile(r"[0-9a-f]{24,}(\..*)?|\.[0-9a-f]{32}\.partial")


class Entry(NamedTuple):
    """A file or folder that is evicted whole. ``used`` is in nanoseconds."""

    used: int
    size: int
    path: Path


@contextmanager
def running(root: Path, limit: object = None) -> Iterator[None]:
    """Run a job on this cache, and then bring the cache within its limit. A ``limit`` replaces that."""
    make_private(root)
    if limit is not None:
        set_limit(root, limit)
    with holding(root):
        yield
        with suppress(*NO_LOCKS):
            _keep_within(root, read_limit(root))


def set_limit(root: Path, limit: object) -> None:
    """The cache remembers it, or the next run without the key would evict what a larger limit had kept."""
    typed = str(limit).strip().lower()
    if found := re.fullmatch(r"(\d+(?:\.\d+)?) ?([kmgt])(i?)b?", typed):
        size = float(found[1]) * (1024 if found[3] else 1000) ** _UNITS[found[2]]
    elif typed in ("0", "none"):
        size = math.inf if typed == "none" else 0
    else:
        raise InputError(f"cache_limit must be a size such as 500MB or 20GB, or none, not {limit!r}")
    if size != read_limit(root):
        write_bytes(root / RECORDS / "limit", str(size).encode())


def read_limit(root: Path) -> float:
    """In bytes, and infinite for no limit."""
    try:
        return float((root / RECORDS / "limit").read_bytes())
    except (OSError, ValueError):
        return DEFAULT_LIMIT


def list_entries(root: Path, part: str, folders: dict[str, int] | None = None) -> list[Entry]:
    """``folders`` gets the modification time of each folder that is listed."""
    ours = _OUR_PARTS if part == "parts" else _OURS
    paths = [path for path in _list(root / part, folders) if ours.fullmatch(path.name)]
    # Features are filed by model and then by output, and are evicted a shard at a time.
    for _ in range(2 if part == "features" else 0):
        paths = [inner for path in paths for inner in (_list(path, folders) if _is_folder(path) else [path])]
    return [_measure(path, folders) for path in paths]


def evict(root: Path, limit: float) -> int:
    """Remove entries until the rest fit ``limit`` or belong to running jobs. Returns the rest's size."""
    folders: dict[str, int] = {}
    entries = sorted(entry for part in PARTS for entry in list_entries(root, part, folders))
    size = sum(entry.size for entry in entries)
    for entry in entries:
        if size <= limit:
            break
        with exclusively(root):
            start = find_earliest_start(root) or math.inf
            if entry.used >= start:
                break
            if _measure(entry.path).used == entry.used and _remove(entry.path):
                size -= entry.size
    write_bytes(root / RECORDS / "size.json", json.dumps([size, folders]).encode())
    return size


def clear(root: Path) -> int:
    """Remove all that no running job needs. Returns the size of what is left."""
    size = evict(root, -1)
    with exclusively(root):
        if find_earliest_start(root) is not None:
            return size
        for folder in (root / "features").glob("*"):
            if _OURS.fullmatch(folder.name):
                shutil.rmtree(folder, ignore_errors=True)
        (root / RECORDS / "size.json").unlink(missing_ok=True)
        with suppress(OSError):  # Windows keeps an open file.
            (root / RECORDS / "lock").unlink()
    return size


def _keep_within(root: Path, limit: float) -> None:
    if limit == math.inf or _recall_size(root) <= limit:
        return
    if (size := evict(root, limit)) > limit:
        log.warning(
            "The cache keeps %s, over its limit of %s, since this run or others that are running used that "
            "much. A later run evicts it, unless you raise cache_limit.",
            *map(format_size, (size, limit)),
        )


def format_size(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:,.1f} MB"


def _recall_size(root: Path) -> float:
    """The last count if no folder has changed since, and else infinity. It lists no folder.

    Every write changes one: files are renamed into place, and SQLite makes a journal.
    """
    try:
        size, folders = json.loads((root / RECORDS / "size.json").read_bytes())
        return size if all(_changed(Path(name)) == time for name, time in folders.items()) else math.inf
    except (OSError, ValueError, TypeError, AttributeError):
        return math.inf


def _changed(folder: Path) -> int:
    try:
        return folder.stat().st_mtime_ns
    except OSError:
        return 0


def _list(folder: Path, folders: dict[str, int] | None) -> list[Path]:
    if folders is not None:
        folders[str(folder.absolute())] = _changed(folder)
    try:
        return list(folder.iterdir())
    except OSError:  # A running job renames its drafts.
        return []


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)  # noqa: PTH112, PTH114 (these never raise)


def _measure(path: Path, folders: dict[str, int] | None = None) -> Entry:
    if _is_folder(path):
        inside = [_measure(inner, folders) for inner in _list(path, folders)]
        return Entry(max([_changed(path), *(e.used for e in inside)]), sum(e.size for e in inside), path)
    try:
        status = path.lstat()
    except OSError:
        return Entry(0, 0, path)
    return Entry(status.st_mtime_ns, status.st_size, path)


def _remove(path: Path) -> bool:
    try:
        if _is_folder(path):  # Renamed first, so that no job finds half of it.
            shutil.rmtree(path.rename(path.with_name(f".{uuid.uuid4().hex}.partial")))
        else:
            path.unlink(missing_ok=True)
    except OSError:  # It is another user's.
        return False
    return True
