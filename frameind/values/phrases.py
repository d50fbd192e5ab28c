"""Finds the values in a phrase, and tells the one that it states from those that describe a thing in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from frameind.values.dates import MONTHS
from frameind.values.numbers import ENGLISH_NUMBER, describe_number, read_number, write_digits
from frameind.values.units import Unit, convert, fold_name, name_units


def _split(words: str) -> frozenset[str]:
    return frozenset(words.split())


PREPOSITIONS = _split(
    "about above across after along apart around at away before behind below beneath between beyond by down "
    "during for from in inside into near of off on onto out outside over past per since through till to "
    "toward towards under until up upon with within"
)
_HEDGES = _split(
    "additional almost another approx approximate approximately as average barely close early estimated "
    "exactly fewer full further just late least less many maximum mere minimum more most much nearly only "
    "or perhaps possibly roughly some sometime shortly than total vertical horizontal"
)
# A phrase is about the measure if its noun is one of these: "a depth of 3 m", "a 3.5 m drop".
_MEASURES = _split(
    "age altitude amount area climb cost date decline decrease delay depth descent diameter distance dose "
    "drop duration elevation evening fall fee fine gain height increase length level loss morning afternoon "
    "night penalty period plunge pressure price profit rate rise size speed sum temperature time value "
    "voltage volume wait weight width"
)
_DIRECTIONS = _split(
    "ago ahead back backward backwards deep downward downwards each earlier east forward headfirst high "
    "higher horizontally later long lower north old south straight tall thick upward vertically west wide"
)
_ARTICLES = _split("a an the")
_POSSESSIVES = _split("her his its their")
_LEADING = PREPOSITIONS | _HEDGES | _MEASURES | _ARTICLES | {"and"}
_FOLLOWING = PREPOSITIONS | _DIRECTIONS | _split("and or when while where that which")
_LEADING_ELSEWHERE = _split(
    "ab am auf aus bis ca circa etwa fast für gegen im mehr als nach rund seit um ungefähr von vor über "
    "al alrededor aproximadamente casi de desde durante el en hasta las los más por unas unos "
    "bijna dan meer na om ongeveer op ruim sinds tot van voor zo n"
)
_BEFORE_YEARS = _split("in since until till during by from before after of early late im seit en desde sinds")
_FINER_UNITS = {("ft", "in"), ("lb", "oz"), ("h", "min"), ("min", "s"), ("m", "cm"), ("year", "month")}
_SUM = "(?:cost|fee|fine|penalty|price|profit|sum)"
_SUM_BEFORE = re.compile(rf"\b{_SUM}s? of (?:\w+ ){{0,2}}$")
_SUM_AFTER = re.compile(rf" {_SUM}(?! ?\w)")
_WORD = re.compile(r"[^\W_]+|#")
_DIGIT = re.compile("[0-9]")


class Value(NamedTuple):
    kind: str
    """One of ``KINDS``."""
    value: float | str
    """A number, which for a range is its middle, or else an ISO date or a time such as ``14:30``."""
    unit: str | None
    own: bool
    """The phrase states it, as "about 12 ft" does, and "a 12-foot ladder" does not."""
    attributive: bool = False
    """It stands before a noun and gives that thing's size, as in "a 12-foot ladder"."""


class _Match(NamedTuple):
    start: int
    end: int
    kind: str
    value: float | str | None
    """None where the words are ambiguous."""
    unit: str | None = None


@cache
def describe_stating(language: str) -> str:
    """A regular expression, for Python or Polars, that every phrase matches which states a value.

    Few others do, and it is much quicker than reading them.
    """
    if language != "en":
        return ""
    openings = {*MONTHS, "last", "next", "this", "minus"}
    leading, gap = "|".join(sorted(_LEADING | openings)), r"[^\w#]"
    time = r"\w*(?:day|night|noon)|morning|evening|tomorrow|month|year"
    value = rf"[a-z]{{0,3}}{gap}*[0-9¼-¾⅐-⅞]|{ENGLISH_NUMBER}|{time}"  # The letters may be a currency's.
    return rf"(?i)^{gap}*(?:(?:{leading}){gap}+)*(?:{value})"


def read_value(words: str, date: str | None = None, language: str = "en") -> Value | None:
    """The value that a phrase states, if it states just one. A date goes before its time of day."""
    if not re.match(describe_stating(language), words):
        return None
    own = {value for value in find_values(words, date, language) if value.own}
    dated = {value for value in own if value.kind != "time"} or own
    return dated.pop() if len(dated) == 1 else None


