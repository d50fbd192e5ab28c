"""Labelled sentences as the network learns them, and the order in which it does."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from frameind.corpus import Sentence, Span
from frameind.lexicon.taught import TaughtFrame
from frameind.lexicon.taught_network import LONGEST_ARGUMENT, LONGEST_EVENT, Event, Phrase, TaughtNetwork

SWAPPED = 0.4
"""The share of arguments that give way to another of their slot."""
ORDINARY = 0.2
"""The largest share of ordinary sentences. None is drawn more often than one of the user's."""
_BATCHES_SORTED = 8


class Lesson(NamedTuple):
    words: Sequence[str]
    events: Sequence[Event] = ()


def make_lessons(
    sentence: Sentence, network: TaughtNetwork, frames: Sequence[TaughtFrame]
) -> Iterator[Lesson]:
    """One for each passage. Of an event in pieces the first is learnt, and of an argument each by itself."""
    names = [frame.name for frame in frames]
    for words in network.cut_passages(sentence.text):
        events = []
        for predicate in sentence.predicates or ():
            frame = names.index(predicate.frame)
            if own := _place(words, min(predicate.spans), frame, LONGEST_EVENT):
                arguments = (
                    _place(words, span, frames[frame].slots.index(argument.slot), LONGEST_ARGUMENT)
                    for argument in predicate.arguments
                    for span in argument.spans
                    if argument.slot
                )
                events.append(Event(own, list(filter(None, arguments))))
        yield Lesson([sentence.text[start:end] for start, end in words], events)


def _place(words: Sequence[Span], span: Span, label: int, longest: int) -> Phrase | None:
    start = bisect_right(words, span[0], key=lambda word: word[1])
    end = bisect_left(words, span[1], key=lambda word: word[0])
    return Phrase(start, min(end, start + longest), label) if start < end else None


def draw_batches(
    lessons: Sequence[Lesson], ordinary: Sequence[Lesson], size: int, random: Random
) -> Iterator[list[Lesson]]:
    """Without end. Lessons of a batch have about the same length, so that little is padding."""
    fillers = defaultdict(list)
    for words, events in lessons:
        for start, end, slot, _ in (argument for event in events for argument in event.arguments):
            fillers[slot].append(words[start:end])
    own, others = _shuffle(lessons, random), _shuffle(ordinary, random)
    count, share = size * _BATCHES_SORTED, min(len(ordinary) / (len(ordinary) + len(lessons)), ORDINARY)
    while True:
        drawn = [next(others) for _ in range(round(count * share))]
        drawn += [_swap_arguments(next(own), fillers, random) for _ in range(count - len(drawn))]
        drawn.sort(key=lambda lesson: len(lesson.words) * random.uniform(0.85, 1.15))
        yield from (
            drawn[start : start + size] for start in random.sample(range(0, count, size), count // size)
        )


def _shuffle(lessons: Sequence[Lesson], random: Random) -> Iterator[Lesson]:
    while True:
        yield from random.sample(lessons, len(lessons))


def _swap_arguments(lesson: Lesson, fillers: dict[int, list[Sequence[str]]], random: Random) -> Lesson:
    """An argument stays if it has words of another phrase."""
    slots = {argument[:2]: argument.label for event in lesson.events for argument in event.arguments}
    for (start, end), slot in sorted(slots.items(), reverse=True):
        spans = [a[:2] for e in lesson.events for a in e.arguments]
        is_free = all(b <= start or end <= a or (a, b) == (start, end) for a, b in spans) and all(
            event.words.end <= start or end <= event.words.start for event in lesson.events
        )
        if is_free and random.random() < SWAPPED:
            lesson = _replace_words(lesson, start, end, random.choice(fillers[slot]))
    return lesson


def _replace_words(lesson: Lesson, start: int, end: int, words: Sequence[str]) -> Lesson:
    def move(phrase: Phrase) -> Phrase:
        first, last = (edge + (len(words) - end + start) * (edge >= end) for edge in phrase[:2])
        return phrase._replace(start=first, end=last)

    events = [Event(move(event.words), list(map(move, event.arguments))) for event in lesson.events]
    return Lesson([*lesson.words[:start], *words, *lesson.words[end:]], events)
