"""Plain text: each file is a document."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from frameind.corpus import MadeUp, Sentence
from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.base import Source, reads, streams
from frameind.formats.paragraphs import unwrap
from frameind.left_out import leave_out

__all__ = ["read"]

EXTENSIONS = (".txt", ".text")


@reads("path", "encoding", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    return read_each(source, EXTENSIONS, lambda path, doc: read_plain(path, doc, source.encoding))


def read_plain(path: Path, doc: str, encoding: str | None) -> list[Sentence]:
    """Form feeds part its pages, as in what pdftotext writes."""
    text = decode(path, encoding)
    starts = [feed.end() for feed in re.finditer("\f", text)]
    return [Sentence(unwrap(text), doc=doc, predicates=None, pages=(0, *starts) if starts else ())]


def decode(path: Path, encoding: str | None) -> str:
    return files.read_text(path, encoding, limits.MAX_DOCUMENT_CHARACTERS)


def read_each(
    source: Source, extensions: Collection[str], read_file: Callable[[Path, str], list[Sentence]]
) -> Iterator[Sentence]:
    """Read each file, given its path and its document's name. A bad one is left out if others have text."""
    root = source.location()
    try:
        "".encode(source.encoding or "utf-8")
    except LookupError:
        raise InputError(
            f"data.encoding={source.encoding} is not a text encoding that Python knows."
        ) from None
    has_text = False
    faults: dict[Path, InputError] = {}
    for path in source.list_files(extensions):
        try:
            documents = read_file(path, MadeUp(files.document_name(path, root)))
        except InputError as fault:
            faults[path] = fault
        except OSError as fault:
            faults[path] = InputError(f"{path}: {fault.strerror}.")
        else:
            if any(document.text.strip() for document in documents):
                has_text = True
                yield from documents
            else:
                leave_out(path, "", "a file without text")
    is_all = not has_text and source.selected is None
    if is_all and len(faults) == 1:
        raise next(iter(faults.values()))
    for path, cause in faults.items():
        leave_out_file(path, cause)
    if is_all and faults:
        first = next(iter(faults.values()))
        raise InputError(f"{root}: none of the folder's files could be read. The first is {first}")


def leave_out_file(path: Path, fault: InputError) -> None:
    leave_out(path, "", "a file that cannot be read", detail=str(fault).removeprefix(str(path)).lstrip(":, "))
