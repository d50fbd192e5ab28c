"""Giving a lexicon a taught reader, and its text the events that this finds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import polars as pl

from frameind.corpus import Corpus, Sentence
from frameind.corpus.tables import Part, Parts, tidy_text
from frameind.corpus.views import to_corpus
from frameind.encoders import Extractor
from frameind.induction.notes import FrameNote
from frameind.lexicon.berkeley import find_berkeley_note
from frameind.lexicon.contents import Contents, FrameEntry
from frameind.lexicon.correcting import correct
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.edition import Edition
from frameind.lexicon.growing import grow_lexicon
from frameind.lexicon.held_sentences import renew_sentences
from frameind.lexicon.ids import make_id
from frameind.lexicon.moves import Move
from frameind.lexicon.senses import tidy
from frameind.lexicon.subtracting import release_uses, subtract_uses
from frameind.lexicon.taught import Taught, mark_taught
from frameind.lexicon.taught_uses import lay_taught
from frameind.runs.stages import Result
from frameind.runs.text import RunText, UseFinder
from frameind.storage.scratch import Scratch


def reread(
    taught: Taught,
    edition: Edition | None,
    text: RunText,
    extractor: Extractor,
    report: Callable[[float], None] = lambda _: None,
) -> Result:
    """The lexicon counts the taught uses in place of those that they replace, and keeps its corrections.

    A sentence that a person has corrected stays as it is. ``report`` is told the share that is done.
    """
    scratch, corrected = Scratch(), _list_corrected(edition) if edition else set()
    folders, gone, fresh = [], list[Part](), list[Sentence]()
    for number, old in enumerate(text.parts):
        report(number / len(text.parts))
        tidied = old.sentences.select(tidy_text(pl.col("text")))["text"]
        spared = corrected | set(tidied.gather(old.uses["sentence"].filter(~old.uses["induced"])))
        new = lay_taught(taught, old, extractor.hardware, spared)
        is_open = ~tidied.is_in(list(spared))
        is_fresh = mark_taught(new.uses) & is_open.gather(new.uses["sentence"])
        is_gone = ~old.uses["id"].is_in(new.uses["id"].filter(~is_fresh).implode())
        gone += [old.filter_uses(is_gone)] if is_gone.any() else []
        added = new.filter_uses(is_fresh)
        fresh += to_corpus(added.filter_sentences(added.mark_sentences(added.uses["sentence"]))).sentences
        folders.append(scratch.keep(_follow_moves(new, is_fresh, edition.built_in_moves if edition else ())))
    read = replace(text, parts=Parts(folders, text.parts.language), similar={}, scratch=[scratch])
    if edition is None:
        return Result(read, None, extractor, count_senses(read.parts, prefer_examples(())))
    gone = gone if text.counted else []
    contents = enter_taught(
        release_uses(edition, {key for p in gone for key in p.uses["id"]}), taught, edition
    )
    grown = Edition.of(contents, edition.steps, edition.text, settling=True)
    if text.counted:
        grown = grow_lexicon(grown, Corpus(fresh, text.parts.language), extractor).edition
    contents = subtract_uses(grown, gone, read.parts) if gone else grown.settle()
    finder = UseFinder(lambda: read)
    edition = Edition.of(renew_sentences(contents, finder, ()), edition.steps, edition.text, finder)
    return Result(
        read, edition, extractor, count_senses(read.correct(edition), prefer_examples(edition.senses))
    )


def enter_taught(contents: Contents, taught: Taught, corrected: Edition | None = None) -> Contents:
    """With the reader, and an entry for each of its frames. One that a correction made keeps its id."""
    frames, exclusive = dict(contents.frames), list(contents.taught.exclusive if contents.taught else ())
    for name, slots in taught.frames:
        if name and name not in frames:
            made, taken = corrected and corrected.entries.get(name), {entry.id for entry in frames.values()}
            key = made.id if made and made.id not in taken else make_id("f", name, taken=taken)
            frames[name] = FrameEntry(
                key, find_berkeley_note(name, contents.provenance) or FrameNote(known=True)
            )
            exclusive.append(name)
        if name:
            frames[name] = frames[name].with_slots(slots)
    return replace(contents, frames=frames, taught=replace(taught, exclusive=exclusive))


def _list_corrected(edition: Edition) -> set[str]:
    """The tidied sentences that corrections name."""
    draft = edition.draft
    named = [move.sentence for move in draft.moves if move.sentence]
    return {
        *named,
        *edition.annotations.sentences,
        *(tidy(use.example.text) for use in draft.singled.values()),
    }


def _follow_moves(part: Part, chosen: pl.Series, moves: Sequence[Move]) -> Part:
    """The part in which only the chosen uses have been moved."""
    moved = correct(moves, replace(part, uses=part.uses.with_columns(induced=chosen)), keep_slots=True)
    return replace(moved, uses=moved.uses.with_columns(part.uses["induced"]))
