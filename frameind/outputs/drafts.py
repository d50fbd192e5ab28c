"""What each part of a large run leaves on disk, to be joined into the run's files.

A draft has a head, which is a small summary, and a body. A file's layout comes from all the heads, and
then the bodies pass through one by one. A small run joins its single draft in the same way.
"""

from __future__ import annotations

import os
import pickle
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from frameind.errors import InputError
from frameind.storage.cache_use import mark_used


@dataclass(frozen=True)
class Drafts:
    folder: Path
    parts: int

    def of_part(self, number: int) -> Path:
        return self.folder / str(number)

    def heads(self, name: str) -> Iterator[Any]:
        return (self._read(number, f"{name}.head") for number in range(self.parts))

    def bodies(self, name: str) -> Iterator[Any]:
        return (self._read(number, f"{name}.body") for number in range(self.parts))

    def _read(self, number: int, name: str) -> Any:
        try:
            return pickle.loads((self.of_part(number) / name).read_bytes())
        except (FileNotFoundError, pickle.UnpicklingError, EOFError) as error:
            shutil.rmtree(self.of_part(number), ignore_errors=True)
            raise InputError(
                f"{self.of_part(number) / name} is missing or damaged. The same command makes it again."
            ) from error


def save_draft(folder: Path, name: str, head: Any, body: Any) -> None:
    for kind, content in (("head", head), ("body", body)):
        (folder / f"{name}.{kind}").write_bytes(pickle.dumps(content))


@contextmanager
def open_drafts(folder: Path, parts: int) -> Iterator[Drafts]:
    """The folder stays only if the run is cut short, so that the same command goes on from there.

    Drafts are pickles, so they are taken only from a folder that no other user can write to.
    """
    mark_used(folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as stack:
        is_own = os.name != "posix" or (folder.lstat().st_uid, folder.lstat().st_mode & 0o022) == (
            os.getuid(),
            0,
        )
        is_free = False
        with suppress(Timeout):
            is_free = is_own and bool(stack.enter_context(FileLock(folder / "lock", timeout=0)))
        if not is_free:
            (folder := folder.with_name(uuid.uuid4().hex)).mkdir(mode=0o700)
        yield Drafts(folder, parts)
        shutil.rmtree(folder, ignore_errors=True)
