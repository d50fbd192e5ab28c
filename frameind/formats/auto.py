"""Picking a reader from a file's extension or a folder's contents."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.formats import (
    conllu,
    demo,
    documents,
    folders,
    jsonl,
    latvian,
    parquet,
    semeval,
    semeval_tasks,
    table,
    text,
)
from frameind.formats.base import Reader, Source

log = logging.getLogger(__name__)

READERS = {
    "text": text.read,
    "documents": documents.read,
    "jsonl": jsonl.read,
    "table": table.read,
    "parquet": parquet.read,
    "conllu": conllu.read,
    "latvian": latvian.read,
}
_BY_EXTENSION = {
    extension: name for name, reader in READERS.items() for extension in vars(reader)["extensions"]
} | dict.fromkeys(text.EXTENSIONS, "text")
_KNOWN = f"frameind reads {', '.join(_BY_EXTENSION)}"
_PROSE = ("documents", "text")
_LARGEST_STRAY_BYTES = 20_000_000


def read(source: Source) -> Corpus:
    return choose(source)(source)


def choose(source: Source) -> Reader:
    if any(getattr(source, key) for key in ("sentences", *semeval.TASK_KEYS.values())):
        return semeval.read
    if source.path is None:
        return demo.read
    path = source.location()
    if path.is_dir():
        return _choose_for_folder(path, source)
    name = _format_of(path) if path.suffix else "text"
    if name is None:
        raise InputError(f"{path}: {_KNOWN}. Save it as one of them, or name its format, as in data=text.")
    return semeval.read if name == "text" and semeval_tasks.is_task_file(path) else READERS[name]


def _format_of(path: Path) -> str | None:
    extension = path.suffix.lower()
    return "documents" if extension in documents.TO_CONVERT else _BY_EXTENSION.get(extension)


def _choose_for_folder(path: Path, source: Source) -> Reader:
    if (path / "luIndex.xml").exists():
        raise InputError(f"{path} is FrameNet. Choose data=framenet_fulltext or data=framenet_exemplars.")
    has_tasks = (path / "sentences.conll").exists() and any(path.glob("*/task-*.txt"))
    if has_tasks or any(path.glob("dep-stx/*.conll.txt")):
        return semeval.read
    listing = folders.list_folder(path)
    found: dict[str, list[Path]] = {}
    for file in listing.inputs:
        if name := _format_of(file):
            found.setdefault(name, []).append(file)
    if not found:
        folders.warn_of_unread(path, listing, _BY_EXTENSION)
        raise InputError(f"{path}: the folder has no file to read; {_KNOWN}.")
    if any(map(semeval_tasks.is_task_file, found.get("text", [])[:5])):
        return semeval.read
    prose = "documents" if "documents" in found else "text"
    texts = [file for name in _PROSE for file in found.get(name, ()) if file.stem.lower() != "readme"]
    records = {name: files for name, files in found.items() if name not in _PROSE}
    if "parquet" in records and (texts or len(records) > 1):  # It is most often a copy of the other files.
        if (first := records.pop("parquet")[0]).name != "annotations.parquet":
            log.warning("%s: Parquet files, such as %s, are read only with data=parquet.", path, first.name)
    elif "parquet" in records:
        return parquet.read
    if not records or _are_stray(records, texts, source):
        return READERS[prose]
    # PDFs and the like beside a table are taken for its manual, with a warning.
    names = sorted([*records, prose] if "text" in found else records)
    if len(names) > 1:
        choices = " or ".join(f"data={name}" for name in sorted({*names, *[prose] * bool(texts)}))
        raise InputError(
            f"{path}: the folder has files of several formats. Choose {choices}, or name one file."
        )
    return READERS[names[0]]


def _are_stray(records: dict[str, list[Path]], texts: Sequence[Path], source: Source) -> bool:
    """Whether the tables and the like among a folder's documents are few and no corpus. If so, warn."""
    files = [(name, file) for name in records for file in records[name]]
    if source.column or source.id_column or source.sheet or source.split or len(files) > len(texts):
        return False
    if sum(file.stat().st_size for _, file in files) > _LARGEST_STRAY_BYTES:
        return False
    faults = []
    for name, file in files:
        try:
            if READERS[name](replace(source, path=file)).sentences:
                return False
            faults.append(f"{file}: it is empty.")
        except InputError as fault:
            faults.append(str(fault))
    log.warning(
        "%s: its documents are read, and %d other files are not, such as %s",
        source.path,
        len(faults),
        faults[0],
    )
    return True
