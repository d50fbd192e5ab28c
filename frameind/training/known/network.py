"""The heads that name a predicate's frame and an argument's element, as they are trained."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from frameind.induction.known.inventory import Inventory

HIDDEN, ELEMENT_WIDTH = 384, 96
PARENT_SHARE = 0.5
_KINSHIPS = ("Inheritance", "Using", "Perspective_on", "Causative_of", "Inchoative_of", "Subframe")


class Heads(nn.Module):
    """A frame's vector includes its parents', and an element's includes its name's and its ancestors'.

    So a frame with few examples learns from its relatives.
    """

    def __init__(self, inventory: Inventory, cues: int, start: torch.Tensor) -> None:
        """``start`` has a first vector (frames, width) for each frame."""
        super().__init__()
        width = start.shape[1]
        parents: list[list[int]] = [[] for _ in inventory.frames]
        for kind, parent, child, _ in inventory.relations:
            if kind in _KINSHIPS:
                parents[inventory.numbers[child]].append(inventory.numbers[parent])
        rows = inventory.elements
        names = {name: len(rows) + n for n, name in enumerate(sorted({name for _, name in rows}))}
        self.frame_parts = _Sums([(row, 1.0), *_shared(own, PARENT_SHARE)] for row, own in enumerate(parents))
        self.element_parts = _Sums(
            [
                (row, 1.0),
                (names[pair[1]], 1.0),
                *_shared([rows[a] for a in inventory.ancestors(*pair) if a in rows], 1),
            ]
            for pair, row in rows.items()
        )
        self.frames = nn.Parameter(functional.normalize(start))
        self.elements = nn.Parameter(0.02 * torch.randn(len(rows) + len(names), ELEMENT_WIDTH))
        self.cues = nn.Parameter(0.02 * torch.randn(cues, HIDDEN))
        self.hidden = nn.Linear(4 * width, HIDDEN)
        self.output = nn.Linear(HIDDEN, ELEMENT_WIDTH)
        self.register_buffer(
            "owners", torch.tensor([inventory.numbers[f] for f, _ in rows]), persistent=False
        )

    def prototypes(self) -> torch.Tensor:
        return functional.normalize(self.frame_parts(self.frames))

    def element_scores(self, inputs: torch.Tensor, cues: torch.Tensor, frames: torch.Tensor) -> torch.Tensor:
        """Scores (arguments, elements), which are -inf outside each argument's frame.

        ``inputs`` joins four vectors: the frame's, the predicate's, and the argument's mean and first.
        """
        units = (
            functional.normalize(inputs.unflatten(1, (4, -1)), dim=2).flatten(1)
            * (inputs.shape[1] / 4) ** 0.5
        )
        hidden = self.output(functional.relu(self.hidden(units) + cues @ self.cues))
        scores = hidden @ self.element_parts(self.elements).T
        return scores.float().masked_fill(self.owners != frames[:, None], -torch.inf)

    @torch.no_grad()
    def arrays(self) -> dict[str, np.ndarray]:
        """What ``KnownModel`` keeps."""
        found = {
            "prototypes": self.prototypes(),
            "elements": self.element_parts(self.elements),
            "cues": self.cues,
        }
        found |= {
            name: value for name, value in self.named_parameters() if name.startswith(("hidden", "output"))
        }
        return {name: value.detach().half().cpu().numpy() for name, value in found.items()}


def _shared(rows: Sequence[int], total: float) -> list[tuple[int, float]]:
    return [(row, total / len(rows)) for row in rows]


class _Sums(nn.Module):
    """Fixed weighted sums of a table's rows."""

    rows: torch.Tensor
    weights: torch.Tensor
    starts: torch.Tensor

    def __init__(self, sums: Iterable[Sequence[tuple[int, float]]]) -> None:
        super().__init__()
        sums = list(sums)
        rows, weights = zip(*(term for terms in sums for term in terms), strict=True)
        starts = np.cumsum([0, *map(len, sums)])[:-1].tolist()
        for name, values in (("rows", rows), ("weights", weights), ("starts", starts)):
            self.register_buffer(name, torch.tensor(values), persistent=False)

    def forward(self, table: torch.Tensor) -> torch.Tensor:
        return functional.embedding_bag(
            self.rows, table, self.starts, mode="sum", per_sample_weights=self.weights
        )
