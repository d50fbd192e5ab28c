"""Dates and times of day within a phrase. Those that count from the document's date are read in English."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

from dateutil.relativedelta import relativedelta

from frameind.values.dates import MONTHS, read_dates

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_DAYS |= {"day before yesterday": -2, "day after tomorrow": 2}
_DAYS |= {f"this {part}": 0 for part in ("morning", "afternoon", "evening")}
_STEPS = {"last": -1, "this": 0, "next": 1}
_ISO_LENGTHS = {"day": 10, "week": 10, "month": 7, "year": 4}
_WEEKDAY = "|".join(_WEEKDAYS)
_MONTH = rf"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))}|märz|février|août|décembre|março)\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|er|\.)?"
_YEAR = r"(?:1[5-9]|20)\d\d"
_DAY_AND_MONTH = rf"{_DAY}[ -](?:of |de )?{_MONTH}|{_MONTH} (?:the )?{_DAY}"
# The words without which a phrase that has no digit has no date or time.
CUES = re.compile(r"day|night|noon|morning|evening|tomorrow|month|year", re.IGNORECASE)
_DIGITS_OF_TIMES = re.compile(r"\d(?:\d{3}|[-:/.]\d| ?[ap]\.? ?m| o['’])", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d]+")


def find_times(text: str, today: str | None) -> Iterator[tuple[re.Match[str], str, str | None]]:
    """Each match with its kind and its ISO form, which is None where it is ambiguous or impossible.

    Matches may overlap, and the earlier is then the better.
    """
    if not (
        CUES.search(text) or _DIGITS_OF_TIMES.search(text) or MONTHS.keys() & _LETTERS.findall(text.lower())
    ):
        return
    for kind, pattern, read in _READERS:
        for match in pattern.finditer(text):
            try:
                yield match, kind, read(match, date.fromisoformat(today) if today else None)
            except (ValueError, OverflowError, KeyError):  # Ignoring case, a pattern takes İ for i.
                yield match, kind, None


def _read_date(match: re.Match[str], today: date | None) -> str | None:
    return read_dates([match[1]]).keys.get(match[1])


def _read_day_of_year(match: re.Match[str], today: date | None) -> str | None:
    """Without a year, the nearest such day. A text tells more of the past, so that reaches further."""
    if today is None or not any(word.istitle() for word in match[1].split()):  # "5 may be"
        return None
    days = read_dates(f"{match[1]} {today.year + step}" for step in (-1, 0, 1)).keys.values()
    return max((day for day in days if day <= str(today + relativedelta(months=3))), default=None)


def _read_weekday(match: re.Match[str], today: date | None) -> str | None:
    """Only with last or next: "on Monday" may be either."""
    step, weekday = _STEPS[match[1].lower()], _WEEKDAYS.index(match[2].lower())
    if today is None:
        return None
    return str(today + relativedelta(days=step * ((step * (weekday - today.weekday())) % 7 or 7)))


def _count_from(today: date | None, count: int, period: str) -> str | None:
    shift: Any = {f"{period.lower()}s": count}
    return str(today + relativedelta(**shift))[: _ISO_LENGTHS[period.lower()]] if today else None


def _read_clock(match: re.Match[str], today: date | None) -> str | None:
    hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
    if minute > 59 or hour > 23 or (hour > 12 and half in ("a", "morning")):
        return None
    if half == "night" and not 6 <= hour < 12:
        return None
    if half:
        hour = hour % 12 + 12 * (half not in ("a", "morning"))
    return f"{hour:02}:{minute:02}"


def _read_clock_in_words(match: re.Match[str], today: date | None) -> str | None:
    return "00:00" if match[0].lower().endswith("night") else "12:00"


_PART_OF_DAY = r"(?:in the|at|this) (morning|afternoon|evening|night)"
_PATTERNS: list[tuple[str, str, Callable[[re.Match[str], date | None], str | None]]] = [
    ("date", rf"(?:(?:{_WEEKDAY}),? )?((?:{_DAY_AND_MONTH}),?[ -](?:of |del? )?{_YEAR})", _read_date),
    ("date", r"(\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d\d(?:\d\d)?|\d\d?[-.]\d\d?[-.]\d{4})", _read_date),
    ("date", rf"({_MONTH},? (?:of |de )?{_YEAR})", _read_date),
    ("time", r"(\d\d?)(?:[:. ]?(\d\d)(?::\d\d)?)? ?([ap])\.? ?m\b\.?", _read_clock),
    ("time", rf"(\d\d?)(?:[:.](\d\d))?(?: o['’]clock)? {_PART_OF_DAY}", _read_clock),
    ("time", r"(?:12(?::00)? )?(?:noon|midday|midnight)", _read_clock_in_words),
    ("time", r"(\d\d?):(\d\d)(?::\d\d)?()(?: ?(?:hours|hrs|h|uhr|uur))?", _read_clock),
    ("time", r"(?:(?<=\bat )|(?=0))(\d\d)(\d\d)() ?(?:hours|hrs)", _read_clock),
    ("time", r"\d\d? o['’]clock", lambda match, today: None),
    ("date", rf"(?:(?:{_WEEKDAY}),? )?({_DAY_AND_MONTH})", _read_day_of_year),
    ("date", rf"(?<!the )(last|next) ({_WEEKDAY})", _read_weekday),
    ("date", "|".join(_DAYS), lambda match, today: _count_from(today, _DAYS[match[0].lower()], "day")),
    (
        "date",
        r"(?<!the )(last|this|next) (month|year)",
        lambda match, today: _count_from(today, _STEPS[match[1].lower()], match[2]),
    ),
    (
        "date",
        r"(\d{1,3}) (day|week|month|year)s? ago",
        lambda match, today: _count_from(today, -int(match[1]), match[2]),
    ),
]
_READERS = [
    (kind, re.compile(rf"(?<![\w#/:.])(?:{pattern})(?![\w/]|[.,:]\d)", re.IGNORECASE), read)
    for kind, pattern, read in _PATTERNS
]
