"""What a lexicon was taught: a reader's weights, the names of its labels, and the sentences of its file."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, NamedTuple

import numpy as np
import polars as pl
from pydantic import BaseModel, Field

from frameind.corpus import Predicate, Sentence
from frameind.formats import records
from frameind.lexicon.moves import Move, find_fate

MARK = "taught"
"""The key that a use has if a taught reader found it."""
_ARRAYS = "taught."


class TaughtFrame(NamedTuple):
    name: str | None
    """None if a correction has dropped it."""
    slots: tuple[str | None, ...]
    """For each of the network's slots, its name in this frame, if the frame has it."""

    def follow(self, moves: Sequence[Move]) -> TaughtFrame:
        """With the names that the moves of whole frames and slots have left."""
        fate, slots = find_fate(moves, self.name, ""), self.slots
        for move in fate.moves:
            slots = tuple(slot and move.move_slot(slot) for slot in slots)
        return TaughtFrame(fate.frame, slots)


@dataclass(frozen=True, eq=False)
class Taught:
    """Frames and slots have the names that they have in the lexicon before its corrections."""

    encoder: str
    revision: str | None
    frames: Sequence[TaughtFrame]
    arrays: Mapping[str, np.ndarray]
    words: Mapping[str, float]
    """For each word of the examples, the log of how much more often than others it marks an event."""
    examples: Sequence[Sentence] = ()
    """Those that came from a file, with only their spans and labels. Corrections keep the others."""
    exclusive: Sequence[str] = ()
    """The frames that the lexicon has only through teaching, and that its rules give to no use."""

    @cached_property
    def checksum(self) -> str:
        """Of its weights. It tells one teaching from another."""
        return hashlib.sha256(b"".join(self.arrays[k].tobytes() for k in sorted(self.arrays))).hexdigest()

    def follow(self, moves: Sequence[Move]) -> Taught:
        """With its frames and examples as in ``TaughtFrame.follow``."""

        def relabel(event: Predicate) -> Predicate:
            frame, slots = TaughtFrame(event.frame, tuple(a.slot for a in event.arguments)).follow(moves)
            arguments = (
                replace(a, slot=slot) for a, slot in zip(event.arguments, slots, strict=True) if slot
            )
            return replace(event, frame=frame, arguments=tuple(arguments))

        examples = [
            s.having(tuple(e for e in map(relabel, s.predicates or ()) if e.frame)) for s in self.examples
        ]
        return replace(self, frames=[frame.follow(moves) for frame in self.frames], examples=examples)

    def dump(self) -> dict[str, Any]:
        """For lexicon.json. ``StoredTaught`` reads it."""
        stored = {key: getattr(self, key) for key in StoredTaught.model_fields}
        return stored | {"examples": list(map(_dump_example, self.examples))}

    def name_arrays(self) -> dict[str, np.ndarray]:
        """For vectors.safetensors."""
        return {_ARRAYS + name: array for name, array in self.arrays.items()}


class StoredTaught(BaseModel):
    encoder: str
    revision: str | None
    frames: Annotated[list[tuple[str | None, tuple[str | None, ...]]], Field(min_length=1)]
    exclusive: list[str]
    words: dict[str, float]
    examples: list[dict[str, Any]]

    def build(self, arrays: Mapping[str, np.ndarray]) -> Taught:
        own = {
            name.removeprefix(_ARRAYS): arrays[name] for name in sorted(arrays) if name.startswith(_ARRAYS)
        }
        frames, examples = list(map(TaughtFrame._make, self.frames)), list(map(records.decode, self.examples))
        return Taught(self.encoder, self.revision, frames, own, self.words, examples, self.exclusive)


def is_taught(use: Predicate) -> bool:
    return use.induced and (use.extra or {}).get(MARK) is True


def mark_taught(uses: pl.DataFrame) -> pl.Series:
    """``is_taught`` for each row of a part's uses."""
    return uses["induced"] & uses["extra"].cast(pl.String).str.contains(
        f'"{MARK}":true', literal=True
    ).fill_null(False)


def strip_example(sentence: Sentence) -> Sentence:
    """With only what is stored of it."""
    return records.decode(_dump_example(sentence))


def _dump_example(sentence: Sentence) -> dict[str, Any]:
    events = [
        {"spans": event.spans, "lemma": event.lemma, "frame": event.frame}
        | {"arguments": [{"spans": a.spans, "slot": a.slot, "role": a.role} for a in event.arguments]}
        for event in sentence.predicates or ()
    ]
    return {"text": sentence.text, "predicates": events}
