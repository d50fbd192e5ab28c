"""Temporary folders for a user's text."""

import os
import shutil
import tempfile
import uuid
import weakref
from contextlib import suppress
from pathlib import Path
from typing import Any

from frameind.storage.atomic import CLAIM, remove_abandoned
from frameind.storage.cache_use import NO_LOCKS
from frameind.storage.parts import Writable


class Scratch:
    """A private folder that lasts as long as this object. If its process is killed, the next removes it."""

    def __init__(self) -> None:
        from filelock import FileLock

        remove_abandoned(home := Path(tempfile.gettempdir()))
        self.path = home / f".frameind-{uuid.uuid4().hex}.partial"
        claim = FileLock(self.path.with_suffix(CLAIM), thread_local=False)
        with suppress(*NO_LOCKS):
            claim.acquire()
        weakref.finalize(self, _remove, self.path, claim, os.getpid())
        self.path.mkdir(0o700)

    def keep(self, part: Writable) -> Path:
        part.write(folder := Path(tempfile.mkdtemp(dir=self.path)))
        return folder


def _remove(folder: Path, claim: Any, owner: int) -> None:
    if os.getpid() == owner:  # A forked process has a copy of the object.
        shutil.rmtree(folder, ignore_errors=True)
        claim.release()
        with suppress(OSError):
            folder.with_suffix(CLAIM).unlink()
