"""Limits on input, well above real use."""

from frameind.errors import InputError

MAX_FILE_BYTES = 8 * 2**30
MAX_WORKBOOK_BYTES = 2**30
"""Unzipped."""
MAX_DOCUMENT_CHARACTERS = 20_000_000


def check_length(text: str, where: str) -> None:
    if len(text) > MAX_DOCUMENT_CHARACTERS:
        raise InputError(
            f"{where}: the document is over the limit of {MAX_DOCUMENT_CHARACTERS:,} characters. Split it."
        )
