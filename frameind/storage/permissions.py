"""Who may read a file that replaces another, and who may read the cache. Windows has no such modes."""

import os
import stat
from contextlib import suppress
from functools import reduce
from operator import or_
from pathlib import Path
from typing import NamedTuple

_HAS_MODES = os.name == "posix"
PRIVATE_FOLDER = 0o700 if _HAS_MODES else 0o777
"""On Windows, 0o700 would give a folder's files an access list that follows them out of it."""
_ACCESS_LIST = "system.posix_acl_access"


class Permissions(NamedTuple):
    status: os.stat_result
    access_list: bytes | None


def read_permissions(path: Path) -> Permissions | None:
    """None if there is no such file or folder."""
    if not (_HAS_MODES and path.exists()):
        return None
    access_list = None
    with suppress(OSError, AttributeError):  # It has none, or this is not Linux.
        access_list = os.getxattr(path, _ACCESS_LIST)
    return Permissions(path.stat(), access_list)


def set_permissions(path: Path, permissions: Permissions | None) -> None:
    """Set the mode and the access list, and the owner and the group as far as this user may."""
    if permissions is None:
        return
    wanted, mode = permissions.status, stat.S_IMODE(permissions.status.st_mode)
    for owner, group in ((-1, wanted.st_gid), (wanted.st_uid, -1)):
        with suppress(OSError):
            os.chown(path, owner, group)
    if permissions.access_list:
        with suppress(OSError):
            os.setxattr(path, _ACCESS_LIST, permissions.access_list)
    if path.stat().st_gid != wanted.st_gid:
        mode &= ~0o070 | (mode & 0o007) << 3  # Another group gets no more than everyone had.
    _set_mode(path, mode | 0o700 if path.is_dir() else mode)


def copy_permissions(old: Path, new: Path) -> None:
    """Give ``new`` the permissions of ``old``, and each file or folder inside it those of its namesake.

    A file without a namesake, such as a renamed frame's, is no more open than the old ones beside it.
    """
    if not (_HAS_MODES and old.exists() and old.is_dir() == new.is_dir()):
        return
    if new.is_dir():
        modes = [path.stat().st_mode for path in old.glob("[!.]*") if path.is_file()]
        allowed = reduce(or_, modes, 0o700) if modes else 0o777
        for inner in new.iterdir():
            if (old / inner.name).exists():
                copy_permissions(old / inner.name, inner)
            else:
                for file in filter(Path.is_file, (inner, *inner.rglob("*"))):
                    _set_mode(file, file.stat().st_mode & allowed & 0o777)
    set_permissions(new, read_permissions(old))


def is_shared(folder: Path) -> bool:
    """Whether a folder was set up for a group to write to.

    The group's right to write does not show that by itself, since many systems have a umask of 002.
    """
    if (permissions := read_permissions(folder)) is None:
        return False
    status, access_list = permissions
    is_for_group = (
        status.st_mode & stat.S_ISGID or status.st_gid != os.getegid() or not status.st_mode & 0o007
    )
    return bool(status.st_mode & stat.S_IWGRP and (is_for_group or access_list))


def close_folder(folder: Path, *, shared: bool) -> bool:
    """Close it to other users, except its group if it is ``shared``. False if it is another user's."""
    if not _HAS_MODES or (status := folder.stat()).st_uid != os.geteuid():
        return False
    _set_mode(folder, stat.S_IMODE(status.st_mode) & ~(0o007 if shared else 0o077))
    return True


def _set_mode(path: Path, mode: int) -> None:
    """A file system without modes shows the same one for every file, and may refuse to set even that."""
    if stat.S_IMODE(path.stat().st_mode) != mode:
        path.chmod(mode)
