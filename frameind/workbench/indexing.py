"""Writing a run's text into the index's tables, a few sentences at a time."""

from __future__ import annotations

import json
import math
import sqlite3
from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from zlib import crc32

from frameind.corpus import Sentence, Use
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.formats.reading import without_collector
from frameind.lexicon.senses import tidy
from frameind.outputs.columns import as_text, describe_column
from frameind.outputs.forms import split_words
from frameind.outputs.records import document_name, find_page
from frameind.runs.text import RunText
from frameind.workbench.names import Coder

VERSION = 2
"""Raise it when the tables change, or what the analysis of a sentence puts in them."""
USE_LABELS = ("frame", "verb", "pos", "form", "gold", "rival")
USE_FLAGS = ("negated", "hypothetical", "own")
ARGUMENT_LABELS = ("slot", "role", "filler", "syntax")

_TABLES = """
CREATE TABLE sentences (n INTEGER PRIMARY KEY, text TEXT, checksum INTEGER);
CREATE TABLE uses (n INTEGER PRIMARY KEY, id TEXT, places TEXT);
CREATE TABLE records (n INTEGER PRIMARY KEY, cells TEXT);
CREATE TABLE words (word TEXT PRIMARY KEY, sentences BLOB);
CREATE TABLE arrays (name TEXT PRIMARY KEY, content BLOB);
CREATE TABLE facts (name TEXT PRIMARY KEY, content TEXT);
"""
_LOOKUPS = """
CREATE INDEX sentences_by_checksum ON sentences (checksum);
CREATE INDEX uses_by_id ON uses (id);
"""


def checksum_sentence(text: str) -> int:
    return crc32(tidy(text).encode(errors="replace"))


@without_collector()
def write_index(database: sqlite3.Connection, text: RunText) -> None:
    """The labels are those from before the corrections, so that no correction has to change the index."""
    database.executescript(_TABLES)
    writer = _Writer(database, text)
    for part in text.parts:
        writer.add(part)
    writer.finish()
    database.executescript(_LOOKUPS)


class _Writer:
    def __init__(self, database: sqlite3.Connection, text: RunText) -> None:
        self._database = database
        self._arrays: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._confidences = array("d")
        self._coders: dict[str, Coder] = defaultdict(Coder)
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("i"))
        self._records = Coder()
        self._facts: dict[str, Any] = {"counted": text.counted, "built_in": text.built_in, "links": {}}

    def add(self, part: Part) -> None:
        corpus, first, first_use = to_corpus(part), len(self._arrays["sentences.doc"]), len(self._confidences)
        sentences = enumerate(corpus.sentences, first)
        self._database.executemany(
            "INSERT INTO sentences VALUES (?, ?, ?)", [self._add_sentence(*pair) for pair in sentences]
        )
        uses = zip(corpus.uses, part.uses["id"], part.uses["gold_frame"], strict=True)
        rows = [
            (number, use_id, self._add_use(use, number, first + use.position, gold))
            for number, (use, use_id, gold) in enumerate(uses, first_use)
        ]
        self._database.executemany("INSERT INTO uses VALUES (?, ?, ?)", rows)

    def _add_sentence(self, number: int, sentence: Sentence) -> tuple[int, str, int]:
        cells = tuple(
            (key, text) for key, value in (sentence.extra or {}).items() if (text := as_text(value))
        )
        self._arrays["sentences.record"].append(self._records[cells or None])
        self._add_labels("sentences", ("doc",), (document_name(sentence, number),))
        for word in set(split_words(sentence.text)):
            self._postings[word].append(number)
        return number, sentence.text, checksum_sentence(sentence.text)

    def _add_use(self, use: Use, number: int, position: int, gold: str | None) -> str:
        _, sentence, predicate = use
        form, rival = tidy(sentence.words(predicate.spans)).lower(), predicate.rival
        self._add_labels(
            "uses", USE_LABELS, (predicate.frame, predicate.lemma, predicate.pos, form, gold, rival)
        )
        flags = predicate.negated, predicate.hypothetical, not predicate.induced
        for name, value in zip((*USE_FLAGS, "sentence"), (*flags, position), strict=True):
            self._arrays[f"uses.{name}"].append(value)
        confidence = predicate.confidence
        self._confidences.append(math.nan if confidence is None else confidence)
        if predicate.frame and predicate.known is not None:
            self._facts["links"][predicate.frame] = predicate.known, predicate.framenet
        for argument in predicate.arguments:
            self._arrays["arguments.use"].append(number)
            labels = argument.slot, argument.role, argument.filler or None, argument.realisation
            self._add_labels("arguments", ARGUMENT_LABELS, labels)
        page = find_page(use)
        spans = [predicate.spans, *(argument.spans for argument in predicate.arguments)]
        return json.dumps([page if type(page) in (int, str) else None, *spans], separators=(",", ":"))

    def _add_labels(self, table: str, kinds: Iterable[str], labels: Iterable[Any]) -> None:
        for kind, label in zip(kinds, labels, strict=True):
            self._arrays[f"{table}.{kind}"].append(self._coders[kind][label])

    def finish(self) -> None:
        self._add_columns()
        facts = self._facts | {f"names.{kind}": list(coder) for kind, coder in self._coders.items()}
        arrays = {**self._arrays, "uses.confidence": self._confidences}
        insert = self._database.executemany
        insert("INSERT INTO facts VALUES (?, ?)", ((name, json.dumps(fact)) for name, fact in facts.items()))
        insert("INSERT INTO arrays VALUES (?, ?)", arrays.items())
        insert("INSERT INTO words VALUES (?, ?)", self._postings.items())
        records = ((number, json.dumps(dict(cells or ()))) for cells, number in self._records.items())
        insert("INSERT INTO records VALUES (?, ?)", records)

    def _add_columns(self) -> None:
        """A record is a row of the user's table. Columns go by number, so their names reach no query."""
        numbers: dict[str, int] = {}
        for cells, record in self._records.items():
            for name, text in cells or ():
                key = f"column{numbers.setdefault(name, len(numbers))}"
                if key not in self._coders:
                    self._arrays[f"records.{key}"] = array("i", [0]) * len(self._records)
                self._arrays[f"records.{key}"][record] = self._coders[key][text]
        self._facts["columns"] = []
        for name, number in numbers.items():
            texts = list(self._coders[f"column{number}"])[1:]
            column = describe_column(name, texts)
            self._facts["columns"].append([name, column.kind, column.note, len(texts)])
            self._facts[f"keys.column{number}"] = [None, *map(column.keys.get, texts)] if column.keys else []
