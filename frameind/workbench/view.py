"""A run as its corrections have left it: what every question is asked of."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frameind.lexicon.edition import Edition
from frameind.outputs.records import former_names
from frameind.workbench.index import Index, Memo, cut
from frameind.workbench.names import Codes, Names, spread_ranges
from frameind.workbench.overlay import Overlay


@dataclass(frozen=True, eq=False)
class View:
    """It never changes, so a question that is being answered does not see half of a correction."""

    overlay: Overlay
    edition: Edition
    run: Path | None = None
    memo: Memo = field(default_factory=Memo)

    @classmethod
    def of(cls, index: Index, edition: Edition, run: Path | None = None) -> View:
        return cls(Overlay.of(index).after(edition.own_moves), edition, run)

    def after(self, edition: Edition) -> View:
        """With another edition of the same lexicon."""
        return (
            self
            if edition is self.edition
            else View(self.overlay.after(edition.own_moves), edition, self.run)
        )

    @property
    def index(self) -> Index:
        return self.overlay.index

    @cached_property
    def names(self) -> Mapping[str, Names]:
        """For each kind of label, what its codes stand for."""
        return self.index.names | self.overlay.names

    @cached_property
    def uses(self) -> Mapping[str, NDArray[Any]]:
        """Arrays with an item for each use. One that lost its frame has lost its confidence."""
        uses = self.index.uses | {kind: self.overlay.labels[kind] for kind in ("frame", "verb")}
        if (lost := (uses["frame"] == 0) & (self.index.uses["frame"] != 0)).any():
            uses["confidence"] = np.where(lost, np.nan, uses["confidence"])
        return uses

    @cached_property
    def arguments(self) -> Mapping[str, Codes]:
        """Arrays with an item for each argument. Those of a use without a frame have no slot."""
        slots = self.overlay.labels["slot"]
        if self.edition.steps or self.edition.draft.contents.built_in:
            slots = slots.copy()
            slots[self.arguments_of(np.flatnonzero((self.uses["frame"] == 0) & ~self.uses["own"]))] = 0
        return self.index.arguments | {"slot": slots}

    @cached_property
    def frames(self) -> Mapping[str, int]:
        """The uses of each frame, with the lexicon's frames that this text lacks."""
        draft = self.edition.draft
        unused = [*draft.inhabited(), *(name for name, entry in draft.frames.items() if entry.declared)]
        counts = zip(self.names["frame"][1:], self.count("frame")[1:].tolist(), strict=True)
        return dict.fromkeys(unused, 0) | {name: uses for name, uses in counts if uses}

    def count(self, kind: str) -> Codes:
        """How many uses have each code of a label."""
        return self.memo.keep(
            ("count", kind), lambda: np.bincount(self.uses[kind], minlength=len(self.names[kind]))
        )

    def code(self, kind: str, name: Any) -> int:
        return self.names[kind].code(name)

    def find_frame(self, name: str) -> str | None:
        """The present name of the frame that has, or had, this name or id."""
        if name in self.frames:
            return name
        draft, former = self.edition.draft, former_names(self.edition)
        induced = next((old for old, entry in draft.contents.frames.items() if entry.id == name), name)
        return draft.lookup_frame(name) or former.get(induced)

    def arguments_of(self, numbers: Codes | Sequence[int]) -> Codes:
        return spread_ranges(self.index.first_arguments, numbers)

    def use_numbers(self, ids: Iterable[str]) -> list[int]:
        return self.index.number_uses(ids)

    def use_ids(self, numbers: Sequence[int]) -> list[str]:
        return [use.id for use in self.index.read_uses(numbers)]

    def use_records(self, numbers: Sequence[int]) -> list[dict[str, Any]]:
        """As ``outputs.records.use_record`` gives them."""
        uses = self._label(self.uses, numbers, ("doc", "verb", "pos", "frame", "gold"))
        kinds = ("slot", "role", "realisation", "filler")
        arguments = iter(self._label(self.arguments, self.arguments_of(numbers), kinds))
        records = []
        for number, labels, use in zip(numbers, uses, self.index.read_uses(numbers), strict=True):
            confidence = float(self.uses["confidence"][number])
            records.append(
                {
                    "id": use.id,
                    **labels,
                    "page": use.page,
                    "text": use.text,
                    "spans": list(map(list, use.spans)),
                }
                | {"confidence": None if math.isnan(confidence) else confidence}
                | {flag: bool(self.uses[flag][number]) for flag in ("negated", "hypothetical", "own")}
            )
            records[-1]["arguments"] = [
                {"spans": list(map(list, spans)), "text": cut(use.text, spans), **next(arguments)}
                for spans in use.arguments
            ]
        return records

    def _label(
        self, arrays: Mapping[str, Codes], numbers: Codes | Sequence[int], kinds: Sequence[str]
    ) -> list[dict[str, Any]]:
        rows = np.asarray(numbers, np.intp)
        columns = ([self.names[kind][code] for code in arrays[kind][rows].tolist()] for kind in kinds)
        return [dict(zip(kinds, labels, strict=True)) for labels in zip(*columns, strict=True)]
