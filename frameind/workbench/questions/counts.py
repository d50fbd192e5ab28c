"""Counting uses by one thing or two: labels, the fillers of a slot, values, columns and periods."""

from __future__ import annotations

import math
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from frameind.corpus.codes import Codes, Mask, Names, count_distinct, find_starts, mark, spread_ranges
from frameind.errors import InputError
from frameind.workbench.amounts import bin_values, name_measure, read_values
from frameind.workbench.cells import PERIODS, find_column
from frameind.workbench.query import require_choice
from frameind.workbench.selection import ANY_WORD, ARGUMENT_KEYS, FLAG_KEYS, USE_KEYS, Selection
from frameind.workbench.table import Row, Table
from frameind.workbench.view import View

LABELS = (*USE_KEYS, *FLAG_KEYS, *ARGUMENT_KEYS)
DIMENSIONS = (*LABELS, "measure", "value")
_FLAGS = Names([None, False, True])


class Dimension(NamedTuple):
    """What rows are counted by."""

    table: str
    """Whether ``codes`` has an item for each of the ``uses``, ``arguments`` or ``records``."""
    codes: Codes
    names: Names
    is_ordered: bool = False
    starts: Codes | None = None
    """If a use may have several codes, where each one's start."""


class Bins(NamedTuple):
    """Dates are counted ``per`` year, month or day, and values in ``unit``, in bins as wide as ``step``."""

    per: str | None = None
    unit: str | None = None
    step: float | None = None


def find_dimension(view: View, key: str, per: str | None = None) -> Dimension:
    if key.startswith("col."):
        cells = find_column(view.index, key.removeprefix("col."))
        if per:
            return Dimension("records", *cells.find_periods(require_choice("per", per, PERIODS)), True)
        return Dimension("records", cells.codes, cells.names)
    if require_choice("What to count by", key, (*DIMENSIONS, "col.NAME", "with.SLOT")) in FLAG_KEYS:
        return Dimension("uses", view.uses[key].astype(np.int8) + 1, _FLAGS)
    if key in ARGUMENT_KEYS:
        return Dimension("arguments", view.arguments[key], view.names[key])
    return Dimension("uses", view.uses[key], view.names[key])


def select_dimension(selection: Selection, key: str, bins: Bins) -> Dimension:
    """As ``find_dimension``, and also those that depend on the filter."""
    view = selection.view
    if key.startswith("with."):
        return _find_fillers(selection, key)
    if key not in ("measure", "value"):
        return find_dimension(view, key, bins.per)
    values, length = read_values(view.index, selection.arguments), None
    if bins.per:
        length = PERIODS[require_choice("per", bins.per, PERIODS)]
    found = (
        values.rename(name_measure) if key == "measure" else bin_values(values, bins.unit, bins.step, length)
    )
    codes = np.zeros(len(view.arguments["use"]), np.int32)
    codes[selection.arguments] = found.codes
    return Dimension("arguments", codes, found.names, is_ordered=key == "value")


def _find_fillers(selection: Selection, key: str) -> Dimension:
    """The head words in a slot, whichever argument is in focus. A use that lacks the slot has the code 0."""
    view, words = selection.view, selection.filters.get(key, [ANY_WORD])
    owners, fillers, size = view.arguments["use"], view.arguments["filler"], len(selection.mask)
    chosen = selection.choose_arguments("slot", [key.removeprefix("with.")])
    lacking = np.flatnonzero(~mark(owners.compress(chosen), size))
    chosen &= fillers != 0
    if ANY_WORD not in words:
        chosen &= selection.choose_arguments("filler", words)
    uses = np.concatenate([owners.compress(chosen), lacking])
    codes = np.pad(fillers.compress(chosen), (0, len(lacking))).take(np.argsort(uses, kind="stable"))
    return Dimension("uses", codes, view.names["filler"], starts=find_starts(uses, size))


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
            return dimension.codes.take(owners) if dimension.starts is None else owners

        columns = list(map(read, dimensions))
        for number, dimension in enumerate(dimensions):
            if (starts := dimension.starts) is not None:
                several, sizes = dimension.codes.take(spread_ranges(starts, owners)), np.diff(starts)[owners]
                owners, *columns = [np.repeat(column, sizes) for column in (owners, *columns)]
                columns[number] = several
        may_repeat = of_arguments or any(dimension.starts is not None for dimension in dimensions)
        shape = [len(dimension.names) for dimension in dimensions]
        keys, combinations = _combine(columns, shape)
        size = len(combinations)
        uses = count_distinct(keys, owners, size) if may_repeat else np.bincount(keys, minlength=size)
        present = np.flatnonzero(uses)
        codes = np.unravel_index(combinations[present], shape)
        ranks = [dimension.names.ranks[found] for dimension, found in zip(dimensions, codes, strict=True)]
        by_name = np.ravel_multi_index(tuple(ranks), shape)
        order = np.argsort(by_name)
        if not dimensions[0].is_ordered:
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

    def count_documents(self, rows: slice | Codes) -> Codes:
        chosen = mark(self._rows[rows], self._size).take(self._keys)
        documents = self._view.uses["doc"].take(self._owners.compress(chosen))
        return count_distinct(self._keys.compress(chosen), documents, self._size)[self._rows[rows]]

    def count_marked(self, uses: Mask, rows: slice | Codes) -> Codes:
        """How many of each row's uses are among these."""
        chosen = uses.take(self._owners)
        keys, owners = self._keys.compress(chosen), self._owners.compress(chosen)
        return count_distinct(keys, owners, self._size)[self._rows[rows]]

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


