"""Numbers in digits and in words. text2num turns the words into digits, and Babel knows the separators."""

from __future__ import annotations

import re
from functools import cache
from unicodedata import normalize

from text_to_num import alpha2digit

_LANGUAGES_OF_WORDS = ("de", "en", "es", "fr", "it", "nl", "pt")
_SCALES = {"k": 1e3, "m": 1e6, "mn": 1e6, "bn": 1e9, "b": 1e9, "trillion": 1e12}
_PERIOD = r"(?:minute|hour|day|week|month|year|inch|mile|met(?:er|re))\b"
# What text2num does not read, or reads wrongly: to it "hundreds" is 100, and "thirty seconds" is 32nd.
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"(?<=[a-z])-(?=[a-z])", " "),
        (r"\b(?:hundred|thousand|[mb]illion|ten)s\b", "many"),
        (r"\b(?:several|few|couple(?: of)?|many) (?:hundred|thousand|[mb]illion)\b", "many"),
        (r"\bseconds?\b(?! of (?!a|the))", "sec"),
        (r"\ba (?=hundred|thousand|[mb]illion)", "one "),
        (r"\bhalf a dozen\b", "6"),
        (r"\ba dozen\b", "12"),
        (rf"\ban? ({_PERIOD}|foot) and a half\b", r"1.5 \1"),
        (r" and (?:a|one) half\b", " 1/2"),
        (r"\b(?:half an?|a half|one half) (?=\w)", "0.5 "),
        (r"\bthree quarters?(?: of an?)?\b", "3/4"),
        (r"\b(?:a|one) quarter(?: of an?)?\b(?= \w)(?! (?:to|past|of))", "1/4"),
        (rf"(?<!miles )(?<!times )(?<!twice )(?<!once )(?<!hours )(?<!days )\ban? (?={_PERIOD})", "1 "),
    ]
]
# "32 000 lb" has one number, but "Worker #2 100 ft away" has two.
_SPACED_THOUSANDS = re.compile(r"(?<![\w#.,/:-])(?<!# )[1-9]\d{0,2}(?: \d{3})+\b")
ENGLISH_NUMBER = (
    r"zero|one|two|three|four|five|six|seven|eigh|nin[et]|ten(?:th)?\b|eleven|twe[ln]|thir[dt]|fift|forty|hundred|"
    rf"thousand|[mb]illion|first|second|half|dozen|quarter|an? {_PERIOD}"
)
"""How a number in English words starts."""
_ENGLISH_NUMBER = re.compile(rf"\b(?:{ENGLISH_NUMBER})")
_FRACTION_SIGNS = re.compile("[¼-¾⅐-⅞]")


def write_digits(text: str, language: str) -> str:
    """The text with its numbers in digits. A scale stays apart: "3 million" gives "3 1000000"."""
    text = _SPACED_THOUSANDS.sub(lambda number: number[0].replace(" ", ""), " ".join(text.split()))
    if not text.isascii():
        text = _FRACTION_SIGNS.sub(lambda sign: " " + normalize("NFKC", sign[0]).replace("⁄", "/"), text)
        text = " ".join(text.encode(errors="replace").decode().replace("−", "-").split())
    if language not in _LANGUAGES_OF_WORDS:
        return text
    if language != "en":
        return alpha2digit(text, language, 2)  # Elsewhere "one" is also the article.
    if not _ENGLISH_NUMBER.search(text.lower()):
        return text
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return alpha2digit(text, "en", 0)


@cache
def _get_separators(language: str) -> tuple[str, str]:
    from babel import localedata, numbers

    point = numbers.get_decimal_symbol(language) if localedata.exists(language) else "."
    return (",", ".") if point == "," else (".", ",")


def describe_number(language: str) -> str:
    """A regular expression, without groups, for one number of ``write_digits``: 1,200.5, 3/4 or 5 1/2."""
    point, comma = map(re.escape, _get_separators(language))
    whole = rf"(?:[1-9]\d{{0,2}}(?:{comma}\d{{3}}){{1,4}}|\d{{1,15}})"
    fraction = r"[1-9]\d?/(?:2|3|4|8|16|32|64)"
    plain = rf"(?:{whole}[ -])?{fraction}|{whole}(?:{point}\d{{1,9}})?|{point}\d{{1,9}}"
    return rf"(?:{plain})(?: 1(?:00|(?:000){{1,4}}))?(?![.,/:]?\d)"


def read_number(text: str, language: str, scale: str | None = None) -> float:
    """The number that ``describe_number`` matched. ``scale`` is an abbreviation after it, as in $3bn."""
    point, comma = _get_separators(language)
    number = 0.0
    for place, part in enumerate(re.split("[ -]", text.replace(comma, "").replace(point, "."))):
        above, _, below = part.partition("/")
        number = number * float(part) if place and not below else number + float(above) / float(below or 1)
    return number * _SCALES[scale.lower()] if scale else number
