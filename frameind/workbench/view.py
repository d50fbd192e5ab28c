"""A run as its corrections have left it: what every question is asked of."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from frameind.corpus.codes import Coded, Codes, Mask, Names, mark, spread_ranges
from frameind.lexicon.correcting import MovedLabels
from frameind.lexicon.edition import Edition
from frameind.lexicon.senses import cut
from frameind.outputs.records import former_names
from frameind.workbench.index import Index, Memo


@dataclass(frozen=True, eq=False)
class View:
    """It never changes, so a question that is being answered does not see half of a correction."""

    index: Index
    moved: MovedLabels
    edition: Edition
    run: Path | None = None
    plain: View | None = None
    """The same without the edition's annotations, if it has any. Those give the uses other numbers."""
    memo: Memo = field(default_factory=Memo)

    @classmethod
    def of(cls, index: Index, edition: Edition, run: Path | None = None) -> View:
        return cls(index, MovedLabels.of(index.text).after(edition.own_moves), edition, run)._annotate()

    def after(self, edition: Edition) -> View:
        """With another edition of the same lexicon."""
        if edition is self.edition:
            return self
        old = self.plain or self
        plain = View(old.index, old.moved.after(edition.own_moves), edition, self.run)
        if (
            self.plain
            and edition.annotations == self.edition.annotations
            and np.array_equal(plain._is_non_event, old._is_non_event)
        ):
            return View(self.index, self.moved.after(edition.own_moves), edition, self.run, plain)
        return plain._annotate()

    def _annotate(self) -> View:
        if not (annotations := self.edition.annotations):
            return self
        index = self.index.annotate(annotations, self._is_non_event)
        moved = MovedLabels.of(index.text, index.uses["annotated"].astype(bool)).after(self.edition.own_moves)
        return View(index, moved, self.edition, self.run, self)

    @cached_property
    def _is_non_event(self) -> Mask:
        return self.moved.mark_non_events(self.edition.annotations.non_events)

    @cached_property
    def confirmed(self) -> Mask:
        """For each sentence, whether a person has confirmed it."""
        texts = [key for key, found in self.edition.annotations.sentences.items() if found.complete]
        rows = self.index.text.locate_sentences(texts) if texts else np.empty(0, np.intp)
        return mark(rows, len(self.index.first_uses) - 1)

    @cached_property
    def names(self) -> Mapping[str, Names]:
        """For each kind of label, what its codes stand for."""
        return self.index.names | self.moved.names

    @cached_property
    def uses(self) -> Mapping[str, NDArray[Any]]:
        """Arrays with an item for each use. One that lost its frame has lost its confidence."""
        uses = self.index.uses | {kind: self.moved.codes[kind] for kind in ("frame", "verb")}
        if (lost := self.moved.mark_dropped()).any():
            uses["confidence"] = np.where(lost, np.nan, uses["confidence"])
        return uses

    @cached_property
    def arguments(self) -> Mapping[str, Codes]:
        """Arrays with an item for each argument. Those of a use without a frame have no slot."""
        if self.edition.steps or self.edition.draft.contents.built_in:
            return self.index.arguments | {"slot": self.moved.list_framed_slots()}
        return self.index.arguments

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
        return self.index.text.find_uses(ids).tolist()

    def use_ids(self, numbers: Sequence[int]) -> list[str]:
        return self.index.text.read_rows("uses", "id", numbers)

    def use_records(self, numbers: Sequence[int]) -> list[dict[str, Any]]:
        """As ``outputs.records.use_record`` gives them."""
        text, rows = self.index.text, np.asarray(numbers, np.intp)
        uses = _list_rows(
            id=self.use_ids(numbers),
            **self._read_labels(self.uses, rows, ("doc", "verb", "pos", "frame", "gold")),
            page=self.index.read_pages(rows),
            text=text.read_rows("sentences", "text", self.uses["sentence"][rows]),
            spans=text.read_rows("uses", "spans", rows),
            confidence=[
                None if math.isnan(value) else value for value in self.uses["confidence"][rows].tolist()
            ],
            **{flag: self.uses[flag][rows].tolist() for flag in ("negated", "hypothetical", "own")},
        )
        members = self.arguments_of(rows)
        labels = self._read_labels(self.arguments, members, ("slot", "role", "realisation", "filler"))
        stored = {key: text.read_rows("arguments", key, members) for key in ("spans", "referent")}
        arguments = iter(_list_rows(**stored, **labels))
        sizes = text.first_arguments[rows + 1] - text.first_arguments[rows]
        for use, size in zip(uses, sizes.tolist(), strict=True):
            use["arguments"] = [a | {"text": cut(use["text"], a["spans"])} for a in islice(arguments, size)]
        return uses

    def _read_labels(
        self, arrays: Mapping[str, Codes], rows: Codes, kinds: Sequence[str]
    ) -> dict[str, list[Any]]:
        return {kind: Coded(arrays[kind], self.names[kind]).read(rows) for kind in kinds}


def _list_rows(**columns: Sequence[Any]) -> list[dict[str, Any]]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
