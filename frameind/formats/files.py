"""Decoding and naming a corpus's files."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from frameind.errors import InputError
from frameind.formats.limits import MAX_FILE_BYTES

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


def tidy_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    """The stripped lines of a format without quoting, free of what an editor or a spreadsheet added."""
    for number, line in numbered_lines(path, encoding):
        line = line.lstrip("\ufeff").strip()  # Files that were joined keep their marks.
        if '"' in line or " \t" in line or "\t " in line:
            cells = (cell.strip(" ") or cell for cell in line.split("\t"))
            line = "\t".join(c[1:-1].replace('""', '"') if _QUOTED_CELL.fullmatch(c) else c for c in cells)
        yield number, line


def _first_bad_line(path: Path, codec: str) -> int:
    """Decoding runs a block ahead of the lines, so its error does not say."""
    try:
        with path.open(encoding=codec, errors="replace") as file:
            return next((n for n, line in enumerate(file, 1) if "\ufffd" in line or "\0" in line), 1)
    except UnicodeError:
        return 1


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
