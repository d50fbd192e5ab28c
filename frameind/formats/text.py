"""Plain text: each file is a document."""

from __future__ import annotations

import logging
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from frameind.corpus import Sentence
from frameind.errors import InputError
from frameind.formats import files, folders
from frameind.formats.base import Source, reads, streams
from frameind.formats.limits import MAX_DOCUMENT_CHARACTERS
from frameind.formats.paragraphs import unwrap

__all__ = ["read"]

log = logging.getLogger(__name__)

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
    return files.read_text(path, encoding, MAX_DOCUMENT_CHARACTERS)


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
    faults: list[InputError] = []
    for path in folders.find_files(root, extensions):
        try:
            documents = read_file(path, files.document_name(path, root))
        except InputError as fault:
            faults.append(fault)
        except OSError as fault:
            faults.append(InputError(f"{path}: {fault.strerror}."))
        else:
            has_text = has_text or any(document.text.strip() for document in documents)
            yield from documents
    if len(faults) == 1 and not has_text:
        raise faults[0]
    for left_out in faults:
        log.warning("Left out %s", left_out)
    if faults and not has_text:
        raise InputError(f"{root}: none of the folder's files could be read. The first is {faults[0]}")
