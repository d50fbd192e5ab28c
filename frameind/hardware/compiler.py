"""Numba, with the machine code kept on disk wherever that is possible."""

from collections.abc import Callable
from typing import Any

import numba


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    try:
        return numba.njit(function, cache=True)
    except RuntimeError:
        # Numba raises this if it can write neither beside the source nor in the user's cache folder.
        return numba.njit(function)
