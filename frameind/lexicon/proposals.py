"""The first step of labelling new text: labels in a lexicon's own terms, before its corrections."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.induction.notes import FrameNote
from frameind.lexicon.contents import Contents

Guess = tuple[str | None, float]
"""A label, or None, and a confidence from 0 to 1."""


@dataclass(frozen=True)
class Proposal:
    frames: Sequence[tuple[Hashable | None, float]]
    """For each use, a frame and a confidence.

    A string is a frame's name: one of the lexicon's, or that of a known frame which the lexicon lacks.
    Any other value, such as a number, is a frame that these uses found, and that is named after their verbs.
    """
    slots: Sequence[Guess]
    """For each filler. The lexicon need not have the slot."""
    roles: Sequence[Guess]
    notes: Mapping[Hashable, FrameNote] = field(default_factory=dict)
    """For the frames that the lexicon lacks, under the same values as in ``frames``."""
    rivals: Sequence[str | None] = ()
    """For each use, the frame that came second. Empty if the proposer does not say."""


class Proposer(Protocol):
    def __call__(self, corpus: Corpus, contents: Contents, extractor: Extractor, *, found: bool) -> Proposal:
        """Label an analysed corpus that has no labels, and at least one use.

        ``found`` says that uses which fit no frame should found new ones, instead of getting none.
        """
