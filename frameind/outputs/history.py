"""What corrections and growing have changed in a lexicon, as the report and the workbench show it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from frameind.lexicon.draft import Draft
from frameind.lexicon.edition import Edition
from frameind.lexicon.moves import ANY, Move
from frameind.outputs.records import former_names

USES_SHOWN = 3
SLOTS_COLOURED = 8


def describe_edition(edition: Edition) -> dict[str, Any]:
    """What every page needs: the frames' former names, what grow added, and the slots that get colours."""
    return {"former": former_names(edition), "added": _list_added(edition), "slots": _rank_slots(edition)}


def list_steps(edition: Edition) -> list[dict[str, Any]]:
    """Each correction with its remarks, the frames and slots that uses left, and the first of those uses."""
    draft = edition.draft
    marks = draft.marks[len(draft.contents.built_in) :]
    return [
        {"step": step.record(), "remarks": remarks} | _describe_moves(draft, draft.moves[start:end])
        for step, remarks, start, end in zip(edition.steps, edition.remarks, marks, marks[1:], strict=False)
    ]


def _describe_moves(draft: Draft, moves: Sequence[Move]) -> dict[str, Any]:
    frames = (move.frame for move in moves if move.frame is not ANY and move.to not in (ANY, move.frame))
    slots = (slot for move in moves if move.only for slot in move.slots)
    named = ((draft.singled.get(key), move.frame) for move in moves for key in sorted(move.uses or ()))
    uses = {use.example.id: (use.example, frame) for use, frame in named if use and frame is not ANY}
    return {
        "old_frames": list(dict.fromkeys(frames)),
        "old_slots": list(dict.fromkeys(slots)),
        "uses": [
            {"text": example.text, "spans": example.spans, "frame": frame}
            for example, frame in list(uses.values())[:USES_SHOWN]
        ],
    }


def _list_added(edition: Edition) -> dict[str, list[Any]]:
    """The frames and verbs that only growing brought, and each such pair of a verb and a frame."""
    old = {(sense.verb, sense.frame) for sense in edition.senses if not sense.added}
    senses = {(sense.verb, sense.frame) for sense in edition.senses} - old
    return {
        "frames": sorted(name for name, entry in edition.draft.frames.items() if entry.added),
        "verbs": sorted({verb for verb, _ in senses} - {verb for verb, _ in old}),
        "senses": sorted((verb, frame) for verb, frame in senses if frame is not None),
    }


def _rank_slots(edition: Edition) -> dict[str, list[str]]:
    """Each frame's commonest slots, by the lexicon's own counts, which no filter changes."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sense in edition.senses:
        for valence in sense.valences:
            if sense.frame is not None and valence.slot is not None:
                counts[sense.frame][valence.slot] += valence.uses
    return {
        frame: sorted(sorted(slots), key=slots.__getitem__, reverse=True)[:SLOTS_COLOURED]
        for frame, slots in counts.items()
    }
