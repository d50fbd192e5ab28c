"""What the element head is told about an argument besides its vectors."""

from __future__ import annotations

from typing import NamedTuple

from frameind.corpus import Predicate, Sentence


class Cues(NamedTuple):
    syntax: tuple[str, ...]
    """Empty without a parse."""
    order: tuple[str, ...]


def cues_of(sentence: Sentence, predicate: Predicate) -> list[Cues]:
    """One for each argument of an analysed sentence's predicate."""
    found = [a.realisation for a in predicate.arguments]
    transitive = any(r.relation == "obj" for r in found)
    verb_start, verb_end = min(predicate.spans)
    starts = [a.phrase[0] for a in predicate.arguments]
    cues = []
    for argument, how, start in zip(predicate.arguments, found, starts, strict=True):
        side = "before" if start < verb_start else "after"
        low, high = sorted((start, verb_start))
        between = sum(low < other < high for other in starts)
        gap = (
            sentence.text[argument.phrase[1] : verb_start]
            if side == "before"
            else sentence.text[verb_end:start]
        )
        order = f"{side} rank {min(between, 3)}", f"{side} gap {min(len(gap.split()).bit_length(), 4)}"
        syntax = (
            f"{how.relation} passive {how.passive}",
            f"{how.relation} transitive {transitive}",
            f"{how.relation} marked {bool(how.marker)}",
            f"marker {how.marker}",
            f"circumstance {how.circumstance}",
        )
        cues.append(Cues(syntax if how.relation else (), order))
    return cues
