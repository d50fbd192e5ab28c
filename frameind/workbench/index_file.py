"""The index in a run's folder. It is made from the annotations and holds no work, so it may be deleted."""

from __future__ import annotations

import json
import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from importlib.metadata import distributions
from pathlib import Path

from frameind.corpus.views import to_part
from frameind.lexicon.contents import Contents
from frameind.outputs.choice import ANNOTATIONS, FILLERS, LABELS
from frameind.outputs.groups import read_similar
from frameind.runs.annotations import read_annotations
from frameind.runs.folder import is_run, read_text
from frameind.runs.text import RunText
from frameind.storage.atomic import atomically
from frameind.workbench.index import Index
from frameind.workbench.indexing import VERSION, write_index

log = logging.getLogger(__name__)

FILE = ".workbench.sqlite"
_SENTENCES_AT_ONCE = 2000
_SLOW_BYTES = 20 << 20


def open_index(run: Path, contents: Contents, dates: str | None, *, may_write: bool) -> Index:
    """The stored index if it fits the annotations. Otherwise a new one, stored if that is allowed."""
    path, similar, stamp = run / FILE, read_similar(run / FILLERS), _make_stamp(run)
    with suppress(sqlite3.DatabaseError, ValueError):
        database = _connect(path)
        if database.execute("SELECT content FROM facts WHERE name = 'stamp'").fetchone() == (stamp,):
            return Index(database, similar, dates)
        database.close()
    if (run / ANNOTATIONS).stat().st_size > _SLOW_BYTES:
        log.info("Indexing %s%s", run / ANNOTATIONS, ". This is done once." if may_write else " in memory.")
    if not may_write:
        return Index.of_text(replace(_read_text(run, contents), similar=similar), dates)
    with atomically(path) as draft:
        draft.touch(0o600)  # It has the whole text, so it is never open to more users than the annotations.
        try:
            with closing(sqlite3.connect(draft)) as database:
                database.execute("PRAGMA journal_mode = OFF")
                write_index(database, _read_text(run, contents))
                database.execute("INSERT INTO facts VALUES ('stamp', ?)", (stamp,))
                database.commit()
        except sqlite3.OperationalError as error:
            raise OSError(f"{path}: {error}") from None
    return Index(_connect(path), similar, dates)


def renew_stamp(run: Path) -> None:
    """After an export, which rewrites the annotations but changes none of the original labels."""
    with suppress(sqlite3.DatabaseError), closing(_connect(run / FILE, may_write=True)) as database, database:
        database.execute("UPDATE facts SET content = ? WHERE name = 'stamp'", (_make_stamp(run),))


def sign_files(folder: Path, names: Sequence[str]) -> list[tuple[int, int] | None]:
    """What shows that a file has changed, without reading it."""
    found = (path.stat() if path.is_file() else None for path in map(folder.joinpath, names))
    return [status and (status.st_size, status.st_mtime_ns) for status in found]


def _make_stamp(run: Path) -> str:
    release = next((found.version for found in distributions(name="frameind")), None)  # A checkout has none.
    return json.dumps([VERSION, release, sign_files(run, (ANNOTATIONS, LABELS))])


def _connect(path: Path, *, may_write: bool = False) -> sqlite3.Connection:
    """By its path, since SQLite refuses an address that has a host, as a Windows network path would."""
    if path.is_symlink() or not path.is_file():
        raise sqlite3.DatabaseError(f"{path} is not a plain file")
    database = sqlite3.connect(path.absolute(), check_same_thread=False)
    if not may_write:
        database.execute("PRAGMA query_only = ON")
    return database


def _read_text(run: Path, contents: Contents) -> RunText:
    if is_run(run):
        return read_text(run, contents)
    corpora = read_annotations(run, language := contents.provenance.language)
    return RunText.of_parts(map(to_part, corpora), language, counted=False)
