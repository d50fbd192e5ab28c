"""Tuned weights as their difference from the published ones, in four bits for each."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

# Sixteen even steps of this many standard deviations fit a normal distribution best (Max, 1960).
STEP = 0.335
_MIDDLE = 7.5


def pack(difference: NDArray[np.floating]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Two steps in each byte (rows, columns / 2), and the size of each row's step."""
    sizes = (STEP * np.sqrt(np.square(difference).mean(axis=1, keepdims=True))).astype(np.float32)
    steps = np.rint(difference / np.maximum(sizes, 1e-30) + _MIDDLE).clip(0, 15).astype(np.uint8)
    return steps[:, 0::2] << 4 | steps[:, 1::2], sizes


def unpack(packed: NDArray[np.uint8], sizes: NDArray[np.float32]) -> NDArray[np.float32]:
    steps = np.stack([packed >> 4, packed & 15], axis=2).reshape(len(packed), -1)
    return (steps.astype(np.float32) - np.float32(_MIDDLE)) * sizes
