"""The list of what a run's input had but was not read, which becomes left_out.csv.

Any reader calls ``leave_out``, as it would call a logger. Whoever reads a corpus wraps that in ``collect``.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os import PathLike, fspath
from typing import NamedTuple

MAX_QUOTED_CHARACTERS = 200


class LeftOut(NamedTuple):
    """A file, row or passage that was not read."""

    file: str
    place: str
    """Such as ``row 4`` or ``page 2``. Empty for a whole file."""
    reason: str
    text: str = ""
    """How it starts. Empty for anything that a reader of the file would not see."""


_collected: ContextVar[list[LeftOut] | None] = ContextVar("left_out", default=None)


def leave_out(file: str | PathLike[str], place: str, reason: str, text: str = "") -> None:
    """Note that something is not read. Totals go by ``reason``, so it names no file, row or word."""
    if (collected := _collected.get()) is not None:
        start = " ".join(text[: 10 * MAX_QUOTED_CHARACTERS].split())[:MAX_QUOTED_CHARACTERS]
        collected.append(LeftOut(fspath(file), place, reason, start))


@contextmanager
def collect() -> Iterator[list[LeftOut]]:
    """Yield a list that receives all that is left out within the block."""
    token = _collected.set(collected := list[LeftOut]())
    try:
        yield collected
    finally:
        _collected.reset(token)
