"""The sentences that explain frames and slots, as the exports carry them."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from frameind.lexicon.frames import Frame, Slot

_MARKS = {"person": "", "model": " (Model-written.)", "draft": " (Draft.)"}


def mark_definition(defined: Frame | Slot) -> str:
    """Its sentence, and after it whose that is. Empty if it has none."""
    source = defined.definition_source
    return f"{defined.definition}{_MARKS[source]}" if source else ""


def tabulate_definitions(frames: Sequence[Frame]) -> pl.DataFrame:
    """A row for each slot, and for each frame one whose ``slot`` is null."""
    rows: list[tuple[str, str | None, str]] = []
    for frame in frames:
        rows.append((frame.name, None, mark_definition(frame)))
        rows += [(frame.name, slot.name, mark_definition(slot)) for slot in frame.slots]
    return pl.DataFrame(rows, dict.fromkeys(("frame", "slot", "definition"), pl.String), orient="row")


def look_up_definitions(definitions: pl.DataFrame, frames: pl.Series, slots: pl.Series | None) -> pl.Series:
    """Each slot's sentence, or without ``slots`` each frame's."""
    asked = pl.DataFrame({"frame": frames}).with_columns(slot=slots).cast(pl.String)
    found = asked.join(
        definitions, ["frame", "slot"], "left", nulls_equal=slots is None, maintain_order="left"
    )
    return found["definition"]
