"""Finding a corpus's files and decoding them."""

from __future__ import annotations

import codecs
import logging
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from frameind.errors import InputError
from frameind.formats.limits import MAX_FILE_BYTES

log = logging.getLogger(__name__)

_DOCUMENTS = {".doc", ".docx", ".htm", ".html", ".md", ".odt", ".ods", ".pdf", ".rtf", ".xls"}
_SYSTEM_NAMES = {"__macosx", "thumbs.db", "desktop.ini", "$recycle.bin", "@eadir"}


class EncodingError(InputError):
    def __init__(self, place: str, encoding: str) -> None:
        super().__init__(place, encoding)
        self.place, self.encoding = place, encoding

    def __str__(self) -> str:
        return (
            f"{self.place}: not {self.encoding} text. Save it as UTF-8, "
            "or name its encoding, such as data.encoding=cp1252 or data.encoding=utf-16."
        )


def expanded(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on "~$report.xlsx")


def visible_files(folder: Path) -> list[Path]:
    """The files at any depth, by name, without hidden and lock files, what desktops leave, and our runs."""

    def visible(name: str) -> bool:
        return not name.startswith((".", "~$")) and name.lower() not in _SYSTEM_NAMES

    paths = list(folder.rglob("*"))
    files = (path for path in paths if all(map(visible, path.relative_to(folder).parts)))
    # Runs are written under the current folder, which may be the input.
    runs = {path.parent for path in paths if path.name in (".hydra", "multirun.yaml")} - {folder}
    return sorted(path for path in files if path.is_file() and runs.isdisjoint(path.parents))


def find(path: Path, extensions: Collection[str]) -> list[Path]:
    """The file itself, whatever its extension, or the folder's files that have one of these."""
    if not path.is_dir():
        return [path]
    visible = visible_files(path)
    files = [file for file in visible if file.suffix.lower() in extensions]
    if not files:
        raise InputError(f"{path}: the folder has no {' or '.join(extensions)} file.")
    if unread := [file.name for file in visible if file.suffix.lower() in _DOCUMENTS.difference(extensions)]:
        log.warning("%s: %d files of other formats are not read, such as %s.", path, len(unread), unread[0])
    return files


def check_size(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path}: {size:,} bytes is over the limit of {limit:,}. Split the file.")


def numbered_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """Lines with their numbers. Every kind of line end becomes a line feed."""
    name = encoding or "utf-8"
    check_size(path)
    try:
        codec = "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name
        with path.open(encoding=codec) as file:
            for number, line in enumerate(file, 1):
                if "\0" in line:
                    raise EncodingError(f"{path}, line {number} has a NUL character", name)
                yield number, line
    except LookupError:
        raise InputError(f"data.encoding={name} is not a text encoding that Python knows.") from None
    except UnicodeError:
        raise EncodingError(f"{path}, line {_first_bad_line(path, codec)}", name) from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def _first_bad_line(path: Path, codec: str) -> int:
    """Decoding runs a block ahead of the lines, so its error does not say."""
    try:
        with path.open(encoding=codec, errors="replace") as file:
            return next((n for n, line in enumerate(file, 1) if "\ufffd" in line or "\0" in line), 1)
    except UnicodeError:
        return 1


def document_name(path: Path, root: Path) -> str:
    """A file's name, or its path within the folder that the user named."""
    name = path.name if path == root else path.relative_to(root).as_posix()
    return name.encode(errors="replace").decode()  # A name need not be valid UTF-8.
