"""Editions that were made before, so that an undo or an edit does not do all the corrections again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition

_RECENT, _APART = 20, 10
"""It keeps the last 20, and every tenth of the earlier ones."""


class Editions:
    def __init__(self, first: Edition) -> None:
        self._kept = [first]

    def find(self, steps: Sequence[Correction]) -> Edition:
        """The edition with these steps. If one of them fails, what is kept stays as it was."""
        pairs = enumerate(zip(self._kept[-1].steps, steps, strict=False))
        shared = next((n for n, (old, new) in pairs if old is not new and old != new), len(steps))
        kept = [edition for edition in self._kept if len(edition.steps) <= shared]
        for step in steps[len(kept[-1].steps) :]:
            kept.append(kept[-1].correct(step))
            if len(kept) > _RECENT and len(kept[-_RECENT].steps) % _APART:
                del kept[-_RECENT]
        self._kept = kept
        return replace(kept[-1], steps=tuple(steps))
