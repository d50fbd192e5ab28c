"""When each entry of the cache was last used, and which entries a running job may need.

An entry's modification time is its last use. A running job holds a locked file that is named after the time
of its start, and whatever was used or written since then is spared. The system drops a killed job's lock.
"""

import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from frameind.storage.permissions import PRIVATE_FOLDER, close_folder, is_shared

PARTS = ("features", "parses", "parts", "downloads")
RECORDS = ".use"
_WITH_TEXT = ("features", "parses", "parts")
_OWN_NAMES = {*PARTS, RECORDS, "runs"}
# A cache may be read-only, or on a file system without locks. Nothing is evicted from such a one.
NO_LOCKS = (OSError, NotImplementedError)


def make_private(root: Path) -> None:
    """Create the cache if need be, and close it to other users, except a group that it was set up for.

    A folder that also holds other things keeps its mode, and the cache's parts in it are closed.
    """
    with suppress(OSError):  # It may be read-only.
        root.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        shared = is_shared(root)
        is_whole = all(path.name in _OWN_NAMES for path in root.iterdir())
        is_closed = is_whole and close_folder(root, shared=shared)
        for folder in (root / part for part in _WITH_TEXT):
            if not is_closed or folder.is_symlink():
                folder.mkdir(exist_ok=True)
                close_folder(folder, shared=shared)


def mark_used(*entries: Path) -> None:
    """Call this before looking for entries of one cache. Those that exist then last until the job ends."""
    if not entries:
        return
    root = next((folder.parent for folder in entries[0].parents if folder.name in PARTS), None)
    with ExitStack() as stack:
        if root is not None and (root / RECORDS).is_dir():
            with suppress(*NO_LOCKS):
                stack.enter_context(exclusively(root))
        for entry in entries:
            with suppress(OSError):
                os.utime(entry)


@contextmanager
def exclusively(root: Path) -> Iterator[None]:
    """Held for a moment to mark or remove an entry, so that the two never overlap."""
    from filelock import FileLock

    (root / RECORDS).mkdir(parents=True, exist_ok=True)
    with FileLock(root / RECORDS / "lock").acquire(timeout=60, poll_interval=0.005):
        yield


@contextmanager
def holding(root: Path) -> Iterator[None]:
    """Count this block as a running job."""
    from filelock import FileLock

    with ExitStack() as stack:
        with suppress(*NO_LOCKS), exclusively(root):
            # The time is the file system's, since the nodes that share it may differ in theirs.
            (probe := root / RECORDS / uuid.uuid4().hex).touch()
            lease = probe.rename(probe.with_name(f"{probe.stat().st_mtime_ns}-{probe.name}.job"))
            stack.callback(lease.unlink, missing_ok=True)
            stack.enter_context(FileLock(lease))
        yield


def find_earliest_start(root: Path) -> int | None:
    """When the oldest running job began, in nanoseconds. Call it inside ``exclusively``."""
    from filelock import FileLock

    for lease in sorted((root / RECORDS).glob("*.job")):
        try:
            with FileLock(lease, timeout=0):
                pass
        except OSError:  # It is locked, or another user's.
            return int(lease.name.partition("-")[0])
        lease.unlink(missing_ok=True)
    return None
