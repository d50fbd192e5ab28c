"""What a person has said about which words are events. Every step that annotates comes down to this."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from frameind.corpus import Argument, Predicate, Realisation, Sentence, Token
from frameind.lexicon.places import Spans, carry_spans, overlap
from frameind.lexicon.senses import Example


@dataclass(frozen=True)
class Annotation:
    """A person's labels for one sentence, and for every copy of it. Spans count characters of ``text``."""

    text: str
    events: tuple[Predicate, ...] = ()
    non_events: tuple[Spans, ...] = ()
    complete: bool = False
    """The sentence was confirmed, so it has no other event."""
    tokens: tuple[Token, ...] | None = field(default=None, compare=False)

    @property
    def sentence(self) -> Sentence:
        """With the events as its gold labels."""
        events = tuple(replace(event, induced=False) for event in self.events)
        return Sentence(self.text, tokens=self.tokens, predicates=events)

    def covers(self, text: str, spans: Spans) -> bool:
        """Whether it says what these words of the copy ``text`` are."""
        spans, places = (
            carry_spans(spans, text, self.text),
            (*(e.spans for e in self.events), *self.non_events),
        )
        return self.complete or any(overlap(spans, place) for place in places)

    def choose_events(self, sentence: Sentence) -> list[Predicate]:
        """For a copy, its own events and those of the reader's that it leaves open.

        Labels that are not marked as induced stay, as they do under any correction.
        """
        old = sentence.predicates or ()
        kept = [event for event in old if not event.induced or not self.covers(sentence.text, event.spans)]
        added = (carry_event(event, self.text, sentence.text) for event in self.events)
        return [*kept, *(new for new in added if not any(overlap(new.spans, e.spans) for e in kept))]


@dataclass(frozen=True)
class Annotations:
    sentences: Mapping[str, Annotation] = field(default_factory=dict)
    """By their tidied texts."""
    non_events: frozenset[str] = frozenset()
    """Lemmas that are no event, except in the uses to which a later step gave a frame."""

    def __bool__(self) -> bool:
        return bool(self.sentences or self.non_events)


def make_event(example: Example, frame: str | None, pos: str) -> Predicate:
    """A use as a record, with labels that are certain. Without a frame, it has no slots."""
    arguments = tuple(
        Argument(
            phrase.spans,
            slot=(slot := frame and phrase.slot),
            role=phrase.role,
            realisation=phrase.realisation or Realisation(),
            filler=phrase.filler,
            slot_confidence=1.0 if slot else None,
        )
        for phrase in example.arguments
    )
    confidence = 1.0 if frame else None
    return Predicate(
        example.spans, example.verb, None, frame, arguments, True, None, pos, confidence=confidence
    )


def carry_event(event: Predicate, source: str, target: str) -> Predicate:
    """The same event in another copy of its sentence."""
    arguments = tuple(replace(a, spans=carry_spans(a.spans, source, target)) for a in event.arguments)
    return replace(event, spans=carry_spans(event.spans, source, target), arguments=arguments)
