"""A lexicon's contents together with its corrections."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.lexicon.contents import Contents, FrameEntry
from frameind.lexicon.corrections import HEADER, Correction
from frameind.lexicon.draft import Draft, FindUses
from frameind.lexicon.frames import Frame, describe_frames
from frameind.lexicon.moves import Move
from frameind.lexicon.senses import Sense
from frameind.lexicon.steps import ACTIONS


@dataclass(frozen=True, eq=False)
class Edition:
    """It never changes: a correction gives another. Make one with ``Edition.of``."""

    draft: Draft
    steps: Sequence[Correction] = ()
    """Those of corrections.yaml, which come after the built-in ones."""
    remarks: Sequence[Sequence[str]] = ()
    """For each step, what it did that its words do not show."""
    text: str = HEADER
    """corrections.yaml as it was read, so that its comments can be kept."""

    @classmethod
    def of(
        cls,
        contents: Contents,
        steps: Iterable[Correction] = (),
        text: str = HEADER,
        find_in_text: FindUses | None = None,
        *,
        settling: bool = False,
    ) -> Edition:
        edition = cls(Draft.of(contents, find_in_text, settling))
        for step in contents.built_in:
            edition = edition.correct(step)
        edition = cls(edition.draft, text=text)
        for step in steps:
            edition = edition.correct(step)
        edition.draft.settling = False
        return edition

    def correct(self, step: Correction) -> Edition:
        draft = self.draft.begin(str(step))
        try:
            ACTIONS[step.action](draft, step)
        except InputError as error:
            raise InputError(f"{step.where}{error}") from None
        draft.end(self.draft)
        return Edition(
            draft, (*self.steps, step), (*self.remarks, tuple(dict.fromkeys(draft.remarks))), self.text
        )

    def with_steps(self, steps: Iterable[Correction]) -> Edition:
        return Edition.of(self.contents, steps, self.text, self.draft.find_in_text)

    def with_text(self, find_in_text: FindUses) -> Edition:
        return replace(self, draft=replace(self.draft, find_in_text=find_in_text))

    @cached_property
    def contents(self) -> Contents:
        """Before the corrections, with the uses that these name."""
        return replace(self.draft.contents, held=tuple(self.draft.held.values()))

    def settle(self) -> Contents:
        """The contents, with what the corrections left to the counts written down, ready for more counts."""
        return replace(self.contents, decisions=self.draft.decisions)

    @property
    def senses(self) -> Sequence[Sense]:
        return self.draft.senses

    @cached_property
    def entries(self) -> Mapping[str, FrameEntry]:
        """By corrected name. Those that corrections emptied are there too, as other text may have them."""
        return {**self.draft.contents.frames, **self.draft.frames}

    @cached_property
    def frames(self) -> Mapping[str, Frame]:
        """By name, the largest first."""
        described = describe_frames(self.senses, self.draft.frames, self.draft.contents.prototypes)
        return {frame.name: frame for frame in described}

    @property
    def built_in_moves(self) -> Sequence[Move]:
        return self.draft.moves[: self.draft.marks[len(self.draft.contents.built_in)]]

    @property
    def own_moves(self) -> Sequence[Move]:
        return self.draft.moves[len(self.built_in_moves) :]

    @property
    def notes(self) -> Mapping[str, FrameNote]:
        return {name: entry.note for name, entry in self.entries.items()}
