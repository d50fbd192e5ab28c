"""frames.csv, with a row for each frame, and events.csv, with one for each use."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Use
from frameind.induction.naming import unique
from frameind.lexicon.frames import Frame, summed
from frameind.lexicon.senses import Sense, tidy
from frameind.outputs.spreadsheet import write_csv

FRAME_COLUMNS = ("frame", "uses", "verbs", "substitutes", "slots", "neighbours", "example")
_CIRCUMSTANCES = ("time", "place")
_EVENT_COLUMNS = (
    "sentence_id",
    "offset",
    "sentence",
    "start",
    "end",
    "verb",
    "lemma",
    "frame",
    "confidence",
    "negated",
    "hypothetical",
)
SLOT_COLUMNS = 100
"""Rarer slots go in the column ``other``."""
CELL_LENGTH = 32_000
"""Excel spills a cell of more than 32,767 characters into the rows below."""


def frame_row(frame: Frame) -> list[Any]:
    return [
        frame.name,
        frame.uses,
        ", ".join(f"{verb} ({uses})" for verb, uses in frame.verbs.items()),
        ", ".join(frame.substitutes),
        "; ".join(f"{slot.name}: {', '.join(list(slot.fillers)[:5])}" for slot in frame.slots),
        ", ".join(frame.neighbours),
        tidy(frame.examples[0].text) if frame.examples else "",
    ]


def write_frames(path: Path, frames: Iterable[Frame]) -> None:
    write_csv(path, FRAME_COLUMNS, (map(_cell, frame_row(frame)) for frame in frames))


def write_events(path: Path, annotated: Corpus, senses: Iterable[Sense]) -> None:
    """A row's slots are those of its frame, so one column means different things in different frames."""
    keys = list(dict.fromkeys(key for sentence in annotated.sentences for key in sentence.extra or ()))
    core = (v for sense in senses for v in sense.valences if not v.way.circumstance)
    counts = summed(((v.slot, v.uses) for v in core if v.slot and v.slot not in _CIRCUMSTANCES), SLOT_COLUMNS)
    slots = {slot: place for place, slot in enumerate(counts)}
    # Ours keep their names, so that a script can rely on them.
    ours = ["doc", *_EVENT_COLUMNS, *_CIRCUMSTANCES, "other"]
    theirs = unique([*ours, *keys, *slots])[len(ours) :]
    columns = [ours[0], *theirs[: len(keys)], *ours[1:-1], *theirs[len(keys) :], ours[-1]]
    write_csv(path, columns, (_event(use, keys, slots) for use in annotated.uses))


def _event(use: Use, keys: Sequence[str], slots: Mapping[str, int]) -> list[Any]:
    _, sentence, predicate = use
    fillers: dict[int | str, list[str]] = defaultdict(list)
    for argument in predicate.arguments:
        words = tidy(sentence.words(argument.spans))
        if kind := argument.slot if argument.slot in _CIRCUMSTANCES else argument.realisation.circumstance:
            fillers[kind].append(words)
        elif argument.slot and argument.slot in slots:
            fillers[slots[argument.slot]].append(words)
        else:
            fillers["other"].append(f"{argument.slot or argument.realisation.name}: {words}")
    cells = {column: _cell("; ".join(words)) for column, words in fillers.items()}
    return [
        sentence.doc or sentence.id,
        *(_cell((sentence.extra or {}).get(key)) for key in keys),
        sentence.id,
        sentence.offset,
        _cell(sentence.text),
        min(predicate.spans)[0],
        max(predicate.spans)[1],
        sentence.words(predicate.spans),
        predicate.lemma,
        predicate.frame,
        _cell((predicate.extra or {}).get("confidence")),
        *((predicate.negated, predicate.hypothetical) if sentence.tokens else ("", "")),
        *map(cells.get, _CIRCUMSTANCES),
        *map(cells.get, slots.values()),
        cells.get("other"),
    ]


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, default=str)
    return value[:CELL_LENGTH] + "…" if isinstance(value, str) and len(value) > CELL_LENGTH else value