@lru_cache(maxsize=2**16)
def find_values(words: str, date: str | None = None, language: str = "en") -> tuple[Value, ...]:
    """The values in a phrase, in order. ``date`` is its document's, in ISO, from which "yesterday" counts."""
    from frameind.values import times  # Its patterns take a while to compile.

    text = write_digits(words, language)
    if not _DIGIT.search(text) and not times.CUES.search(text):
        return ()
    matches, rest = [], text
    for match, kind, iso in times.find_times(text, date):
        start, end = match.span()
        if "\0" not in rest[start:end]:
            matches.append(_Match(start, end, kind, iso))
            rest = rest[:start] + "\0" * (end - start) + rest[end:]
    matches += _find_quantities(rest, language)
    found, before, leads = [], 0, True
    leading = _LEADING if language == "en" else _LEADING_ELSEWHERE | {"a", "in"}
    for one in sorted(matches):
        gap = _WORD.findall(text[before : one.start].lower())
        # A further value is the phrase's own only as an alternative, or as the date of a time.
        joined = not before or one.kind in ("date", "time") or gap in (["or"], ["and"])
        leads = leads and joined and leading.issuperset(gap)
        leads = leads and not (gap[:1] == ["to"] and _MEASURES.intersection(gap[1:2]))  # "to climb 5 m"
        attributive = language == "en" and not _stands_alone(one, gap, text[one.end : one.end + 40])
        own = leads and not attributive
        if one.value is not None:
            found.append(Value(one.kind, _tidy(one.value), one.unit, own, attributive))
        before, leads = one.end, own and (one.value is not None or one.kind == "time")
    return tuple(found)


def _tidy(value: float | str) -> float | str:
    if isinstance(value, str):
        return value
    return int(value) if float(value).is_integer() else round(value, 6)


def _stands_alone(match: _Match, before: list[str], after: str) -> bool:
    """Whether the words after a value leave it the phrase's own, and do not name a thing of that size."""
    following = _WORD.findall(after.lower())[:2]
    if match.kind == "number":
        return bool(following) or _ARTICLES.isdisjoint(before[-1:])
    if not following or after.lstrip(". ")[:1] in ",;(" or following[0].isdigit():
        return True
    if following[0] in _HEDGES - _FOLLOWING:  # "a 9 m vertical drop"
        return following[-1] in _MEASURES | _HEDGES | _FOLLOWING
    if following[0] in _MEASURES:  # "a 3 m drop", but not "a 3 cm diameter pipe".
        return following[-1] in _MEASURES | _FOLLOWING or _ARTICLES.isdisjoint(before)
    if following[0] in _DIRECTIONS:  # "6 ft deep", but not "a 6 ft deep trench".
        return len(following) == 1 or following[1] in (_FOLLOWING | _MEASURES | _ARTICLES) - {"by"}
    # In "14 ft landing on a deck", the verb starts another clause.
    opens_clause = following[0].endswith("ing") and following[-1] in PREPOSITIONS | _ARTICLES | _POSSESSIVES
    is_free = (opens_clause or isinstance(match.value, str)) and _ARTICLES.isdisjoint(before[-2:])
    return following[0] in _FOLLOWING or is_free


@cache
def _compile_quantity(language: str) -> re.Pattern[str]:
    def join(names: list[str]) -> str:
        return "|".join(
            re.escape(name).replace(r"\ ", "[ -]") for name in sorted(names, key=len, reverse=True)
        )

    units, number = name_units(language), describe_number(language)
    signs = join([name for name, unit in units.items() if unit.kind == "money" and len(name) <= 3])
    return re.compile(
        rf"(?<![\w#/:.,])(?<![^\W\d]-)(?P<minus>(?<!\S)(?:-|minus ))?"
        rf"(?:(?P<sign>{signs}) ?)?(?P<number>{number})"
        rf"(?(sign)(?: ?(?P<scale>k|mn?|bn?|trillion)\b)?)"
        rf"(?:[ -]?(?P<unit>{join(list(units))})(?![^\W\d])(?:(?<!\w)|(?!\d))|(?![\w°]))",
        re.IGNORECASE,
    )


def _find_quantities(text: str, language: str) -> Iterator[_Match]:
    found: list[_Match] = []
    for match in _compile_quantity(language).finditer(text):
        one = _read_quantity(match, language, found[-1] if found else None)
        if found and (both := _join(found[-1], one, text)):
            found[-1] = both
        else:
            found.append(one)
    for one in found:
        yield _read_bare_number(one, text, language) if one.kind == "number" else one


