"""Tables on the terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


def print_table(columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for column in columns:
        table.add_column(_cell(column.replace("/", "\n")), overflow="fold")
    for row in rows:
        table.add_row(*map(_cell, row))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    with console.capture() as capture:
        console.print(table)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()))


def _cell(value: Any) -> Text:
    """A user's words are neither Rich's markup nor the terminal's escape codes."""
    text = f"{value:.2f}" if isinstance(value, float) else str(value)
    return Text("".join(c if c.isprintable() or c == "\n" else "?" for c in text))
