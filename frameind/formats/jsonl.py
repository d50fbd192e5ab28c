"""JSON Lines, in and out: a sentence or a document on each line."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import files, records
from frameind.formats.limits import check_length
from frameind.formats.source import Source, reads

__all__ = ["read", "to_records", "write"]

EXTENSIONS = (".jsonl", ".ndjson", ".json")


@reads("path", "split", "encoding", extensions=EXTENSIONS)
def read(source: Source) -> Corpus:
    return assemble(lines(source), source)


def lines(source: Source) -> Iterator[tuple[str, str, Any]]:
    """The items that ``assemble`` takes."""
    root = source.location()
    for path in files.find(root, EXTENSIONS):
        name, file = files.document_name(path, root), str(path)
        for number, line in files.numbered_lines(path, source.encoding):
            if line.isspace():
                continue
            try:
                record = json.loads(line.lstrip("\ufeff"))  # Files that were joined keep their marks.
            except (ValueError, RecursionError) as error:
                cause = (
                    f"{error.msg}, column {error.pos + 1}"
                    if isinstance(error, json.JSONDecodeError)
                    else error
                )
                raise InputError(
                    f"{file}, line {number}: not valid JSON ({cause}). "
                    "JSON Lines has one whole object on each line."
                ) from None
            yield f"{file}, line {number}", f"{name}:{number}", record


def assemble(items: Iterable[tuple[str, str, Any]], source: Source) -> Corpus:
    """A corpus of records, each with its place for messages and a name in case it is a nameless document."""
    sentences: list[Sentence] = []
    splits = set()
    for where, name, record in items:
        try:
            sentence = records.decode(record)
        except InputError as error:
            raise InputError(f"{where}: {error}.") from None
        if source.split is not None:
            splits.add(split := str(record.get("split") or ""))
            if source.split not in (split, "all"):
                continue
        if sentence.predicates is None and sentence.tokens is None:
            check_length(sentence.text, where)
            if sentence.doc is None:
                sentence = replace(sentence, doc=name if sentence.id is None else sentence.id)
        sentences.append(sentence)
    if splits and not sentences:
        known = ", ".join(sorted(splits - {""})) or "none"
        raise InputError(
            f'{source.path or "The records"}: no line has "split": "{source.split}". Splits: {known}.'
        )
    return Corpus(sentences, language="")


def to_records(corpus: Corpus) -> Iterator[dict[str, Any]]:
    return map(records.encode, corpus.sentences)


def write(corpus: Corpus, path: Path) -> None:
    # A lone surrogate in a key that passes through comes out as its JSON escape.
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
        for record in to_records(corpus):
            line = json.dumps(record, ensure_ascii=False, default=str)
            # Valid in JSON, but str.splitlines and some editors end a line at them.
            for separator in "\x85\u2028\u2029":
                line = line.replace(separator, f"\\u{ord(separator):04x}")
            file.write(line + "\n")
