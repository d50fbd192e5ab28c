"""Carrying out corrections on a text's labels, for a run's files and for the workbench alike."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import polars as pl

from frameind.corpus.coded_text import CodedText
from frameind.corpus.codes import Codes, Mask, Names, number_distinct, spread_ranges
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.induction.notes import FrameNote
from frameind.lexicon.annotations import Annotations
from frameind.lexicon.laying import gather_uses, lay_events
from frameind.lexicon.moves import ANY, Choice, Move
from frameind.lexicon.senses import tidy

_COLUMNS = {"frame": ("uses", "frame"), "verb": ("uses", "lemma"), "slot": ("arguments", "slot")}


def correct(moves: Sequence[Move], part: Part, *, keep_slots: bool = False) -> Part:
    """The part after the moves. Labels that are not marked as induced are a person's own, and stay.

    A use without a frame loses its slots, unless later moves may still give it one (``keep_slots``).
    """
    if not moves:
        return part if keep_slots else _clear_unframed(part)
    moved = MovedLabels.of(CodedText.of(part)).after(moves)
    codes = moved.codes if keep_slots else moved.codes | {"slot": moved.list_framed_slots()}
    frames, lemmas, slots = (pl.Series(moved.names[k], dtype=pl.String).gather(codes[k]) for k in _COLUMNS)
    is_kept = pl.Series(~moved.mark_dropped() | keep_slots)
    return replace(
        part,
        uses=part.uses.with_columns(
            pl.when(is_kept).then(pl.col("confidence", "rival")).name.keep(), frame=frames, lemma=lemmas
        ),
        arguments=part.arguments.with_columns(
            slot=slots, slot_confidence=pl.when(is_kept.gather(part.arguments["use"])).then("slot_confidence")
        ),
    )


def _clear_unframed(part: Part) -> Part:
    if not part.uses["frame"].has_nulls():
        return part
    is_kept = (part.uses["frame"].is_not_null() | ~part.uses["induced"]).gather(part.arguments["use"])
    return replace(part, arguments=part.arguments.with_columns(slot=pl.when(is_kept).then("slot")))


def annotate(annotations: Annotations, part: Part) -> Part:
    """The part with a person's events, and without their non-events. It comes after ``correct``."""
    if annotations.non_events:
        is_gone = MovedLabels.of(CodedText.of(part)).mark_non_events(annotations.non_events)
        part = part.filter_uses(pl.Series(~is_gone))
    if not annotations.sentences:
        return part
    text = CodedText.of(part)
    rows = pl.Series(text.locate_sentences(annotations.sentences), dtype=pl.UInt32)
    sentences = to_corpus(part.filter_sentences(part.mark_sentences(rows))).sentences
    events = (annotations.sentences[tidy(s.text)].choose_events(s) for s in sentences)
    return lay_events(part, dict(zip(rows, events, strict=True)))


def mark_annotated(annotations: Annotations, part: Part) -> Mask:
    """For each use, whether a person's annotation says what its words are."""
    text, marked = CodedText.of(part), np.zeros(len(part.uses), bool)
    rows = spread_ranges(text.first_uses, text.locate_sentences(annotations.sentences))
    for row, own, spans in zip(
        rows, part.of_sentences("text")[rows], text.read_spans("uses", rows), strict=True
    ):
        marked[row] = annotations.sentences[tidy(own)].covers(own, spans)
    return marked


def restore_uses(annotations: Annotations, edited: Part, stored: Part) -> Part:
    """Undo ``annotate``: the uses of ``stored``, each as ``edited`` has it unless it was annotated there."""
    is_kept = ~mark_annotated(annotations, edited)
    kept = dict(zip(edited.uses["id"].filter(is_kept), np.flatnonzero(is_kept), strict=True))
    rows = [kept.get(key, row) for row, key in enumerate(stored.uses["id"], len(edited.uses))]
    return gather_uses(edited, stored, np.array(rows, np.intp))


def link_frames(notes: Mapping[str, FrameNote], part: Part) -> Part:
    """Give each induced use its frame's ``known`` and, if it has a link, ``framenet``."""
    known = [name for name, note in notes.items() if note.known]
    links = {name: note.nearest for name, note in notes.items() if note.nearest}
    link = pl.col("frame").replace_strict(links, default=None, return_dtype=pl.String)
    uses = part.uses.with_columns(
        known=pl.when("induced").then(pl.col("frame").is_in(known).fill_null(False)).otherwise("known"),
        framenet=pl.when("induced").then(link).otherwise("framenet"),
    )
    return replace(part, uses=uses)


class _Done(NamedTuple):
    """A move, and for each kind of label that it changed, the rows and the codes that they had."""

    move: Move
    replaced: Sequence[tuple[str, Codes, Codes]]


