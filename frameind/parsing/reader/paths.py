"""Where each word stands in the tree, as seen from an event. The network finds arguments by that."""

from __future__ import annotations

from typing import NamedTuple

import torch
from torch import Tensor

DEEPEST = 12
LEVELS = 5
"""Ancestors further up than this count as one."""


class Paths(NamedTuple):
    """Each has a value for each event and word. The *spine* is the event and its ancestors.

    A *branch* is all that hangs on the spine by one arc. A word of the spine is its own branch.
    """

    branch: Tensor
    """The top word of the word's branch."""
    level: Tensor
    """How far above the event the branch hangs, plus ``LEVELS`` for a word of the spine."""
    link: Tensor
    """The word of the spine just below that place, or else the event."""


def trace_paths(heads: Tensor, events: Tensor) -> Paths:
    """``heads`` is (events, words), with a root as its own head. It may have cycles."""
    height = torch.full_like(heads, DEEPEST)
    spine = [events[:, None]]
    for _ in range(DEEPEST - 1):
        spine.append(heads.gather(1, spine[-1]))
    steps = torch.cat(spine, dim=1)
    height.scatter_reduce_(1, steps, torch.arange(DEEPEST, device=heads.device).expand_as(steps), "amin")
    on_spine = height < DEEPEST
    own = torch.arange(heads.shape[1], device=heads.device).expand_as(heads)
    branch = torch.where(on_spine | on_spine.gather(1, heads), own, heads)
    for _ in range(4):  # Each round doubles the way up.
        branch = branch.gather(1, branch)
    above = torch.where(on_spine, height, height.gather(1, heads.gather(1, branch)))
    link = steps.gather(1, (above - 1).clamp(min=0))
    return Paths(branch, above.clamp(max=LEVELS - 1) + LEVELS * on_spine, link)
