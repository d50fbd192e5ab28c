"""The words that PDFium finds on a page, with their places and fonts."""

from __future__ import annotations

import ctypes
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

Box = tuple[float, float, float, float]
"""Left, top, right and bottom in points, with y growing downwards."""

# PDFium gives U+0002 for a hyphen at a line end, and no line break after it.
_WORD = re.compile(r"[^\s\x02\0]+\x02?|\x02")
_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=\D[.,;:!?)”’\"])|(?<=\d{4}[.,]))[\d*†‡∗][\d,–]*(?=[.,;:]?$)")
_NOTE_NUMBER = re.compile(r"\d{1,3}(?=[^\W\d])")
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi|cmbx|sfbx", re.IGNORECASE)
_FIXED = re.compile(rb"courier|mono(?!type)|monl|consol|menlo|typewriter|(?:cm|sf|tx|ec)tt", re.IGNORECASE)
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\x02": "-"})


class Word(NamedTuple):
    """Its coordinates are those of the page when that is turned so that the word stands upright."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    turns: int
    """Quarter turns."""
    start: int
    """The index of its first character."""
    after_space: bool
    """The file has a space before it, where others only leave a gap."""


def turn(box: Box, turns: int) -> Box:
    """From a box in PDF's own order and coordinates, in which y grows upwards."""
    left, bottom, right, top = box
    return (
        (left, -top, right, -bottom),
        (bottom, left, top, right),
        (-right, bottom, -left, top),
        (-top, -right, -bottom, -left),
    )[turns]


class PageText:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page.get_textpage()
        self._handle = self._page.raw
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()

    def words(self) -> Iterator[Word]:
        """In the order of drawing, without footnotes' marks and slanting text such as watermarks."""
        handle, matrix = self._handle, self._matrix
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(self._page.count_chars()))
        text = "".join([chr(code) if code < 0x110000 else "\ufffd" for code in codes])
        for found in _WORD.finditer(text):
            start, last = found.start(), found.end() - 1
            raw.FPDFText_GetMatrix(handle, start, matrix)
            angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
            if abs(angle - round(angle)) > 0.12:
                continue
            turns, word = round(angle) % 4, found[0]
            edges = (*self._edges(start, turns), *self._edges(last, turns))
            if (number := _NOTE_NUMBER.match(word)) and self._is_raised(start, start + number.end(), turns):
                word, start = word[number.end() :], start + number.end()
            elif (mark := _NOTE_MARK.search(word)) and self._is_raised(start + mark.start(), start, turns):
                word = word[: mark.start()] + word[mark.end() :]
            if not word.isascii() or word.endswith("\x02"):
                word = (
                    word.translate(_LIGATURES).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
                )
            before = found.start() - 1
            after_space = (
                before >= 0 and text[before] in " \xa0" and not raw.FPDFText_IsGenerated(handle, before)
            )
            baseline, size = self._baseline(start, turns), self._size(start)
            yield Word(word, min(edges), max(edges), baseline, size, turns, start, after_space)

    def font(self, word: Word) -> tuple[bool, bool]:
        """Whether it is bold, and whether its letters are all of one width."""
        name = ctypes.create_string_buffer(256)
        raw.FPDFText_GetFontInfo(self._handle, word.start, name, len(name), None)
        return bool(_BOLD.search(name.value)), bool(_FIXED.search(name.value))

    def _edges(self, index: int, turns: int) -> tuple[float, ...]:
        raw.FPDFText_GetLooseCharBox(self._handle, index, box := self._box)
        return turn((box.left, box.bottom, box.right, box.top), turns)[::2]

    def _baseline(self, index: int, turns: int) -> float:
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return turn((self._x.value, self._y.value, self._x.value, self._y.value), turns)[1]

    def _size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._handle, index, matrix := self._matrix)
        height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        return max(float(abs(raw.FPDFText_GetFontSize(self._handle, index)) * height), 1.0)

    def _is_raised(self, index: int, other: int, turns: int) -> bool:
        return self._baseline(other, turns) - self._baseline(index, turns) > 0.15 * self._size(other)
