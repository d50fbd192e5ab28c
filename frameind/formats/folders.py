"""Which of a folder's files are input."""

from __future__ import annotations

import logging
import re
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from frameind.errors import InputError

log = logging.getLogger(__name__)

_DOCUMENTS = {".doc", ".docx", ".htm", ".html", ".md", ".odt", ".ods", ".pdf", ".rtf", ".xls"}
_SYSTEM_NAMES = {"__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "@eadir"}
_MARKS_OF_A_RUN = (".hydra", "multirun.yaml")
_EXPORTS = ("conll09", "framenet", "lexicon")
"""A run's own folder may be the input, for its annotations or its tables, but these never are."""
_WRITTEN_BY_RUNS = (
    *("annotations.*", "fillers.json", "labels.json", "metrics.json", "report.html", "task-[12]*.txt"),
    *("analysis.csv", "arguments.csv", "events.csv", "frames.csv", "sweep.csv"),
    *(*_EXPORTS, "lexicon.[0-9]*", "logs", "model", "wandb"),
)


@dataclass
class Listing:
    """A folder's files at any depth, by name, without hidden and lock files and what desktops leave."""

    inputs: list[Path] = field(default_factory=list)
    outputs: list[Path] = field(default_factory=list)
    """What frameind wrote in a subfolder. Runs go under the current folder, which may be the input."""
    unfollowed: list[tuple[Path, str]] = field(default_factory=list)
    """Links, each with the reason."""


def list_folder(root: Path) -> Listing:
    """Links are followed, but no folder is listed twice."""
    listing, real_root = Listing(), root.resolve()
    seen: dict[Path, Path] = {}
    pending = deque([(root, False)])
    while pending:
        folder, is_output = pending.popleft()
        real = folder.resolve()
        if real in real_root.parents or seen.setdefault(real, folder) != folder:
            reason = f"is read as {seen[real]}" if real in seen else "leads to a folder above the input"
            listing.unfollowed.append((folder, reason))
            continue
        paths = sorted(folder.iterdir())
        was_a_run = any(path.name in _MARKS_OF_A_RUN for path in paths)
        written = () if not was_a_run else _EXPORTS if folder == root else _WRITTEN_BY_RUNS
        for path in paths:
            if path.name.startswith((".", "~$")) or path.name.lower() in _SYSTEM_NAMES:
                continue
            ours = is_output or any(fnmatchcase(path.name, name) for name in written)
            if path.is_file():
                (listing.outputs if ours or _is_a_report(path) else listing.inputs).append(path)
            elif not path.is_symlink() and path.is_dir():
                pending.appendleft((path, ours))
            elif path.is_dir() and not ours:
                # Links wait, so that a folder's files keep their own names.
                pending.append((path, ours))
            elif path.is_symlink() and not ours:
                listing.unfollowed.append((path, "leads to no file or folder"))
    listing.inputs.sort()
    listing.outputs.sort()
    return listing


def _is_a_report(path: Path) -> bool:
    """A run's report.html, wherever it was written or copied to. Users have reports of that name too."""
    if not fnmatchcase(path.name, "report*.html"):
        return False
    with suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb"<title>(Frame lexicon|frameind)</title>", file.read(2048)))
    return False


def find_files(path: Path, extensions: Collection[str]) -> list[Path]:
    """The file itself, whatever its extension, or the folder's files that have one of these."""
    if not path.is_dir():
        return [path]
    listing = list_folder(path)
    warn_of_unread(path, listing, extensions)
    if not (files := [file for file in listing.inputs if file.suffix.lower() in extensions]):
        raise InputError(f"{path}: the folder has no {' or '.join(extensions)} file.")
    others = _DOCUMENTS.difference(extensions)
    if unread := [file.name for file in listing.inputs if file.suffix.lower() in others]:
        hint = "" if ".pdf" in extensions else " data=documents reads PDF, Word, HTML and Markdown."
        log.warning(
            "%s: %d files of other formats are not read, such as %s.%s", path, len(unread), unread[0], hint
        )
    return files


def warn_of_unread(folder: Path, listing: Listing, extensions: Collection[str]) -> None:
    for link, reason in listing.unfollowed:
        log.warning("%s is left out: it %s.", link, reason)
    if outputs := [file for file in listing.outputs if file.suffix.lower() in extensions]:
        log.warning(
            "%s: %d files are taken for a run's output and not read, such as %s.",
            folder,
            len(outputs),
            outputs[0].relative_to(folder),
        )