def _read_quantity(match: re.Match[str], language: str, last: _Match | None) -> _Match:
    number = read_number(match["number"], language, match["scale"]) * (-1 if match["minus"] else 1)
    name = match["sign"] or match["unit"]
    unit = name_units(language).get(fold_name(name)) if name else None
    after_feet = last is not None and last.unit == "ft" and match.start() - last.end <= 2
    if unit is None or not (match["sign"] or after_feet or _is_unit(match, unit)):
        return _Match(match.start(), match.end("number"), "number", None if name else number)
    if unit.symbol == "lb" and "pound" in name.lower():
        before, after = match.string[: match.start()].lower(), match.string[match.end() :].lower()
        if _SUM_BEFORE.search(before[-40:]) or _SUM_AFTER.match(after):
            return _Match(*match.span(), "money", number, "GBP")
        if " 1000000" in match["number"]:  # As likely money as a mass.
            return _Match(*match.span(), unit.kind, None)
    return _Match(*match.span(), unit.kind, number, unit.symbol)


def _is_unit(match: re.Match[str], unit: Unit) -> bool:
    """Whether what looks like a unit is one. It is not in "3 in the van", "the 1990s" or 'gate "12"'."""
    name, text = match["unit"], match.string
    after, touches = text[match.end() : match.end() + 20], match.start("unit") == match.end("number")
    if name.lower() == "in":
        word = "".join(_WORD.findall(after.lower())[:1])
        hyphened = text[match.end("number")] == "-" and after[:1] != "-"
        return touches or hyphened or after[:1] in ".,;)" or word in _DIRECTIONS | PREPOSITIONS | {"x"}
    if unit.symbol in ("ft", "in") and not name[0].isalpha():
        opening = '"“' if unit.symbol == "in" else "'‘"
        quoted = re.search(rf"(?<!\w)[{opening}](?=\w)[^{name[0]}]*$", text[: match.end("number")][-200:])
        return touches and not quoted
    return not (name == "s" and touches and match["number"].endswith("0"))


def _join(first: _Match, second: _Match, text: str) -> _Match | None:
    """One value for "5 ft 6 in" or "10 to 12 feet", and an ambiguous one for "2 by 4 inches"."""
    gap = text[first.end : second.start].strip(" .,").lower()
    both = second._replace(start=first.start)
    if gap.strip("-") in ("x", "×", "by"):
        return both._replace(value=None)
    if not isinstance(first.value, float) or not isinstance(second.value, float):
        return None
    if first.unit and second.unit and (first.unit, second.unit) in _FINER_UNITS and gap in ("", "-", "and"):
        return first._replace(
            end=second.end, value=first.value + convert(second.value, second.unit, first.unit)
        )
    between = gap == "and" and text[: first.start].lower().endswith("between ")
    is_range = between or gap.strip("- ") in ("to", "or", "–", "bis", "tot") or gap == "-"
    if is_range and first.kind == "money" and second.unit is None:
        both = both._replace(kind="money", unit=first.unit)
    if is_range and first.unit in (None, both.unit):
        # The first number of "3 to 5 million" lacks its scale.
        ordered = first.value < second.value < 1000 * max(first.value, 1)
        years = both.unit is None and first.value >= 1500
        return both._replace(value=(first.value + second.value) / 2 if ordered and not years else None)
    return None


def _read_bare_number(match: _Match, text: str, language: str) -> _Match:
    """A year, a count or an amount. A number that names a thing, as in "Route 66", is none of them."""
    digits, after = text[match.start : match.end], text[match.end : match.end + 40]
    before = "".join(_WORD.findall(text[max(match.start - 20, 0) : match.start].lower())[-1:])
    word = "".join(_WORD.findall(after)[:1])
    if match.value is None:
        return match
    if re.fullmatch(r"(1[5-9]|20)\d\d", digits) and not (word.islower() and word.endswith("s")):
        is_year = before in _BEFORE_YEARS and (not word or word in _FOLLOWING or after[0] in ",.;")
        return match._replace(kind="date", value=digits if is_year else None)
    names = (before and before not in _LEADING | _LEADING_ELSEWHERE) or re.match(r"0\d", digits)
    modifies = after[:1] == "-" or (before in ("a", "an") and language == "en") or word.startswith("degree")
    is_pronoun = digits == "1" and (word in ("", "of", "another") or before == "the")
    is_address = language == "en" and word[:1].isupper()
    return match._replace(value=None) if names or modifies or is_pronoun or is_address else match
