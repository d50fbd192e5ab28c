"""The rows of a delimited file or a worksheet, as text."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

ERROR_VALUE = "an error value in place of text"
# In English, German, Dutch, French, Spanish, Italian and Portuguese, and LibreOffice's own.
_ERRORS = re.compile(
    r"#(N/[ABD]|NV|N/DISP|GETTING_DATA|#{3,})|Err:\d{3}|#¿?(NAME|NAAM|NOM|NOMBRE|NOME)\?"
    r"|#¡?(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR|WERT|BEZUG|ZAHL"
    r"|ÜBERLAUF|DEEL/0|DELING\.DOOR\.0|WAARDE|VERW|GETAL|LEEG|VALEUR|NOMBRE|NUL|VALOR|NULO|VALORE|RIF|NÚM)!"
)


class Row(NamedTuple):
    place: str
    """Such as ``line 4`` or ``sheet March, row 4``."""
    cells: list[str]
    """Stripped, and up to the last that is not empty."""
    omission: str = ""
    """Why its text cell is empty, if that is known."""


class Table(NamedTuple):
    header: Row
    body: Iterable[Row]
    """The rows that are not empty. It can be read more than once."""
    sheet: str = ""


def trim_cells(cells: Iterable[str]) -> list[str]:
    trimmed = [cell.strip() for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return trimmed


def quote_cells(cells: Iterable[str]) -> str:
    """A row as left_out.csv quotes it."""
    return " | ".join(filter(None, cells))


def is_error_value(text: str) -> bool:
    """Whether the text is what a spreadsheet shows for a formula that failed, such as ``#N/A``."""
    return bool(_ERRORS.fullmatch(text))
