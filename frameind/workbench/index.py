"""A run's text and its labels before any correction, in SQLite.

Sentences, spans and words are looked up by query. Labels are stored as whole columns of codes and held in
memory, since counting them row by row would take seconds.
"""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property, reduce
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Realisation, Span
from frameind.lexicon.contents import Held
from frameind.lexicon.senses import Example, Phrase, tidy
from frameind.outputs.dates import ORDERS
from frameind.outputs.groups import group_words
from frameind.runs.text import RunText
from frameind.workbench.indexing import ARGUMENT_LABELS, USE_FLAGS, USE_LABELS, checksum_sentence, write_index
from frameind.workbench.names import Coder, Codes, Names, spread_ranges
from frameind.workbench.query import require_choice

_Value = TypeVar("_Value")
_LISTED = "(SELECT value FROM json_each(?))"


class Memo(dict[Any, Any]):
    def keep(self, key: Any, compute: Callable[[], _Value]) -> _Value:
        if key not in self:
            self[key] = compute()
        return self[key]


class Stored(NamedTuple):
    """What a use has besides its labels."""

    id: str
    text: str
    page: int | str | None
    spans: tuple[Span, ...]
    arguments: Sequence[tuple[Span, ...]]


class Index:
    def __init__(self, database: sqlite3.Connection, similar: Mapping[str, int], dates: str | None = None):
        """``similar`` has the run's groups of fillers, and ``dates`` the order of ambiguous dates."""
        self._database, self._lock = database, threading.Lock()
        self.similar, self.dates, self.memo = similar, dates, Memo()
        self.sentences = {name: self.read_array(f"sentences.{name}") for name in ("doc", "record")}
        self.uses: dict[str, NDArray[Any]] = {
            n: self.read_array(f"uses.{n}") for n in (*USE_LABELS, "sentence")
        }
        self.uses |= {name: self.read_array(f"uses.{name}").astype(bool) for name in USE_FLAGS}
        self.uses |= {name: codes[self.uses["sentence"]] for name, codes in self.sentences.items()}
        self.uses["confidence"] = self.read_array("uses.confidence", np.float64)
        self.arguments = {name: self.read_array(f"arguments.{name}") for name in (*ARGUMENT_LABELS, "use")}
        self.names = {kind: self.read_names(kind) for kind in (*USE_LABELS, *ARGUMENT_LABELS, "doc")}
        self.names["syntax"] = Names(found and Realisation(*found) for found in self.names["syntax"])
        coder = Coder()
        named = np.array([coder[found and found.name] for found in self.names["syntax"]], np.int32)
        self.names["realisation"], self.arguments["realisation"] = (
            Names(coder),
            named[self.arguments["syntax"]],
        )
        self.first_uses = _find_starts(self.uses["sentence"], len(self.sentences["doc"]))
        self.first_arguments = _find_starts(self.arguments["use"], len(self.uses["frame"]))

    @classmethod
    def of_text(cls, text: RunText, dates: str | None = None) -> Index:
        database = sqlite3.connect(":memory:", check_same_thread=False)
        write_index(database, text)
        return cls(database, text.similar, dates)

    def with_dates(self, dates: str | None) -> Index:
        """The same, reading ambiguous dates in this order."""
        other = copy(self)
        other.dates, other.memo = dates and require_choice("dates", dates, ORDERS), Memo()
        return other

    def query(self, statement: str, *parameters: Any) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, parameters).fetchall()

    def read_fact(self, name: str, default: Any = None) -> Any:
        rows = self.query("SELECT content FROM facts WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else default

    def read_names(self, kind: str) -> Names:
        return Names(self.read_fact(f"names.{kind}", [None]))

    def read_array(self, name: str, kind: type = np.int32) -> NDArray[Any]:
        rows = self.query("SELECT content FROM arrays WHERE name = ?", name)
        return np.frombuffer(rows[0][0] or b"" if rows else b"", kind)

    def read_uses(self, numbers: Sequence[int]) -> list[Stored]:
        found = self._look_up(f"SELECT n, id, places FROM uses WHERE n IN {_LISTED}", numbers)
        texts = self.read_sentences(self.uses["sentence"][list(numbers)].tolist())
        uses = []
        for (use_id, places), text in zip(found, texts, strict=True):
            page, *phrases = json.loads(places)
            spans, *arguments = (tuple(map(tuple, phrase)) for phrase in phrases)
            uses.append(Stored(use_id, text, page, spans, arguments))
        return uses

    def read_sentences(self, numbers: Sequence[int]) -> list[str]:
        return [
            text for (text,) in self._look_up(f"SELECT n, text FROM sentences WHERE n IN {_LISTED}", numbers)
        ]

    def read_records(self, numbers: Sequence[int]) -> list[dict[str, str]]:
        """Rows of the user's table, without their empty cells."""
        rows = self._look_up(f"SELECT n, cells FROM records WHERE n IN {_LISTED}", numbers)
        return [json.loads(cells) for (cells,) in rows]

    def _look_up(self, statement: str, numbers: Sequence[int]) -> list[Any]:
        rows = {number: row for number, *row in self.query(statement, json.dumps(list(map(int, numbers))))}
        return [rows[number] for number in numbers]

    def number_uses(self, ids: Iterable[str]) -> list[int]:
        """In the order of the ids, leaving out those that it lacks."""
        wanted = list(ids)
        found = dict(self.query(f"SELECT id, n FROM uses WHERE id IN {_LISTED}", json.dumps(wanted)))
        return [found[use_id] for use_id in wanted if use_id in found]

    def find_words(self, words: Iterable[str]) -> Codes:
        """The sentences that have all of these words."""
        rows = (self.query("SELECT sentences FROM words WHERE word = ?", word) for word in set(words))
        found = [np.frombuffer(row[0][0] if row else b"", np.int32) for row in rows] or [
            np.zeros(0, np.int32)
        ]
        return reduce(lambda a, b: a[np.isin(a, b, kind="table")] if len(b) else b, sorted(found, key=len))

    def find_sentence(self, tidied: str) -> Codes:
        """The uses in every sentence with this text."""
        rows = self.query("SELECT n, text FROM sentences WHERE checksum = ?", checksum_sentence(tidied))
        return spread_ranges(self.first_uses, [number for number, text in rows if tidy(text) == tidied])

    def find_held(self, key: str) -> list[Held]:
        """All the uses of the sentence ``key``, or of the sentence that has the use with that id."""
        named = self.read_uses(self.number_uses([key]))
        numbers = self.find_sentence(tidy(named[0].text) if named else key)
        numbers = numbers[~self.uses["own"][numbers]]
        counted, after = self.read_fact("counted"), self.read_fact("built_in")
        held = []
        for number, use in zip(numbers, self.read_uses(numbers.tolist()), strict=True):
            frame, verb, pos = (
                self.names[kind][self.uses[kind][number]] for kind in ("frame", "verb", "pos")
            )
            phrases = []
            for argument, spans in enumerate(use.arguments, self.first_arguments[number]):
                slot, role, filler, syntax = (
                    self.names[k][self.arguments[k][argument]] for k in ARGUMENT_LABELS
                )
                phrases.append(Phrase(cut(use.text, spans), spans, slot, role, filler or "", syntax))
            held.append(
                Held(Example(use.text, verb, use.spans, tuple(phrases), use.id), frame, pos, counted, after)
            )
        return held

    @cached_property
    def groups(self) -> Codes:
        """For each filler, the number of its group of similar ones."""
        numbers = group_words(self.names["filler"][1:], self.similar)
        return np.array([len(numbers), *numbers.values()])


def cut(text: str, spans: Iterable[Span]) -> str:
    return " ".join(text[start:end] for start, end in spans)


def _find_starts(owners: Codes, size: int) -> Codes:
    return np.concatenate(([0], np.cumsum(np.bincount(owners, minlength=size))))
