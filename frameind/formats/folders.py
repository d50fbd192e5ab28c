"""Which of a folder's files are input."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from frameind.errors import InputError
from frameind.formats import files
from frameind.left_out import leave_out

OTHER_FORMAT = "a file of a format that is not read"
_SYSTEM_NAMES = (
    "__macosx",
    "thumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "@eadir",
    ".ds_store",
    "._*",
    "~$*",
    ".~lock.*",
    "_success",
    "_metadata",
    "_common_metadata",
    ".*.crc",
)
_OF_SPARK = ("_temporary", "_delta_log")
_MARKS_OF_A_RUN = (".hydra", "multirun.yaml")
_EXPORTS = ("conll09", "framenet", "lexicon", "left_out.csv", "parts")
"""A run's own folder may be the input, for its annotations or its tables, but these never are."""
_WRITTEN_BY_RUNS = (
    *("annotations.*", "fillers.json", "labels.json", "metrics.json", "report.html", "task-[12]*.txt"),
    *("analysis.csv", "arguments.csv", "documents.csv", "events.csv", "frames.csv", "sweep.csv"),
    *(*_EXPORTS, "lexicon.[0-9]*", "logs", "model", "wandb"),
)


@dataclass
class Listing:
    """A folder's files at any depth, by name. Lock files and what desktops leave are in neither list."""

    inputs: list[Path] = field(default_factory=list)
    others: list[tuple[Path, str]] = field(default_factory=list)
    """The files, folders and links that are no input, each with the reason."""

    def leave_out_others(self) -> None:
        for path, reason in sorted(self.others):
            leave_out(path, "", reason)


def list_folder(root: Path) -> Listing:
    """Links are followed, but no folder is listed twice."""
    listing, real_root = Listing(), root.resolve()
    seen: set[Path] = set()
    pending = deque([root])
    while pending:
        folder = pending.popleft()
        if (real := folder.resolve()) in real_root.parents or real in seen:
            target = "that is read anyway" if real in seen else "above the input"
            listing.others.append((folder, f"a link to a folder {target}"))
            continue
        seen.add(real)
        paths = sorted(folder.iterdir())
        was_a_run = any(path.name in _MARKS_OF_A_RUN for path in paths)
        written = () if not was_a_run else _EXPORTS if folder == root else _WRITTEN_BY_RUNS
        for path in paths:
            is_hidden = path.name.startswith(".") or path.name in _OF_SPARK
            if any(fnmatchcase(path.name.lower(), name) for name in _SYSTEM_NAMES) or (
                was_a_run and is_hidden
            ):
                continue
            if is_hidden:
                listing.others.append((path, "a hidden file or folder"))
            elif any(fnmatchcase(path.name, name) for name in written) or _is_a_report(path):
                listing.others.append((path, "a run's output"))
            elif path.is_file():
                listing.inputs.append(path)
            elif not path.is_dir():
                listing.others.append((path, "neither a file nor a folder, as a broken link is"))
            elif path.is_symlink():  # Links wait, so that a folder's files keep their own names.
                pending.append(path)
            else:
                pending.appendleft(path)
    listing.inputs.sort()
    return listing


def _is_a_report(path: Path) -> bool:
    """A run's report.html, wherever it was written or copied to. Users have reports of that name too."""
    if not fnmatchcase(path.name, "report*.html") or not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb"<title>(Frame lexicon|frameind)</title>", file.read(2048)))
    return False


def find_files(path: Path, extensions: Collection[str]) -> list[Path]:
    """The file itself, whatever its extension, or the folder's files that have one of these."""
    if not path.is_dir():
        return [path]
    listing, found = list_folder(path), []
    listing.leave_out_others()
    for file in listing.inputs:
        if files.extension(file) in extensions:
            found.append(file)
        else:
            leave_out(file, "", OTHER_FORMAT)
    if not found:
        raise InputError(f"{path}: the folder has no {' or '.join(extensions)} file.")
    return found
