"""Where induced frames and gold frames disagree."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from frameind.corpus import Corpus, Span, Use
from frameind.evaluation.scores import Scores
from frameind.lexicon.senses import make_example
from frameind.outputs.report.examples import Examples

ERRORS_SHOWN = 25
PARTS_SHOWN = 6


class Comparison:
    def __init__(self, annotated: Corpus, gold: Sequence[str | None], scores: Scores) -> None:
        self.scores = {task: figures for task, figures in scores.items() if "bcubed_f1" in figures}
        self.gold_frames: dict[tuple[str, tuple[Span, ...]], str] = {}
        self._of_induced: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        self._of_gold: dict[str | None, Counter[str | None]] = defaultdict(Counter)
        self._first_use: dict[tuple[str | None, str | None], Use] = {}
        for use, answer in zip(annotated.uses, gold, strict=True):
            if answer is not None:
                frame = use.predicate.frame
                self.gold_frames[use.sentence.text, use.predicate.spans] = answer
                self._of_induced[frame][answer] += 1
                self._of_gold[answer][frame] += 1
                self._first_use.setdefault((frame, answer), use)

    def of_frame(self, name: str) -> list[tuple[str | None, int]]:
        return self._of_induced.get(name, Counter()).most_common(PARTS_SHOWN)

    def summary(self, numbers: Mapping[str, int], examples: Examples) -> dict[str, Any] | None:
        """The scores, the frames that mix gold frames, and the gold frames that are scattered."""
        if not self.scores:
            return None

        def part(frame: str | None, answer: str | None, uses: int) -> dict[str, Any]:
            example = examples.add(make_example(self._first_use[frame, answer]))
            return {"frame": numbers.get(frame or ""), "gold": answer, "uses": uses, "example": example}

        mixed = [
            {
                "uses": counts.total(),
                "parts": [part(frame, *pair) for pair in counts.most_common(PARTS_SHOWN)],
            }
            for frame, counts in _worst(self._of_induced)
        ]
        scattered = [
            {
                "uses": counts.total(),
                "parts": [part(f, answer, n) for f, n in counts.most_common(PARTS_SHOWN)],
            }
            for answer, counts in _worst(self._of_gold)
        ]
        return {"scores": self.scores, "mixed": mixed, "scattered": scattered}


def _worst(groups: Mapping[str | None, Counter[str | None]]) -> list[tuple[str, Counter[str | None]]]:
    """By the B-cubed precision or recall that each group costs."""
    divided = [(name, counts) for name, counts in groups.items() if name is not None and len(counts) > 1]
    divided.sort(key=lambda pair: sum(n * n for n in pair[1].values()) / pair[1].total() - pair[1].total())
    return divided[:ERRORS_SHOWN]
