"""Examples cut into the pieces that the page highlights, since JavaScript counts characters otherwise."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from frameind.corpus import Span
from frameind.lexicon.senses import Example

REACH = 240
"""Characters shown on each side of the verb."""
_PLAIN, _VERB = -2, -1


@dataclass
class Examples:
    gold: Mapping[tuple[str, tuple[Span, ...]], str]
    shown: list[dict[str, Any]] = field(default_factory=list)
    _numbers: dict[Example, int] = field(default_factory=dict)

    def add(self, example: Example) -> int:
        if example not in self._numbers:
            self._numbers[example] = len(self.shown)
            gold = self.gold.get((example.text, example.spans))
            self.shown.append(
                {"pieces": pieces(example), "id": example.id} | ({"gold": gold} if gold else {})
            )
        return self._numbers[example]


def pieces(example: Example) -> list[str | list[str | None]]:
    """Plain text as a string, the verb as ``[text]``, and an argument as ``[text, slot, role]``."""
    text, (start, end) = example.text, min(example.spans)
    first, last = max(start - REACH, 0), min(end + REACH, len(text))
    owners = [_PLAIN] * (last - first)
    # Where phrases overlap, the shorter one shows, and the verb above all.
    layers = sorted(enumerate(example.arguments), key=lambda pair: -len(pair[1].text))
    for owner, spans in [*((number, phrase.spans) for number, phrase in layers), (_VERB, example.spans)]:
        for start, end in spans:
            start, end = max(start, first) - first, min(end, last) - first
            if start < end:
                owners[start:end] = [owner] * (end - start)

    result: list[str | list[str | None]] = ["…"] if first else []
    for owner, run in groupby(owners):
        words = text[first : (first := first + len(list(run)))]
        if owner >= 0:
            result.append([words, example.arguments[owner].slot, example.arguments[owner].role])
        else:
            result.append(words if owner == _PLAIN else [words])
    return result + (["…"] if last < len(text) else [])
