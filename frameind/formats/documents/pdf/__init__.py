"""The prose of a PDF file.

A PDF only says where each letter is drawn. PDFium gives the words with their places, and the modules here
make of them, in turn, lines, pages without their margins, blocks in reading order, and paragraphs.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import pypdfium2 as pdfium

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.pdf.blocks import find_blocks
from frameind.formats.documents.pdf.columns import in_reading_order
from frameind.formats.documents.pdf.flow import join_blocks
from frameind.formats.documents.pdf.lines import Page, read_page
from frameind.formats.documents.pdf.margins import without_margins
from frameind.formats.documents.prose import Extract, assemble

_OCR = "Run OCR on it first, as with OCRmyPDF."
_NO_LETTER = re.compile(r"[\x00-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    pages = without_margins(_read_pages(path))
    text = "".join(line.text for page in pages for line in page.lines)
    if not text and any(page.is_damaged for page in pages):
        raise InputError(f"{path}: the file is damaged: its pages cannot be read.")
    if not text:
        raise InputError(f"{path}: the PDF has no text, and may be scanned. {_OCR}")
    if len(_NO_LETTER.findall(text)) > 0.2 * len(text):
        raise InputError(f"{path}: the PDF's fonts do not say which letters they draw. {_OCR}")
    is_typed = sum(len(line.text) for page in pages for line in page.lines if line.fixed) > 0.7 * len(text)
    blocks = [
        [block for block in in_reading_order(find_blocks(page.lines)) if is_typed or not block.is_code]
        + find_blocks(page.sideways)
        for page in pages
    ]
    warnings = []
    if scanned := [number for number, page in enumerate(pages, 1) if _is_scanned(page)]:
        warnings.append(f"pictures with little or no text, as scanned pages are: {_name(scanned)}. {_OCR}")
    if damaged := [number for number, page in enumerate(pages, 1) if page.is_damaged]:
        warnings.append(f"damaged and left out: {_name(damaged)}.")
    paragraphs = (re.sub(r"[\x00-\x08\x0e-\x1f]", "", text) for text in join_blocks(blocks, language))
    return assemble(paragraphs, paged=True)._replace(warnings=warnings)


def _read_pages(path: Path) -> list[Page]:
    files.check_size(path, limits.MAX_DOCUMENT_BYTES)
    with path.open("rb") as file:
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
                raise InputError(f"{path}: the PDF is encrypted. Save a copy without a password.") from None
            raise InputError(f"{path}: the file is damaged, or is no PDF.") from None
        with document:
            if len(document) > limits.MAX_PAGES:
                raise InputError(
                    f"{path}: {len(document):,} pages is over the limit of {limits.MAX_PAGES:,}. Split it."
                )
            return [read_page(document, index) for index in range(len(document))]


def _is_scanned(page: Page) -> bool:
    """A scanner may stamp a few words on its picture."""
    words = sum(len(line.text.split()) for line in page.lines)
    return page.pictured > 0.7 and words < 8 if words else page.pictured > 0.05


def _name(pages: Sequence[int]) -> str:
    """As in "pages 2, 5-7"."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0])]
    names = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"page{'s' * (len(pages) > 1)} {', '.join(names[:12])}{' and more' * (len(names) > 12)}"
