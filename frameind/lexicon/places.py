"""How a step names some words of a sentence, whichever reader cut that into tokens.

``fell`` is that word, ``fell #2`` its second occurrence, ``picked … up`` two pieces, and ``@3-7,12-14`` those
characters.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate, pairwise
from unicodedata import normalize

from frameind.corpus import Span
from frameind.errors import InputError
from frameind.lexicon.senses import tidy

Spans = tuple[Span, ...]

_OFFSETS = re.compile(r"@[0-9]{1,9}-[0-9]{1,9}(,[0-9]{1,9}-[0-9]{1,9})*")
_NUMBERED = re.compile(r"(.+) #([0-9]{1,6})")
_GAP = " … "


def find_words(text: str, name: str) -> Spans:
    """The spans in ``text`` of the words that have this name."""
    name = tidy(name)
    if _OFFSETS.fullmatch(name):
        pairs = (piece.partition("-") for piece in name[1:].split(","))
        spans = sorted(_strip_span(text, int(start), int(end)) for start, _, end in pairs)
    elif len(whole := _list_occurrences(text, name)) == 1:
        spans = whole
    else:
        spans = sorted(_find_piece(text, piece) for piece in name.split(_GAP))
    if any(first[1] > second[0] for first, second in pairwise(spans)):
        raise InputError(f"the pieces of {name!r:.60} overlap")
    return tuple(spans)


def name_words(text: str, spans: Spans) -> str:
    """The name for which ``find_words`` gives these spans. It has offsets only if words cannot say it."""

    def name_piece(span: Span) -> str:
        found = _list_occurrences(text, words := tidy(text[slice(*span)]))
        return f"{words} #{found.index(span) + 1}" if len(found) > 1 else words

    with suppress(InputError, ValueError):
        if find_words(text, name := _GAP.join(map(name_piece, spans))) == spans:
            return name
    return name_offsets(spans)


def name_offsets(spans: Spans) -> str:
    return "@" + ",".join(f"{start}-{end}" for start, end in spans)


def carry_spans(spans: Spans, source: str, target: str) -> Spans:
    """The same words in another copy of a sentence, which may differ in its spaces and composed letters."""
    if source == target:
        return spans
    old, new = (
        list(accumulate((0 if sign.isspace() else len(normalize("NFD", sign)) for sign in text), initial=0))
        for text in (source, target)
    )
    return tuple((bisect_right(new, old[start]) - 1, bisect_left(new, old[end])) for start, end in spans)


def overlap(spans: Iterable[Span], others: Spans) -> bool:
    return any(start < last and first < end for start, end in spans for first, last in others)


def _strip_span(text: str, start: int, end: int) -> Span:
    if end > len(text) or not (words := text[start:end]).strip():
        raise InputError(f"{text!r:.70} has no words from character {start} to {end}")
    return end - len(words.lstrip()), start + len(words.rstrip())


def _find_piece(text: str, piece: str) -> Span:
    numbered = _NUMBERED.fullmatch(piece)
    words, number = (numbered[1], int(numbered[2])) if numbered else (piece, 1)
    found = _list_occurrences(text, words)
    if len(found) > 1 and not numbered:
        raise InputError(f'{words!r:.60} occurs {len(found)} times. Say which, as in "{words:.60} #2"')
    if not 0 < number <= len(found):
        raise InputError(f"{piece!r:.60} does not occur in {text!r:.70}")
    return found[number - 1]


def _list_occurrences(text: str, words: str) -> list[Span]:
    """As whole words or, if there are none such, inside words."""
    forms = (r"\s+".join(map(re.escape, normalize(form, words).split())) for form in ("NFC", "NFD"))
    pattern = f"(?:{'|'.join(forms)})"
    found = list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text)) or re.finditer(pattern, text)
    return [match.span() for match in found]
