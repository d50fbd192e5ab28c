"""A user's value as one that JSON can hold."""

from __future__ import annotations

import math
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np

_PLAIN = frozenset({str, int, bool, type(None)})


def make_valid(value: Any) -> Any:
    """At any depth, NaN and pandas' empty values become None, and an infinity the text ``Infinity``."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, np.floating):
        value = float(str(value))  # As a double, float32's 0.1 would gain digits.
    elif isinstance(value, np.generic | np.ndarray) and value.dtype.kind in "biufOU":
        value = value.tolist()
    if isinstance(value, float):
        if math.isfinite(value):
            return value
        return None if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    if isinstance(value, Mapping):
        return {key: make_valid(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(make_valid, value))
    pandas = sys.modules.get("pandas")
    return None if pandas is not None and (value is pandas.NA or value is pandas.NaT) else value
