"""The LightningModule that every encoder extends."""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from pytorch_lightning import LightningModule

from frameind.encoders.cache import Keys
from frameind.encoders.requests import Output, State, TopWords

__all__ = ["EncoderModule", "Pieces"]

# Masks that are scored at once. With XLM-R's 250,000 words that is 256 MB, whatever the batch's size.
LOGIT_ROWS = 256


class Pieces(NamedTuple):
    """A tokenised text without special tokens: ids (n, ...) and their character spans (n, 2)."""

    ids: NDArray[np.integer]
    spans: NDArray[np.integer]


@dataclass
class Reading:
    """Where in a batch to read one output, and the keys to store it under."""

    keys: Keys
    rows: torch.Tensor
    first: torch.Tensor
    last: torch.Tensor


@dataclass
class Batch:
    ids: torch.Tensor
    attention: torch.Tensor | None
    readings: dict[Output, Reading]


class EncoderModule(LightningModule, ABC):
    """Implement ``tokenize``, ``states`` and ``depth``; for substitutes, ``logits`` and ``vocabulary`` too.

    A module is itself an ``Encoder``, so ``encoder._target_`` may name a subclass.
    """

    max_length = 512
    """Longer inputs are read through windows."""
    prefix: Sequence[int] | NDArray[np.integer] = ()
    suffix: Sequence[int] | NDArray[np.integer] = ()
    mask_id: int | None = None
    pad_id = 0
    _packs = False
    """Whether padding costs it nothing, so that texts of different lengths may share a batch on a CPU."""

    @abstractmethod
    def tokenize(self, texts: Sequence[str]) -> list[Pieces]: ...

    @abstractmethod
    def states(
        self, ids: torch.Tensor, attention: torch.Tensor | None, layers: Sequence[int]
    ) -> list[torch.Tensor]:
        """The states (batch, length, width) of each layer. ``attention`` is None if nothing is padded."""

    @abstractmethod
    def depth(self) -> int:
        """The index of the last layer."""

    def logits(self, states: torch.Tensor, bias: bool) -> torch.Tensor:
        """Scores (n, vocabulary) for states (n, width) of the last layer."""
        raise NotImplementedError(f"{type(self).__name__} has a vocabulary but no logits")

    def vocabulary(self) -> list[str]:
        return []

    def quantise(self) -> None:
        """Switch to 8-bit arithmetic for ``trainer.precision=int8``. A module without it stays in float32."""

    def identity(self) -> str:
        """The class, its saved hyperparameters and its weights. Override it if more affects the vectors."""
        digest = hashlib.sha256(repr(self.hparams).encode())
        for tensor in self.state_dict().values():
            digest.update(tensor.detach().cpu().float().numpy().tobytes())
        return f"{type(self).__module__}.{type(self).__qualname__}@{digest.hexdigest()}"

    def load(self) -> EncoderModule:
        return self

    def predict_step(self, batch: Batch) -> dict[Output, torch.Tensor]:
        """A row for every reading of the batch."""
        layer_of = {o: int(o.layer) if isinstance(o, State) else self.depth() for o in batch.readings}
        layers = sorted(set(layer_of.values()))
        states = dict(zip(layers, self.read_states(batch, layers), strict=True))
        rows: dict[Output, torch.Tensor] = {}
        for output, reading in batch.readings.items():
            if isinstance(output, State):
                rows[output] = pool(states[layer_of[output]], reading, output.subword)
            else:
                parts = pool(states[self.depth()], reading, "first").split(LOGIT_ROWS)
                rows[output] = torch.cat([self._top_words(part, output) for part in parts])
        return rows

    def _top_words(self, states: torch.Tensor, output: TopWords) -> torch.Tensor:
        top = self.logits(states, output.bias).float().log_softmax(dim=-1).topk(output.k)
        return torch.cat([top.indices.float(), top.values], dim=1)

    def read_states(self, batch: Batch, layers: Sequence[int]) -> list[torch.Tensor]:
        """They need only be right where the batch is read."""
        return self.states(batch.ids, batch.attention, layers)


def between(first: torch.Tensor, last: torch.Tensor, length: int) -> torch.Tensor:
    """A mask (..., length) of the positions from each ``first`` to its ``last``."""
    places = torch.arange(length, device=first.device)
    return (first[..., None] <= places) & (places <= last[..., None])


def pool(states: torch.Tensor, reading: Reading, subword: str) -> torch.Tensor:
    """One float32 vector for each target, from the states (batch, length, width) of its subwords."""
    if subword != "mean":
        return states[reading.rows, reading.first if subword == "first" else reading.last].float()
    counts = reading.last - reading.first + 1
    steps = torch.arange(int(counts.max()), device=states.device)
    columns = (reading.first[:, None] + steps).clamp(max=states.shape[1] - 1)
    inside = (steps < counts[:, None])[..., None]
    return (states[reading.rows[:, None], columns].float() * inside).sum(dim=1) / counts[:, None]