@dataclass(frozen=True)
class MovedLabels:
    """A text's labels after some moves. It never changes."""

    text: CodedText
    codes: dict[str, Codes]
    """The ``frame`` and ``verb`` of each use, and the ``slot`` of each argument."""
    names: dict[str, Names]
    is_fixed: Mask
    """For each use, whether no move takes it."""
    done: Sequence[_Done] = ()

    @classmethod
    def of(cls, text: CodedText, is_annotated: Mask | bool = False) -> MovedLabels:
        """The labels of annotated uses follow the moves already."""
        coded = {kind: text.code(*column) for kind, column in _COLUMNS.items()}
        codes, names = {k: c.codes for k, c in coded.items()}, {k: c.names for k, c in coded.items()}
        return cls(text, codes, names, text.is_own | is_annotated)

    def after(self, moves: Sequence[Move]) -> MovedLabels:
        """The labels after these moves, in place of its own. It costs only those in which the two differ."""
        pairs = enumerate(zip(self.done, moves, strict=False))
        shared = next((n for n, (done, move) in pairs if done.move != move), min(len(self.done), len(moves)))
        if shared == len(self.done) == len(moves):
            return self
        copies = {kind: codes.copy() for kind, codes in self.codes.items()}
        for done in reversed(self.done[shared:]):
            for kind, rows, codes in done.replaced:
                copies[kind][rows] = codes
        moved = replace(self, codes=copies, names=dict(self.names))
        return replace(moved, done=[*self.done[:shared], *map(moved._do, moves[shared:])])

    def mark_dropped(self) -> Mask:
        """For each use, whether it has lost its frame, and with that its confidence."""
        return (self.codes["frame"] == 0) & (self.text.code("uses", "frame").codes != 0)

    def mark_non_events(self, lemmas: Collection[str]) -> Mask:
        """For each use, whether it has one of these lemmas and no frame."""
        return (
            ~self.is_fixed
            & (self.codes["frame"] == 0)
            & self.names["verb"].choose(lemmas)[self.codes["verb"]]
        )

    def list_framed_slots(self) -> Codes:
        """Each argument's slot, or none if its use has no frame."""
        unframed = np.flatnonzero((self.codes["frame"] == 0) & ~self.text.is_own)
        slots = self.codes["slot"].copy()
        slots[spread_ranges(self.text.first_arguments, unframed)] = 0
        return slots

    def _do(self, move: Move) -> _Done:
        if not len(uses := self._choose_uses(move)):
            return _Done(move, ())
        changes: list[tuple[str, Codes, Codes]] = []
        if move.slots or move.by_signature is not None:
            arguments = spread_ranges(self.text.first_arguments, uses)
            changes.append(("slot", arguments, self._move_slots(move, arguments)))
        if move.to is not ANY:
            changes.append(("frame", uses, self._enter("frame", [move.to])))
        if move.lemma:
            changes.append(("verb", uses, self._enter("verb", [move.lemma])))
        replaced = []
        for kind, rows, codes in changes:
            changed = rows[self.codes[kind][rows] != codes].astype(np.int32)
            replaced.append((kind, changed, self.codes[kind][changed]))
            self.codes[kind][rows] = codes
        return _Done(move, replaced)

    def _choose_uses(self, move: Move) -> Codes:
        """The rows for which ``move.takes`` holds."""
        named = None if move.uses is None else self.text.find_uses(move.uses)
        if move.sentence is not None:
            found = self.text.find_sentence(move.sentence)
            named = found if named is None else np.intersect1d(named, found)
        rows = slice(None) if named is None else named

        def has(kind: str, name: object) -> Mask:
            return self.codes[kind][rows] == self.names[kind].code(name)

        is_taken = ~self.is_fixed[rows]
        if move.verb is not None:
            is_taken &= has("verb", move.verb)
        if move.frame is not ANY:
            is_taken &= has("frame", move.frame)
        if move.by_signature is not None:
            is_taken &= ~has("frame", move.to)
        return np.flatnonzero(is_taken) if named is None else named[is_taken]

    def _move_slots(self, move: Move, arguments: Codes) -> Codes:
        """``move.move_slot`` is asked once for all the arguments that it cannot tell apart."""
        text, only, slots = self.text, move.only or Choice(), self.codes["slot"][arguments]
        if not move.only and move.by_signature is None:
            return self._enter("slot", [move.move_slot(slot) for slot in self.names["slot"]])[slots]
        realisations, (fillers, words) = text.realisations, text.code("arguments", "filler")
        has_spans = np.zeros(len(arguments), np.int32)
        if only.spans:
            has_spans[:] = [spans == only.spans for spans in text.read_spans("arguments", arguments)]
        chosen = fillers[arguments] * words.choose(only.fillers)[fillers[arguments]]
        kinds, numbers = number_distinct(slots, realisations.codes[arguments], chosen, has_spans)
        names = self.names["slot"]
        moved = [
            move.move_slot(names[slot], realisations.names[how], words[word] or "", only.spans if has else ())
            for slot, how, word, has in kinds
        ]
        return self._enter("slot", moved)[numbers]

    def _enter(self, kind: str, names: Sequence[str | None]) -> Codes:
        self.names[kind] = self.names[kind].extended(names)
        return np.array([self.names[kind].code(name) for name in names], np.int32)
