"""PDF, Word, HTML, Markdown, e-mail and plain text files as one corpus, in which each file is a document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from frameind.corpus import Sentence
from frameind.errors import InputError
from frameind.formats import files, text
from frameind.formats.base import Source, reads, streams
from frameind.formats.documents.worker import FORMATS, Worker

__all__ = ["read"]

EXTENSIONS = (*text.EXTENSIONS, *FORMATS)
TO_CONVERT = {".doc": "the old Word format", ".odt": "OpenDocument", ".rtf": "RTF"}


@reads("path", "encoding", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    def read_file(path: Path, doc: str) -> list[Sentence]:
        extension = files.extension(path)
        if extension in TO_CONVERT:
            raise InputError(f"{path}: {TO_CONVERT[extension]} is not read. Save it as .docx or PDF.")
        if extension not in FORMATS:
            return text.read_plain(path, doc, source.encoding)
        parts, pages = worker.extract(path, source.encoding, source.language or "en")
        return [Sentence(part, doc=doc, offset=at, predicates=None, pages=pages) for at, part in parts]

    with closing(Worker()) as worker:
        yield from text.read_each(source, (*EXTENSIONS, *TO_CONVERT), read_file)
