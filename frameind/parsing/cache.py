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


class ParseCache:
    """JSON values by text. Whatever goes wrong with the file costs time and nothing else."""

    def __init__(self, path: Path | None) -> None:
        self.path = path

    def get(self, texts: Iterable[str]) -> dict[str, Any]:
        found = {}
        if self.path is not None:
            mark_used(self.path)
        if self.path is not None and self.path.exists():
            try:
                with closing(_connect(self.path)) as database:
                    for text in texts:
                        row = database.execute(
                            "SELECT value FROM parses WHERE key = ?", (_key(text),)
                        ).fetchone()
                        # zlib's checksum finds a damaged entry.
                        with suppress(zlib.error, TypeError, ValueError):
                            found[text] = json.loads(zlib.decompress(row[0]))
            except (OSError, sqlite3.DatabaseError) as error:
                self._recover(self.path, error)
        return found

    def put(self, parses: Mapping[str, Any]) -> None:
        if self.path is None:
            return
        rows = [(_key(text), zlib.compress(json.dumps(parse).encode(), 1)) for text, parse in parses.items()]
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self.path)) as database, database:
                database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)
        except (OSError, sqlite3.DatabaseError) as error:
            self._recover(self.path, error)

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
