"""The sentences that steps annotate, which a lexicon keeps so that the steps need no run."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from frameind.corpus import Use
from frameind.corpus.coded_text import CodedText
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.lexicon.contents import Contents, Held, HeldSentence
from frameind.lexicon.places import Spans, carry_spans, overlap
from frameind.lexicon.senses import make_example, tidy


class FindUses(Protocol):
    """Looks in a run's text for what corrections name."""

    def __call__(self, key: str) -> Sequence[Held]:
        """Given a use's id or a tidied sentence, all the uses of that sentence."""

    def find_sentences(self, tidied: Collection[str]) -> Sequence[HeldSentence]:
        """Every copy of these sentences, in reading order."""


class Annotated(NamedTuple):
    """A sentence as the steps so far have left it."""

    copies: tuple[HeldSentence, ...]
    places: tuple[Spans, ...] = ()
    """The words, in the first copy, of which a step has said whether they are an event."""
    complete: bool = False

    @property
    def text(self) -> str:
        return self.copies[0].text

    @property
    def uses(self) -> list[Held]:
        return [use for copy in self.copies for use in copy.uses]

    def locate(self, use: Held) -> Spans:
        """Its spans in the first copy."""
        return carry_spans(use.example.spans, use.example.text, self.text)

    def covers(self, use: Held) -> bool:
        return self.complete or any(overlap(self.locate(use), place) for place in self.places)

    def find_uses(self, spans: Spans) -> list[Held]:
        """Those of any copy that have some of these words."""
        return [use for use in self.uses if overlap(self.locate(use), spans)]


def hold_sentences(
    parts: Iterable[CodedText], tidied: Collection[str], language: str, *, counted: bool, after: int
) -> list[HeldSentence]:
    """Every copy of these sentences, with its induced uses. ``Held`` explains the last two arguments."""
    held = []
    for part in parts:
        rows = part.locate_sentences(tidied)
        for sentence in to_corpus(part.read_sentences(rows, language)).sentences if len(rows) else ():
            uses = tuple(
                Held(make_example(Use(0, sentence, p), p.id), p.frame, p.pos, counted, after)
                for p in sentence.predicates or ()
                if p.induced
            )
            name = sentence.doc or sentence.id
            held.append(HeldSentence(sentence.text, name and str(name), sentence.tokens, uses, counted))
    return held


def renew_sentences(contents: Contents, grown: FindUses, replaced: Iterable[Part]) -> Contents:
    """With the copies in the ``grown`` text. Those that only ``replaced`` documents had do not count."""
    if not contents.sentences:
        return contents
    found = grown.find_sentences({tidy(copy.text) for copy in contents.sentences})
    present = {(copy.name, tidy(copy.text)) for copy in found}
    gone = {name for part in replaced for name in part.name_documents()} - {None}

    def release(copy: HeldSentence) -> HeldSentence:
        return replace(copy, counted=False, uses=tuple(replace(use, counted=False) for use in copy.uses))

    others = (copy for copy in contents.sentences if (copy.name, tidy(copy.text)) not in present)
    return replace(contents, sentences=(*found, *(release(c) if c.name in gone else c for c in others)))
