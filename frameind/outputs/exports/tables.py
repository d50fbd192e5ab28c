"""frames.csv, with a row for each frame."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import tidy
from frameind.outputs.exports.definitions import mark_definition
from frameind.outputs.spreadsheet import write_csv

FRAME_COLUMNS = (
    "frame",
    "uses",
    "verbs",
    "substitutes",
    "slots",
    "neighbours",
    "example",
    "id",
    "known",
    "framenet",
    "runners_up",
    "parent",
    "definition",
    "definition_source",
    "title",
    "slot_definitions",
)


def frame_row(frame: Frame) -> list[Any]:
    return [
        frame.name,
        frame.uses,
        ", ".join(f"{verb} ({uses})" for verb, uses in frame.verbs.items()),
        ", ".join(frame.substitutes),
        "; ".join(f"{slot.name}: {', '.join(list(slot.fillers)[:5])}" for slot in frame.slots),
        ", ".join(frame.neighbours),
        tidy(frame.examples[0].text) if frame.examples else "",
        frame.id,
        frame.known,
        frame.framenet or "",
        ", ".join(frame.runners_up),
        frame.parent or "",
        frame.definition or "",
        frame.definition_source or "",
        frame.title,
        " ".join(f"{slot.name}: {mark_definition(slot)}" for slot in frame.slots),
    ]


def write_frames(path: Path, frames: Iterable[Frame]) -> None:
    write_csv(path, FRAME_COLUMNS, map(frame_row, frames))
