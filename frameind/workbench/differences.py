"""How two readings of the same sentences differ: counts, and some of the sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from frameind.workbench.questions.concordance import read_sentences
from frameind.workbench.table import Row
from frameind.workbench.view import View

KINDS = ("added", "removed", "frame", "arguments")
"""An event is new or gone, or has another frame, or has the same frame and other arguments."""
EXAMPLES = 5
_SENTENCES_AT_ONCE = 2000


def compare_views(before: View, after: View, report: Callable[[], None]) -> dict[str, Any]:
    """``report`` is called every so many sentences. The examples are spread evenly over the text."""
    total = len(before.index.sentences["doc"])
    found: dict[str, list[tuple[int, Any]]] = {kind: [] for kind in KINDS}
    for start in range(0, total, _SENTENCES_AT_ONCE):
        report()
        numbers = np.arange(start, min(start + _SENTENCES_AT_ONCE, total))
        pairs = zip(read_sentences(before, numbers), read_sentences(after, numbers), strict=True)
        for number, (old, new) in enumerate(pairs, start):
            for kind, spans in _compare_uses(old["uses"], new["uses"]):
                found[kind].append((number, spans))

    def describe(number: int, spans: Any) -> Row:
        old, new = (read_sentences(view, np.array([number]))[0] for view in (before, after))
        uses = (next((use for use in one["uses"] if use["spans"] == spans), None) for one in (old, new))
        return dict(zip(("before", "after"), uses, strict=True))

    changes = [
        {"kind": kind, "events": len(places), "examples": [describe(*place) for place in _sample(places)]}
        for kind, places in found.items()
    ]
    return {
        "sentences": total,
        "changed": len({number for places in found.values() for number, _ in places}),
        "changes": changes,
        "frames": _compare_frames(Counter(before.frames), Counter(after.frames)),
    }


def _compare_uses(before: Sequence[Row], after: Sequence[Row]) -> Iterator[tuple[str, Any]]:
    """The kind of each difference, with the spans of its event."""
    new = {str(use["spans"]): use for use in after}
    for old in before:
        if (use := new.pop(str(old["spans"]), None)) is None:
            yield "removed", old["spans"]
        elif use["frame"] != old["frame"]:
            yield "frame", old["spans"]
        elif _list_arguments(use) != _list_arguments(old):
            yield "arguments", old["spans"]
    for use in new.values():
        yield "added", use["spans"]


def _list_arguments(use: Row) -> set[tuple[str, str | None]]:
    return {(str(argument["spans"]), argument["slot"]) for argument in use["arguments"]}


def _sample(places: Sequence[tuple[int, Any]]) -> list[tuple[int, Any]]:
    count = min(EXAMPLES, len(places))
    return [places[step * len(places) // count] for step in range(count)]


def _compare_frames(before: Counter[str], after: Counter[str]) -> list[Row]:
    """The frames whose numbers of uses differ, the largest difference first."""
    names = sorted(name for name in before.keys() | after.keys() if before[name] != after[name])
    names.sort(key=lambda name: -abs(after[name] - before[name]))
    return [{"frame": name, "before": before[name], "after": after[name]} for name in names]
