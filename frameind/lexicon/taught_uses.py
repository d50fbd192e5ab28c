"""Laying a taught reader's events over a text, where they take the place of others on the same words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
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
        self._by_text = {tidy(example.text): example for example in examples}
        self._by_length = defaultdict(list)
        for example in examples:
            self._by_length[len(example.text.rstrip())].append(example)

    def __call__(self, document: Sequence[Sentence]) -> list[list[Predicate] | None]:
        """For each sentence its events, or None if it was not taught."""
        if len(document) > 1 and (offset := document[-1].offset) is not None:
            for whole in self._by_length.get(offset + len(document[-1].text.rstrip()), ()):
                if all(whole.text.startswith(sentence.text, sentence.offset) for sentence in document):
                    return [_cut_events(whole, sentence) for sentence in document]
        found = ((self._by_text.get(tidy(sentence.text)), sentence.text) for sentence in document)
        return [e and [carry_event(event, e.text, text) for event in e.predicates or ()] for e, text in found]


def _cut_events(whole: Sentence, piece: Sentence) -> list[Predicate]:
    """The events of the piece, with as much of their arguments as lies in it."""
    offset, length = piece.offset or 0, len(piece.text)

    def cut(spans: Sequence[Span]) -> tuple[Span, ...]:
        moved = ((max(start - offset, 0), min(end - offset, length)) for start, end in spans)
        return tuple((start, end) for start, end in moved if start < end)

    return [
        replace(
            e,
            spans=spans,
            arguments=tuple(replace(a, spans=own) for a in e.arguments if (own := cut(a.spans))),
        )
        for e in whole.predicates or ()
        if (spans := cut(e.spans))
    ]


def _open(taught: Taught, hardware: Hardware) -> tuple[TaughtReader, Recall]:
    from frameind.lexicon.taught_reader import TaughtReader

    if taught not in _READERS:
        _READERS[taught] = TaughtReader.load(taught), Recall(taught.examples)
    device = f"cuda:{hardware.list_devices()[0]}" if hardware.device == "cuda" else "cpu"
    _READERS[taught][0].network.to(device)
    return _READERS[taught]
