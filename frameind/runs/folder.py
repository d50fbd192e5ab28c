"""Finding and opening a run's folder, and replacing its files.

Every file is drafted before any takes its place, so a command that fails or is killed leaves a whole run.
"""

from __future__ import annotations

import filecmp
import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from frameind.errors import InputError
from frameind.formats import semeval
from frameind.formats.reading import without_collector
from frameind.lexicon import store
from frameind.lexicon.contents import Contents
from frameind.lexicon.edition import Edition
from frameind.lexicon.saved_steps import warn_of_erased
from frameind.lexicon.undoing import refuse_split
from frameind.outputs.choice import ANNOTATIONS, DOCUMENTS, FILLERS, LABELS, OUTPUTS, PARTS
from frameind.outputs.groups import read_similar
from frameind.outputs.left_out import LEFT_OUT, read_left_out
from frameind.outputs.writing import VIEWS
from frameind.runs import stored_text
from frameind.runs.annotations import CHECKSUM, hash_file, is_edited
from frameind.runs.text import ReadText, RunText, UseFinder
from frameind.storage.atomic import finish, keep_copy, together, write_bytes
from frameind.storage.permissions import copy_permissions

log = logging.getLogger(__name__)

METRICS = "metrics.json"
EXPORTED = ".corrections.sha256"
"""Of the corrections that the annotations and the exports follow."""
_FILES = (
    *store.FILES_IN_RUN,
    *(PARTS, LABELS, ANNOTATIONS, FILLERS, CHECKSUM),
    *(f"task-{task}.txt" for task in semeval.TASK_KEYS),
    *(*OUTPUTS["parquet"], *VIEWS, DOCUMENTS, LEFT_OUT, EXPORTED, METRICS),
)


class Opened(NamedTuple):
    home: Path
    """The lexicon's folder."""
    edition: Edition
    read_text: ReadText


def is_run(folder: Path) -> bool:
    """Whether it is the folder of a run that has a lexicon."""
    with suppress(OSError):  # A table may be open in a spreadsheet. What a reader needs comes before it.
        finish(folder, _FILES)
    return (folder / LABELS).is_file() and (folder / store.FOLDER).is_dir()


def is_exported(folder: Path, edition: Edition) -> bool:
    """Whether a run's files are known to follow these corrections."""
    return (folder / EXPORTED).is_file() and (folder / EXPORTED).read_bytes() == hash_steps(edition)


def locate(name: Path) -> tuple[Path, Path | None]:
    """A lexicon's folder, and that of the run that it lies in, if any."""
    name = name.expanduser()
    if is_run(name) and (name / store.INDEX).is_file():
        log.warning("%s is not the run's lexicon, which is in %s", name / store.INDEX, name / store.FOLDER)
        name = name / store.FOLDER
    home = store.locate(name)
    whole = home.absolute() if home.name == store.FOLDER else home.resolve()
    return home, whole.parent if whole.name == store.FOLDER and is_run(whole.parent) else None


def open_lexicon(name: Path) -> Opened:
    """A lexicon, with the text of the run that it lies in, if any."""
    home, run = locate(name)
    contents = store.read_contents(home)
    read_once = cache(lambda: read_text(run, contents) if run and (run / ANNOTATIONS).is_file() else None)
    written = stored_text.date_parts(run) if run else None

    def get_text() -> RunText | None:
        if run and written and stored_text.date_parts(run) not in (written, None):
            raise InputError(f"The text of {run} has changed since this lexicon was loaded. Load it again.")
        return read_once()

    edition = store.read_edition(home, contents, UseFinder(get_text) if run else None)
    refuse_split(edition, stored_text.read_exported_steps(run) if run and edition.steps else ())
    warn_of_erased(home, edition.steps)
    return Opened(home, edition, get_text)


@contextmanager
def replacing(folder: Path, *, keeps_edits: bool = False) -> Iterator[Path]:
    """Yield a folder to draft a run's files in. They replace those of ``folder``, all or none.

    Annotations that a user has edited are copied first, unless the drafts keep the edits.
    metrics.json goes first and comes back last: a folder that has it is complete.
    """
    with together(folder, _FILES) as drafts, without_collector():
        yield drafts
        old, new = folder / ANNOTATIONS, drafts / ANNOTATIONS
        has_edits = new.exists() and old.is_file() and is_edited(folder)
        if has_edits and not keeps_edits and not filecmp.cmp(old, new, shallow=False):
            log.warning(
                "%s is replaced. It may have been edited, so it is kept as %s", old, keep_copy(old).name
            )
        if new.exists():
            # Beside an earlier run's parts, new annotations count as edited, or export would drop them.
            is_foreign = (folder / LABELS).exists() and not (drafts / LABELS).exists()
            write_bytes(
                drafts / CHECKSUM, b"" if is_foreign or (has_edits and keeps_edits) else hash_file(new)
            )
        if not (folder / PARTS).exists():  # They hold the text that the annotations held alone.
            for table in drafts.glob(f"{PARTS}/*/*"):
                copy_permissions(old, table)
        if (drafts / METRICS).exists():
            (folder / METRICS).unlink(missing_ok=True)
    remove_stored_index(folder)


def remove_stored_index(folder: Path) -> None:
    """An earlier release's workbench kept a copy of the whole text, which must not outlast the text."""
    with suppress(OSError):
        (folder / ".workbench.sqlite").unlink()


def write_metrics(folder: Path, metrics: Mapping[str, Any]) -> None:
    write_bytes(folder / METRICS, json.dumps(metrics, indent=2).encode() + b"\n")


def read_text(folder: Path, contents: Contents) -> RunText:
    """``contents`` are those of the run's lexicon."""
    text = stored_text.read_text(folder, contents)
    return replace(text, similar=read_similar(folder / FILLERS), left_out=read_left_out(folder))


def hash_steps(edition: Edition) -> bytes:
    steps = [{**step.values, "slots": step.slots} if step.slots else step.values for step in edition.steps]
    return hashlib.sha256(json.dumps(steps).encode()).hexdigest().encode()
