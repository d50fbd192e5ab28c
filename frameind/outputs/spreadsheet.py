"""CSV that a spreadsheet opens as it was meant."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from frameind.storage.atomic import atomically

_FORMULA = re.compile(r"(?!-[0-9.,]*[0-9]\Z)\s*[=+@-]")  # A negative number stays a number.


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    with (
        atomically(path) as draft,
        draft.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(map(_as_text, columns))
        writer.writerows([cell and _as_text(cell) for cell in row] for row in rows)  # Most cells are empty.


def _as_text(cell: Any) -> Any:
    """An apostrophe keeps a spreadsheet from running a text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
