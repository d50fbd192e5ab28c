"""Arithmetic on dense rows of features."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

Vectors = NDArray[np.float32]
Numbers = NDArray[np.intp]
_Item = TypeVar("_Item", bound=Hashable)


def normalise(rows: Vectors) -> Vectors:
    """One vector or many, at length one. A zero stays zero."""
    return rows / np.maximum(np.sqrt(np.vecdot(rows, rows))[..., None], np.float32(1e-12))


def number_distinct(items: Iterable[_Item]) -> tuple[Numbers, list[_Item]]:
    """A number for each item, and the distinct items. Their order does not depend on that of the input."""
    items = list(items)
    distinct = sorted(set(items), key=repr)
    numbers = {item: number for number, item in enumerate(distinct)}
    return np.fromiter(map(numbers.__getitem__, items), np.intp, len(items)), distinct


def sum_by_number(rows: Vectors, numbers: Numbers) -> Vectors:
    """The sum of the rows that have each number, from 0 to the highest."""
    return csr_matrix((np.ones(len(rows), np.float32), (numbers, np.arange(len(rows))))) @ rows


def mean_by_number(rows: Vectors, numbers: Numbers) -> Vectors:
    """The mean of the rows that have each number. None may be missing."""
    return sum_by_number(rows, numbers) / np.bincount(numbers).astype(np.float32)[:, None]


def sum_groups(rows: Vectors, groups: Numbers) -> tuple[Numbers, Vectors]:
    """The groups that occur, and the sum of each one's rows."""
    present, numbers = np.unique(groups, return_inverse=True)
    return present, sum_by_number(rows, numbers)
