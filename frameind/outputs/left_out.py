"""left_out.csv: each file, row or passage of a run's input that was not read, and why."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from pathlib import Path

from frameind.left_out import LeftOut, count_reasons
from frameind.outputs.spreadsheet import write_csv

LEFT_OUT = "left_out.csv"


def write_left_out(folder: Path, items: Sequence[LeftOut]) -> None:
    write_csv(folder / LEFT_OUT, LeftOut._fields, items)


def read_left_out(folder: Path) -> list[LeftOut]:
    """Empty for a run without the file. It is only a record, so one that a user has edited is no error."""
    if not (folder / LEFT_OUT).is_file():
        return []
    with (folder / LEFT_OUT).open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = (row for row in csv.DictReader(file) if row.get("reason"))
        return [LeftOut(*(row.get(key) or "" for key in LeftOut._fields)) for row in rows]


def read_totals(folder: Path) -> dict[str, int]:
    return count_reasons(read_left_out(folder))
