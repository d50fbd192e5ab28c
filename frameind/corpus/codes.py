"""Labels as small integers, so that a million of them can be counted at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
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


class Coded(NamedTuple):
    """A column of labels."""

    codes: Codes
    names: Names

    @classmethod
    def of(cls, labels: Iterable[Any]) -> Coded:
        known: dict[Any, int] = {None: 0}
        codes = [known.setdefault(label, len(known)) for label in labels]
        return cls(np.array(codes, np.int32), Names(known))

    def rename(self, change: Callable[[Any], Any]) -> Coded:
        """With each label but None changed. Those that become equal share a code."""
        codes, names = Coded.of([None, *map(change, self.names[1:])])
        return Coded(codes[self.codes], names)

    def read(self, rows: Codes | Sequence[int]) -> list[Any]:
        return [self.names[code] for code in self.codes[np.asarray(rows, np.intp)].tolist()]


def encode(column: pa.Array) -> Coded:
    """The codes follow the order in which the labels first come."""
    coded = column.dictionary_encode()
    return Coded(coded.indices.fill_null(-1).to_numpy() + 1, Names([None, *coded.dictionary.to_pylist()]))


def number_distinct(*columns: Codes) -> tuple[list[tuple[int, ...]], Codes]:
    """The distinct rows of some columns of codes, and each row's number among them."""
    shape = [int(column.max(initial=0)) + 1 for column in columns]
    coded = pa.array(np.ravel_multi_index(columns, shape)).dictionary_encode()
    distinct = (column.tolist() for column in np.unravel_index(coded.dictionary.to_numpy(), shape))
    return list(zip(*distinct, strict=True)), coded.indices.to_numpy()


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
    return spread(starts[chosen], starts[chosen + 1])


def spread(starts: Codes, ends: Codes) -> Codes:
    """The numbers from each start up to its end."""
    lengths = ends - starts
    return np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())


def find_starts(owners: Codes, size: int) -> Codes:
    """For ``spread_ranges``, where the members of each of ``size`` owners start. ``owners`` ascend."""
    return np.concatenate(([0], np.cumsum(np.bincount(owners, minlength=size))))
