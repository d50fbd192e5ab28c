"""The list of what a run's input had but was not read, which becomes left_out.csv.

Any reader calls ``leave_out``, as it would call a logger. Whoever reads a corpus wraps that in ``collect``.
"""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple

log = logging.getLogger(__name__)

MAX_QUOTED_CHARACTERS = 200
MAX_NAMED = 20


class LeftOut(NamedTuple):
    """A file, row or passage that was not read."""

    file: str
    place: str
    """Such as ``row 4`` or ``page 2``. Empty for a whole file."""
    reason: str
    text: str = ""
    """How it starts. Empty for anything that a reader of the file would not see."""
    detail: str = ""
    """What is wrong with it, and what a user can do."""

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.file, self.place)))


_collected: ContextVar[list[LeftOut] | None] = ContextVar("left_out", default=None)


def leave_out(file: str | PathLike[str], place: str, reason: str, text: str = "", detail: str = "") -> None:
    """Note that something is not read. Totals go by ``reason``, so it names no file, row or word."""
    if (collected := _collected.get()) is not None:
        start = " ".join(text[: 10 * MAX_QUOTED_CHARACTERS].split())[:MAX_QUOTED_CHARACTERS]
        collected.append(LeftOut(fspath(file), place, reason, start, detail))


@contextmanager
def collect() -> Iterator[list[LeftOut]]:
    """Yield a list that receives all that is left out within the block."""
    token = _collected.set(collected := list[LeftOut]())
    try:
        yield collected
    finally:
        _collected.reset(token)


@contextmanager
def reporting(root: Path | None) -> Iterator[None]:
    """Warn of what the block leaves out, and pass it on with each file named by its path within ``root``."""
    try:
        with collect() as collected:
            yield
    finally:
        names = {file: _name_file(Path(file), root) for file in {item.file for item in collected} if file}
        named = [item._replace(file=names.get(item.file, "")) for item in collected]
        _warn(named)
        if (outer := _collected.get()) is not None:
            outer += named


def count_reasons(items: Iterable[LeftOut]) -> dict[str, int]:
    """The commonest first."""
    return dict(Counter(item.reason for item in items).most_common())


def _name_file(path: Path, root: Path | None) -> str:
    name = path.relative_to(root).as_posix() if root and root in path.parents else path.name
    return name.encode(errors="replace").decode()  # A name need not be valid UTF-8.


def _warn(items: Sequence[LeftOut]) -> None:
    """What a user can mend gets a line of its own. The rest gets a line for each reason."""
    named = dict.fromkeys([item for item in items if item.detail][:MAX_NAMED])
    for item in named:
        log.warning("Left out %s: %s", item.name, item.detail)
    rest = [item for item in items if item not in named]
    firsts = {item.reason: item for item in reversed(rest)}
    for reason, count in count_reasons(rest).items():
        more = f", and {count - 1:,} more like it" if count > 1 else ""
        log.warning("Left out %s: %s%s.", firsts[reason].name, reason, more)
