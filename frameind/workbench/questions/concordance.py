"""Uses in their sentences and documents."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

import numpy as np

from frameind.corpus.codes import Codes, spread_ranges
from frameind.induction.naming import unique
from frameind.lexicon.senses import cut, tidy
from frameind.values import read_unit
from frameind.workbench.amounts import express, read_values
from frameind.workbench.cells import list_columns
from frameind.workbench.query import require_choice
from frameind.workbench.selection import Selection
from frameind.workbench.table import NotFound, Row, Table
from frameind.workbench.view import View

SORTS = ("text", "confidence", "-confidence", "typical", "verb", "frame", "filler")
SURE = 0.5
"""A use with a lower confidence is more likely to belong to another frame, so it is not typical."""
LONGEST_PAGE = 500
_OF_USE = (
    "use_id",
    "doc",
    "page",
    "frame",
    "lemma",
    "pos",
    "confidence",
    "negated",
    "hypothetical",
    "sentence",
)
_OF_VERB = ("start", "end", "verb", "arguments")
_OF_ARGUMENT = ("slot", "role", "realisation", "head", "text", "start", "end")
_OF_MEANING = ("referent", "value", "unit")


def list_uses(selection: Selection, sort: str = "text") -> Table:
    view, total = selection.view, len(selection.uses)
    keys = _find_sort_keys(selection, require_choice("sort", sort, SORTS))

    def find_first(count: int) -> Codes:
        """Sorting a million uses for the first fifty would be slow."""
        if keys is None:
            return selection.uses
        near = np.flatnonzero(keys <= np.partition(keys, count)[count]) if count < total else np.arange(total)
        return selection.uses[near[np.argsort(keys[near], kind="stable")]]

    def describe_verb(use: Row, _: int) -> Iterable[Any]:
        phrases = (f"{a['slot'] or a['realisation']}: {tidy(a['text'])}" for a in use["arguments"])
        return min(use["spans"])[0], max(use["spans"])[1], cut(use["text"], use["spans"]), "; ".join(phrases)

    def read(rows: slice) -> list[Row]:
        return view.use_records(find_first(rows.stop)[rows].tolist())

    return Table(
        (), total, read, lambda: _flatten(view, find_first(total), _OF_VERB, describe_verb), LONGEST_PAGE
    )


def list_arguments(selection: Selection, unit: str | None = None) -> Table:
    """The values that ``unit`` measures are converted to it."""
    view, arguments = selection.view, selection.arguments
    owners = view.arguments["use"][arguments]
    places = arguments - view.index.first_arguments[owners]
    codes, values = read_values(view.index, arguments)
    symbol = unit and read_unit(unit).symbol

    def describe(use: Row, row: int) -> Iterable[Any]:
        found = use["arguments"][places[row]]
        labels = (found[key] for key in ("slot", "role", "realisation", "filler", "text"))
        number = express(value := values[codes[row]], symbol)
        stated = (value.value, value.unit) if value else (None, None)
        amount = (number, symbol) if symbol and number is not None else stated
        return *labels, min(found["spans"])[0], max(found["spans"])[1], found["referent"], *amount

    return _flatten(view, owners, _OF_ARGUMENT, describe, _OF_MEANING)


def _find_sort_keys(selection: Selection, sort: str) -> np.ndarray | None:
    view, uses = selection.view, selection.uses
    if sort == "text":
        return None
    if sort.endswith("confidence"):
        keys = view.uses["confidence"].take(uses) * (-1 if sort.startswith("-") else 1)
        return np.where(np.isnan(keys), np.inf, keys)
    if sort == "typical":
        return _rank_typical(view.uses["verb"].take(uses), view.uses["confidence"].take(uses))
    ranks = view.names[sort].ranks
    if sort != "filler":
        return ranks.take(view.uses[sort].take(uses))
    words, arguments = np.zeros(len(selection.mask), np.int32), selection.arguments
    owners = view.arguments["use"].take(arguments)
    is_first = np.diff(owners, prepend=-1) != 0
    words[owners.compress(is_first)] = view.arguments["filler"].take(arguments.compress(is_first))
    return ranks.take(words.take(uses))


def _rank_typical(verbs: Codes, confidences: np.ndarray) -> np.ndarray:
    """The verbs take turns in proportion to their uses, each with its surest first. The unsure come last."""
    sizes, order = np.bincount(verbs), np.lexsort((-confidences, verbs))
    turns = np.empty(len(verbs))
    turns[order] = np.arange(1, len(verbs) + 1) - (np.cumsum(sizes) - sizes)[verbs[order]]
    return turns / sizes[verbs] + (confidences < SURE)


def _flatten(
    view: View,
    uses: Codes,
    more: Sequence[str],
    describe: Callable[[Row, int], Iterable[Any]],
    last: Sequence[str] = (),
) -> Table:
    """A row for each of the uses. ``describe`` fills the columns ``more`` and ``last``, around the user's.

    Of two columns with one name, the later gives way.
    """
    theirs = [name for name in list_columns(view.index) if name != "page"]
    columns = unique([*_OF_USE, *more, *theirs, *last])
    end = len(columns) - len(last)
    filled = [*columns[: len(_OF_USE) + len(more)], *columns[end:], *columns[len(_OF_USE) + len(more) : end]]
    keys = ("id", "doc", "page", "frame", "verb", "pos", "confidence", "negated", "hypothetical", "text")

    def read(rows: slice) -> list[Row]:
        numbers = uses[rows].tolist()
        records = view.index.read_records(view.uses["record"][numbers].tolist())
        cells = (
            (*map(use.get, keys), *describe(use, row), *map(record.get, theirs))
            for row, (use, record) in enumerate(
                zip(view.use_records(numbers), records, strict=True), rows.start
            )
        )
        return [dict(zip(filled, row, strict=True)) for row in cells]

    return Table(columns, len(uses), read)


def read_document(view: View, name: str, offset: int, limit: int, use: str = "") -> dict[str, Any]:
    """``limit`` of its sentences, from ``offset`` or else from the start of the page that has ``use``."""
    index = view.index
    sentences = np.flatnonzero(index.sentences["doc"] == view.code("doc", name))
    if not len(sentences):
        raise NotFound(f"There is no document {name!r:.80}.")
    if limit and (named := view.use_numbers([use])) and view.uses["doc"][named[0]] == view.code("doc", name):
        offset = int(np.searchsorted(sentences, view.uses["sentence"][named[0]])) // limit * limit
    shown = sentences[offset : offset + limit]
    first, *records = index.read_records(index.sentences["record"][[sentences[0], *shown]].tolist())
    pairs = zip(read_sentences(view, shown), records, strict=True)
    rows = [sentence | {"page": _read_page(record)} for sentence, record in pairs]
    columns = {
        column: text for column, text in first.items() if column != "page" or _read_page(first) == text
    }
    return {"doc": name, "columns": columns, "total": len(sentences), "offset": offset, "sentences": rows}


def read_sentences(view: View, numbers: Codes) -> list[Row]:
    """Each one's ``text`` and ``uses``, and whether a person has ``confirmed`` it."""
    index = view.index
    uses = iter(view.use_records(spread_ranges(index.first_uses, numbers).tolist()))
    sizes = index.first_uses[numbers + 1] - index.first_uses[numbers]
    texts = index.text.read_rows("sentences", "text", numbers)
    return [
        {"text": text, "uses": list(islice(uses, size)), "confirmed": confirmed}
        for text, size, confirmed in zip(texts, sizes.tolist(), view.confirmed[numbers].tolist(), strict=True)
    ]


def _read_page(record: dict[str, str]) -> int | str | None:
    page = record.get("page", "")
    return int(page) if page.isdecimal() and len(page) < 9 else page or None
