"""The labelled sentences of a lexicon: those of its files, and those that a person has corrected."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from frameind.corpus import Predicate, Sentence
from frameind.lexicon.draft import Draft
from frameind.lexicon.edition import Edition
from frameind.lexicon.senses import tidy


def correct_examples(
    examples: Sequence[Sentence], edition: Edition, frames: Collection[str | None]
) -> list[Sentence]:
    """The examples as a person has corrected them, and the other corrected or confirmed sentences.

    They keep the events of these frames, also those that the person saw there and left alone.
    """
    sentences = {tidy(example.text): example for example in examples}
    for annotation in edition.list_labelled():
        old = sentences.get(key := tidy(annotation.text)) or _read_sentence(edition.draft, annotation.text)
        old = old.having(tuple(replace(event, induced=True) for event in old.predicates or ()))
        sentences[key] = old.having(tuple(annotation.choose_events(old)))
    return [keep_frames(sentence, frames) for sentence in sentences.values()]


def keep_frames(sentence: Sentence, frames: Collection[str | None]) -> Sentence:
    """With only the events of these frames, and their arguments that have a slot."""

    def keep_slotted(event: Predicate) -> Predicate:
        return replace(event, arguments=tuple(argument for argument in event.arguments if argument.slot))

    events = (event for event in sentence.predicates or () if event.frame and event.frame in frames)
    return sentence.having(tuple(map(keep_slotted, events)))


def _read_sentence(draft: Draft, text: str) -> Sentence:
    """With the events that it has in the run, after the corrections."""
    if annotated := draft.annotated.get(key := tidy(text)):
        uses = annotated.uses
    else:
        uses = list(draft.find_in_text(key) if draft.find_in_text else draft.held.values())
    own = {use.example.spans: use for use in uses[::-1] if use.example.text == text}
    return Sentence(text, predicates=tuple(filter(None, (draft.read_event(own[k]) for k in sorted(own)))))
