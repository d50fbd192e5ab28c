"""Carrying out corrections on a part's tables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import polars as pl

from frameind.corpus import Realisation
from frameind.corpus.tables import REALISATION, Part, tidy_text
from frameind.induction.notes import FrameNote
from frameind.lexicon.moves import Fate, Move, find_fate
from frameind.lexicon.senses import Phrase


def correct(moves: Sequence[Move], part: Part, *, keep_slots: bool = False) -> Part:
    """The part after the moves. Labels that are not marked as induced are a person's own, and stay.

    A use without a frame loses its slots, unless later moves may still give it one (``keep_slots``).
    """
    fates, numbers = _find_fates(moves, part)
    frames, lemmas = (pl.Series([fate[n] for fate in fates], dtype=pl.String).gather(numbers) for n in (0, 1))
    induced = part.uses["induced"]
    is_moved = pl.Series([bool(fate.moves) for fate in fates], dtype=pl.Boolean).gather(numbers) & induced
    is_lost = frames.is_null() & induced & (not keep_slots)
    is_dropped, owners = is_moved & is_lost, part.arguments["use"]
    slots = _move_slots(
        fates, part.arguments.with_columns(fate=numbers.gather(owners)), is_moved.gather(owners)
    )
    return replace(
        part,
        uses=part.uses.with_columns(
            pl.when(~is_dropped).then(pl.col("confidence", "rival")).name.keep(),
            frame=pl.when(induced).then(frames).otherwise("frame"),
            lemma=pl.when(induced).then(lemmas).otherwise("lemma"),
        ),
        arguments=part.arguments.with_columns(
            slot=pl.when(~is_lost.gather(owners)).then(slots),
            slot_confidence=pl.when(~is_dropped.gather(owners)).then("slot_confidence"),
        ),
    )


def link_frames(notes: Mapping[str, FrameNote], part: Part) -> Part:
    """Give each induced use its frame's ``known`` and, if it has a link, ``framenet``."""
    known = [name for name, note in notes.items() if note.known]
    links = {name: next(iter(note.framenet)) for name, note in notes.items() if note.framenet}
    link = pl.col("frame").replace_strict(links, default=None, return_dtype=pl.String)
    uses = part.uses.with_columns(
        known=pl.when("induced").then(pl.col("frame").is_in(known).fill_null(False)).otherwise("known"),
        framenet=pl.when("induced").then(link).otherwise("framenet"),
    )
    return replace(part, uses=uses)


def _find_fates(moves: Sequence[Move], part: Part) -> tuple[list[Fate], pl.Series]:
    """The distinct fates, and each use's number among them. Uses that no move tells apart share one."""
    sentences = [move.sentence for move in moves if move.sentence is not None]
    named = [use for move in moves for use in move.uses or ()]
    text = tidy_text(pl.lit(part.of_sentences("text"))) if sentences else pl.lit(None, pl.String)
    kinds, numbers = _number_distinct(
        part.uses.select(
            "frame",
            "lemma",
            sentence=pl.when(text.is_in(sentences)).then(text),
            use=pl.when(pl.col("id").is_in(named)).then("id"),
        )
    )
    return [find_fate(moves, *kind) for kind in kinds.iter_rows()], numbers


def _move_slots(fates: Sequence[Fate], arguments: pl.DataFrame, is_moved: pl.Series) -> pl.Series:
    """Each argument's slot. Words and spans count only where a move asks for them."""
    choices = [[move.only for move in fate.moves if move.only] for fate in fates]
    words = [word for own in choices for choice in own for word in choice.fillers]
    by_spans = [number for number, own in enumerate(choices) if any(choice.spans for choice in own)]
    kinds, numbers = _number_distinct(
        arguments.filter(is_moved).select(
            "fate",
            "slot",
            pl.when(pl.col("filler").is_in(words)).then("filler"),
            pl.when(pl.col("fate").is_in(by_spans)).then("spans"),
            *REALISATION,
        )
    )
    slots = []
    for fate, slot, filler, spans, *realisation in kinds.iter_rows():
        phrase = Phrase(
            "", tuple(map(tuple, spans or ())), slot, None, filler or "", Realisation(*realisation)
        )
        for move in fates[fate].moves:
            slot = move.move_slot(slot, phrase)
        slots.append(slot)
    if not slots:
        return arguments["slot"]
    return (
        arguments["slot"]
        .clone()
        .scatter(is_moved.arg_true(), pl.Series(slots, dtype=pl.String).gather(numbers))
    )


def _number_distinct(table: pl.DataFrame) -> tuple[pl.DataFrame, pl.Series]:
    """The distinct rows, and each row's number among them."""
    distinct = table.unique(maintain_order=True)
    numbered = distinct.with_row_index("number")
    return distinct, table.join(numbered, table.columns, nulls_equal=True, maintain_order="left")["number"]
