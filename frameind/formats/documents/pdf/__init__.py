"""The prose of a PDF file.

A PDF only says where each letter is drawn. PDFium gives the characters with their places, and the modules
here make of those that a person sees, in turn, words, lines, pages without their margins, blocks in reading
order, and paragraphs.
"""

from __future__ import annotations

import re
from pathlib import Path

import pypdfium2 as pdfium

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.pdf.blocks import Block, find_blocks, find_contents
from frameind.formats.documents.pdf.columns import in_reading_order
from frameind.formats.documents.pdf.flow import join_blocks
from frameind.formats.documents.pdf.margins import without_margins
from frameind.formats.documents.pdf.pages import DAMAGED, PICTURED, Page, read_page
from frameind.formats.documents.prose import CONTENTS, Extract, assemble
from frameind.left_out import leave_out
from frameind.plain.code import CODE, is_code

_OCR = "Run OCR on it first, as with OCRmyPDF."
_UNSPELT = "text in a font that does not name its letters"
_ADVICE = {
    PICTURED: f"it is a picture with little or no text, as a scanned page is. {_OCR}",
    DAMAGED: "the page is damaged.",
    _UNSPELT: f"its fonts do not say which letters they draw. {_OCR}",
}
_NO_LETTER = re.compile(r"[\x00-\x1f\x80-\x9f\ue000-\uf8ff\ufffd]")


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    pages = without_margins(_read_pages(path, language))
    text = "".join(line.text for page in pages for line in (*page.lines, *page.sideways))
    if not text and any((DAMAGED, "") in page.left_out for page in pages):
        raise InputError(f"{path}: the file is damaged: its pages cannot be read.")
    if not text:
        raise InputError(f"{path}: the PDF has no text, and may be scanned. {_OCR}")
    if _is_unspelt(text):
        raise InputError(f"{path}: the PDF's fonts do not say which letters they draw. {_OCR}")
    is_typed = sum(len(line.text) for page in pages for line in page.lines if line.fixed) > 0.7 * len(text)
    blocks = [_find_prose(page, is_typed) for page in pages]
    for number, page in enumerate(pages, 1):
        for reason, passage in page.left_out:
            leave_out(path, f"page {number}", reason, passage, _ADVICE.get(reason, ""))
    paragraphs = (re.sub(r"[\x00-\x08\x0e-\x1f]", "", text) for text in join_blocks(blocks, language))
    return assemble(paragraphs, paged=True)


def _find_prose(page: Page, is_typed: bool) -> list[Block]:
    """``is_typed`` says that most of the document is in a typewriter's font, which then marks no code."""
    if contents := find_contents(page.lines):
        entries = " ".join(line.text for line in page.lines if line in contents)
        page.left_out.append((CONTENTS, re.sub(r"(?:\. ?){3,}", "… ", entries)))
    blocks = []
    for block in in_reading_order(find_blocks([line for line in page.lines if line not in contents])):
        text = "\n".join(line.text for line in block.lines)
        if not is_typed and all(line.fixed for line in block.lines) and is_code(text):
            page.left_out.append((CODE, text))
        elif len(text) > 20 and _is_unspelt(text):
            page.left_out.append((_UNSPELT, ""))
        else:
            blocks.append(block)
    return blocks + find_blocks(page.sideways)


def _is_unspelt(text: str) -> bool:
    return len(_NO_LETTER.findall(text)) > 0.2 * len(text)


def _read_pages(path: Path, language: str) -> list[Page]:
    files.check_size(path, limits.MAX_DOCUMENT_BYTES)
    with path.open("rb") as file:
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
                raise InputError(f"{path}: the PDF is encrypted. Save a copy without a password.") from None
            raise InputError(f"{path}: the file is damaged, or is no PDF.") from None
        with document:
            document.init_forms()
            if len(document) > limits.MAX_PAGES:
                raise InputError(
                    f"{path}: {len(document):,} pages is over the limit of {limits.MAX_PAGES:,}. Split it."
                )
            return [read_page(document, index, language) for index in range(len(document))]
