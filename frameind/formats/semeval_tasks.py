"""The task files of SemEval-2019 Task 2: ``#20004002 12_13 suck_up.Frame words-:-10-:-Label``."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from sys import intern
from typing import NamedTuple

from frameind.errors import InputError
from frameind.formats import files
from frameind.left_out import leave_out

SEPARATOR = "-:-"
NO_LABEL = ("unkn", "na")
LINE = re.compile(r"(#\S+)\s+(\d+(?:_\d+)*)\s+(\S+)\.([^\s.]+)((?:\s+.*)?)")
_ARGUMENT = re.compile(r"\s+(\S.*?)-:-(\d+(?:_\d+)*)-:-(\S+)")

Positions = tuple[int, ...]


class Phrase(NamedTuple):
    words: str
    """A verb's lemma, or an argument's words."""
    positions: Positions
    label: str | None


class Entry(NamedTuple):
    where: str
    sentence: str
    verb: Phrase
    arguments: dict[tuple[Positions, int], Phrase]
    """By positions and by how many earlier arguments have the same ones."""
    frameless: bool
    """The frame is ``na``, as in task 2.2."""


def entries(path: Path, encoding: str | None) -> Iterator[Entry]:
    seen: dict[tuple[str, Positions], Entry] = {}
    for number, line in files.tidy_lines(path, encoding):
        if not line:
            continue
        entry = _entry(line, f"{path}, line {number}")
        earlier = seen.setdefault((entry.sentence, entry.verb.positions), entry)
        if earlier is entry:
            yield entry
        elif earlier[1:] == entry[1:]:
            leave_out(path, f"line {number}", "a repeated line", line)
        else:
            raise InputError(f"{entry.where}: the same verb is listed differently in {earlier.where}.")


def _entry(line: str, where: str) -> Entry:
    if not (match := LINE.fullmatch(line)):
        raise InputError(
            f"{where}: expected a sentence id, positions and lemma.Frame, as in '#20004002 12 buy.unkn'."
        )
    sentence, positions, lemma, frame, rest = match.groups()
    arguments: dict[tuple[Positions, int], Phrase] = {}
    repeats: Counter[Positions] = Counter()
    end = 0
    while end < len(rest):
        if not (found := _ARGUMENT.match(rest, end)) or SEPARATOR in found[1]:
            raise InputError(f"{where}: expected words-:-positions-:-Label, not {rest[end:].split()[0]!r}.")
        argument = _phrase(*found.groups())
        arguments[argument.positions, repeats[argument.positions]] = argument
        repeats[argument.positions] += 1
        end = found.end()
    return Entry(where, sentence, _phrase(lemma, positions, frame), arguments, frame.lower() == "na")


def _phrase(words: str, positions: str, label: str) -> Phrase:
    return Phrase(
        words, tuple(map(int, positions.split("_"))), None if label.lower() in NO_LABEL else intern(label)
    )


def task_of(lines: list[Entry]) -> str:
    if not any(entry.arguments for entry in lines):
        return "1"
    return "2.2" if all(entry.frameless for entry in lines) else "2.1"


def starts_with_task(path: Path, encoding: str | None) -> bool:
    first = next((line for _, line in files.tidy_lines(path, encoding) if line), "").strip('"')
    return bool(re.match(r"#\d+\s", first) and LINE.fullmatch(first[:4096]))


def is_task_file(path: Path, encoding: str | None = None) -> bool:
    """False for a file that cannot be read. The reader that gets it says why."""
    try:
        return starts_with_task(path, encoding)
    except InputError:
        return False
