"""A table of figures, for the terminal, a CSV file or the logger."""

from typing import Any, NamedTuple


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[Any]]