def count(selection: Selection, by: str, split: str | None, bins: Bins, most: str = "uses") -> Table:
    """The rows with the ``most`` uses or documents come first, unless they have an order of their own."""
    view, keys = selection.view, [by, split] if split else [by]
    dimensions = [select_dimension(selection, *pair) for pair in _share_bins(view, keys, bins)]
    tally, first = Tally(selection, *dimensions), dimensions[0]
    order = np.arange(len(tally))
    if require_choice("most", most, ("uses", "documents")) == "documents" and not first.is_ordered:
        order = np.argsort(-tally.count_documents(order), kind="stable")
    flags = [flag for flag in FLAG_KEYS if flag not in keys and f"col.{flag}" not in keys]
    columns = [
        "value",
        *["split"] * bool(split),
        "uses",
        "documents",
        *["all"] * by.startswith("col."),
        *flags,
    ]

    def read(page: slice) -> list[Row]:
        rows = order[page]
        cells = [tally.name(number, rows) for number in range(len(keys))]
        cells += [tally.uses[rows].tolist(), tally.count_documents(rows).tolist()]
        if "all" in columns:
            key = ("documents", by, first.is_ordered and bins.per)
            whole = view.index.memo.keep(key, lambda: _count_documents(view, first))
            cells.append(whole[tally.codes[0][rows]].tolist())
        cells += [tally.count_marked(view.uses[flag].astype(bool), rows).tolist() for flag in flags]
        return [dict(zip(columns, row, strict=True)) for row in zip(*cells, strict=True)]

    return Table(columns, len(tally), read, rows_at_once=len(tally))


def _share_bins(view: View, keys: list[str], bins: Bins) -> list[tuple[str, Bins]]:
    """``per`` goes to the first key that has dates, or else to a column, which will say why it has none."""
    if bins.step is not None and not (isinstance(bins.step, Real) and 1e-9 <= bins.step < math.inf):
        raise InputError(f"step is a number above 0, not {bins.step!r:.40}.")
    if (bins.unit or bins.step) and "value" not in keys:
        raise InputError("unit and step go with a count by value.")
    columns = [key for key in keys if key.startswith("col.")]
    dated = [key for key in columns if find_column(view.index, key.removeprefix("col.")).kind == "date"]
    dated += [key for key in keys if key == "value"] + columns
    if bins.per and not dated:
        raise InputError(f"per goes with a column of dates, which {keys[0]!r:.40} is not.")
    return [(key, bins if key in dated[:1] else bins._replace(per=None)) for key in keys]


def count_all(selection: Selection) -> dict[str, int]:
    """Its uses and documents, and the uses with each flag."""
    flags = {flag: selection.view.uses[flag].take(selection.uses).astype(bool) for flag in FLAG_KEYS}
    marks = {"documents": selection.documents, **flags}
    return {"uses": len(selection.uses)} | {key: int(np.count_nonzero(found)) for key, found in marks.items()}


def _count_documents(view: View, dimension: Dimension) -> Codes:
    sentences = view.index.sentences
    return count_distinct(dimension.codes[sentences["record"]], sentences["doc"], len(dimension.names))
