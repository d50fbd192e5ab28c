"""A run's text, with the labels that it had before its lexicon's corrections."""

from __future__ import annotations

import logging
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from frameind.corpus import Corpus
from frameind.corpus.coded_text import CodedText
from frameind.corpus.tables import Part, Parts
from frameind.corpus.views import copy_labels, to_corpus, to_part
from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.left_out import LeftOut
from frameind.lexicon.annotations import Annotations
from frameind.lexicon.contents import Held, HeldSentence
from frameind.lexicon.correcting import annotate, correct, link_frames
from frameind.lexicon.edition import Edition
from frameind.lexicon.held_sentences import hold_sentences
from frameind.lexicon.ids import is_use_id
from frameind.lexicon.moves import Move
from frameind.lexicon.senses import Example, Phrase, cut, tidy
from frameind.storage.scratch import Scratch

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CorrectedParts:
    """A text as a run's files show it. Each part is corrected as it is read."""

    parts: Parts
    moves: Sequence[Move]
    notes: Mapping[str, FrameNote] | None
    annotations: Annotations = field(default_factory=Annotations)

    def __iter__(self) -> Iterator[Part]:
        if self.notes is None:
            return iter(self.parts)
        corrected = (annotate(self.annotations, correct(self.moves, part)) for part in self.parts)
        return (link_frames(self.notes, part) for part in corrected)


@dataclass(frozen=True)
class RunText:
    parts: Parts
    """Their labels follow the lexicon's built-in corrections, and none of corrections.yaml."""
    counted: bool
    """The lexicon counts these uses, and was not only applied to them."""
    built_in: int = 0
    """How many built-in corrections the lexicon has."""
    edited: Sequence[str] = ()
    """The sentences of uses that were relabelled in annotations.jsonl, but are still marked as induced."""
    similar: Mapping[str, int] = field(default_factory=dict)
    """For its fillers' commonest head words, the numbers of their groups of similar ones."""
    left_out: Sequence[LeftOut] = ()
    """What its input had, but was not read."""
    scratch: Sequence[Scratch] = ()
    """The folders of parts that are neither in a run nor in the cache."""

    @classmethod
    def of(cls, annotated: Corpus, gold: Corpus, *, counted: bool) -> RunText:
        """The text of records in memory. ``gold`` is the same text as it was read."""
        return cls.of_parts([copy_labels(annotated, to_part(gold))], gold.language, counted=counted)

    @classmethod
    def of_parts(cls, parts: Iterable[Part], language: str, *, counted: bool) -> RunText:
        scratch = Scratch()
        return cls(Parts(list(map(scratch.keep, parts)), language), counted, scratch=[scratch])

    def copy(self) -> RunText:
        """The same text in a folder of its own, which outlasts the cache's entries and the run's files."""
        scratch = Scratch()
        folders = [shutil.copytree(old, scratch.path / str(n)) for n, old in enumerate(self.parts.folders)]
        return replace(self, parts=replace(self.parts, folders=folders), scratch=[scratch])

    def correct(self, edition: Edition | None) -> CorrectedParts:
        if edition is None:
            return CorrectedParts(self.parts, (), None)
        return CorrectedParts(self.parts, edition.own_moves, edition.notes, edition.annotations)

    def join(self) -> Corpus:
        """All of it in memory."""
        return Corpus([s for part in self.parts for s in to_corpus(part).sentences], self.parts.language)


ReadText = Callable[[], RunText | None]
"""Gives a lexicon's text, if it has its run. Opening it may be slow, and is seldom needed."""


class UseFinder:
    """Finds in a run's text the uses and sentences that corrections name."""

    def __init__(self, read_text: ReadText, loaded: CodedText | None = None) -> None:
        """``loaded`` is the same text, if it is in memory."""
        self._read_text, self._loaded = read_text, loaded

    def __call__(self, key: str) -> Sequence[Held]:
        """All the uses of the sentence ``key``, or of the sentence that has the use with that id."""
        if (text := self._text) is None:
            return ()
        return find_held(text, key, lambda: self._load_parts(text))

    def find_sentences(self, tidied: Collection[str]) -> Sequence[HeldSentence]:
        """Every copy of these sentences, in reading order."""
        if (text := self._text) is None:
            return ()
        parts, language = self._load_parts(text), text.parts.language
        return hold_sentences(parts, tidied, language, counted=text.counted, after=text.built_in)

    def _load_parts(self, text: RunText) -> Iterable[CodedText]:
        return [self._loaded] if self._loaded else (CodedText.load([folder]) for folder in text.parts.folders)

    @cached_property
    def _text(self) -> RunText | None:
        try:
            return self._read_text()
        except InputError as error:  # The lexicon itself is sound, and its examples may be enough.
            log.warning("%s", error)
            return None


def find_held(text: RunText, key: str, load_parts: Callable[[], Iterable[CodedText]]) -> list[Held]:
    """The induced uses of the tidied sentence ``key``, or of the sentence that has the use with that id."""
    for part in load_parts() if is_use_id(key) else ():
        if len(rows := part.find_uses([key])):
            key = tidy(_read_example(part, rows[0]).text)
            break
    held = []
    for part in load_parts():
        rows = part.find_sentence(key)
        for row in rows[~part.is_own[rows]]:
            frame, pos = (part.code("uses", column).read([row])[0] for column in ("frame", "pos"))
            held.append(Held(_read_example(part, row), frame, pos, text.counted, text.built_in))
    return held


def _read_example(part: CodedText, row: int) -> Example:
    text = part.read("sentences", "text")[part.read("uses", "sentence")[int(row)]]
    rows = range(part.first_arguments[row], part.first_arguments[row + 1])
    labels = (part.code("arguments", column).read(rows) for column in ("slot", "role", "filler"))
    phrases = zip(part.read_spans("arguments", rows), *labels, part.realisations.read(rows), strict=True)
    return Example(
        text,
        part.code("uses", "lemma").read([row])[0],
        part.read_spans("uses", [row])[0],
        tuple(Phrase(cut(text, spans), spans, *rest) for spans, *rest in phrases),
        part.read("uses", "id")[int(row)],
    )
