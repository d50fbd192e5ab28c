"""Writing a file, a folder or a set of them so that it appears whole or not at all.

A draft lies in a folder that no other user can open, and takes the permissions of what it replaces.
"""

import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from frameind.storage.cache_use import NO_LOCKS
from frameind.storage.permissions import PRIVATE_FOLDER, copy_permissions, read_permissions, set_permissions

PENDING = ".frameind-pending"
"""A folder of finished drafts that have yet to take their places."""
CLAIM = ".frameind-claim"


@contextmanager
def atomically(path: Path, like: Path | None = None) -> Iterator[Path]:
    """Yield a path to make a file or folder at. It replaces ``path`` if the block succeeds.

    If there is nothing to replace, it gets the permissions of ``like``, or else the usual ones.
    """
    with _staging(path.parent) as staging:
        with naming_errors(path):
            yield staging / path.name
        copy_permissions(path if like is None or path.exists() else like, staging / path.name)
        _replace(staging / path.name, path)


def write_bytes(path: Path, content: bytes) -> None:
    with atomically(path) as draft:
        draft.write_bytes(content)


def write_durably(path: Path, content: bytes, like: Path) -> None:
    """It is on the disk when this returns. A new file gets the permissions of ``like``."""
    with atomically(path, like) as draft, draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    # The rename lasts once the folder is written. Windows and some network drives refuse that, but by now
    # the file is in place, so the write must not be reported as failed.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def together(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Yield an empty folder to draft any of ``names`` in. They replace their namesakes in ``folder``.

    One rename commits them all. If the process dies after that, ``finish`` puts the rest in place, so a
    reader that calls it first finds all of the old files or all of the new.
    """
    finish(folder, names)
    if (folder / PENDING).exists():
        raise FileExistsError(f"{folder / PENDING} holds files of an interrupted command. Run that again.")
    remove_abandoned(folder)
    before = {name: read_permissions(folder / name) for name in names}
    with _staging(folder) as staging, _claiming(staging):
        yield staging
        for draft in (staging / name for name in names):
            if draft.is_file():
                with naming_errors(draft), draft.open("rb+") as file:
                    os.fsync(file.fileno())
        for name in names:
            if (staging / name).exists() and not (folder / name).exists():  # The block removed the old one.
                set_permissions(staging / name, before[name])
        copy_permissions(folder, staging)
        staging.rename(folder / PENDING)
        finish(folder, names)


def finish(folder: Path, names: Sequence[str]) -> None:
    """Put in place, in this order, those of ``names`` that ``together`` has committed."""
    pending = folder / PENDING
    if not pending.is_dir() or pending.is_symlink():
        return
    for name in names:
        if (pending / name).exists():
            (folder / name).parent.mkdir(exist_ok=True)
            with suppress(FileNotFoundError):  # Another reader was quicker.
                _replace(pending / name, folder / name)
        shutil.rmtree(_former(pending / name), ignore_errors=True)
    for parent in sorted({(pending / name).parent for name in names} | {pending}, reverse=True):
        with suppress(OSError):
            parent.rmdir()


def keep_copy(path: Path) -> Path:
    """Copy ``notes.txt`` to the first free one of ``notes.1.txt``, ``notes.2.txt`` and so on."""
    copies = (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))
    copy = next(copy for copy in copies if not copy.exists())
    with atomically(copy, like=path) as draft:
        shutil.copyfile(path, draft)
    return copy


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A temporary folder inside ``folder``. Errors name the files that its drafts stand for."""
    folder.mkdir(parents=True, exist_ok=True)
    staging = folder / f".{uuid.uuid4().hex}.partial"
    try:
        staging.mkdir(PRIVATE_FOLDER)
        yield staging
    except OSError as error:
        if error.filename:
            error.filename = str(error.filename).replace(str(staging), str(folder))
        raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _claiming(staging: Path) -> Iterator[None]:
    """A lock beside it shows that its process is alive, on a file system that has locks."""
    from filelock import FileLock

    with ExitStack() as stack:
        stack.callback((claim := staging.with_suffix(CLAIM)).unlink, missing_ok=True)
        with suppress(*NO_LOCKS):
            stack.enter_context(FileLock(claim))
        yield


def remove_abandoned(folder: Path) -> None:
    """The drafts of a process that was killed may be as large as a run."""
    from filelock import FileLock

    for claim in folder.glob(f".*{CLAIM}"):
        with suppress(*NO_LOCKS):  # A timeout is one of them.
            with FileLock(claim, timeout=0):
                shutil.rmtree(claim.with_suffix(".partial"), ignore_errors=True)
            claim.unlink(missing_ok=True)


@contextmanager
def naming_errors(path: Path) -> Iterator[None]:
    """An error in writing, such as a full disk, names no file by itself."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise


def _replace(draft: Path, path: Path) -> None:
    former = _former(draft)
    try:
        if draft.is_dir() and path.is_dir():
            path.rename(former)  # A rename cannot overwrite a folder that holds files.
        draft.replace(path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        if former.exists() and not path.exists():
            former.rename(path)


def _former(draft: Path) -> Path:
    return draft.with_name(f"{draft.name}.former")
