"""A run's text, with the labels that it had before its lexicon's corrections."""

from __future__ import annotations

import logging
import shutil
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import polars as pl

from frameind.corpus import Corpus
from frameind.corpus.tables import Part, Parts, read_table, tidy_text
from frameind.corpus.views import copy_labels, to_corpus, to_part
from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.left_out import LeftOut
from frameind.lexicon.contents import Held
from frameind.lexicon.correcting import correct, link_frames
from frameind.lexicon.edition import Edition
from frameind.lexicon.ids import is_use_id
from frameind.lexicon.moves import Move
from frameind.lexicon.senses import make_example, tidy

log = logging.getLogger(__name__)


class Scratch:
    """A private folder that lasts as long as this object."""

    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix="frameind-"))
        weakref.finalize(self, shutil.rmtree, self.path, ignore_errors=True)

    def store(self, parts: Iterable[Part], language: str) -> Parts:
        folders = []
        for number, part in enumerate(parts):
            part.write(folder := self.path / str(number))
            folders.append(folder)
        return Parts(folders, language)


@dataclass(frozen=True)
class CorrectedParts:
    """A text as a run's files show it. Each part is corrected as it is read."""

    parts: Parts
    moves: Sequence[Move]
    notes: Mapping[str, FrameNote] | None

    def __iter__(self) -> Iterator[Part]:
        if self.notes is None:
            return iter(self.parts)
        return (link_frames(self.notes, correct(self.moves, part)) for part in self.parts)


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
        return cls((scratch := Scratch()).store(parts, language), counted, scratch=[scratch])

    def copy(self) -> RunText:
        """The same text in a folder of its own, which outlasts the cache's entries and the run's files."""
        scratch = Scratch()
        folders = [shutil.copytree(old, scratch.path / str(n)) for n, old in enumerate(self.parts.folders)]
        return replace(self, parts=replace(self.parts, folders=folders), scratch=[scratch])

    def correct(self, edition: Edition | None) -> CorrectedParts:
        if edition is None:
            return CorrectedParts(self.parts, (), None)
        return CorrectedParts(self.parts, edition.own_moves, edition.notes)

    def join(self) -> Corpus:
        """All of it in memory."""
        return Corpus([s for part in self.parts for s in to_corpus(part).sentences], self.parts.language)


ReadText = Callable[[], RunText | None]
"""Gives a lexicon's text, if it has its run. Opening it may be slow, and is seldom needed."""


class UseFinder:
    """Finds in a run's text the uses that corrections name."""

    def __init__(self, read_text: ReadText) -> None:
        self._read_text = read_text

    def __call__(self, key: str) -> Sequence[Held]:
        """All the uses of the sentence ``key``, or of the sentence that has the use with that id."""
        if (text := self._text) is None:
            return ()
        sentence, held = _find_sentence(text.parts, key) if is_use_id(key) else key, []
        for folder in text.parts.folders:
            chosen = read_table(folder, "sentences", ["text"]).select(tidy_text(pl.col("text")) == sentence)
            if chosen["text"].any():
                corpus = to_corpus(Part.read(folder, text.parts.language).filter_sentences(chosen["text"]))
                held += [
                    Held(make_example(use, p.id), p.frame, p.pos, text.counted, text.built_in)
                    for use in corpus.uses
                    if (p := use.predicate).induced
                ]
        return held

    @cached_property
    def _text(self) -> RunText | None:
        try:
            return self._read_text()
        except InputError as error:  # The lexicon itself is sound, and its examples may be enough.
            log.warning("%s", error)
            return None


def _find_sentence(parts: Parts, use_id: str) -> str:
    """The tidied sentence of a use, or its id if there is no such use."""
    for folder in parts.folders:
        for row in read_table(folder, "uses", ["id", "sentence"]).filter(id=use_id)["sentence"]:
            return tidy(read_table(folder, "sentences", ["text"])["text"][row])
    return use_id
