"""Picking a reader from a file's extension or a folder's contents."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import (
    conllu,
    demo,
    documents,
    files,
    folders,
    jsonl,
    latvian,
    parquet,
    semeval,
    semeval_tasks,
    table,
    text,
)
from frameind.formats.base import Reader, Source, reads, streams
from frameind.left_out import collect, leave_out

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
_NOTICE = re.compile(r"(readme|licen[cs]e|changelog|contributing)\.", re.IGNORECASE)
_LARGEST_STRAY_BYTES, _STRAYS_PER_DOCUMENT = 20_000_000, 2


def read(source: Source) -> Corpus:
    return choose(source)(source)


def choose(source: Source) -> Reader:
    if any(getattr(source, key) for key in ("sentences", *semeval.TASK_KEYS.values())):
        return semeval.read
    if source.path is None:
        return demo.read
    path = source.location()
    if path.is_dir():
        return _choose_for_folder(path, source.encoding)
    name = _format_of(path) if files.extension(path) else "text"
    if name is None:
        raise InputError(f"{path}: {_KNOWN}. Save it as one of them, or name its format, as in data=text.")
    return (
        semeval.read
        if name == "text" and semeval_tasks.is_task_file(path, source.encoding)
        else READERS[name]
    )


def _format_of(path: Path) -> str | None:
    extension = files.extension(path)
    return "documents" if extension in documents.TO_CONVERT else _BY_EXTENSION.get(extension)


def _choose_for_folder(path: Path, encoding: str | None) -> Reader:
    if (path / "luIndex.xml").exists():
        raise InputError(f"{path} is FrameNet. Choose data=framenet_fulltext or data=framenet_exemplars.")
    has_tasks = (path / "sentences.conll").exists() and any(path.glob("*/task-*.txt"))
    if has_tasks or any(path.glob("dep-stx/*.conll.txt")):
        return semeval.read
    found = _sort_by_format(folders.list_folder(path).inputs)
    if any(semeval_tasks.is_task_file(file, encoding) for file in found.get("text", [])[:5]):
        return semeval.read
    if found and set(found) <= set(_PROSE):
        return READERS["documents" if "documents" in found else "text"]
    return READERS[next(iter(found))] if len(found) == 1 else read_mixed


def _sort_by_format(paths: Iterable[Path]) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for path in paths:
        if name := _format_of(path):
            found.setdefault(name, []).append(path)
    return found


@reads("path", "encoding", "column", "id_column", "sheet", "quoting", "split")
@streams
def read_mixed(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    """A folder of several formats: its documents, and then its tables and other records."""
    root = source.location()
    listing = folders.list_folder(root)
    listing.leave_out_others()
    for path in filterfalse(_format_of, listing.inputs):
        leave_out(path, "", folders.OTHER_FORMAT)
    if not (found := _sort_by_format(listing.inputs)):
        raise InputError(f"{root}: the folder has no file to read; {_KNOWN}.")
    prose = sorted(path for name in _PROSE for path in found.pop(name, ()))
    if all(_NOTICE.match(path.name) for path in prose):
        for path in prose:
            leave_out(path, "", "a notice beside tables or records, such as a README")
        found = _without_copies(found, root)
    else:
        found = {"documents": prose, **_without_copies(_without_strays(found, source, len(prose)), root)}
    for name, paths in found.items():
        reader, own = READERS[name], replace(source, selected=tuple(paths))
        yield from stream(own, flaws) if (stream := vars(reader).get("stream")) else reader(own).sentences


def _without_strays(records: dict[str, list[Path]], source: Source, documents: int) -> dict[str, list[Path]]:
    """Small tables among documents may be no corpus: a list of the files, or each one's metadata."""
    paths = [(name, path) for name in records for path in records[name]]
    is_asked_for = source.column or source.id_column or source.sheet or source.split
    if is_asked_for or len(paths) > _STRAYS_PER_DOCUMENT * documents:
        return records
    kept: dict[str, list[Path]] = {}
    for name, path in paths:
        try:
            if path.stat().st_size <= _LARGEST_STRAY_BYTES:
                with collect():
                    READERS[name](replace(source, selected=(path,)))
        except InputError as fault:
            text.leave_out_file(path, fault)
        else:
            kept.setdefault(name, []).append(path)
    return kept


def _without_copies(found: dict[str, list[Path]], root: Path) -> dict[str, list[Path]]:
    """Records under one name in two formats would count twice. Only a Parquet file is plainly the copy."""
    formats: dict[Path, str] = {}
    kept: dict[str, list[Path]] = {}
    for name in sorted(found, key=lambda name: name == "parquet"):
        for path in found[name]:
            stem = (path.with_suffix("") if files.is_compressed(path) else path).with_suffix("")
            if (other := formats.setdefault(stem, name)) == name:
                kept.setdefault(name, []).append(path)
            elif name == "parquet":
                leave_out(path, "", "a Parquet file with the name of another file")
            else:
                raise InputError(
                    f"{root}: the folder has {stem.name} in several formats. "
                    f"Choose data={other} or data={name}, or name one file."
                )
    return kept
