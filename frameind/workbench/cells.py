"""The user's columns in the index. A record is one row of the user's table."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frameind.corpus.codes import Codes, Mask, Names
from frameind.errors import InputError
from frameind.lexicon.hints import suggest_name
from frameind.outputs.columns import describe_column
from frameind.workbench.index import Index

PERIODS = {"year": 4, "month": 7, "day": 10}
"""The length of each in an ISO date."""
_PERIOD = re.compile(r"[0-9]{4}(-[0-9]{2}){0,2}")
_LIMIT = re.compile(r"[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?|inf)%?", re.IGNORECASE)


class Cells:
    """One column. ``codes`` has an item for each record."""

    def __init__(self, index: Index, name: str) -> None:
        self.index, self.name = index, name
        self.codes, self.names = index.columns[name]
        column = describe_column(name, self.names[1:])
        self.is_ambiguous = column.kind == "text" and bool(column.note)
        """It has dates that could be read in two ways."""
        if self.is_ambiguous and index.dates:
            column = describe_column(name, self.names[1:], index.dates)
        _, self.kind, self.note, self._keys = column

    @cached_property
    def keys(self) -> NDArray[Any]:
        """For each code, its ISO date or its number. Empty or NaN if it has none."""
        keys = list(map(self._keys.get, self.names))
        return np.array(keys, float) if self.kind == "number" else np.array([key or "" for key in keys])

    def find_periods(self, per: str) -> tuple[Codes, Names]:
        """Each record's period. Their codes are in the order of time."""
        self._require("date")

        def find() -> tuple[Codes, Names]:
            periods, codes = np.unique(self.keys.astype(f"U{PERIODS[per]}"), return_inverse=True)
            return codes.astype(np.int32)[self.codes], Names([None, *periods[1:].tolist()])

        return self.index.memo.keep(("periods", self.name, per), find)

    def choose_range(self, bound: str, *, is_upper: bool) -> Mask:
        """The records from, or up to, a number or a date. A month or a year must lie wholly on that side."""
        limit = self._read_limit(bound)
        if self.kind == "number":
            return (self.keys <= limit if is_upper else self.keys >= limit)[self.codes]
        days, edge = _find_edge(self.keys, is_last=is_upper), _find_edge(np.array([limit]), is_last=is_upper)
        return (days <= edge if is_upper else days >= edge)[self.codes]

    def choose_read(self, values: Sequence[str]) -> Mask:
        """The records that are read as just these dates or numbers. The empty value stands for neither."""
        self._require("date", "number")
        lacking = np.isnan(self.keys) if self.kind == "number" else self.keys == ""
        chosen = np.isin(self.keys, np.array([self._read_limit(value) for value in values if value]))
        return (chosen | lacking & ("" in values))[self.codes]

    def list_undecided(self, first: str, last: str) -> list[str]:
        """The values of ``choose_read`` that a range cannot place: none, and a period that it cuts."""
        cut = (
            bound[:length]
            for bound, is_last in ((first, False), (last, True))
            for length in PERIODS.values()
            if self.kind == "date" and length < len(bound)
            if np.diff(_find_edge(np.array([bound, bound[:length]]), is_last=is_last))[0]
        )
        return ["", *cut]

    def _read_limit(self, text: str) -> Any:
        self._require("date", "number")
        if self.kind == "number" and _LIMIT.fullmatch(text):
            return float(text.removesuffix("%"))
        if self.kind == "date" and is_period(text):
            return text
        example = "a number" if self.kind == "number" else "a date such as 2024, 2024-03 or 2024-03-09"
        raise InputError(f"A limit of {self.name} is {example}, not {text!r:.40}.")

    def describe(self) -> dict[str, Any]:
        record = {"name": self.name, "kind": self.kind, "values": len(self.names) - 1, "note": self.note}
        if self.kind != "date":
            return record
        days = self.find_periods("day")[1]
        return record | {"first": days[1], "last": days[-1]}

    def _require(self, *kinds: str) -> None:
        if self.kind not in kinds:
            raise InputError(self.note or f"The column {self.name} does not hold {'s or '.join(kinds)}s.")


def list_columns(index: Index) -> Mapping[str, Cells]:
    return index.memo.keep("columns", lambda: {name: Cells(index, name) for name in index.columns})


def find_column(index: Index, name: str) -> Cells:
    columns = list_columns(index)
    if name not in columns:
        hint = suggest_name(name, columns) or f" Its columns are: {', '.join(list(columns)[:20]) or 'none'}."
        raise InputError(f"The text has no column {name!r:.60}.{hint}")
    return columns[name]


def is_period(text: str) -> bool:
    """Whether it is a year, a month or a day of the calendar, as ISO writes it."""
    with suppress(ValueError):  # NumPy alone would take 20240309 for a year.
        return bool(_PERIOD.fullmatch(text)) and str(np.datetime64(text)) == text
    return False


def _find_edge(periods: NDArray[np.str_], *, is_last: bool) -> NDArray[np.datetime64]:
    """The first or the last day of each year, month or day. NaT, which is in no range, for an empty one."""
    days, lengths = periods.astype("M8[D]"), np.char.str_len(periods)
    if is_last:
        for unit, length in (("Y", PERIODS["year"]), ("M", PERIODS["month"])):
            days = np.where(lengths == length, (days.astype(f"M8[{unit}]") + 1).astype("M8[D]") - 1, days)
    return days
