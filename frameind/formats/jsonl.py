"""JSON Lines, in and out: a sentence or a document on each line."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import files, folders, records
from frameind.formats.base import Source, reads
from frameind.formats.limits import check_length

__all__ = ["read", "to_records", "write"]

EXTENSIONS = (".jsonl", ".ndjson", ".json")


@reads("path", "split", "encoding", extensions=EXTENSIONS)
def read(source: Source) -> Corpus:
    return assemble(lines(source), source)


def lines(source: Source) -> Iterator[tuple[str, str, Any]]:
    """The items that ``assemble`` takes."""
    root = source.location()
    for path in folders.find_files(root, EXTENSIONS):
        name, numbered = files.document_name(path, root), files.numbered_lines(path, source.encoding)
        for count, (number, line) in enumerate(item for item in numbered if not item[1].isspace()):
            if not count and line.lstrip().startswith("["):
                array = _parse(line + "".join(rest for _, rest in numbered), path, number)
                yield from ((f"{path}, item {n}", f"{name}:{n}", item) for n, item in enumerate(array, 1))
            else:
                yield f"{path}, line {number}", f"{name}:{number}", _parse(line, path, number)


def _parse(text: str, path: Path, line: int) -> Any:
    try:
        return json.loads(text.lstrip("\ufeff").rstrip())  # Files that were joined keep their marks.
    except (ValueError, RecursionError) as error:
        cause = str(error)
        if isinstance(error, json.JSONDecodeError):
            line, cause = line + error.lineno - 1, f"{error.msg}, column {error.colno}"
        raise InputError(
            f"{path}, line {line}: not valid JSON ({cause}). "
            "The file needs one whole object on each line, or one array of them."
        ) from None


def assemble(items: Iterable[tuple[str, str, Any]], source: Source) -> Corpus:
    """A corpus of records, each with its place for messages and a name in case it is a nameless document."""
    sentences: list[Sentence] = []
    splits = set()
    flaws: Counter[str] = Counter()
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
        elif sentence.tokens is None and _cuts_a_word(sentence):
            flaws[
                "lines where a verb's span cuts a word (offsets count characters, and exclude the end)"
            ] += 1
        sentences.append(sentence)
    if splits and not sentences:
        known = ", ".join(sorted(splits - {""})) or "none"
        raise InputError(
            f'{source.path or "The records"}: no line has "split": "{source.split}". Splits: {known}.'
        )
    return Corpus(sentences, "", flaws)


def _cuts_a_word(sentence: Sentence) -> bool:
    """As offsets in bytes, from 1 or with the end included do. Scripts without case may have no spaces."""
    edges = (edge for predicate in sentence.predicates or () for span in predicate.spans for edge in span)
    pairs = (sentence.text[edge - 1 : edge + 1] for edge in edges if 0 < edge < len(sentence.text))
    return any(all(letter.lower() != letter.upper() for letter in pair) for pair in pairs)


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
