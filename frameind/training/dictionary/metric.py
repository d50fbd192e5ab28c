"""Learns from pairs of FrameNet's units whether two senses share a frame."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from frameind.features.rows import Vectors

STEPS, SCALE, SHOWN, DROPOUT = 60, 12.0, 0.4, 0.15


def learn_metric(units: Vectors, frames: Sequence[str], seed: int) -> Vectors:
    """A projection under which a unit's nearest neighbours are of its frame (Goldberger et al., 2004).

    A row of ``units`` has two vectors side by side, and the projection starts as their mean.
    """
    torch.manual_seed(seed)
    rows, numbers = torch.tensor(units), torch.tensor(np.unique(frames, return_inverse=True)[1])
    start = torch.eye(units.shape[1] // 2).repeat(2, 1) / 2
    change = torch.zeros_like(start, requires_grad=True)
    optimizer = torch.optim.AdamW([change], 3e-3, weight_decay=1.0)
    for _ in range(STEPS):
        is_shown = (torch.rand(int(numbers.max()) + 1) < SHOWN)[numbers]
        places = functional.normalize(functional.dropout(rows[is_shown], DROPOUT) @ (start + change))
        same = (numbers[is_shown, None] == numbers[is_shown]).fill_diagonal_(False)
        chances = (SCALE * places @ places.T).fill_diagonal_(-3 * SCALE).log_softmax(dim=1)
        optimizer.zero_grad()
        (-(chances * same).sum(dim=1) / same.sum(dim=1).clamp(min=1)).mean().backward()
        optimizer.step()
    return (start + change).detach().numpy()
