"""The answer to a question: rows that are made only when a page, a file or a data frame asks for them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from frameind.errors import InputError
from frameind.induction.naming import unique

Row = dict[str, Any]


class NotFound(InputError):
    """A question names something that the run does not have."""


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    total: int
    read: Callable[[slice], list[Row]]
    flatten: Callable[[], Table] | None = None
    """Gives the same for a spreadsheet, where the page's rows have too much in them."""
    longest_page: int = 5000
    rows_at_once: int = 2000

    @classmethod
    def of(cls, columns: Sequence[str], rows: list[Row]) -> Table:
        return cls(columns, len(rows), rows.__getitem__)

    def add_column(self, name: str, cell: Any) -> Table:
        """For a spreadsheet, with the same cell at the end of each row."""
        table = self.flatten() if self.flatten else self
        columns = unique([*table.columns, name])
        return replace(
            table, columns=columns, read=lambda rows: [row | {columns[-1]: cell} for row in table.read(rows)]
        )

    def list_cells(self) -> tuple[Sequence[str], Iterator[list[Any]]]:
        """The columns and all the rows, with a plain value in each cell."""
        table = self.flatten() if self.flatten else self
        step = max(table.rows_at_once, 1)
        rows = (
            row for start in range(0, table.total, step) for row in table.read(slice(start, start + step))
        )
        return table.columns, ([_flatten(row[column]) for column in table.columns] for row in rows)


def _flatten(cell: Any) -> Any:
    """Names, or names with counts, as frames.csv writes them."""
    if not isinstance(cell, list):
        return cell
    return ", ".join(item if isinstance(item, str) else f"{item[0]} ({item[1]})" for item in cell)
