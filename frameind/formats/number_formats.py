"""A workbook's value as text, under its cell's number format (ECMA-376, part 1, 18.8.31).

A code reads as it is shown: 00042, INC-0042, (555) 123-4567. A quantity keeps every digit and drops its
currency, unit and grouping, and a date is in ISO form, so that both can be sorted and charted.
"""

from __future__ import annotations

import datetime
import operator
import re
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|e[-+]|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_GROUPING = re.compile(r"[0#?],|#\W##0(?![0#])")
_LABEL = re.compile(r"[^$]*([^\W\d]|#)[^$]*")
_DIGITS = ("0", "#", "?", "general", "@")

Section = tuple[str, ...]


def format_value(value: object, code: str) -> str:
    """Empty if the format shows nothing, as ``;;;`` does."""
    sections = _split_sections(code)
    if isinstance(value, str | bool):
        text = value if isinstance(value, str) else str(value).upper()
        # A section for text has no digit and no part of a date.
        if (len(sections) < 4 and "@" not in sections[-1]) or {"0", "#", "m"}.intersection(sections[-1]):
            return text
        return "".join(text if token in ("@", "general") else _show(token) for token in sections[-1])
    if isinstance(value, int | float):
        return _format_number(value, _choose_section(value, sections))
    if not any(map(_show, sections[0])):
        return ""
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        return f"{'-' * (value.days < 0)}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


@lru_cache(maxsize=1024)
def _split_sections(code: str) -> list[Section]:
    """The tokens for positive numbers, negative numbers, zero and text, as far as the format has them."""
    sections: list[Section] = [()]
    for token in _TOKEN.findall(code or "general"):
        if token == ";":
            sections.append(())
        else:
            sections[-1] += ("general" if token.lower() == "general" else token,)
    return sections


def _choose_section(number: float, sections: list[Section]) -> Section:
    numeric = sections[:3]
    if len(numeric) > 1 and "@" in numeric[-1]:
        numeric = numeric[:-1]
    for section, usual in zip(numeric[:-1], (">" if len(numeric) == 3 else ">=", "<"), strict=False):
        found = next(filter(None, map(_CONDITION.fullmatch, section)), None)
        sign, bound = found.groups() if found else (usual, "0")
        if _COMPARE[sign](number, float(bound)):
            return section
    return numeric[-1]


def _show(token: str) -> str:
    """A token as literal text. Colours, conditions, currencies and padding give none."""
    if token[0] in "[_*":
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _format_number(number: float, section: Section) -> str:
    # A spreadsheet has 15 significant digits, so 0.1 + 0.2 is 0.3.
    is_whole = isinstance(number, int) or (number.is_integer() and abs(number) < 2**53)
    exact = Decimal(int(number) if is_whole else f"{number:.15g}").copy_abs()
    places = [index for index, token in enumerate(section) if token in _DIGITS]
    if not places:
        words = "".join(map(_show, section)).strip()
        # An accountant's zero is a dash.
        return "0" if number == 0 and "-" in words else words
    percent = "%" * ("%" in section)
    whole, _, fraction = f"{exact.scaleb(2) if percent else exact:f}".partition(".")
    sign = "-" * (number < 0)
    if {"e+", "e-", "E+", "E-"}.intersection(section) or ("/" in section and "?" in section):
        return sign + whole + f".{fraction}".rstrip(".")
    point = section.index(".") if "." in section else len(section)
    fraction = fraction.ljust(len(list(takewhile("0".__eq__, section[point + 1 :]))), "0")
    ending = f".{fraction}".rstrip(".") + percent
    places = [index for index in places if index < point]
    if not places or _GROUPING.search(_join(section)):
        return sign + whole + ending
    has_label = point == len(section) and _LABEL.fullmatch(_join(section[: places[0]]))
    if not has_label and len(places) == places[-1] - places[0] + 1:
        return sign + whole.zfill(section[:point].count("0")) + ending
    shown = list(map(_show, section[: places[-1] + 1]))
    for index in reversed(places):
        digits, whole = (whole, "") if index == places[0] else (whole[-1:], whole[:-1])
        shown[index] = digits or "0" * (section[index] == "0")
    rest = [token for token in section[places[-1] + 1 :] if token not in (*_DIGITS, ".", "%")]
    return sign + "".join(shown) + ending + _join(tuple(rest))


def _join(tokens: Section) -> str:
    return "".join(map(_show, tokens))
