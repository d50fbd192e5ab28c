"""A second list of the steps that the workbench saved, by which those that leave corrections.yaml are found.

An editor that had corrections.yaml open before a step was saved writes the file without it. Such a step is
*erased*: it is in this list and not in the file. Taking a step back removes it from both.
"""

from __future__ import annotations

import json
import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import shorten

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction

log = logging.getLogger(__name__)

SAVED_STEPS = "saved_steps.json"
_NAMED_IN_WARNING = 3


def read_saved(folder: Path) -> list[Correction]:
    """The list in a lexicon's folder. It is empty if the workbench has never corrected that lexicon."""
    try:
        return [Correction.of(step) for step in json.loads((folder / SAVED_STEPS).read_bytes())]
    except FileNotFoundError:
        return []
    except (ValueError, TypeError, AttributeError, RecursionError, InputError):
        raise InputError(f"{folder / SAVED_STEPS} is damaged. It can be deleted.") from None


def encode_saved(saved: Iterable[Correction]) -> bytes:
    records = (step.record() | ({"exists": True} if step.exists else {}) for step in saved)
    lines = (json.dumps(record, ensure_ascii=False) for record in records)
    return ("[\n" + ",\n".join(lines) + "\n]\n").encode(errors="backslashreplace")


def update_saved(
    saved: Sequence[Correction], before: Sequence[Correction], after: Sequence[Correction]
) -> list[Correction]:
    """The list once frameind has changed the file's steps from ``before`` to ``after``.

    An erased step stays in it, at the end, until it is made again.
    """
    added = subtract_steps(after, before)
    tracked = set(map(str, (*saved, *added)))
    erased = subtract_steps(subtract_steps(saved, before), added)
    return [*(step for step in after if str(step) in tracked), *erased]


def subtract_steps(steps: Iterable[Correction], others: Iterable[Correction]) -> list[Correction]:
    """The steps that ``others`` lacks, in order. Of a repeated step, the last occurrences are left."""
    counts, left = Counter(map(str, others)), []
    for step in steps:
        counts[key := str(step)] -= 1
        if counts[key] < 0:
            left.append(step)
    return left


def warn_of_erased(folder: Path, steps: Iterable[Correction]) -> None:
    """``steps`` are those of the corrections.yaml in this lexicon's folder."""
    if erased := subtract_steps(read_saved(folder), steps):
        named = [shorten(json.dumps(s.record(), ensure_ascii=False), 100) for s in erased[:_NAMED_IN_WARNING]]
        log.warning(
            "corrections.yaml lacks %s that the workbench saved: %s. An editor may have written over it. "
            "`frameind serve` offers to put back or dismiss each one. They are kept in %s",
            "1 step" if len(erased) == 1 else f"{len(erased)} steps",
            ", ".join(named + ["…"] * (len(erased) > len(named))),
            folder / SAVED_STEPS,
        )
