"""Texts and records that come from Python, often out of a data frame."""

from __future__ import annotations

import logging
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from frameind.errors import InputError

log = logging.getLogger(__name__)

_NOT_FILES = "Pass the texts themselves, or read files with the command line's data.path."


def numbered(items: Any, flaws: Counter[str]) -> Iterator[tuple[str, str, Any]]:
    """The items that ``jsonl.assemble`` takes. As in a table's file, a row without text is left out."""
    if isinstance(items, str | Mapping | os.PathLike):
        items = [items]
    if hasattr(items, "columns"):
        raise InputError(
            f"Expected a list of strings or records, not a {type(items).__name__}. "
            'Pass its text column, or table.to_dict("records").'
        )
    if not isinstance(items, Iterable) or isinstance(items, bytes):
        raise InputError(f"Expected a list of strings or records, not a {type(items).__name__}.")
    for index, item in enumerate(items):
        if isinstance(item, os.PathLike):
            raise InputError(f"{os.fspath(item)} is a path. {_NOT_FILES}")
        if not index and isinstance(item, str) and os.path.exists(item):  # noqa: PTH110 (never raises)
            log.warning("%r is taken for a text, not for a path. %s", item, _NOT_FILES)
        if isinstance(item, str) or _is_missing(item):
            item = {"text": item}
        if isinstance(item, Mapping):
            item = {key: None if _is_missing(value) else value for key, value in item.items()}
            if item.get("text", "") is None and not item.get("predicates"):
                flaws["items without text, left out"] += 1
                continue
        yield f"Item {index}", str(index), item


def _is_missing(value: Any) -> bool:
    """None, or what pandas has in an empty cell. JSON has no NaN."""
    if value is None or isinstance(value, float):
        return value is None or value != value
    pandas = sys.modules.get("pandas")
    return pandas is not None and (value is pandas.NA or value is pandas.NaT)
