"""Dates as people write them in a table. A column is read as a whole, since one cell may be ambiguous."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple
from unicodedata import normalize

ORDERS = ("dmy", "mdy", "ymd")
_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "januar februar marz april mai juni juli august september oktober november dezember",
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
    "januari februari maart april mei juni juli augustus september oktober november december",
)
MONTHS = {
    name[:length]: number
    for names in _MONTH_NAMES
    for number, name in enumerate(names.split(), 1)
    for length in range(3, len(name) + 1)
    if name[:length] != "jui"
}
_LONGEST = 60
_CLOCK = re.compile(r"(?:T|,?\s+(?:at\s+)?)\d{1,2}:\d\d.*", re.IGNORECASE)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b")
_PARTS = re.compile(r"(\d+)(?:st|nd|rd|th|er)?|(?:of|del?)\b|([^\W\d]+)", re.ASCII)
_NUMBERS = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?", re.ASCII)
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")
_YEAR_AND_MONTH = re.compile(r"(\d{4})[-/](\d\d?)|(\d\d?)[-/](\d{4})", re.ASCII)
_NAME_OF_DATES = re.compile(r"date|datum|fecha|published|created|timestamp", re.IGNORECASE)


class Dates(NamedTuple):
    keys: dict[str, str]
    """For each text that is a date, ``2024-03-09``, or ``2024-03`` if it has no day."""
    doubtful: list[str]
    """The texts whose day, month and year the column does not tell apart."""


def read_dates(texts: Iterable[str], order: str | None = None) -> Dates:
    """``order`` is one of ``ORDERS``, for a column that does not show its own."""
    readings = {text: found for text in texts if (found := dict(_read(text)))}
    unsure = [found for found in readings.values() if "" not in found]
    # 25/03/2024 shows that the day comes first in 04/03/2024 too.
    shown = [name for name in ORDERS if all(name in found for found in unsure)] or list(ORDERS)
    orders = [order] if order in shown else shown
    keys, doubtful = {}, []
    for text, found in readings.items():
        dates = {found[name] for name in orders if name in found} or set(found.values())
        if len(dates) == 1:
            keys[text] = dates.pop()
        else:
            doubtful.append(text)
    return Dates(keys, doubtful)


def find_document_date(columns: Mapping[str, Any]) -> str | None:
    """The ISO day in the column ``date``, or else in the only column that has a day or is named for one."""
    texts = {name.lower(): str(cell) for name, cell in columns.items()}
    named = {name: text for name, text in texts.items() if _NAME_OF_DATES.search(name)}
    # In a column of any other name, eight digits are more likely an id.
    others = [text for text in texts.values() if not text.isdigit()]
    cells = [texts["date"]] if "date" in texts else list(named.values()) or others
    days = {day for cell in cells for day in read_dates([cell]).keys.values() if len(day) == 10}
    return days.pop() if len(days) == 1 else None


def _read(text: str) -> Iterator[tuple[str, str]]:
    """Each possible date with its order, which is empty where the text leaves no doubt."""
    if len(text) > _LONGEST:
        return
    for order, year, month, day in _split(_CLOCK.sub("", text.strip())):
        if len(year) in (2, 4) and len(month) <= 2 and len(day) <= 2:
            # As in POSIX, 69 is 1969 and 68 is 2068.
            full = int(year) if len(year) == 4 else 1969 + (int(year) - 69) % 100
            try:
                found = date(full, int(month), int(day or 1)).isoformat()
            except ValueError:
                continue
            if 1500 <= full < 2200:
                yield order, found if day else found[:7]


def _split(text: str) -> list[tuple[str, str, str, str]]:
    if match := _NUMBERS.fullmatch(text):
        first, separator, second, third = match.groups()
        if len(first) == 4:
            return [("", first, second, third)]
        if separator == ".":  # Those who write dots put the day first, unless the column shows otherwise.
            return [("dmy", third, second, first), *[("mdy", third, first, second)] * (int(second) > 12)]
        ways = [("dmy", third, second, first), ("mdy", third, first, second), ("ymd", first, second, third)]
        return ways if separator == "-" else ways[:2]
    if match := _COMPACT.fullmatch(text):
        return [("", match[1], match[2], match[3])]
    if match := _YEAR_AND_MONTH.fullmatch(text):
        return [("", match[1] or match[4], match[2] or match[3], "")]
    return _split_named(text)


def _split_named(text: str) -> list[tuple[str, str, str, str]]:
    plain = _WEEKDAY.sub("", normalize("NFKD", text.lower()).encode("ascii", "ignore").decode())
    parts = _PARTS.findall(plain)
    numbers, words = [number for number, _ in parts if number], [word for _, word in parts if word]
    if len(words) != 1 or words[0] not in MONTHS or len(numbers) not in (1, 2):
        return []
    month = str(MONTHS[words[0]])
    if len(numbers) == 1:
        return [("", numbers[0], month, "")] if len(numbers[0]) == 4 else []
    year, day = numbers if len(numbers[0]) == 4 else numbers[::-1]
    return [("", year, month, day)]
