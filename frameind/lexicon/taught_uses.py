"""Laying a taught reader's events over a text, where they take the place of others on the same words."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from frameind.corpus import Corpus, Predicate, Sentence, Span
from frameind.corpus.ids import split_documents
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.hardware import Hardware
from frameind.lexicon.annotations import carry_event
from frameind.lexicon.laying import lay_events
from frameind.lexicon.places import overlap
from frameind.lexicon.senses import tidy
from frameind.lexicon.taught import MARK, Taught, is_taught

if TYPE_CHECKING:
    from frameind.lexicon.taught_reader import TaughtReader

_READERS: WeakKeyDictionary[Taught, tuple[TaughtReader, Recall]] = WeakKeyDictionary()


def lay_taught(taught: Taught | None, part: Part, hardware: Hardware, spared: Collection[str] = ()) -> Part:
    """The part with the taught events, and without those of an earlier teaching.

    The sentences whose tidied texts are ``spared`` stay as they are.
    """
    if taught is None:
        return part
    sentences, (reader, recall) = to_corpus(part).sentences, _open(taught, hardware)
    recalled = [events for document in split_documents(sentences) for events in recall(document)]
    rows = [row for row, sentence in enumerate(sentences) if not spared or tidy(sentence.text) not in spared]
    texts = list(dict.fromkeys(sentences[row].text for row in rows if recalled[row] is None))
    read, frames, changed = dict(zip(texts, reader.read(texts), strict=True)), dict(taught.frames), {}
    for row in rows:
        given, old = recalled[row], sentences[row].predicates or ()
        new = read[sentences[row].text] if given is None else given
        kept = [
            use
            for use in old
            if not is_taught(use) and not any(overlap(use.spans, event.spans) for event in new)
            if given is None or use.frame is None or use.frame not in frames
        ]
        if new or len(kept) < len(old):
            changed[row] = [*kept, *map(mark_event, new)]
    return lay_events(part, changed)


def mark_event(event: Predicate) -> Predicate:
    """As a taught use. One that came without a confidence is an example's, and so is certain."""
    if event.confidence is None:
        arguments = tuple(replace(argument, slot_confidence=1.0) for argument in event.arguments)
        event = replace(event, arguments=arguments, confidence=1.0)
    return replace(event, induced=True, extra={**(event.extra or {}), MARK: True})


def remove_taught(taught: Taught | None, corpus: Corpus) -> Corpus:
    """The corpus with only the uses that a lexicon's rules label."""
    if taught is None:
        return corpus
    sentences = [s.having(tuple(p for p in s.predicates or () if not is_taught(p))) for s in corpus.sentences]
    return Corpus(sentences, corpus.language)


def restore_taught(corpus: Corpus, others: Corpus) -> Corpus:
    """The corpus with the labels that the result of ``remove_taught`` has got."""
    if len(others.uses) == len(corpus.uses):
        return others
    labelled = (use.predicate for use in others.uses)
    return corpus.with_predicates(p if is_taught(p) else next(labelled) for _, _, p in corpus.uses)


class Recall:
    """Finds the examples again, also one that came as raw text and was cut into several sentences."""

    def __init__(self, examples: Sequence[Sentence]) -> None:
        self._examples = {_remove_spaces(example.text): example for example in examples}
        self._longest = max(map(len, self._examples), default=0)

    def __call__(self, document: Sequence[Sentence]) -> list[list[Predicate] | None]:
        """For each sentence its events, or None if it was not taught. The longest example counts."""
        keys, found = [_remove_spaces(s.text) for s in document], list[list[Predicate] | None]()
        while (start := len(found)) < len(document):
            joined = accumulate(keys[row] for row in range(start, len(keys)))
            runs = enumerate(takewhile(lambda key: len(key) <= self._longest, joined), start + 1)
            end, key = max((run for run in runs if run[1] in self._examples), default=(0, ""))
            found += _share_events(self._examples[key], document[start:end]) if end else [None]
        return found


def _remove_spaces(text: str) -> str:
    return tidy(text).replace(" ", "")


def _share_events(example: Sentence, pieces: Sequence[Sentence]) -> Iterator[list[Predicate]]:
    whole, offset = "".join(piece.text for piece in pieces), 0
    events = [carry_event(event, example.text, whole) for event in example.predicates or ()]
    for piece in pieces:
        yield _cut_events(events, offset, len(piece.text))
        offset += len(piece.text)


def _cut_events(events: Sequence[Predicate], offset: int, length: int) -> list[Predicate]:
    """Those of a piece of their text, with as much of their arguments as lies in it."""

    def cut(spans: Sequence[Span]) -> tuple[Span, ...]:
        moved = ((max(start - offset, 0), min(end - offset, length)) for start, end in spans)
        return tuple((start, end) for start, end in moved if start < end)

    return [
        replace(
            e,
            spans=spans,
            arguments=tuple(replace(a, spans=own) for a in e.arguments if (own := cut(a.spans))),
        )
        for e in events
        if (spans := cut(e.spans))
    ]


def _open(taught: Taught, hardware: Hardware) -> tuple[TaughtReader, Recall]:
    from frameind.lexicon.taught_reader import TaughtReader

    if taught not in _READERS:
        _READERS[taught] = TaughtReader.load(taught), Recall(taught.examples)
    device = f"cuda:{hardware.list_devices()[0]}" if hardware.device == "cuda" else "cpu"
    _READERS[taught][0].network.to(device)
    return _READERS[taught]
