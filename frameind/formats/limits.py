"""Limits on input, well above real use."""

from frameind.errors import InputError

MAX_FILE_BYTES = 8 * 2**30
MAX_LINE_CHARACTERS = 2**30
"""A JSON array may be one line."""
MAX_WORKBOOK_BYTES = 2**30
"""Unzipped."""
MAX_DOCUMENT_CHARACTERS = 20_000_000
MAX_DOCUMENT_BYTES = 500_000_000
"""Of a PDF or Word file, which is mostly pictures."""
MAX_MARKUP_BYTES = 100_000_000
"""Of an HTML file, or of a Word file's XML when it is unzipped."""
MAX_PAGES = 5_000
MAX_NESTING = 5_000
MAX_READING_BYTES = 4 * 2**30
MIN_READING_SECONDS, READING_SECONDS_PER_MEGABYTE, MAX_READING_SECONDS = 10, 60, 900
"""The processor time that one PDF, Word, HTML or Markdown file may take."""


def check_length(text: str, where: str) -> None:
    if len(text) > MAX_DOCUMENT_CHARACTERS:
        raise InputError(
            f"{where}: the document is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters. Split it."
        )
