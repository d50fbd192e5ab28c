"""A tuned encoder, kept as its differences from the published one, in four bits for each weight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from frameind.encoders.hub import Transformer
from frameind.errors import InputError

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule

BLOCKS, STEP_SIZES = "blocks.", ".steps"
# Sixteen even steps of this many standard deviations fit a normal distribution best (Max, 1960).
STEP = 0.335
_MIDDLE = 7.5


@dataclass(frozen=True, eq=False)
class Tuned:
    """An ``Encoder``. Of its arrays, those whose names start with ``BLOCKS`` are the differences."""

    base: Transformer
    arrays: Mapping[str, np.ndarray]

    def identity(self) -> str:
        return self._identity

    @cached_property
    def _identity(self) -> str:
        return self.base.identity_with(self.arrays[name] for name in sorted(self._differences))

    def depth(self) -> int:
        return self.base.depth()

    @property
    def suits_int8(self) -> bool:
        return self.base.suits_int8

    def load(self) -> EncoderModule:
        import torch

        module = self.base.load()
        own = dict(torch.nn.ModuleList(module.blocks()).named_parameters(BLOCKS.rstrip(".")))
        for name in self._differences:
            array = self.arrays[name]
            difference = unpack(array, self.arrays[name + STEP_SIZES]) if array.dtype == np.uint8 else array
            if name not in own or own[name].shape != difference.shape:
                raise InputError(f"The tuned weights do not fit {self.base.name}, which has no such {name}")
            own[name].data = own[name].data + torch.tensor(difference, dtype=torch.float32)
        return module

    @property
    def _differences(self) -> list[str]:
        return [name for name in self.arrays if name.startswith(BLOCKS) and not name.endswith(STEP_SIZES)]


def pack(difference: NDArray[np.floating]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Two steps in each byte (rows, columns / 2), and the size of each row's step."""
    sizes = (STEP * np.sqrt(np.square(difference).mean(axis=1, keepdims=True))).astype(np.float32)
    steps = np.rint(difference / np.maximum(sizes, 1e-30) + _MIDDLE).clip(0, 15).astype(np.uint8)
    return steps[:, 0::2] << 4 | steps[:, 1::2], sizes


def unpack(packed: NDArray[np.uint8], sizes: NDArray[np.float32]) -> NDArray[np.float32]:
    steps = np.stack([packed >> 4, packed & 15], axis=2).reshape(len(packed), -1)
    return (steps.astype(np.float32) - np.float32(_MIDDLE)) * sizes
