"""All that the queue could ask about, each with the number of uses that its answer should mend."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from frameind.features.rows import Numbers
from frameind.formats.reading import without_collector
from frameind.workbench.review.placement import Placement

EXAMPLES = 5
"""How many uses a question shows."""
LEAST_CHANCE = 0.05
GROWN_CHANCE = 0.15
"""The least for what ``grow`` added, which no person has seen."""
DOUBTFUL, MOST_DOUBTFUL = 0.8, 2000
"""Single uses are asked about below this confidence, and only so many of the lowest."""
MISFIT = {"known": 0.7, "middle": 0.3}
"""For each kind of vectors: times what a use's confidence lacks of 1, the chance that an answer moves it."""


class Doubt(NamedTuple):
    kind: str
    frame: str
    verb: str | None
    """None if it is about the whole frame."""
    use: int | None
    """Its number, if it is about a single one."""
    uses: int
    chance: float
    targets: Mapping[str, float]
    """Where they may belong, by the names from before the corrections."""

    @property
    def expected(self) -> float:
        return self.uses * self.chance


def rank_doubts(placement: Placement) -> list[Doubt]:
    """The queue."""

    @without_collector()
    def rank() -> list[Doubt]:
        doubts = (*doubt_frames(placement), *doubt_senses(placement), *_doubt_worst_uses(placement))
        return sorted((d for d in doubts if d.chance >= LEAST_CHANCE), key=lambda doubt: -doubt.expected)

    return placement.view.memo.keep(Doubt, rank)


def doubt_frames(placement: Placement) -> Iterator[Doubt]:
    draft, sizes, present = placement.view.edition.draft, placement.sizes, placement.present
    coarseness = _find_coarseness(placement)
    for name, targets in placement.suspicions.frames.items():
        entry, frame = draft.contents.frames[name], present.get(name, "")
        if frame not in sizes or draft.frames[frame].id != entry.id or frame in placement.placed.frames:
            continue
        others = {other: chance for other, chance in targets.items() if present.get(other) != frame}
        if not others and not entry.added:
            continue
        best = max(others, key=others.__getitem__, default="")
        chance = others.get(best, 0) * (coarseness if entry.note.known else 1)
        if entry.added and not entry.note.known:
            yield Doubt("grown", frame, None, None, sizes[frame], max(chance, GROWN_CHANCE), others)
        elif not entry.note.known and placement.is_known(present.get(best, best)):
            yield Doubt("known", frame, None, None, sizes[frame], chance, others)
        else:
            smaller = min(sizes[frame], sizes.get(present.get(best, ""), sizes[frame]))
            yield Doubt("together", frame, None, None, smaller, chance, others)


def _find_coarseness(placement: Placement) -> float:
    """Whether two known frames are one is a matter of taste, which the answers so far show."""
    draft, present = placement.view.edition.draft, placement.present
    known = [
        (present.get(name), entry.id) for name, entry in draft.contents.frames.items() if entry.note.known
    ]
    merged = sum(frame is not None and draft.frames[frame].id != own for frame, own in known)
    kept = sum(frame in placement.placed.frames for frame, _ in known)
    return min(1, (3 * merged + 0.3) / (merged + kept + 1))


def doubt_senses(placement: Placement) -> Iterator[Doubt]:
    suspicions, placed = placement.suspicions.senses, placement.placed.verbs
    entries = placement.view.edition.draft.frames
    for (verb, frame), sense in placement.senses.items():
        if verb in placed.get(frame, ()) or sense.pinned:
            continue
        uses = len(placement.members[frame][verb])
        if sense.id in suspicions:
            chance, targets = suspicions[sense.id]
        elif sense.added > entries[frame].added:
            chance, targets = 0, {}
        else:
            continue
        if sense.added:
            yield Doubt("grown", frame, verb, None, uses, max(chance, GROWN_CHANCE), targets)
        else:
            yield Doubt("sense", frame, verb, None, uses, chance, targets)


def doubt_uses(placement: Placement, numbers: Numbers) -> Iterator[Doubt]:
    """One for each of these uses. Asking about several at once mends fewer, as they seldom all agree."""
    view = placement.view
    misfit = MISFIT[view.edition.draft.contents.prototypes.kind]
    chances = misfit * np.nan_to_num(1 - view.uses["confidence"][numbers]).clip(0, 1)
    labels = (
        [names[code] for code in view.uses[kind][numbers].tolist()]
        for kind, names in ((kind, view.names[kind]) for kind in ("frame", "verb", "rival"))
    )
    for use, chance, frame, verb, rival in zip(numbers.tolist(), chances.tolist(), *labels, strict=True):
        yield Doubt("uses", frame, verb, use, 1, chance, {rival: 1.0} if rival else {})


def _doubt_worst_uses(placement: Placement) -> Iterator[Doubt]:
    view, present = placement.view, placement.present
    worst = view.index.memo.keep("least sure uses", lambda: _list_least_sure(view.index.uses["confidence"]))
    is_open = placement.is_open[worst]
    induced, names = view.index.uses["frame"][worst].tolist(), view.index.names["frame"]
    stayed: list[Doubt] = []
    doubts: list[Doubt] = []
    for doubt, code, free in zip(doubt_uses(placement, worst), induced, is_open.tolist(), strict=True):
        # Otherwise its confidence is that of another frame.
        if doubt.frame is not None and present.get(names[code], names[code]) == doubt.frame:
            (doubts if free else stayed).append(doubt)
    # A person who has left some of a verb's uses where they were will probably leave others there too.
    left = Counter((doubt.frame, doubt.verb, *doubt.targets) for doubt in stayed)
    for doubt in doubts:
        frame, verb = doubt.frame, doubt.verb or ""
        size = len(placement.members[frame][verb])
        if verb in placement.placed.verbs.get(frame, ()):
            is_asked = size <= EXAMPLES
        else:
            is_asked = size == 1 and (verb, frame) in placement.senses
        if not is_asked and not any(present.get(rival) == frame for rival in doubt.targets):
            count = left.get((frame, verb, *doubt.targets))
            yield doubt._replace(chance=doubt.chance / (1 + count)) if count else doubt


def _list_least_sure(confidences: np.ndarray) -> Numbers:
    low = np.flatnonzero(confidences < DOUBTFUL)
    return low[np.argsort(confidences[low], kind="stable")[:MOST_DOUBTFUL]]
