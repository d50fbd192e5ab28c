"""Groups of similar fillers, such as ladder, stepladder and scaffold."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from frameind.errors import InputError
from frameind.storage.atomic import write_bytes

_NUMBER = re.compile(r"[\W\d]*\d[\W\d]*")
_LAST_PART = re.compile(r"\w[- ](\w{3,})$")
_SHORTEST_HEAD, _SHORTEST_MODIFIER = 6, 3


def group_words(words: Iterable[str], similar: Mapping[str, int]) -> dict[str, int]:
    """A group's number for each word. ``similar`` has the groups that the run's encoder found.

    A word that it lacks goes by spelling: a compound joins its last part, and numbers go together.
    """
    lower = {word: word.lower() for word in words}
    present = set(lower.values())

    def find_key(word: str) -> str | int:
        if word in similar:
            return similar[word]
        if _NUMBER.fullmatch(word):
            return "0"
        ends = [word[start:] for start in range(_SHORTEST_MODIFIER, min(len(word), 40) - _SHORTEST_HEAD + 1)]
        head = next((end for end in (*_LAST_PART.findall(word), *ends) if end in present), None)
        return word if head is None else find_key(head)

    numbers: dict[str | int, int] = {}
    return {word: numbers.setdefault(find_key(plain), len(numbers)) for word, plain in lower.items()}


def write_similar(path: Path, similar: Mapping[str, int]) -> None:
    """A line for each group."""
    groups: dict[int, list[str]] = {}
    for word, number in similar.items():
        groups.setdefault(number, []).append(word)
    lines = ",\n".join(json.dumps(group, ensure_ascii=False) for group in groups.values())
    write_bytes(path, f"[\n{lines}\n]\n".encode(errors="backslashreplace"))


def read_similar(path: Path) -> dict[str, int]:
    """Empty for a run of an earlier release."""
    if not path.is_file():
        return {}
    try:
        groups = TypeAdapter(list[list[str]]).validate_json(path.read_text("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError):
        raise InputError(
            f"{path} is damaged: it is not a list of lists of words. It can be deleted."
        ) from None
    return {word.lower(): number for number, group in enumerate(groups) for word in group}
