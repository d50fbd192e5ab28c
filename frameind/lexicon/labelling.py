"""Labelling a text: the lexicon's rules come first, then what it was taught, and then its corrections."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

import polars as pl

from frameind.corpus import Corpus
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.encoders import Extractor
from frameind.induction.notes import FrameNote
from frameind.lexicon.arguments import ArgumentModel, strip_sense
from frameind.lexicon.berkeley import find_berkeley_note
from frameind.lexicon.contents import FrameEntry, enter_frames
from frameind.lexicon.correcting import annotate, correct
from frameind.lexicon.draft import Draft
from frameind.lexicon.edition import Edition
from frameind.lexicon.following import widen_moves
from frameind.lexicon.guessing import guess_part
from frameind.lexicon.realisations import find_usual_slot, name_position
from frameind.lexicon.rereading import place_phrases, restore_named_uses, select_followers
from frameind.lexicon.senses import Sense
from frameind.lexicon.taught_uses import lay_taught


def label(edition: Edition, part: Part, extractor: Extractor) -> Part:
    """The part as the corrected lexicon labels it. No label that it has is seen.

    A use's labels depend on the lexicon and on its sentence alone, unless the lexicon names it by its id.
    """
    part, draft = guess_part(edition, restore_named_uses(part, edition.draft), extractor), edition.draft
    part = lay_taught(draft.contents.taught, part, extractor.hardware)
    if not draft.moves:
        return annotate(edition.annotations, correct((), part))
    guessed = to_corpus(part)
    corrected = correct(widen_moves(draft, select_followers(guessed, draft), extractor), part)
    corrected = _restore_singled(_fill_slots(corrected, part, guessed, draft), guessed, draft)
    # A use that only a correction gave a frame is as sure as that correction.
    is_framed = pl.col("frame").is_not_null()
    sure = pl.when(is_framed & part.uses["frame"].is_not_null()).then("confidence").fill_null(is_framed)
    corrected = replace(corrected, uses=corrected.uses.with_columns(confidence=sure))
    return annotate(edition.annotations, corrected)


def recount(edition: Edition, senses: Sequence[Sense]) -> Edition:
    """A lexicon that was fitted on a sample, with the counts and examples of all of its text.

    It labels as it did. A sense that the sample lacked gets the prototype of another of its frame or verb.
    """
    contents, prototypes = edition.contents, edition.contents.prototypes
    fitted = {sense.key: sense for sense in contents.senses}
    of_frame, of_verb = ({getattr(s, key): s for s in contents.senses[::-1]} for key in ("frame", "verb"))
    new = [sense for sense in senses if sense.key not in fitted]
    alike = [(s.frame and of_frame.get(s.frame)) or of_verb.get(s.verb) or s for s in new]
    fitted |= {s.key: replace(s, row=row) for row, s in enumerate(new, len(prototypes.vectors))}
    senses = [replace(fitted[s.key], uses=s.uses, examples=s.examples, valences=s.valences) for s in senses]
    notes = {**find_notes(edition, (sense.frame for sense in senses)), **edition.notes}
    return Edition.of(
        replace(
            contents,
            senses=senses,
            fitted=[strip_sense(sense) for sense in contents.senses],
            frames=enter_frames(contents.frames, senses, notes),
            prototypes=prototypes.extend(list(prototypes.of_senses(alike))),
        )
    )


def find_notes(edition: Edition, frames: Iterable[str | None]) -> dict[str, FrameNote]:
    """For those of the frames that the lexicon lacks."""
    names = set(filter(None, frames)) - edition.entries.keys()
    return {n: find_berkeley_note(n, edition.contents.provenance) or FrameNote(known=True) for n in names}


def build_in(edition: Edition, senses: Sequence[Sense]) -> Edition:
    """The lexicon with its corrections built in, and with the frames of the ``senses`` of an applied text."""
    contents, notes = edition.settle(), find_notes(edition, (sense.frame for sense in senses))
    frames = enter_frames({}, [sense for sense in senses if sense.frame in notes], notes)
    frames = {n: _note_usual_slots(entry, [s for s in senses if s.frame == n]) for n, entry in frames.items()}
    steps = (*contents.built_in, *edition.steps)
    built_in = replace(contents, frames={**contents.frames, **frames}, built_in=steps)
    return Edition.of(Edition.of(built_in, settling=True).settle())


def _note_usual_slots(entry: FrameEntry, senses: Sequence[Sense]) -> FrameEntry:
    """So that a correction of the applied run can name a slot by its realisation."""
    realisations = [valence.realisation for sense in senses for valence in sense.valences]
    names = sorted({name for found in realisations for name in (found.name, name_position(found))})
    usual = {name: entry.slots[slot].id for name in names if (slot := find_usual_slot(senses, name))}
    return replace(entry, usual_slots=usual)


def _fill_slots(part: Part, before: Part, guessed: Corpus, draft: Draft) -> Part:
    """An argument that fitted no slot may fit one of the frame that corrections have made."""
    frames, slots = part.of_uses("frame"), part.arguments["slot"]
    rows = (before.arguments["slot"].is_null() & slots.is_null() & frames.is_not_null()).arg_true()
    models = {frame: ArgumentModel(draft.senses_in(frame), "slot") for frame in set(frames[rows])}
    names, confidences = [], []
    for row, frame, verb in zip(rows, frames[rows], part.of_uses("lemma")[rows], strict=True):
        _, use, argument = guessed.fillers[row]
        slot, sure = models[frame](frame, verb, argument.realisation, argument.filler)
        names.append(slot)
        confidences.append(round(sure * (use.predicate.confidence or 1.0), 3))
    return replace(part, arguments=_put(part.arguments, rows, slot=names, slot_confidence=confidences))


def _restore_singled(part: Part, guessed: Corpus, draft: Draft) -> Part:
    """A use that a correction names gets the labels that it has in the lexicon, whatever was guessed."""
    rows = part.uses["id"].is_in(list(draft.singled)).arg_true()
    frames, lemmas, slots = [], [], []
    for row in rows:
        frame, example = draft.follow(draft.singled[part.uses["id"][row]])
        named = {spans: phrase.slot for spans, phrase in place_phrases(example, guessed.uses[row]).items()}
        frames.append(frame)
        lemmas.append(example.verb)
        slots += [frame and named.get(argument.spans) for argument in guessed.uses[row].predicate.arguments]
    places = part.arguments["use"].is_in(rows.implode()).arg_true()
    uses, arguments = (
        _put(part.uses, rows, frame=frames, lemma=lemmas),
        _put(part.arguments, places, slot=slots),
    )
    return replace(part, uses=uses, arguments=arguments)


def _put(table: pl.DataFrame, rows: pl.Series, **columns: Sequence[object]) -> pl.DataFrame:
    """The table with these values in some of its rows."""
    return table.with_columns(
        table[name].clone().scatter(rows, pl.Series(values, dtype=table[name].dtype))
        for name, values in columns.items()
        if values
    )
