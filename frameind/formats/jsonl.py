"""JSON Lines, in and out: a sentence or a document on each line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import files, folders, recording, records
from frameind.formats.base import Source, reads, streams
from frameind.formats.json_files import find_key, read_values
from frameind.formats.limits import check_length

__all__ = ["read", "to_records", "write"]

EXTENSIONS = (".jsonl", ".ndjson", ".json")


@reads("path", "split", "encoding", "column", "id_column", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    return decode_items(lines(source), source, flaws)


def lines(source: Source) -> Iterator[tuple[str, str, Any]]:
    """The items that ``assemble`` takes."""
    root = source.location()
    for path in folders.find_files(root, EXTENSIONS):
        name = files.document_name(path, root)
        for unit, number, record in read_values(path, source.encoding, source.column or "text"):
            yield f"{path}, {unit} {number}", f"{name}:{number}", record


def assemble(items: Iterable[tuple[str, str, Any]], source: Source) -> Corpus:
    """A corpus of records, each with its place for messages and a name in case it is a nameless document."""
    flaws: Counter[str] = Counter()
    return Corpus(list(decode_items(items, source, flaws)), "", flaws)


def decode_items(
    items: Iterable[tuple[str, str, Any]], source: Source, flaws: Counter[str]
) -> Iterator[Sentence]:
    splits, is_empty = set(), True
    for where, name, record in items:
        try:
            if isinstance(record, Mapping):
                record = _with_usual_keys(record, source, flaws, where)
                if _lacks_text(record, from_file=source.path is not None):
                    files.count_flaw(flaws, "records without text, left out", where)
                    continue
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
        is_empty = False
        yield sentence
    if splits and is_empty:
        known = ", ".join(sorted(splits - {""})) or "none"
        raise InputError(
            f'{source.path or "The records"}: no line has "split": "{source.split}". Splits: {known}.'
        )


def _with_usual_keys(
    record: Mapping[str, Any], source: Source, flaws: Counter[str], where: str
) -> Mapping[str, Any]:
    """The keys that data.column and data.id_column name become ``text`` and ``id``."""
    for usual, option, name in (("text", "column", source.column), ("id", "id_column", source.id_column)):
        if name is None and (usual in record or usual == "id"):
            continue
        if (key := find_key(record, name or usual)) is None:
            if usual == "text" and usual not in record:
                keys = ", ".join(repr(str(key)[:40]) for key in list(record)[:20]) or "it has none"
                raise InputError(
                    f'no "{name or usual}" key. Name the one with the text in data.column: {keys}'
                )
            # Labelled examples and a run's annotations are read with the same options as the input.
            files.count_flaw(flaws, f'records that lack "{name}" (data.{option}), read by "{usual}"', where)
        elif key != usual:
            spare = f"{usual}_column"
            while spare in record:
                spare += "_column"
            record = {usual if k == key else spare if k == usual else k: item for k, item in record.items()}
    return record


def _lacks_text(record: Mapping[str, Any], *, from_file: bool) -> bool:
    """As an empty cell does. A data frame writes null or NaN for one."""
    text = record["text"]
    if isinstance(text, str):
        return from_file and not text.strip() and record.get("predicates") is None
    return (text is None or text != text) and not record.get("predicates")


def _cuts_a_word(sentence: Sentence) -> bool:
    """As offsets in bytes, from 1 or with the end included do. Scripts without case may have no spaces."""
    edges = (edge for predicate in sentence.predicates or () for span in predicate.spans for edge in span)
    pairs = (sentence.text[edge - 1 : edge + 1] for edge in edges if 0 < edge < len(sentence.text))
    return any(all(letter.lower() != letter.upper() for letter in pair) for pair in pairs)


def to_records(corpus: Corpus) -> Iterator[dict[str, Any]]:
    return map(recording.encode, corpus.sentences)


def write(corpus: Corpus, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(encode_lines(corpus))


def encode_lines(corpus: Corpus) -> Iterator[bytes]:
    for line in map(recording.dump, corpus.sentences):
        # Valid in JSON, but str.splitlines and some editors end a line at them.
        for separator in () if line.isascii() else "\x85\u2028\u2029":
            line = line.replace(separator, f"\\u{ord(separator):04x}")
        # A lone surrogate in a key that passes through comes out as its JSON escape.
        yield line.encode(errors="backslashreplace") + b"\n"
