"""frameind as a component of a spaCy pipeline.

spaCy imports this module whenever any pipeline is made, so the rest of frameind waits for the first text.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span, SpanGroup
from spacy.util import minibatch

import frameind

EVENTS, ARGUMENTS = "events", "arguments"


class EventAnnotator:
    """Sets ``doc.spans["events"]`` and ``doc.spans["arguments"]``. An argument has the id of its event."""

    def __init__(self, folder: str, encoder: str | None = None, parser: str | None = None) -> None:
        self._folder, self._encoder, self._parser = Path(folder).expanduser().absolute(), encoder, parser

    @cached_property
    def lexicon(self) -> frameind.Lexicon:
        """Loaded on first use, since a saved pipeline names its own copy only after it has been made."""
        return frameind.Lexicon.load(self._folder, encoder=self._encoder, parser=self._parser)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        for batch in minibatch(docs, batch_size):
            texts = [{"doc": n, "text": text} for n, doc in enumerate(batch) if (text := doc.text).strip()]
            events: list[list[dict[str, Any]]] = [[] for _ in batch]
            for record in self.lexicon.annotate(texts):
                events[record["doc"]] += (_shift(p, record.get("offset", 0)) for p in record["predicates"])
            yield from map(_set_spans, batch, events)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self.lexicon.save(path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> EventAnnotator:
        self._folder = Path(path).absolute()
        vars(self).pop("lexicon", None)
        return self

    def __getstate__(self) -> dict[str, Any]:
        """Another process loads the lexicon for itself."""
        return {key: value for key, value in vars(self).items() if key != "lexicon"}


@Language.factory("frameind", default_config={"encoder": None, "parser": None}, assigns=["doc.spans"])
def make_annotator(
    nlp: Language, name: str, lexicon: str, encoder: str | None, parser: str | None
) -> EventAnnotator:
    return EventAnnotator(lexicon, encoder, parser)


def _shift(phrase: Mapping[str, Any], offset: int) -> dict[str, Any]:
    """With offsets in the whole text, and without the indexes of frameind's own tokens."""
    shifted = {key: value for key, value in phrase.items() if key != "head"}
    shifted["spans"] = [[start + offset, end + offset] for start, end in phrase["spans"]]
    if "arguments" in phrase:
        shifted["arguments"] = [_shift(argument, offset) for argument in phrase["arguments"]]
    return shifted


def _set_spans(doc: Doc, events: Sequence[Mapping[str, Any]]) -> Doc:
    records = {f"event-{number}": event for number, event in enumerate(events)}
    of_events, of_arguments = [], []
    for key, event in records.items():
        of_events += _align(doc, event["spans"], event["frame"], key)[:1]
        for argument in event["arguments"]:
            of_arguments += _align(doc, argument["spans"], argument.get("slot"), key)
    doc.spans[EVENTS] = SpanGroup(doc, name=EVENTS, attrs=records, spans=of_events)
    doc.spans[ARGUMENTS] = of_arguments
    return doc


def _align(doc: Doc, spans: Iterable[Sequence[int]], label: str | None, key: str) -> list[Span]:
    """Each run of the tokens that the spans touch."""
    runs: list[list[int]] = []
    for start, end in sorted(map(tuple, spans)):
        if tokens := doc.char_span(start, end, alignment_mode="expand"):
            if runs and all(token.is_space for token in doc[runs[-1][1] : tokens.start]):
                runs[-1][1] = max(runs[-1][1], tokens.end)
            else:
                runs.append([tokens.start, tokens.end])
    return [Span(doc, start, end, label or "", span_id=key) for start, end in runs]


def _find_record(span: Span) -> dict[str, Any] | None:
    return span.doc.spans[EVENTS].attrs.get(span.id_) if EVENTS in span.doc.spans else None


def _list_arguments(span: Span) -> list[Span]:
    return [argument for argument in span.doc.spans.get(ARGUMENTS, ()) if argument.id == span.id]


Span.set_extension("frameind", getter=_find_record, force=True)
Span.set_extension("frameind_arguments", getter=_list_arguments, force=True)
