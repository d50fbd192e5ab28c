"""Making what was typed into a form, or onto a page, text of the page."""

from __future__ import annotations

import ctypes
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from frameind.formats.documents.pdf.drawing import Box
from frameind.formats.documents.prose import EMBEDDED, HIDDEN

_WRITTEN = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_WATERMARK)
_ICONS = {raw.FPDF_ANNOT_TEXT: "a comment", raw.FPDF_ANNOT_FILEATTACHMENT: EMBEDDED}
_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


class Annotations(NamedTuple):
    fields: list[Box]
    """The boxes of the form fields."""
    texts: list[str]
    """What was typed onto the page without an appearance. Other viewers draw it, but PDFium does not."""
    is_flattened: bool
    """The page has changed, and must be loaded again."""


def flatten_annotations(page: pdfium.PdfPage, left_out: list[tuple[str, str]]) -> Annotations:
    fields, texts, has_writing, box = [], [], False, raw.FS_RECTF()
    for annotation in _open_annotations(page):
        kind, flags = raw.FPDFAnnot_GetSubtype(annotation), raw.FPDFAnnot_GetFlags(annotation)
        # An icon would count as a box over the words under it, and flattening shows what is only printed.
        if flags & _UNSEEN or kind in _ICONS:
            raw.FPDFAnnot_SetFlags(annotation, flags | raw.FPDF_ANNOT_FLAG_HIDDEN)
        if flags & _UNSEEN:
            left_out += [(HIDDEN, "")] * (kind in _WRITTEN)
        elif kind == raw.FPDF_ANNOT_FREETEXT and not raw.FPDFAnnot_HasKey(annotation, b"AP"):
            texts += [text] if (text := _get_contents(annotation)) else []
            raw.FPDFAnnot_SetFlags(annotation, flags | raw.FPDF_ANNOT_FLAG_HIDDEN)
        elif kind in _WRITTEN:
            has_writing = True
            if kind == raw.FPDF_ANNOT_WIDGET and raw.FPDFAnnot_GetRect(annotation, box):
                fields.append((box.left, box.bottom, box.right, box.top))
        elif kind in _ICONS:
            left_out.append((_ICONS[kind], ""))
        elif kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP) and _get_contents(annotation):
            left_out.append((_ICONS[raw.FPDF_ANNOT_TEXT], ""))
    if has_writing:
        # Rendering gives an appearance to the annotations that lack one, which flattening would drop.
        page.render(8 / max(page.get_size()))
        # Flattening takes a page that inherits its size for US Letter.
        page.set_mediabox(*page.get_bbox())
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    return Annotations(fields, texts, has_writing)


def _open_annotations(page: pdfium.PdfPage) -> Iterator[raw.FPDF_ANNOTATION]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if annotation := raw.FPDFPage_GetAnnot(page, index):
            yield annotation
            raw.FPDFPage_CloseAnnot(annotation)


def _get_contents(annotation: raw.FPDF_ANNOTATION) -> str:
    size = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
    raw.FPDFAnnot_GetStringValue(annotation, b"Contents", buffer := (ctypes.c_ushort * (size // 2))(), size)
    return " ".join(bytes(buffer)[:-2].decode("utf-16-le", "replace").split())
