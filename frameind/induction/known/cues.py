"""What the element head is told about an argument besides its vectors."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

from frameind.corpus import Predicate, Realisation, Sentence


class Cues(NamedTuple):
    syntax: tuple[str, ...]
    """Empty without a parse."""
    order: tuple[str, ...]


def cues_of(sentence: Sentence, predicate: Predicate) -> list[Cues]:
    """One for each argument of an analysed sentence's predicate."""
    arguments, (verb_start, verb_end), cues = predicate.arguments, min(predicate.spans), []
    transitive = "obj" in [argument.realisation.relation for argument in arguments]
    starts = sorted([argument.phrase[0] for argument in arguments])
    for argument in arguments:
        start, end = argument.phrase
        if start < verb_start:
            side, low, high, gap = "before", start, verb_start, sentence.text[end:verb_start]
        else:
            side, low, high, gap = "after", verb_start, start, sentence.text[verb_end:start]
        between = bisect_left(starts, high) - bisect_right(starts, low)
        cues.append(_spell(argument.realisation, transitive, side, between, len(gap.split()).bit_length()))
    return cues


@lru_cache(maxsize=1 << 14)
def _spell(how: Realisation, transitive: bool, side: str, between: int, gap: int) -> Cues:
    syntax = (
        f"{how.relation} passive {how.passive}",
        f"{how.relation} transitive {transitive}",
        f"{how.relation} marked {bool(how.marker)}",
        f"marker {how.marker}",
        f"circumstance {how.circumstance}",
    )
    order = f"{side} rank {min(max(between, 0), 3)}", f"{side} gap {min(gap, 4)}"
    return Cues(syntax if how.relation else (), order)
