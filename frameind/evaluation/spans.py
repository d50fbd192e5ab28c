"""Precision, recall and F1 of events and arguments, for an answer that chose its own spans."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from scipy.optimize import linear_sum_assignment

from frameind.corpus import Sentence, Span
from frameind.evaluation.metrics import f1

SpanScores = dict[str, dict[str, dict[str, float]]]


class _Phrase(NamedTuple):
    """An event or an argument. The sets have the offsets of its own characters and of its event's."""

    labels: tuple[str | None, ...]
    characters: frozenset[int]
    event: frozenset[int]


_Test = Callable[[_Phrase, _Phrase], bool]


def score_spans(
    gold: Sequence[Sentence], answer: Sequence[Sentence], frames: Collection[str] | None = None
) -> SpanScores:
    """Scores from 0 to 100, as in ``scores["arguments"]["lenient"]["f1"]``. Sentences are paired in order.

    ``exact``: an event has the gold frame and words. An argument has the gold slot and words, and its event
    has the gold frame and overlaps the gold event. Only letters and digits are compared.

    ``lenient``: an event has the gold frame and overlaps the gold event. An argument has the gold frame and
    slot, and shares with the gold one half of the longer one's characters. It may belong to any event.

    These two count only phrases that have labels and, given ``frames``, only those in these frames.
    ``exact_unlabelled`` and ``lenient_unlabelled`` count every phrase, and compare no labels.
    """
    measures: list[tuple[str, Callable[[Sentence], list[_Phrase]], _Test, _Test]] = [
        ("events", _list_events, _is_same, _has_same_event),
        ("arguments", _list_arguments, _is_same, _shares_half),
    ]
    scores: SpanScores = {}
    for kind, list_phrases, exact, lenient in measures:
        found = [list(map(list_phrases, sentences)) for sentences in (gold, answer)]
        labelled = [[_keep_labelled(phrases, frames) for phrases in side] for side in found]
        unlabelled = [[[p._replace(labels=()) for p in phrases] for phrases in side] for side in found]
        scores[kind] = {}
        for suffix, sides in (("", labelled), ("_unlabelled", unlabelled)):
            scores[kind][f"exact{suffix}"] = _count_right(sides[0], sides[1], exact)
            # An argument that several events of one frame share counts once.
            wanted, given = ([list({p[:2]: p for p in ps}.values()) for ps in side] for side in sides)
            scores[kind][f"lenient{suffix}"] = _count_right(wanted, given, lenient)
    return scores


def _list_events(sentence: Sentence) -> list[_Phrase]:
    found = [(p.frame, _find_characters(sentence.text, p.spans)) for p in sentence.predicates or ()]
    return [_Phrase((frame,), characters, characters) for frame, characters in found]


def _list_arguments(sentence: Sentence) -> list[_Phrase]:
    return [
        _Phrase((*event.labels, a.slot), _find_characters(sentence.text, a.spans), event.characters)
        for predicate, event in zip(sentence.predicates or (), _list_events(sentence), strict=True)
        for a in predicate.arguments
    ]


def _find_characters(text: str, spans: Iterable[Span]) -> frozenset[int]:
    """The offsets of the letters and digits or, in a phrase that has none, of the marks."""
    offsets = [offset for span in spans for offset in range(*span) if not text[offset].isspace()]
    return frozenset([offset for offset in offsets if text[offset].isalnum()] or offsets)


def _keep_labelled(phrases: Iterable[_Phrase], frames: Collection[str] | None) -> list[_Phrase]:
    return [p for p in phrases if all(p.labels) and (frames is None or p.labels[0] in frames)]


def _has_same_event(gold: _Phrase, answer: _Phrase) -> bool:
    return not gold.event.isdisjoint(answer.event)


def _is_same(gold: _Phrase, answer: _Phrase) -> bool:
    return gold.characters == answer.characters and _has_same_event(gold, answer)


def _shares_half(gold: _Phrase, answer: _Phrase) -> bool:
    return 2 * len(gold.characters & answer.characters) >= max(len(gold.characters), len(answer.characters))


def _count_right(
    gold: Sequence[Sequence[_Phrase]], answer: Sequence[Sequence[_Phrase]], is_right: _Test
) -> dict[str, float]:
    """Each phrase is paired with one other at most, in the way that gives the most pairs."""
    right = 0
    for wanted, given in zip(gold, answer, strict=True):
        if wanted and given:
            fits = [[g.labels == a.labels and is_right(g, a) for a in given] for g in wanted]
            rows, columns = linear_sum_assignment(fits, maximize=True)
            right += sum(fits[row][column] for row, column in zip(rows, columns, strict=True))
    in_gold, in_answer = sum(map(len, gold)), sum(map(len, answer))
    precision, recall = 100 * right / max(in_answer, 1), 100 * right / max(in_gold, 1)
    counts = {"gold": in_gold, "answer": in_answer}
    return {"precision": precision, "recall": recall, "f1": f1(precision, recall), **counts}
