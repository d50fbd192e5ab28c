"""What a run is: its size, its columns, its scores and its corrections."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from frameind.induction.notes import CREDIT
from frameind.lexicon.berkeley import list_berkeley_frames
from frameind.lexicon.steps.frames import RELATIONS
from frameind.lexicon.steps.slots import CORE_TYPES
from frameind.outputs.history import describe_edition
from frameind.outputs.left_out import read_totals
from frameind.runs.folder import METRICS
from frameind.workbench.cells import list_columns
from frameind.workbench.view import View


def describe_run(view: View) -> dict[str, Any]:
    edition, index = view.edition, view.index
    provenance = edition.draft.contents.provenance
    notes = [edition.entries[name].note for name in view.frames if name in edition.entries]
    return {
        "name": view.run and view.run.name,
        "language": provenance.language,
        "encoder": Path(provenance.encoder.get("name") or "").name,
        "uses": len(view.uses["frame"]),
        "unframed": int(view.count("frame")[0]),
        "frames": len(view.frames),
        "known": sum(note.known for note in notes),
        "verbs": int(np.count_nonzero(view.count("verb"))),
        "documents": len(index.names["doc"]) - 1,
        "sentences": len(index.sentences["doc"]),
        "credit": CREDIT if any(note.framenet for note in notes) else None,
        "scores": view.run and _read_scores(view.run / METRICS),
        "left_out": index.memo.keep("left out", lambda: read_totals(view.run) if view.run else {}),
        "has_gold": len(index.names["gold"]) > 1,
        "columns": [cells.describe() for cells in list_columns(index).values()],
        **view.memo.keep("edition", lambda: describe_edition(edition)),
    }


def list_choices(view: View) -> dict[str, Any]:
    """For the forms of corrections."""
    berkeley = list_berkeley_frames(view.edition.draft.contents.provenance)
    return {"relations": RELATIONS, "core_types": CORE_TYPES, "berkeley": berkeley}


def _read_scores(path: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, AttributeError):
        tasks = {} if path.is_symlink() else json.loads(path.read_bytes(), parse_constant=lambda _: None)
        return {k: v for k, v in tasks.items() if isinstance(v, dict) and "bcubed_f1" in v} or None
    return None
