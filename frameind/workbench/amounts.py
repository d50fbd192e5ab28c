"""The values of arguments, such as 12 ft or 2024-03-09: reading them, and comparing them with limits."""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from frameind.corpus.codes import Coded, Codes, Mask, number_distinct
from frameind.errors import InputError
from frameind.values import KINDS, Value, convert, find_document_date, read_unit, read_value
from frameind.workbench.cells import is_period
from frameind.workbench.index import Index
from frameind.workbench.query import require_choice

_LIMITS = {"least": operator.ge, "most": operator.le, "under": operator.lt}
VALUE_KEYS = ("measure", *_LIMITS)
_AMOUNT = re.compile(r"([-+]?[0-9]*\.?[0-9]+(?:e[-+]?[0-9]{1,2})?) ?([^0-9,.:\s-]*)")
_CURRENCY = re.compile("[A-Z]{3}")


def read_values(index: Index, arguments: Codes) -> Coded:
    """The ``Value`` of each of these arguments. A phrase is read when it is first asked for."""
    words = index.text.code("arguments", "words")
    records, numbers = np.unique(index.uses["record"][index.arguments["use"][arguments]], return_inverse=True)
    days, known = (index.memo.keep(key, dict[Any, Any]) for key in ("days of records", "values"))
    new = [record for record in records.tolist() if record not in days]
    days.update(zip(new, map(find_document_date, index.read_extras(new)), strict=True))
    dates = Coded.of(map(days.get, records.tolist()))
    pairs, places = number_distinct(words.codes[arguments], dates.codes[numbers])
    phrases = [(words.names[phrase] or "", dates.names[date]) for phrase, date in pairs]
    known.update({pair: read_value(*pair, index.language) for pair in phrases if pair not in known})
    values = Coded.of(map(known.get, phrases))
    return Coded(values.codes[places], values.names)


def name_measure(value: Value) -> str:
    """Values of one measure can be compared. Each currency is a measure of its own."""
    return str(value.unit) if value.kind == "money" else value.kind


def express(value: Value | None, unit: str | None) -> Any:
    """Its number in this unit, or None if that does not measure it. Without a unit, as it was written."""
    if value is None or not unit:
        return value and value.value
    symbol, kind = read_unit(unit)
    fits = value.unit == symbol or value.kind == kind != "money"
    return convert(value.value, str(value.unit), symbol) if fits else None


def choose_values(index: Index, filters: Mapping[str, Sequence[str]], among: Mask) -> Mask:
    """Those ``among`` the arguments whose value has one of the measures, and is within all of the limits."""
    measures = [
        name if not name or _CURRENCY.fullmatch(name) else require_choice("measure", name, KINDS)
        for name in filters.get("measure", ())
    ]
    limits = [(key, _read_limit(key, t, measures)) for key in _LIMITS for t in filters.get(key, ()) if t]

    def passes(value: Value | None) -> bool:
        names = {value.kind, name_measure(value)} if value else {""}
        return (not measures or not names.isdisjoint(measures)) and all(
            value and _is_within(value, key, limit) for key, limit in limits
        )

    chosen, (codes, values) = among.copy(), read_values(index, np.flatnonzero(among))
    chosen[among] = np.array(list(map(passes, values)), bool).take(codes)
    return chosen


def _read_limit(key: str, text: str, measures: Sequence[str]) -> Value:
    if is_period(text := text.strip()) and ("-" in text or "date" in measures):
        return Value("date", text, None, own=True)
    if (match := _AMOUNT.fullmatch(text)) and not match[2]:
        if not measures or "number" in measures:
            return Value("number", float(match[1]), None, True)
    elif match and match[2].lower() not in ("am", "pm"):
        symbol, kind = read_unit(match[2])
        return Value(kind, float(match[1]), symbol, True)
    elif value := read_value(text):
        return value
    raise InputError(f"{key} is a value with its unit, such as 6 ft, $20, 2024-03 or 9:30, not {text!r:.40}.")


def _is_within(value: Value, key: str, limit: Value) -> bool:
    """A month or a year must lie wholly on that side of the limit."""
    if name_measure(value) != name_measure(limit):
        return False
    if value.kind != "date":
        return _LIMITS[key](express(value, limit.unit), limit.value)
    ends = ("-01-01" if key == "least" else "-12-31", "-12-31" if key == "most" else "-01-01")
    dates = (str(value.value), str(limit.value))
    return _LIMITS[key](*(date + end[len(date) - 4 :] for date, end in zip(dates, ends, strict=True)))


def bin_values(values: Coded, unit: str | None, step: float | None, length: int | None) -> Coded:
    """Numbers in ``unit``, rounded down to a multiple of ``step``, or dates cut to ``length``.

    Given a ``step``, times of day are rounded down to the hour. A value that does not fit has the code 0.
    """
    if length:
        return values.rename(
            lambda v: v.value[:length] if v.kind == "date" and v.value[length - 1 :] else None
        )
    if not unit and len(units := {v.unit or v.kind for v in values.names[1:]}) > 1:
        raise InputError(f"These values are in {', '.join(sorted(units))}. Give a unit or a measure.")

    def place(value: Value) -> Any:
        if (number := express(value, unit)) is None or not step or value.kind == "date":
            return number
        return f"{number[:2]}:00" if value.kind == "time" else round(round(number / step, 9) // 1 * step, 9)

    return values.rename(place)
