"""Where a run's uses stand after its corrections, and which of them a person has placed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from frameind.features.rows import Numbers
from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.senses import Sense
from frameind.workbench.review.suspicions import Suspicions, find_suspicions
from frameind.workbench.view import View


class Placed(NamedTuple):
    frames: set[str]
    """Those that a correction renamed to their own names."""
    verbs: Mapping[str | None, set[str]]
    """For each frame, the verbs that a correction moved there or left there."""


def find_placed(moves: Iterable[Move]) -> Placed:
    """Under the names that the last move leaves."""
    frames: set[str] = set()
    verbs: dict[str | None, set[str]] = defaultdict(set)
    for move in moves:
        if move.uses is not None or move.sentence is not None:
            continue
        if move.verb is not None and move.lemma:
            for placed in (placed for placed in verbs.values() if move.verb in placed):
                placed.add(move.lemma)
        elif move.to is ANY:
            continue
        elif move.verb is not None:
            verbs[move.to].add(move.verb)
        elif isinstance(move.frame, str) and move.to is not None:
            verbs[move.to] = verbs.pop(move.frame, set()) | verbs[move.to]
            if move.frame == move.to or move.frame in frames:
                frames = frames - {move.frame} | {move.to}
    return Placed(frames, verbs)


@dataclass(frozen=True, eq=False)
class Placement:
    view: View

    @classmethod
    def of(cls, view: View) -> Placement:
        return view.memo.keep(cls, lambda: cls(view))

    @property
    def suspicions(self) -> Suspicions:
        return self.view.index.memo.keep(
            Suspicions, lambda: find_suspicions(self.view.edition.draft.contents)
        )

    @cached_property
    def placed(self) -> Placed:
        return find_placed(self.view.edition.draft.moves)

    @cached_property
    def is_open(self) -> np.ndarray:
        """For each use, whether it has a frame that no person chose for it alone."""
        uses = self.view.uses
        is_open = (uses["frame"] != 0) & ~uses["own"] & ~uses["annotated"]
        is_open[self.view.use_numbers(self.view.edition.draft.singled)] = False
        return is_open

    @cached_property
    def members(self) -> Mapping[str, Mapping[str, Numbers]]:
        """For each frame and verb, the numbers of its uses."""
        view = self.view
        # Corrections mostly move whole senses, so in this order the uses fall into few runs.
        order = view.index.memo.keep(
            "uses by sense", lambda: np.argsort(_number_senses(view.index.uses), kind="stable")
        )
        starts = np.flatnonzero(np.diff(_number_senses(view.uses)[order], prepend=-1))
        frames, verbs = (view.uses[kind][order[starts]].tolist() for kind in ("frame", "verb"))
        runs: dict[tuple[int, int], list[Numbers]] = defaultdict(list)
        for frame, verb, (start, end) in zip(
            frames, verbs, pairwise([*starts.tolist(), len(order)]), strict=True
        ):
            runs[frame, verb].append(order[start:end])
        members: dict[str, dict[str, Numbers]] = {}
        for (frame, verb), parts in runs.items():
            if frame:
                uses = parts[0] if len(parts) == 1 else np.concatenate(parts)
                members.setdefault(view.names["frame"][frame], {})[view.names["verb"][verb]] = uses
        return members

    @cached_property
    def sizes(self) -> Mapping[str, int]:
        return {frame: sum(map(len, verbs.values())) for frame, verbs in self.members.items()}

    @cached_property
    def senses(self) -> Mapping[tuple[str, str], Sense]:
        """For each verb and frame that both the lexicon and the text have, its largest sense."""
        senses = sorted(self.view.edition.senses, key=lambda sense: sense.uses)
        return {(s.verb, s.frame): s for s in senses if s.frame and s.verb in self.members.get(s.frame, ())}

    @cached_property
    def present(self) -> Mapping[str, str]:
        """The present name of each frame that the lexicon began with, unless that has been emptied."""
        draft = self.view.edition.draft
        by_id = {entry.id: name for name, entry in draft.frames.items()}
        found = {f: by_id.get(e.id) or draft.successors.get(f) for f, e in draft.contents.frames.items()}
        return {old: new for old, new in found.items() if new is not None and new in draft.frames}

    def find_target(self, name: str) -> str | None:
        """What a correction must call a frame that induction named, or None if there is no such frame."""
        is_free = name in self.view.edition.draft.frames or self.is_berkeley(name)
        return self.present.get(name) or (name if is_free else None)

    def is_berkeley(self, name: str) -> bool:
        return (inventory := self.suspicions.inventory) is not None and name in inventory.frames

    def is_known(self, frame: str) -> bool:
        entry = self.view.edition.draft.frames.get(frame)
        return entry.note.known if entry else self.is_berkeley(frame)

    def list_verbs(self, frame: str) -> Sequence[str]:
        """Those that it has in the text, the commonest first, or else those that FrameNet lists for it."""
        if verbs := self.members.get(frame):
            return sorted(verbs, key=lambda verb: (-len(verbs[verb]), verb))
        return inventory.verbs.get(frame, ()) if (inventory := self.suspicions.inventory) else ()

    def list_uses(self, frame: str, without: str | None = None) -> Numbers:
        """Verb by verb, leaving out the verb ``without``."""
        parts = [uses for verb, uses in self.members.get(frame, {}).items() if verb != without]
        return np.concatenate(parts) if parts else np.zeros(0, np.intp)


def _number_senses(uses: Mapping[str, np.ndarray]) -> Numbers:
    return uses["verb"].astype(np.int64) << 32 | uses["frame"]
