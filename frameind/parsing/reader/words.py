"""Cutting English into words as the English Web Treebank does, and what the network sees of a word's form."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize
from zlib import crc32

from frameind.corpus import Span
from frameind.plain.characters import straighten_quotes

SHAPES, ENDINGS, FORMS = 32, 2048, 8192
"""How many values each of a word's three codes has. The last two are hashes."""

_LETTER = r"[\w\u0300-\u036f]"
_ABBREVIATIONS = (
    "al approx apr aug ave capt cf co col corp dec dept dr esp etc feb figs? gen gov inc jan jr lt ltd "
    "mrs? ms mt nov oct prof rep sen sept? sgt sr st vol vs"
)
_PREFIXES = "anti bi co counter de e ex inter mid mis multi non over post pre pro re semi sub un under"
_SUFFIXES = "com org net edu gov io html? pdf docx? xlsx? csv txt jpg png py js json log xml ya?ml"
_WORD = re.compile(
    rf"""(?:https?://|www\.)\S*[\w/]
    | \w[\w.+-]{{0,63}}@\w[\w.-]*\w
    | \w[\w.-]{{0,63}}\.(?:{"|".join(_SUFFIXES.split())})\b(?:/\S*[\w/])?
    | (?:[a-z]\.){{2,}}(?!\w) | (?:{"|".join(_ABBREVIATIONS.split())})\.(?![a-z]) | w/(?:o\b)?
    | \d+(?:[.,:/]\d+)+ | \d{{4}}-\d\d-\d\d
    | [a-z]+?(?=n['’]t\b) | n['’]t\b | ['’](?:s|m|d|re|ve|ll)\b
    | can(?=not\b) | (?:gon|wan)(?=na\b) | got(?=ta\b)
    | (?:(?:{"|".join(_PREFIXES.split())})-(?=[a-z]))?{_LETTER}+
      (?:(?:&|['’](?!(?:s|m|d|re|ve|ll)\b)){_LETTER}+)*
    | [.!?]+ | ([-*=_~`'])\1+ | \S""",
    re.IGNORECASE | re.VERBOSE,
)
_STOPS = tuple(".!?…")
_MARKS_AFTER_A_STOP = 3


def find_words(text: str) -> list[Span]:
    return [match.span() for match in _WORD.finditer(text)]


def find_stops(forms: Sequence[str]) -> list[int]:
    """The words that may end a sentence: a stop, and the quotes, brackets or numbers that follow one."""
    stops, since = [], _MARKS_AFTER_A_STOP
    for word, form in enumerate(forms):
        since = 0 if form.endswith(_STOPS) else _MARKS_AFTER_A_STOP + 1 if form[0].isalpha() else since + 1
        if since <= _MARKS_AFTER_A_STOP:
            stops.append(word)
    return stops


@lru_cache(maxsize=1 << 16)
def code_word(form: str, is_spaced: bool) -> tuple[int, int, int]:
    """Its shape, ending and form, none of which is 0. The encoder sees neither capitals nor spaces."""
    form = straighten_quotes(normalize("NFC", form))
    tests = form.islower(), form.istitle(), form.isupper(), form[0].isdigit(), form[0].isalpha(), True
    shape = 1 + 4 * tests.index(True) + 2 * (len(form) == 1) + is_spaced
    plain = re.sub(r"\d", "0", form.lower()).encode(errors="replace")
    return shape, 1 + crc32(plain[-3:]) % (ENDINGS - 1), 1 + crc32(plain) % (FORMS - 1)


def code_words(text: str, words: Sequence[Span]) -> list[tuple[int, int, int]]:
    return [code_word(text[start:end] or " ", not text[end : end + 1].strip()) for start, end in words]
