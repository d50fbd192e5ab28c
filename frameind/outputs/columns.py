"""The columns of a user's table, which reach a run as keys of its sentences: their texts and their kinds."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from frameind.values.dates import read_dates

_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})(\.[0-9]+)?%?")  # With a leading zero, it is a code.
_YEAR = re.compile(r"(1[5-9]|20)[0-9]{2}")
_NAME_OF_YEARS = re.compile(r"year|date|jahr|ann[eéo]|año", re.IGNORECASE)


class Column(NamedTuple):
    name: str
    kind: str
    """``text``, ``number`` or ``date``."""
    note: str | None
    """Why some or all of its cells are not read as dates."""
    keys: Mapping[str, Any]
    """For each text that is of the column's kind, its ISO date or its number."""


def as_text(value: Any) -> str:
    """A cell as it is shown and compared. It is empty if it has no value."""
    if isinstance(value, str):
        return value.strip() if value.isascii() else value.strip().encode(errors="replace").decode()
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool | list | tuple | dict):
        return as_text(json.dumps(value, ensure_ascii=False, default=str))
    return str(value)


def describe_column(name: str, texts: Iterable[str], order: str | None = None) -> Column:
    """``texts`` are its distinct values. A few that are not dates or numbers, such as "n/a", do no harm."""
    values = [text for text in texts if text]
    if values and _NAME_OF_YEARS.search(name) and all(map(_YEAR.fullmatch, values)):
        return Column(name, "date", None, {text: text for text in values})
    # Most columns are plainly not dates, and may be long.
    if any(read_dates(values[:: len(values) // 100 + 1])):
        keys, doubtful = read_dates(values, order)
        if 2 * (len(keys) + len(doubtful)) > len(values):
            return _describe_dates(name, values, keys, doubtful)
    numbers = {text: float(text.removesuffix("%")) for text in values if _NUMBER.fullmatch(text)}
    if values and len(numbers) >= 0.8 * len(values):
        return Column(name, "number", None, numbers)
    return Column(name, "text", None, {})


def _describe_dates(name: str, values: list[str], keys: dict[str, str], doubtful: list[str]) -> Column:
    if doubtful:
        note = (
            f"{name} is not read as dates, because the day and month of {min(doubtful)} could be either way "
            "round. Write them as 2024-03-09, or give their order with dates=dmy or dates=mdy."
        )
        return Column(name, "text", note, {})
    if others := [text for text in values if text not in keys]:
        note = f"Some values of {name} are not dates, such as {min(others)!r:.40}, and count as undated."
        return Column(name, "date", note, keys)
    return Column(name, "date", None, keys)
