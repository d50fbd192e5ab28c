"""JSON Lines, in and out: a sentence or a document on each line."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from frameind.corpus import Corpus, MadeUp, Sentence
from frameind.errors import InputError
from frameind.formats import files, records
from frameind.formats.base import Source, reads, streams
from frameind.formats.grids import ERROR_VALUE, is_error_value, quote_cells
from frameind.formats.json_files import find_key, read_values
from frameind.formats.limits import check_length
from frameind.formats.partitions import read_partitions
from frameind.left_out import leave_out

__all__ = ["read", "to_records", "write"]

EXTENSIONS = (".jsonl", ".ndjson", ".json")
_NO_TEXT = "a record without text"


class Place(NamedTuple):
    file: Path | str
    """Empty for an item from Python."""
    record: str
    """Such as ``line 4``."""

    def __str__(self) -> str:
        return f"{self.file}, {self.record}" if self.file else self.record.capitalize()


Item = tuple[Place, str, Any]
"""A record's place, its name in case it is a nameless document, and the record."""


class Deferred(tuple[Any, ...]):
    """A sentence's predicates as JSON, for ``given.tabulate`` to decode."""

    place: Place


@reads("path", "split", "encoding", "column", "id_column", extensions=EXTENSIONS)
@streams
def read(source: Source, flaws: Counter[str]) -> Iterator[Sentence]:
    return decode_items(lines(source), source, flaws)


def lines(source: Source) -> Iterator[Item]:
    """The items that ``assemble`` takes."""
    root = source.location()
    for path in source.list_files(EXTENSIONS):
        name, partitions = files.document_name(path, root), read_partitions(path, root)
        for unit, number, record in read_values(path, source.encoding, source.column or "text"):
            yield Place(path, f"{unit} {number}"), f"{name}:{number}", add_partitions(record, partitions)


def add_partitions(record: Any, partitions: Mapping[str, str | None]) -> Any:
    """The record with the columns of its folders' names. Its own keys come before them."""
    if not partitions or not isinstance(record, dict):
        return record
    return record | {
        key + "_column" * (key in ("offset", "tokens", "predicates")): value
        for key, value in partitions.items()
        if find_key(record, key) is None
    }


def assemble(items: Iterable[Item], source: Source) -> Corpus:
    flaws: Counter[str] = Counter()
    return Corpus(list(decode_items(items, source, flaws)), "", flaws)


def decode_items(
    items: Iterable[Item], source: Source, flaws: Counter[str], *, defers: bool = False
) -> Iterator[Sentence]:
    """If it ``defers``, the predicates of a record without tokens are ``Deferred``."""
    splits, is_empty = set(), True
    for where, name, record in items:
        try:
            if isinstance(record, Mapping):
                record = _with_usual_keys(record, source, flaws, where)
                if reason := _find_omission(record):
                    if source.split in (None, "all", record.get("split")):
                        leave_out(
                            *where, reason, quote_cells(v for v in record.values() if isinstance(v, str))
                        )
                    # A string from Python keeps its place, as a document without sentences.
                    if where.file or not isinstance(record["text"], str) or reason == ERROR_VALUE:
                        continue
            deferred = _defer(record, where) if defers and source.split is None else None
            sentence = records.decode(record | {"predicates": ()} if deferred else record)
        except InputError as error:
            raise InputError(f"{where}: {error}.") from None
        if source.split is not None:
            splits.add(split := str(record.get("split") or ""))
            if source.split not in (split, "all"):
                continue
        if sentence.predicates is None and sentence.tokens is None:
            check_length(sentence.text, str(where))
            if sentence.doc is None:
                sentence = replace(sentence, doc=MadeUp(name) if sentence.id is None else sentence.id)
        elif deferred:
            sentence = sentence.having(deferred)
        elif sentence.tokens is None:
            count_cut_words(sentence.text, [p.spans for p in sentence.predicates or ()], flaws)
        is_empty = False
        yield sentence
    if splits and is_empty:
        known = ", ".join(sorted(splits - {""})) or "none"
        raise InputError(
            f'{source.path or "The records"}: no line has "split": "{source.split}". Splits: {known}.'
        )


def _defer(record: Any, where: Place) -> Deferred | None:
    if type(record) is not dict or "tokens" in record or type(record.get("predicates")) is not list:
        return None
    deferred = Deferred(record["predicates"])
    deferred.place = where
    return deferred


def decode_deferred(sentence: Sentence, flaws: Counter[str]) -> Sentence:
    if not isinstance(deferred := sentence.predicates, Deferred):
        return sentence
    try:
        predicates = records.decode({"text": sentence.text, "predicates": deferred}).predicates or ()
    except InputError as error:
        raise InputError(f"{deferred.place}: {error}.") from None
    count_cut_words(sentence.text, [predicate.spans for predicate in predicates], flaws)
    return sentence.having(predicates)


def _with_usual_keys(
    record: Mapping[str, Any], source: Source, flaws: Counter[str], where: Place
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
            files.count_flaw(
                flaws, f'records that lack "{name}" (data.{option}), read by "{usual}"', str(where)
            )
        elif key != usual:
            spare = f"{usual}_column"
            while spare in record:
                spare += "_column"
            record = {usual if k == key else spare if k == usual else k: item for k, item in record.items()}
    return record


def _find_omission(record: Mapping[str, Any]) -> str | None:
    """Why the record is left out, if it is. A data frame writes null or NaN for an empty cell."""
    text = record["text"]
    if not isinstance(text, str):
        return _NO_TEXT if (text is None or text != text) and not record.get("predicates") else None
    if record.get("predicates") is not None:
        return None
    return _NO_TEXT if not text.strip() else ERROR_VALUE if is_error_value(text.strip()) else None


def count_cut_words(text: str, predicates: Iterable[Iterable[Sequence[int]]], flaws: Counter[str]) -> None:
    """As offsets in bytes, from 1 or with the end included do. Scripts without case may have no spaces."""
    pairs = [text[edge - 1 : edge + 1] for spans in predicates for span in spans for edge in span if edge]
    if [pair for pair in pairs if " " not in pair and len(pair) == 2 and all(map(_has_case, pair))]:
        flaws["lines where a verb's span cuts a word (offsets count characters, and exclude the end)"] += 1


def _has_case(letter: str) -> bool:
    return letter.lower() != letter.upper()


def to_records(corpus: Corpus) -> Iterator[dict[str, Any]]:
    return map(json.loads, _spell_lines(corpus))


def write(corpus: Corpus, path: Path) -> None:
    path.write_bytes("".join(f"{line}\n" for line in _spell_lines(corpus)).encode())


def _spell_lines(corpus: Corpus) -> Iterable[str]:
    # The process that reads documents imports this module, and should not wait for Polars.
    from frameind.corpus.views import to_part
    from frameind.formats.recording import spell_lines

    return spell_lines(to_part(Corpus(corpus.sentences, corpus.language)))
