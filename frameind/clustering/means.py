"""Cluster means that compiled code can compare and merge: an array's rows, or a dict for each sparse row."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import typed, types
from numba.extending import overload
from scipy import sparse

from frameind.hardware.compiler import compiled


def editable(means: Any) -> Any:
    if sparse.issparse(means):
        return _as_dicts(means.indptr, means.indices.astype(np.int32), means.data)
    return means


def dot(first: Any, second: Any) -> float:
    raise TypeError("Only compiled code can call this.")


def blend(first: Any, second: Any, share: float) -> None:
    """Move `first` towards `second` by the given share of the way."""
    raise TypeError("Only compiled code can call this.")


# Numba compares these signatures with those of the inner functions, annotations included.
@overload(dot, jit_options={"fastmath": True})
def _dot(first: Any, second: Any) -> Callable[..., Any]:
    def of_arrays(first: Any, second: Any) -> float:
        total = np.float32(0)
        for column in range(len(first)):
            total += first[column] * second[column]
        return float(total)

    def of_dicts(first: Any, second: Any) -> float:
        few, many = (first, second) if len(first) < len(second) else (second, first)
        total = 0.0
        for column, value in few.items():
            total += value * many.get(column, np.float32(0))
        return total

    return of_arrays if isinstance(first, types.Array) else of_dicts


@overload(blend)
def _blend(first: Any, second: Any, share: float) -> Callable[..., Any]:
    def of_arrays(first: Any, second: Any, share: float) -> None:
        for column in range(len(first)):
            first[column] += share * (second[column] - first[column])

    def of_dicts(first: Any, second: Any, share: float) -> None:
        for column in list(first):
            first[column] = np.float32((1 - share) * first[column])
        for column, value in second.items():
            first[column] = np.float32(first.get(column, np.float32(0)) + share * value)

    return of_arrays if isinstance(first, types.Array) else of_dicts


@compiled
def _as_dicts(starts: np.ndarray, columns: np.ndarray, values: np.ndarray) -> Any:
    rows = typed.List()
    for row in range(len(starts) - 1):
        rows.append({columns[i]: values[i] for i in range(starts[row], starts[row + 1])})
    return rows
