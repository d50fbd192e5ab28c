"""What a lexicon has learnt, in the form that labels a use by its own sentence."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.induction.notes import FrameNote
from frameind.lexicon.arguments import Guess
from frameind.lexicon.confidences import Rating

_USES_AT_ONCE = 2048
_CLOSE = 0.3


class Guesses(NamedTuple):
    """Under the names that the lexicon had before its corrections."""

    frames: Sequence[str | None]
    """For each use, the rules' own choice. The rating and the arguments are for its given frame, if any."""
    is_close: NDArray[np.bool_]
    """That choice only just won."""
    rating: Rating
    slots: Sequence[Guess]
    roles: Sequence[Guess]


class Proposal(NamedTuple):
    frames: Sequence[Hashable | None]
    """For each use, a frame's name, or any other value for a frame that these uses found."""
    notes: Mapping[Hashable, FrameNote]
    """For the frames that the lexicon lacks."""


class Rules(Protocol):
    """Both methods take an analysed corpus with at least one use, and see none of its labels."""

    def guess(self, corpus: Corpus, extractor: Extractor, given: Mapping[int, str | None]) -> Guesses:
        """No use has any effect on another. ``given`` has the frames of some, by their indexes."""

    def propose(self, corpus: Corpus, extractor: Extractor) -> Proposal:
        """For growing. It looks across the corpus, and uses that fit no frame found new ones."""


def find_close_calls(scores: NDArray[np.floating]) -> NDArray[np.bool_]:
    """The rows of log-probabilities whose best column another precision or a few counts could change."""
    return np.count_nonzero(scores > scores.max(axis=1, keepdims=True) - _CLOSE, axis=1) > 1


def cut_uses(uses: list[int]) -> list[list[int]]:
    """In groups that are small enough to compare with every sense."""
    return [uses[start : start + _USES_AT_ONCE] for start in range(0, len(uses), _USES_AT_ONCE)]
