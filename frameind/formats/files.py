"""Decoding and naming a corpus's files."""

from __future__ import annotations

import bz2
import gzip
import lzma
import os
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from backports import zstd

from frameind.errors import InputError
from frameind.formats.limits import MAX_FILE_BYTES, MAX_LINE_CHARACTERS

_OPENERS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": zstd.open,
}
_UNDECODED = re.compile("[\udc80-\udcff]")
# A spreadsheet's "tab-delimited text" has a cell in quotation marks if it holds one, or a comma.
_QUOTED_CELL = re.compile(r'"[^",]*(?:,|"")(?:[^"]|"")*"')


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


def check_size(path: Path, limit: int = MAX_FILE_BYTES) -> None:
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path}: {size:,} bytes is over the limit of {limit:,}. Split the file.")


def extension(path: Path) -> str:
    """In lower case, and without that of any compression: ``.txt`` for notes.TXT.gz."""
    return (Path(path.stem) if path.suffix.lower() in _OPENERS else path).suffix.lower()


def is_compressed(path: Path) -> bool:
    return path.suffix.lower() in _OPENERS


@contextmanager
def open_text(path: Path, encoding: str | None) -> Iterator[IO[str]]:
    """Open a text file, compressed or not. Line ends become line feeds, and bad bytes surrogates."""
    name = encoding or "utf-8"
    try:
        file = _OPENERS.get(path.suffix.lower(), open)(path, "rt", encoding=name, errors="surrogateescape")
    except LookupError:
        raise InputError(f"data.encoding={name} is not a text encoding that Python knows.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    try:
        with file:
            yield file
    except UnicodeError:
        raise EncodingError(str(path), name) from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise InputError(f"{path}: the file cannot be read, and may be damaged ({error}).") from None


def read_text(path: Path, encoding: str | None, limit: int) -> str:
    """A whole file's text, which may have up to ``limit`` characters."""
    return "".join(line for _, line in numbered_lines(path, encoding, limit))


def numbered_lines(
    path: Path, encoding: str | None, limit: int = MAX_FILE_BYTES
) -> Iterator[tuple[int, str]]:
    """``limit`` counts characters, since a small compressed file may hold any number of them."""
    check_size(path)
    number, left = 0, limit
    with open_text(path, encoding) as file:
        while line := file.readline(min(left + 1, MAX_LINE_CHARACTERS)):
            number, left = number + 1, left - len(line)
            if "\0" in line or (not line.isascii() and _UNDECODED.search(line)):
                raise EncodingError(f"{path}, line {number}", encoding or "utf-8")
            if left < 0:
                raise InputError(f"{path}: the document is over the limit of {limit:,} characters. Split it.")
            if len(line) == MAX_LINE_CHARACTERS:
                raise InputError(f"{path}, line {number}: over the limit of {len(line):,} characters.")
            yield number, line.removeprefix("\ufeff") if number == 1 else line


def tidy_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """The stripped lines of a format without quoting, free of what an editor or a spreadsheet added."""
    for number, line in numbered_lines(path, encoding):
        line = line.lstrip("\ufeff").strip()  # Files that were joined keep their marks.
        if '"' in line or " \t" in line or "\t " in line:
            cells = (cell.strip(" ") or cell for cell in line.split("\t"))
            line = "\t".join(c[1:-1].replace('""', '"') if _QUOTED_CELL.fullmatch(c) else c for c in cells)
        yield number, line


def count_flaw(flaws: Counter[str], kind: str, place: str) -> None:
    """Count a flaw under a name that says where the first of its kind is."""
    start = f"{kind} (first: "
    flaws[next((name for name in flaws if name.startswith(start)), f"{start}{place})")] += 1


def plain_name(name: str) -> str:
    """A column's, key's or sheet's name, without what differs between two people's spellings of it."""
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFKC", name)).strip().casefold()


def document_name(path: Path, root: Path) -> str:
    """A file's name, or its path within the folder that the user named."""
    name = path.name if path == root else path.relative_to(root).as_posix()
    return name.encode(errors="replace").decode()  # A name need not be valid UTF-8.
