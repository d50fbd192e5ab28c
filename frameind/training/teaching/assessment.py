"""How well teaching went, and where more examples would help."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from frameind.corpus import Sentence
from frameind.evaluation.spans import score_spans

FEW, LEAST_FOR_A_SCORE = 5, 20
_NAMED = 4


@dataclass(frozen=True)
class Assessment:
    sentences: int
    frames: int
    held_out: int
    events: float | None
    arguments: float | None
    """These two are F1 on the held-out sentences, from 0 to 100, if those have any."""
    advice: Sequence[str]
    """Where more examples would help most."""

    def __str__(self) -> str:
        return "\n".join(self.describe())

    def describe(self) -> list[str]:
        lines = [f"Learnt {_count(self.frames, 'frame')} from {_count(self.sentences, 'sentence')}."]
        scores = [
            f"{name} {f1:.1f}" for name in ("events", "arguments") if (f1 := getattr(self, name)) is not None
        ]
        if scores:
            lines.append(
                f"F1 on {self.held_out} held-out sentences, before they were learnt too: {', '.join(scores)}."
            )
        else:
            lines.append(
                f"There are too few examples for a held-out score, which takes {LEAST_FOR_A_SCORE} or more."
            )
        return [*lines, "More examples would help most with:", *(f"  {line}" for line in self.advice)]


def assess(examples: Sequence[Sentence], held: Sequence[Sentence], answer: Sequence[Sentence]) -> Assessment:
    """``answer`` has what the reader found in the ``held`` examples."""
    events = [event for sentence in examples for event in sentence.predicates or ()]
    frames = Counter(event.frame or "" for event in events)
    slots = Counter(argument.slot or "" for event in events for argument in event.arguments)
    mistakes = [
        (_count_mistakes(held, answer, "events", frame), f"frame {frame}", n) for frame, n in frames.items()
    ]
    for slot, count in slots.items():
        only = (_keep_slot(sentences, slot) for sentences in (held, answer))
        mistakes.append((_count_mistakes(next(only), next(only), "arguments"), f"slot {slot}", count))
    worst = sorted((row for row in mistakes if row[0]), key=lambda row: (-row[0], row[2]))[:_NAMED]
    advice = [
        f"the {name}: {_count(n, 'held-out mistake')}, with {_count(of, 'example')}" for n, name, of in worst
    ]
    for kind, counts in (("frames", frames), ("slots", slots)):
        if rare := [f"{name} ({count})" for name, count in counts.most_common()[::-1] if count < FEW]:
            advice.append(
                f"{kind} with under {FEW} examples: {', '.join(rare[:12])}{', …' * (len(rare) > 12)}"
            )
    if all(sentence.predicates for sentence in examples):
        advice.append("sentences without any of these events, if your text has some: every example has one")
    scores = (
        found["lenient"] for found in map(score_spans(held, answer).__getitem__, ("events", "arguments"))
    )
    of_events, of_arguments = (score["f1"] if score["gold"] else None for score in scores)
    return Assessment(
        len(examples), len(frames), len(held), of_events, of_arguments, advice or ["other wordings"]
    )


def _count_mistakes(
    held: Sequence[Sentence], answer: Sequence[Sentence], kind: str, frame: str | None = None
) -> int:
    """Those that were missed, and those that were found wrongly."""
    score = score_spans(held, answer, None if frame is None else [frame])[kind]["lenient"]
    return round((score["gold"] + score["answer"]) * (1 - score["f1"] / 100))


def _keep_slot(sentences: Sequence[Sentence], slot: str) -> list[Sentence]:
    return [
        s.having(
            tuple(
                replace(e, arguments=tuple(a for a in e.arguments if a.slot == slot))
                for e in s.predicates or ()
            )
        )
        for s in sentences
    ]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
