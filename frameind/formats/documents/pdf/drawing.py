"""What a page draws, and pictures of it with some of that switched off."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from pypdfium2 import raw

from frameind.formats.documents.pdf.characters import get_address

Box = tuple[float, float, float, float]

_SCALE, _MOST_PIXELS = 1.5, 4e6
_MOST_SHAPES = 20_000


class Shape(NamedTuple):
    handle: raw.FPDF_PAGEOBJECT
    box: Box
    """Left, bottom, right and top, in the page's own coordinates."""


class Drawing:
    """The page's objects, with those inside its form XObjects."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page = page
        self.box: Box = page.get_bbox()
        self.area = max(measure_area(self.box), 1)
        self.texts: dict[int, raw.FPDF_PAGEOBJECT] = {}
        """By their addresses."""
        self.forms: dict[int, int] = {}
        """For each text object, the address of the form XObject that it is in, or 0."""
        self.pictures: list[Shape] = []
        self.paths: list[Shape] = []
        handles = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
        self._add(handles, pdfium.PdfMatrix(), 0)
        self.pictured = sum(measure_area(picture.box) for picture in self.pictures) / self.area
        """The share of the page that pictures cover."""
        self._scale = min(_SCALE, math.sqrt(_MOST_PIXELS / self.area))

    def _add(self, handles: Iterator[raw.FPDF_PAGEOBJECT], matrix: pdfium.PdfMatrix, form: int) -> None:
        for handle in handles:
            kind = raw.FPDFPageObj_GetType(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                address = get_address(handle)
                self.texts[address], self.forms[address] = handle, form
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                count = raw.FPDFFormObj_CountObjects(handle)
                inner = (raw.FPDFFormObj_GetObject(handle, n) for n in range(count))
                self._add(inner, self._wrap(handle).get_matrix().multiply(matrix), get_address(handle))
            elif kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH):
                shapes = self.pictures if kind == raw.FPDF_PAGEOBJ_IMAGE else self.paths
                if len(shapes) < _MOST_SHAPES:
                    shapes.append(Shape(handle, matrix.on_rect(*self._wrap(handle).get_bounds())))

    def get_bounds(self, text: int) -> Box:
        """Of the text object with that address, in the coordinates of its form if it is in one."""
        bounds: Box = self._wrap(self.texts[text]).get_bounds()
        return bounds

    def _wrap(self, handle: raw.FPDF_PAGEOBJECT) -> pdfium.PdfObject:
        """Without its page, pypdfium2 would take the object for its own and free it."""
        return pdfium.PdfObject(handle, page=self._page)

    def render(
        self, without: Collection[raw.FPDF_PAGEOBJECT], paper: tuple[int, int, int] = (255, 255, 255)
    ) -> NDArray[np.uint8]:
        """The page's colours, of shape (rows, columns, 4). It is not turned as a viewer would turn it."""
        self._page.set_rotation(0)
        for handle in without:
            raw.FPDFPageObj_SetIsActive(handle, False)
        bitmap = self._page.render(
            self._scale, fill_color=(*paper, 255), force_bitmap_format=raw.FPDFBitmap_BGRx
        )
        for handle in without:
            raw.FPDFPageObj_SetIsActive(handle, True)
        pixels: NDArray[np.uint8] = bitmap.to_numpy()
        return pixels

    def find_pixels(self, boxes: NDArray[np.float64], shape: tuple[int, ...]) -> NDArray[np.intp]:
        """For boxes of shape (n, 4), the start and stop of their rows and then their columns in a render.

        A box has at least one pixel, unless it is off the page.
        """
        left, bottom, right, top = self.box
        rows = (top - boxes[:, [3, 1]]) * shape[0] / (top - bottom)
        columns = (boxes[:, [0, 2]] - left) * shape[1] / (right - left)
        ranges = []
        for ends, limit in ((rows, shape[0]), (columns, shape[1])):
            middle = np.floor(ends.mean(axis=1))
            both = np.minimum(ends[:, 0].round(), middle), np.maximum(ends[:, 1].round(), middle + 1)
            ranges += [np.nan_to_num(end).clip(0, limit) for end in both]
        return np.stack(ranges, axis=1).astype(np.intp)


def measure_area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
