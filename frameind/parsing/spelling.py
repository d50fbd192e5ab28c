"""Words as they are spelt, without the ligatures and soft hyphens that text from a PDF or a web page has."""

import re
from unicodedata import normalize

_TYPESET = re.compile(r"[\ufb00-\ufb06]|(?<=\w)\xad(?=\w)")


def spelt(text: str) -> str:
    return _TYPESET.sub(lambda mark: _letters(mark[0]), text)


def origins(text: str, start: int, end: int) -> list[int]:
    """Where each character of ``spelt(text[start:end])`` stands in the text."""
    places = list(range(start, end))
    for mark in reversed(list(_TYPESET.finditer(text[start:end]))):
        places[mark.start() : mark.end()] = [start + mark.start()] * len(_letters(mark[0]))
    return places


def _letters(mark: str) -> str:
    return normalize("NFKC", mark).strip("\xad")
