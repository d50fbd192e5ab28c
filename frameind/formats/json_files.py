"""The records of a JSON Lines or JSON file, each with its place."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from frameind.errors import InputError
from frameind.formats import files
from frameind.left_out import leave_out

_SPREAD = re.compile(r"\s*(\[|\{.*[,\[]\s*$|.*\{\s*$)")
_GAP = re.compile(r"[\s\ufeff]*")
_DECODER = json.JSONDecoder()


def read_values(path: Path, encoding: str | None, column: str) -> Iterator[tuple[str, int, Any]]:
    """Each record with "line" or "item" and its number. The first line shows how the file is laid out."""
    numbered = files.numbered_lines(path, encoding)
    for count, (number, line) in enumerate(item for item in numbered if not _GAP.fullmatch(item[1])):
        text = line + "".join(rest for _, rest in numbered) if not count and _SPREAD.match(line) else line
        items = 0
        for start, value in _parse(text.rstrip(), path, number):
            if not count and (listed := _find_list(value, column)) is not None:
                for key in value if isinstance(value, dict) else ():
                    if value[key] is not listed:
                        leave_out(path, f"key {key}", "a key beside the list of records")
                for item in listed:
                    yield "item", (items := items + 1), {column: item} if isinstance(item, str) else item
            else:
                yield "line", start, value


def _parse(text: str, path: Path, first: int) -> Iterator[tuple[int, Any]]:
    """The values that follow each other in the text, each with the line on which it starts."""
    line, start, end = first, 0, 0
    try:
        # Files that were joined keep their byte-order marks.
        while (gap := _GAP.match(text, end)) and gap.end() < len(text):
            line, start = line + text.count("\n", start, gap.end()), gap.end()
            value, end = _DECODER.raw_decode(text, start)
            yield line, value
    except (ValueError, RecursionError) as error:
        cause = str(error)
        if isinstance(error, json.JSONDecodeError):
            line, cause = first + error.lineno - 1, f"{error.msg}, column {error.colno}"
        raise InputError(
            f"{path}, line {line}: not valid JSON ({cause}). "
            "The file needs one whole object on each line, or one array of them."
        ) from None


def _find_list(value: Any, column: str) -> list[Any] | None:
    """An array, or the one array of records in an object such as ``{"count": 2, "data": [...]}``."""
    if isinstance(value, list):
        return value
    if not isinstance(value, dict) or find_key(value, column) is not None:
        return None
    lists = [
        items
        for items in value.values()
        if isinstance(items, list) and items and isinstance(items[0], dict) and find_key(items[0], column)
    ]
    return lists[0] if len(lists) == 1 else None


def find_key(record: Any, name: str) -> str | None:
    """The key of that name or, as with a table's column, the only one that differs in case or spacing."""
    if name in record:
        return name
    alike = [key for key in record if files.plain_name(str(key)) == files.plain_name(name)]
    return alike[0] if len(alike) == 1 else None
