"""Labels as small integers, so that a million of them can be counted at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.integer]
Mask = NDArray[np.bool_]


class Names(list[Any]):
    """The label of each code. Code 0 is None."""

    def code(self, name: Any) -> int:
        """-1 for a label that it lacks."""
        return self._codes.get(name, -1)

    def choose(self, names: Iterable[Any]) -> Mask:
        """For each code, whether its label is among these."""
        chosen = np.zeros(len(self), bool)
        chosen[[self._codes[name] for name in names if name in self._codes]] = True
        return chosen

    def extended(self, names: Iterable[Any]) -> Names:
        """With codes for these labels too. Those that it has stay."""
        more = [name for name in dict.fromkeys(names) if name not in self._codes]
        return Names([*self, *more]) if more else self

    @cached_property
    def ranks(self) -> Codes:
        """Each code's place in alphabetical order, with None last."""
        ranks = np.empty(len(self), np.int64)
        ranks[[*sorted(range(1, len(self)), key=self.__getitem__), 0]] = np.arange(len(self))
        return ranks

    @cached_property
    def _codes(self) -> dict[Any, int]:
        return dict(zip(self, range(len(self)), strict=True))


class Coder(dict[Any, int]):
    """Gives each label that is looked up the next free code."""

    def __init__(self) -> None:
        super().__init__({None: 0})

    def __missing__(self, name: Any) -> int:
        self[name] = len(self)
        return self[name]


def mark(positions: Codes | Sequence[int], size: int) -> Mask:
    marked = np.zeros(size, bool)
    marked[np.asarray(positions, np.intp)] = True
    return marked


def count_distinct(keys: Codes, owners: Codes, size: int) -> Codes:
    """For each key below ``size``, how many different owners it has."""
    if not len(keys):
        return np.zeros(size, np.int64)
    bits = int(owners.max()).bit_length()
    kind = np.int32 if size << bits < 1 << 31 else np.int64  # The narrower sorts twice as fast.
    pairs: Codes = keys.astype(kind)
    pairs <<= bits
    pairs |= owners
    pairs.sort()
    repeated = pairs[1:].compress(pairs[1:] == pairs[:-1]) >> bits
    return np.bincount(keys, minlength=size) - np.bincount(repeated, minlength=size)


def spread_ranges(starts: Codes, numbers: Codes | Sequence[int]) -> Codes:
    """The members of some ranges, where range ``n`` runs from ``starts[n]`` to ``starts[n + 1]``."""
    chosen = np.asarray(numbers, np.intp)
    first, lengths = starts[chosen], starts[chosen + 1] - starts[chosen]
    return np.repeat(first - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
