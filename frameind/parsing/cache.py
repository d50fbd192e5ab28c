"""Parses on disk. SQLite makes each write atomic and lets several runs share the file."""

from __future__ import annotations

import json
import logging
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from frameind.storage.cache_use import mark_used

log = logging.getLogger(__name__)

FILE_BYTES = 64 << 20
"""Then the next file is begun, so that old parses can be evicted while new ones are in use."""


class ParseCache:
    """JSON values by text, in ``path``, ``path.1`` and so on. A fault there costs time and nothing else."""

    def __init__(self, path: Path | None) -> None:
        self.path = path

    def get(self, texts: Iterable[str]) -> dict[str, Any]:
        found, keys = dict[str, Any](), {text: _key(text) for text in texts}
        for path in reversed(self._list_files().values()):
            before = len(found)
            try:
                with closing(_connect(path)) as database:
                    for text in keys.keys() - found.keys():
                        query = "SELECT value FROM parses WHERE key = ?"
                        if row := database.execute(query, (keys[text],)).fetchone():
                            # zlib's checksum finds a damaged entry.
                            with suppress(zlib.error, TypeError, ValueError):
                                found[text] = json.loads(zlib.decompress(row[0]))
            except (OSError, sqlite3.DatabaseError) as error:
                self._recover(path, error)
            if len(found) > before:
                mark_used(path)
        return found

    def put(self, parses: Mapping[str, Any]) -> None:
        if (path := self.path) is None:
            return
        rows = [(_key(text), zlib.compress(json.dumps(parse).encode(), 1)) for text, parse in parses.items()]
        if files := self._list_files():
            with suppress(OSError):  # It has just been evicted.
                number, last = files.popitem()
                path = last if last.stat().st_size < FILE_BYTES else Path(f"{path}.{number + 1}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            mark_used(path)
            with closing(_connect(path)) as database, database:
                database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)
        except (OSError, sqlite3.DatabaseError) as error:
            self._recover(path, error)

    def _list_files(self) -> dict[int, Path]:
        """By their numbers, in order."""
        if self.path is None:
            return {}
        paths = self.path.parent.glob(f"{self.path.name}*")
        ends = ((path.name.removeprefix(self.path.name).lstrip(".") or "0", path) for path in paths)
        return dict(sorted((int(end), path) for end, path in ends if end.isdecimal()))

    def _recover(self, path: Path, error: Exception) -> None:
        if type(error) is sqlite3.DatabaseError:  # Its subclasses are for a full disk, a lock and the like.
            log.warning("%s is damaged (%s), so its texts are parsed again.", path, error)
            with suppress(OSError):
                path.unlink()
        else:
            log.warning("Parses are not cached in this run: %s: %s.", path, error)
            self.path = None


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=60)
    try:
        database.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB PRIMARY KEY, value BLOB)")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _key(text: str) -> bytes:
    return sha256(text.encode()).digest()
