"""What a taught reader takes from its examples by counting, and not by training."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

import torch
from torch import Tensor

from frameind.lexicon.taught_reader import Summary, TaughtReader
from frameind.training.teaching.lessons import Lesson

_CAUTION = 2
"""So many imagined uses at the usual rate keep a rare word from counting for much."""
_MARGIN = 0.03
"""The most by which the border lies past halfway. Real text is more varied than the ordinary sentences."""
_NAME_PARTS = re.compile(r"[A-Z]+(?![a-z])|[^\W_][^\W_A-Z]*")


def rate_words(lessons: Sequence[Lesson]) -> dict[str, float]:
    """As ``Taught.words``."""
    counts = Counter(word.lower() for lesson in lessons for word in lesson.words)
    marks = Counter(
        w.lower() for words, events in lessons for e in events for w in words[slice(*e.words[:2])]
    )
    usual = max(marks.total(), 1) / counts.total()
    ratios = {word: log((marks[word] / usual + _CAUTION) / (n + _CAUTION)) for word, n in counts.items()}
    return {word: round(ratio, 2) for word, ratio in ratios.items() if counts[word] > 1 or marks[word]}


def summarise(reader: TaughtReader, lessons: Sequence[Lesson], ordinary: Sequence[Lesson]) -> Summary:
    """A frame's name counts as one of its events, so that "Adjust" is found from "adjusting"."""
    pairs = [(words[slice(*e.words[:2])], e.words.label) for words, events in lessons for e in events]
    context = min(0.15 * sqrt(len(pairs) / 100), 1.0)
    pairs += [
        (_NAME_PARTS.findall(frame.name or "") or ["event"], n) for n, frame in enumerate(reader.frames)
    ]
    found = Counter((tuple(map(str.lower, words)), frame) for words, frame in pairs)
    marks = list(dict.fromkeys(words for words, _ in found))
    counts = torch.tensor([[float(found[mark, n]) for n in range(len(reader.frames))] for mark in marks])

    own, others = (reader.average_forms([lesson.words for lesson in group]) for group in (lessons, ordinary))
    between = float(own.mean(dim=0) @ others.mean(dim=0))
    top, bottom = _measure_likeness(own) - between, between - _measure_likeness(others)
    border = (top + bottom) / 2 + min((top - bottom) / 8, _MARGIN)
    # Where nearly every example has an event, a doubtful one is better than none.
    least = -0.5 - 2 * (sum(bool(lesson.events) for lesson in lessons) / len(lessons)) ** 2
    domain = own.mean(dim=0) - others.mean(dim=0)
    return Summary(reader.embed_marks(marks), counts, domain, *torch.tensor([border, least, context]))


def _measure_likeness(vectors: Tensor) -> float:
    """The mean cosine of two different ones."""
    count = len(vectors)
    return float(vectors.sum(dim=0).square().sum() - count) / max(count * (count - 1), 1)
