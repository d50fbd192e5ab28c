"""The user's columns in the index. A record is one row of the user's table."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frameind.errors import InputError
from frameind.lexicon.hints import suggest_name
from frameind.outputs.columns import describe_column
from frameind.workbench.index import Index
from frameind.workbench.names import Codes, Mask, Names

PERIODS = {"year": 4, "month": 7, "day": 10}
"""The length of each in an ISO date."""
_PERIOD = re.compile(r"[0-9]{4}(-[0-9]{2}){0,2}")


@dataclass
class Cells:
    """One column. Its values are read only when a question needs them."""

    index: Index
    key: str
    name: str
    kind: str
    note: str | None
    size: int
    """How many different values it has."""

    def __post_init__(self) -> None:
        self._keys: list[Any] | None = None
        if self.kind == "text" and self.note and self.index.dates:
            _, self.kind, self.note, keys = describe_column(self.name, self.names[1:], self.index.dates)
            self._keys = list(map(keys.get, self.names))

    @cached_property
    def names(self) -> Names:
        return self.index.read_names(self.key)

    @cached_property
    def codes(self) -> Codes:
        """For each record."""
        return self.index.read_array(f"records.{self.key}")

    @cached_property
    def keys(self) -> NDArray[Any]:
        """For each code, its ISO date or its number. Empty or NaN if it has none."""
        keys = self._keys or self.index.read_fact(f"keys.{self.key}")
        return np.array(keys, float) if self.kind == "number" else np.array([key or "" for key in keys])

    def find_periods(self, per: str) -> tuple[Codes, Names]:
        """Each record's period. Their codes are in the order of time."""
        self._require("date")

        def find() -> tuple[Codes, Names]:
            periods, codes = np.unique(self.keys.astype(f"U{PERIODS[per]}"), return_inverse=True)
            return codes.astype(np.int32)[self.codes], Names([None, *periods[1:].tolist()])

        return self.index.memo.keep((self.key, per), find)

    def choose_range(self, bound: str, *, is_upper: bool) -> Mask:
        """The records from, or up to, a number or the start of an ISO date."""
        self._require("date", "number")
        try:
            limit = float(bound) if self.kind == "number" else _check_period(bound)
        except ValueError:
            example = "a number" if self.kind == "number" else "a date such as 2024, 2024-03 or 2024-03-09"
            raise InputError(f"A limit of {self.name} is {example}, not {bound!r:.40}.") from None
        keys = self.keys if self.kind == "number" else self.keys.astype(f"U{len(bound)}")
        chosen = keys <= limit if is_upper else keys >= limit
        return (chosen if self.kind == "number" else chosen & (keys != ""))[self.codes]

    def describe(self) -> dict[str, Any]:
        record = {"name": self.name, "kind": self.kind, "values": self.size, "note": self.note}
        if self.kind != "date":
            return record
        days = self.find_periods("day")[1]
        return record | {"first": days[1], "last": days[-1]}

    def _require(self, *kinds: str) -> None:
        if self.kind not in kinds:
            raise InputError(self.note or f"The column {self.name} does not hold {'s or '.join(kinds)}s.")


def list_columns(index: Index) -> Mapping[str, Cells]:
    def read() -> dict[str, Cells]:
        facts = enumerate(index.read_fact("columns"))
        return {column[0]: Cells(index, f"column{number}", *column) for number, column in facts}

    return index.memo.keep("columns", read)


def find_column(index: Index, name: str) -> Cells:
    columns = list_columns(index)
    if name not in columns:
        hint = suggest_name(name, columns) or f" Its columns are: {', '.join(list(columns)[:20]) or 'none'}."
        raise InputError(f"The text has no column {name!r:.60}.{hint}")
    return columns[name]


def _check_period(text: str) -> str:
    """NumPy alone would take 20240309 for a year."""
    if not _PERIOD.fullmatch(text):
        raise ValueError(text)
    return str(np.datetime64(text))
