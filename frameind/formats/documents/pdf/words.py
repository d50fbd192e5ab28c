"""The words that PDFium finds on a page, with their places and fonts."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pypdfium2 import raw

from frameind.formats.documents.pdf.characters import Characters
from frameind.formats.documents.pdf.drawing import Box
from frameind.formats.documents.pdf.visibility import Sight

INITIAL = re.compile(r"[\"'“‘„«¿¡]?[^\W\d_]")
LARGER = 1.6
"""How many times the size of its paragraph a drop cap has at least."""

_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=\D[.,;:!?)”’\"])|(?<=\d{4}[.,]))[\d*†‡∗][\d,–]*(?=[.,;:]?$)")
_NOTE_NUMBER = re.compile(r"\d{1,3}(?=[^\W\d])")
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_FIXED = re.compile(rb"courier|mono(?!type)|monl|consol|menlo|typewriter|(?:cm|sf|tx|ec)tt", re.IGNORECASE)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-"})


class Word(NamedTuple):
    """Its coordinates are those of the page when that is turned so that the word stands upright."""

    text: str
    """Empty if it is hidden. It then only holds its place in the line."""
    left: float
    right: float
    baseline: float
    size: float
    turns: int
    """Quarter turns."""
    is_slanting: bool
    start: int
    """The index of its first character."""
    after_space: bool
    """The file has a space before it, where others only leave a gap."""
    before_space: bool
    is_recognised: bool
    """It comes from OCR."""
    note_mark: str
    """The mark of a footnote that was taken off it."""


def turn(box: Box, turns: int) -> Box:
    """From a box in the page's coordinates, in which y grows upwards, to left, top, right and bottom."""
    left, bottom, right, top = box
    return (
        (left, -top, right, -bottom),
        (bottom, left, top, right),
        (-right, bottom, -left, top),
        (-top, -right, -bottom, -left),
    )[turns]


def find_words(characters: Characters, sights: Sequence[int]) -> list[Word]:
    """In the order of drawing, and each once."""
    words = []
    for part in _drop_copies(characters, sights):
        for _, run in groupby(part, sights.__getitem__):
            words += [
                _make_word(characters, indices, sights) for indices in _split_initial(characters, [*run])
            ]
    seen = [word for word in words if word.text and not word.is_recognised and not word.is_slanting]
    recognised: dict[str, list[Word]] = {}
    kept = []
    for word in words:
        if word.is_recognised:  # A page may have been through OCR twice, or have had text before.
            alike = recognised.setdefault(word.text, [])
            if any(overlap(word, other) for other in (*seen, *alike)):
                continue
            alike.append(word)
        kept.append(word)
    return kept


def overlap(one: Word, other: Word) -> bool:
    """They are of about one size, and most of one lies on the other."""
    size = min(one.size, other.size)
    if abs(one.baseline - other.baseline) > 0.5 * size or max(one.size, other.size) > 2 * size:
        return False
    shared = min(one.right, other.right) - max(one.left, other.left)
    return one.turns == other.turns and shared > 0.5 * min(one.right - one.left, other.right - other.left)


def get_style(characters: Characters, word: Word) -> tuple[bool, bool]:
    """Whether it is bold, and whether its letters are all of one width."""
    name = ctypes.create_string_buffer(256)
    raw.FPDFText_GetFontInfo(characters.handle, word.start, name, len(name), None)
    return bool(_BOLD.search(name.value)), bool(_FIXED.search(name.value))


def _drop_copies(characters: Characters, sights: Sequence[int]) -> list[list[int]]:
    """The indices of each word's characters. Copies bring spaces of their own, so gaps decide near them."""
    if Sight.COPY not in sights:
        return [list(range(*span)) for span in characters.spans]
    words: list[list[int]] = []
    after_copy = False
    for start, end in characters.spans:
        for index in range(start, end):
            if sights[index] != Sight.COPY:
                if not words or not (
                    _touch(characters, words[-1][-1], index) if after_copy else index > start
                ):
                    words.append([])
                words[-1].append(index)
            after_copy = sights[index] == Sight.COPY
    return words


def _touch(characters: Characters, one: int, other: int) -> bool:
    a, b = characters.get_cell(one), characters.get_cell(other)
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) < 0.12 * characters.get_size(one)


def _split_initial(characters: Characters, indices: list[int]) -> Iterator[list[int]]:
    """PDFium may join a drop cap to whichever word is drawn before or after it."""
    if characters.objects[indices[0]] == characters.objects[indices[-1]]:
        yield indices
        return
    first, last = characters.get_size(indices[0]), characters.get_size(indices[-1])
    if max(first, last) > LARGER * min(first, last):
        large = [index for index in indices if characters.get_size(index) > LARGER * min(first, last)]
        letters = "".join(characters.text[index] for index in large)
        if INITIAL.fullmatch(letters) and letters.isupper():
            yield from (list(part) for _, part in groupby(indices, large.__contains__))
            return
    yield indices


def _make_word(characters: Characters, indices: list[int], sights: Sequence[int]) -> Word:
    start, last, sight = indices[0], indices[-1], sights[indices[0]]
    angle = characters.get_turns(start)
    turns = round(angle) % 4

    def get_baseline(index: int) -> float:
        return turn(2 * characters.get_origin(index), turns)[1]

    def is_raised(index: int, other: int) -> bool:
        return get_baseline(other) - get_baseline(index) > 0.15 * characters.get_size(other)

    edges = [edge for index in (start, last) for edge in turn(characters.get_cell(index), turns)[::2]]
    text, mark = "".join([characters.text[index] for index in indices]) if sight else "", ""
    if (found := _NOTE_NUMBER.match(text)) and is_raised(start, indices[found.end()]):
        text, mark, start = text[found.end() :], found[0], indices[found.end()]
    elif (found := _NOTE_MARK.search(text)) and is_raised(indices[found.start()], start):
        text, mark = text[: found.start()] + text[found.end() :], found[0]
    if not text.isascii() or text.endswith("\x02"):
        text = text.translate(_LIGATURES).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return Word(
        text,
        min(edges),
        max(edges),
        get_baseline(start),
        characters.get_size(start),
        turns,
        is_slanting=abs(angle - round(angle)) > 0.12,
        start=start,
        after_space=_has_space(characters, sights, range(indices[0] - 1, -1, -1)),
        before_space=_has_space(characters, sights, range(last + 1, len(sights))),
        is_recognised=sight == Sight.RECOGNISED,
        note_mark=mark,
    )


def _has_space(characters: Characters, sights: Sequence[int], indices: range) -> bool:
    """The file has a space here, apart from any copies. PDFium adds other spaces where it finds a gap."""
    for index in indices:
        if sights[index] != Sight.COPY:
            return characters.text[index] in " \xa0" and not raw.FPDFText_IsGenerated(
                characters.handle, index
            )
    return False
