"""The characters that PDFium finds on a page, with the boxes and the text objects that draw them."""

from __future__ import annotations

import ctypes
import math
import re
from collections import defaultdict
from itertools import product

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from pypdfium2 import raw

# PDFium gives U+0002 for a hyphen at a line end, and no line break after it.
WORD = re.compile(r"[^\s\x02\0]+\x02?|\x02")

_FURTHEST_SHADOW = 0.3
"""In ems."""


def get_address(page_object: raw.FPDF_PAGEOBJECT) -> int:
    return ctypes.addressof(page_object.contents) if page_object else 0


class Characters:
    """Each array has a row for each character of ``text``. White space has no box and no object."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page.get_textpage()
        self.handle = handle = self._page.raw
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        codes = (raw.FPDFText_GetUnicode(handle, index) for index in range(self._page.count_chars()))
        self.text = "".join([chr(code) if code < 0x110000 else "\ufffd" for code in codes])
        self.spans = [word.span() for word in WORD.finditer(self.text)]
        indices = [index for span in self.spans for index in range(*span)]
        left, bottom, right, top = (ctypes.c_double() for _ in range(4))
        boxes = []
        for index in indices:
            raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
            boxes.append((left.value, bottom.value, right.value, top.value))
        self.boxes = np.zeros((len(self.text), 4))
        """Left, bottom, right and top, in the page's own coordinates."""
        self.boxes[indices] = np.reshape(boxes, (-1, 4))
        self.objects = np.zeros(len(self.text), np.int64)
        """The addresses of the text objects."""
        self.objects[indices] = [get_address(raw.FPDFText_GetTextObject(handle, index)) for index in indices]
        self.has_glyph = (self.boxes[:, 2:] - self.boxes[:, :2]).min(axis=1) > 0.0011 * np.maximum(
            (self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1), 1
        )
        """False where PDFium has nothing to draw, as for a font that is neither in the file nor installed."""
        for index in np.flatnonzero(~self.has_glyph & (self.objects != 0)).tolist():
            self.boxes[index] = self.get_cell(index)

    def get_cell(self, index: int) -> tuple[float, float, float, float]:
        """The box of the room that it takes up in its line."""
        raw.FPDFText_GetLooseCharBox(self.handle, index, box := self._box)
        return box.left, box.bottom, box.right, box.top

    def get_origin(self, index: int) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self.handle, index, self._x, self._y)
        return self._x.value, self._y.value

    def get_turns(self, index: int) -> float:
        """The direction of its line, in quarter turns."""
        raw.FPDFText_GetMatrix(self.handle, index, self._matrix)
        return math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)

    def get_size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self.handle, index, matrix := self._matrix)
        height = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
        return max(float(abs(raw.FPDFText_GetFontSize(self.handle, index)) * height), 1.0)


def find_copies(
    characters: Characters, marked: NDArray[np.bool_], painted: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    """Which characters repeat another in nearly its place, as fake bold, shadows and outlines do.

    The original must be ``painted``. Its text object is, if possible, ``marked`` on the page, then the
    longest, and then the last.
    """
    originals: dict[tuple[str, int, int, int], list[int]] = defaultdict(list)
    is_copy = np.zeros_like(marked)
    _, objects = np.unique(characters.objects, return_inverse=True)

    def measure_share(flags: NDArray[np.bool_]) -> NDArray[np.float64]:
        """For each character, the share of its text object that is flagged."""
        return (np.bincount(objects, flags) / np.bincount(objects))[objects]

    order = np.lexsort((np.bincount(objects)[objects], measure_share(marked) > 0.9, painted))[::-1]
    for index in order[characters.objects[order] != 0].tolist():
        letter, size = characters.text[index], round(characters.get_size(index))
        x, y = (round(value / size) for value in characters.get_origin(index))
        near = product([letter], [size], (x, x - 1, x + 1), (y, y - 1, y + 1))
        others = (other for key in near for other in originals.get(key, ()))
        is_copy[index] = any(_repeats(characters, index, other, size) for other in others)
        if painted[index] and not is_copy[index]:
            originals[letter, size, x, y].append(index)
    # Two different texts that cross share a letter now and then.
    is_repeated = measure_share(is_copy) > 0.8
    for start, end in characters.spans:
        is_repeated[start:end] |= is_copy[start:end].mean() > 1 / 3
    return is_copy & is_repeated


def _repeats(characters: Characters, index: int, other: int, size: float) -> bool:
    """The two l's of "fall" are as close as a shadow, but one follows the other in their line."""
    if characters.objects[index] == characters.objects[other]:
        return False
    axis = round(characters.get_turns(index)) % 2
    shift = [abs(a - b) for a, b in zip(*map(characters.get_origin, (index, other)), strict=True)]
    cell = characters.get_cell(index)
    follows = shift[1 - axis] < 0.02 * size and shift[axis] > 0.6 * (cell[axis + 2] - cell[axis])
    return max(shift) < _FURTHEST_SHADOW * size and not follows
