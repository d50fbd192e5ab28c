"""Counting uses by a label, by a column of the user's, or over time."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from frameind.corpus.codes import Codes, Names, count_distinct, mark
from frameind.errors import InputError
from frameind.workbench.cells import PERIODS, find_column
from frameind.workbench.query import require_choice
from frameind.workbench.selection import ARGUMENT_KEYS, FLAG_KEYS, USE_KEYS, Selection
from frameind.workbench.table import Row, Table
from frameind.workbench.view import View

DIMENSIONS = (*USE_KEYS, *FLAG_KEYS, *ARGUMENT_KEYS)
_FLAGS = Names([None, False, True])


class Dimension(NamedTuple):
    """What rows are counted by."""

    table: str
    """Whether ``codes`` has an item for each of the ``uses``, ``arguments`` or ``records``."""
    codes: Codes
    names: Names
    is_time: bool = False


def find_dimension(view: View, key: str, per: str | None = None) -> Dimension:
    if key.startswith("col."):
        cells = find_column(view.index, key.removeprefix("col."))
        if per:
            return Dimension("records", *cells.find_periods(require_choice("per", per, PERIODS)), True)
        return Dimension("records", cells.codes, cells.names)
    if per:
        raise InputError(f"per goes with a column of dates, which {key!r:.40} is not.")
    if require_choice("What to count by", key, (*DIMENSIONS, "col.NAME")) in FLAG_KEYS:
        return Dimension("uses", view.uses[key].astype(np.int8) + 1, _FLAGS)
    if key in ARGUMENT_KEYS:
        return Dimension("arguments", view.arguments[key], view.names[key])
    return Dimension("uses", view.uses[key], view.names[key])


class Tally:
    """The distinct uses for each combination of labels that occurs, the commonest first."""

    def __init__(self, selection: Selection, *dimensions: Dimension) -> None:
        view, self.dimensions = selection.view, dimensions
        of_arguments = any(dimension.table == "arguments" for dimension in dimensions)
        owners = _pick(view.arguments["use"], selection.arguments) if of_arguments else selection.uses

        def read(dimension: Dimension) -> Codes:
            if dimension.table == "records":
                return dimension.codes.take(view.uses["record"].take(owners))
            if dimension.table == "arguments":
                return _pick(dimension.codes, selection.arguments)
            return dimension.codes.take(owners)

        shape = [len(dimension.names) for dimension in dimensions]
        keys, combinations = _combine(list(map(read, dimensions)), shape)
        size = len(combinations)
        uses = count_distinct(keys, owners, size) if of_arguments else np.bincount(keys, minlength=size)
        present = np.flatnonzero(uses)
        codes = np.unravel_index(combinations[present], shape)
        ranks = [dimension.names.ranks[found] for dimension, found in zip(dimensions, codes, strict=True)]
        by_name = np.ravel_multi_index(tuple(ranks), shape)
        order = np.argsort(by_name)
        if not dimensions[0].is_time:
            order = order[np.argsort(-uses[present[order]], kind="stable")]
        self.codes, self.uses = [found[order] for found in codes], uses[present[order]]
        self._view, self._keys, self._owners, self._rows, self._size = (
            view,
            keys,
            owners,
            present[order],
            size,
        )

    def __len__(self) -> int:
        return len(self.uses)

    def name(self, dimension: int, rows: slice | Codes) -> list[Any]:
        return list(map(self.dimensions[dimension].names.__getitem__, self.codes[dimension][rows].tolist()))

    def count_documents(self, rows: slice) -> Codes:
        chosen = mark(self._rows[rows], self._size).take(self._keys)
        documents = self._view.uses["doc"].take(self._owners.compress(chosen))
        return count_distinct(self._keys.compress(chosen), documents, self._size)[self._rows[rows]]

    def list_under(self, code: int, most: int | None = None) -> tuple[list[list[Any]], int]:
        """The second labels that go with one code of the first, with their uses, and how many there are."""
        rows = np.flatnonzero((self.codes[0] == code) & (self.codes[1] != 0))
        pairs = zip(self.name(1, rows[:most]), self.uses[rows[:most]].tolist(), strict=True)
        return list(map(list, pairs)), len(rows)


def _pick(codes: Codes, positions: Codes) -> Codes:
    return codes if len(positions) == len(codes) else codes.take(positions)


def _combine(columns: list[Codes], shape: list[int]) -> tuple[Codes, Codes]:
    """A small key for each row, and the combination of codes that each key stands for."""
    keys = columns[0] if len(columns) == 1 else columns[0].astype(np.int64) * shape[1] + columns[1]
    if (size := int(np.prod(shape))) <= max(10 * len(keys), shape[0]):
        return keys, np.arange(size)
    combinations, numbers = np.unique(keys, return_inverse=True)
    return numbers, combinations


def count(selection: Selection, by: str, split: str | None = None, per: str | None = None) -> Table:
    view = selection.view
    dimension = find_dimension(view, by, per)
    tally = Tally(selection, dimension, *([find_dimension(view, split)] if split else []))
    columns = ["value", *["split"] * bool(split), "uses", "documents", *["all"] * by.startswith("col.")]

    def read(rows: slice) -> list[Row]:
        cells = [tally.name(number, rows) for number in range(len(tally.dimensions))]
        cells += [tally.uses[rows].tolist(), tally.count_documents(rows).tolist()]
        if "all" in columns:
            whole = view.index.memo.keep(("documents", by, per), lambda: _count_all(view, dimension))
            cells.append(whole[tally.codes[0][rows]].tolist())
        return [dict(zip(columns, row, strict=True)) for row in zip(*cells, strict=True)]

    return Table(columns, len(tally), read, rows_at_once=len(tally))


def _count_all(view: View, dimension: Dimension) -> Codes:
    sentences = view.index.sentences
    return count_distinct(dimension.codes[sentences["record"]], sentences["doc"], len(dimension.names))
