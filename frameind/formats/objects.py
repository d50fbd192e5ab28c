"""Texts and records that come from Python, often out of a data frame."""

from __future__ import annotations

import logging
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from frameind.errors import InputError
from frameind.formats.json_values import make_valid
from frameind.formats.jsonl import Item, Place

log = logging.getLogger(__name__)

_NOT_FILES = "Pass the texts themselves, or read files with the command line's data.path."


def numbered(items: Any) -> Iterator[Item]:
    """The items that ``jsonl.assemble`` takes."""
    if isinstance(items, str | Mapping | os.PathLike):
        items = [items]
    if hasattr(items, "columns"):
        raise InputError(
            f"Expected a list of strings or records, not a {type(items).__name__}. "
            'Pass its text column, or table.to_dict("records").'
        )
    if not isinstance(items, Iterable) or isinstance(items, bytes):
        raise InputError(f"Expected a list of strings or records, not a {type(items).__name__}.")
    ids = set(map(_find_id, items)) if isinstance(items, Collection) else set()
    for index, item in enumerate(items):
        if isinstance(item, os.PathLike):
            raise InputError(f"{os.fspath(item)} is a path. {_NOT_FILES}")
        if not index and isinstance(item, str) and os.path.exists(item):  # noqa: PTH110 (never raises)
            log.warning("%r is taken for a text, not for a path. %s", item, _NOT_FILES)
        try:
            item = make_valid(item)
        except RecursionError:
            raise InputError(f"Item {index}: a value is nested too deeply.") from None
        record = {"text": item} if item is None or isinstance(item, str) else item
        ids.add(_find_id(item))
        yield Place("", f"item {index}"), f"item {index}" if str(index) in ids else str(index), record


def _find_id(item: Any) -> str | None:
    return str(item.get("doc", item.get("id"))) if isinstance(item, Mapping) else None
