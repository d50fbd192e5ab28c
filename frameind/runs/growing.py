"""``grow``: adding a text to a lexicon, and to the text that it has.

Of the old text, only the parts that have a replaced document are read.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import polars as pl

from frameind.corpus import Corpus, Predicate
from frameind.corpus.ids import make_use_ids
from frameind.corpus.tables import Part, Parts, count_rows, read_table
from frameind.corpus.views import copy_labels, to_corpus, to_part
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.formats.reading import without_collector
from frameind.left_out import LeftOut
from frameind.lexicon.correcting import correct
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.documents import complete_fingerprints
from frameind.lexicon.edition import Edition
from frameind.lexicon.growing import grow_lexicon
from frameind.lexicon.held_sentences import renew_sentences
from frameind.lexicon.ids import digest
from frameind.lexicon.moves import Move
from frameind.lexicon.rereading import restore_named_uses, restore_sentences
from frameind.lexicon.senses import Sense
from frameind.lexicon.subtracting import release_uses, subtract_uses
from frameind.lexicon.taught_uses import lay_taught
from frameind.parsing.parts import AnalysedText, Sizes
from frameind.runs.identity import Choice, choose_documents, warn
from frameind.runs.stages import Result
from frameind.runs.text import RunText, UseFinder
from frameind.storage.scratch import Scratch

_ALREADY_READ = "a document that the lexicon already has"
_REPLACED = "an earlier version of a document"
_STUCK = "a new version of a document whose old text is not beside the lexicon"


def grow(
    edition: Edition, old: RunText | None, text: AnalysedText, extractor: Extractor, engine: Engine
) -> Result:
    """The result's text is the ``old`` one, if the lexicon counts that, and then the new documents."""
    old = old if old and old.counted else RunText(Parts([], text.language), counted=True)
    contents = complete_fingerprints(edition.contents, old.parts.folders)
    choice, scratch = choose_documents(contents, old.parts.folders, text), Scratch()
    with without_collector():
        folders, former = _cut_out(old.parts, choice.replaced, scratch)
        corpora = _read_added(text, choice, edition, folders, former, extractor)
        kept = _find_unchanged(former, corpora)
    gone = [part.filter_uses(~part.uses["id"].is_in(list(kept))) for part in former]
    released = release_uses(edition, {key for part in gone for key in part.uses["id"]})
    start = replace(released, documents=choice.fingerprints, unlisted=contents.unlisted)
    fresh = [
        sentence.having(tuple(p for p in sentence.predicates or () if p.id not in kept))
        for corpus in corpora
        for sentence in corpus.sentences
    ]
    grown = grow_lexicon(
        Edition.of(start, edition.steps, edition.text),
        Corpus(fresh, text.language),
        replace(extractor, engine=engine) if engine.is_running else extractor,
    )
    labelled = {use.predicate.id: use.predicate for use in grown.proposed.uses} | kept
    parts = (_label(corpus, labelled, kept, grown.edition.built_in_moves) for corpus in corpora)
    new = RunText(
        _append_parts(Parts(folders, text.language), parts, scratch),
        counted=True,
        built_in=len(contents.built_in),
        left_out=_note_left_out(old, text, choice),
        scratch=[*old.scratch, scratch],
    )
    contents = subtract_uses(grown.edition, gone, new.parts) if gone else grown.edition.contents
    finder = UseFinder(lambda: new)
    edition = Edition.of(renew_sentences(contents, finder, former), edition.steps, edition.text, finder)
    growth = replace(
        grown.growth,
        documents=choice.count,
        uses=len(labelled),
        skipped=(*choice.skipped, *choice.stuck),
        replaced=tuple(choice.replaced),
    )
    return Result(new, edition, extractor, _count_text(new, edition), growth)


def _cut_out(
    parts: Parts, places: Mapping[str, Collection[Path]], scratch: Scratch
) -> tuple[list[Path], list[Part]]:
    """The parts without the documents of these names, and those documents."""
    touched, folders, former = set(chain(*places.values())), list[Path](), list[Part]()
    for folder in parts.folders:
        if folder not in touched:
            folders.append(folder)
            continue
        part = Part.read(folder, parts.language)
        is_former = part.name_documents().is_in(list(places)).fill_null(False)
        former.append(part.filter_sentences(is_former))
        folders += [] if is_former.all() else [scratch.keep(part.filter_sentences(~is_former))]
    return folders, former


def _read_added(
    text: AnalysedText,
    choice: Choice,
    edition: Edition,
    old: Sequence[Path],
    former: Sequence[Part],
    extractor: Extractor,
) -> list[Corpus]:
    """The chosen documents of each part, under their names, and with ids of uses that the old text lacks."""
    contents = edition.contents
    corpora, rows, repeats = list[Corpus](), range(0), Counter[str]()
    # A correction in an applied text names the use by the id that it had there.
    named = {use.example.id for use in contents.held if not use.counted and not use.gone}
    for analysed in text.parts:
        rows = range(rows.stop, rows.stop + count_rows([analysed.folder], "documents"))
        if not (is_added := pl.Series([row in choice.added for row in rows], dtype=pl.Boolean)).any():
            continue
        part = analysed.read()
        names = pl.Series([choice.added.get(row) for row in rows], dtype=pl.String)
        part = _rename_documents(part, names).filter_sentences(is_added.gather(part.sentences["document"]))
        part = restore_named_uses(part, edition.draft, across_sentences=False)
        part = restore_sentences(part, former if contents.earlier else ())
        corpus = to_corpus(lay_taught(contents.taught, part, extractor.hardware))
        ids = make_use_ids(corpus, repeats)
        taken = _find_taken(ids, old) if part.name_documents().has_nulls() else set()
        ids = ["u" + digest(key, contents.growths, size=7) if key in taken else key for key in ids]
        corpora.append(
            corpus.with_predicates(
                p if p.id == key or p.id in named else replace(p, id=key)
                for (_, _, p), key in zip(corpus.uses, ids, strict=True)
            )
        )
    return corpora


def _rename_documents(part: Part, names: pl.Series) -> Part:
    had = part.documents["doc"]
    is_same = had.fill_null(part.sentences.unique("document", maintain_order=True)["id"]).eq_missing(names)
    documents = part.documents.with_columns(
        doc=had.zip_with(is_same, names), doc_is_number=pl.col("doc_is_number") & is_same
    )
    return replace(part, documents=documents)


def _find_taken(ids: Sequence[str], folders: Iterable[Path]) -> set[str]:
    """A sentence without a name has the ids of any other with its text."""
    columns = (read_table(folder, "uses", ["id"])["id"] for folder in folders)
    return {key for column in columns for key in column.filter(column.is_in(ids))}


def _find_unchanged(former: Iterable[Part], corpora: Iterable[Corpus]) -> dict[str, Predicate]:
    """By their ids, the old versions' uses that the new ones have too. An id covers the whole sentence."""

    def describe(predicate: Predicate) -> tuple[object, ...]:
        return predicate.id, predicate.spans, *(argument.spans for argument in predicate.arguments)

    old = {describe(use.predicate): use.predicate for part in former for use in to_corpus(part).uses}
    found = (old.get(describe(use.predicate)) for corpus in (corpora if old else ()) for use in corpus.uses)
    return {predicate.id: predicate for predicate in found if predicate}


def _label(
    corpus: Corpus, labelled: Mapping[str, Predicate], kept: Collection[str], built_in: Sequence[Move]
) -> Part:
    """The ``kept`` uses follow the built-in moves already, and a person's own labels are their gold ones."""
    predicates = [labelled[use.predicate.id] for use in corpus.uses]
    given = (use.predicate if new.induced else new for use, new in zip(corpus.uses, predicates, strict=True))
    part = copy_labels(corpus.with_predicates(predicates), to_part(corpus.with_predicates(given)))
    is_fresh = part.uses["induced"] & ~part.uses["id"].is_in(list(kept))
    moved = correct(built_in, replace(part, uses=part.uses.with_columns(induced=is_fresh)), keep_slots=True)
    return replace(moved, uses=moved.uses.with_columns(part.uses["induced"]))


def _append_parts(old: Parts, parts: Iterable[Part], scratch: Scratch) -> Parts:
    """A part joins the one before it if the two are small, so that many growths make few parts."""
    folders = list(old.folders)
    for part in parts:
        texts = [read_table(folder, "sentences", ["text"])["text"] for folder in folders[-1:]]
        if texts and pl.concat([*texts, part.sentences["text"]]).str.len_chars().sum() <= Sizes.characters:
            part = Part.read(folders.pop(), old.language).extend(part)
        folders.append(scratch.keep(part))
    return Parts(folders or [scratch.keep(to_part(Corpus([], old.language)))], old.language)


def _note_left_out(old: RunText, text: AnalysedText, choice: Choice) -> list[LeftOut]:
    warn(
        "These documents replace earlier ones with the same id or file",
        list(choice.replaced),
        "If they are unrelated, give them ids of their own and grow the old run again.",
    )
    warn(
        "These ids are in the lexicon with other text or columns, and their new versions are left out",
        choice.stuck,
        "Only a lexicon that lies in the run with the old version can replace it.",
    )
    reasons = {_ALREADY_READ: choice.skipped, _REPLACED: list(choice.replaced), _STUCK: choice.stuck}
    new = [*text.left_out, *(LeftOut("", f"document {n}", why) for why in reasons for n in reasons[why])]
    again = set(new)
    return [*(item for item in old.left_out if item.reason != _ALREADY_READ and item not in again), *new]


def _count_text(text: RunText, edition: Edition) -> Sequence[Sense]:
    """The lexicon's counts are the text's, unless a part of that is missing or has a person's own labels."""
    columns = (read_table(folder, "uses", ["induced"])["induced"] for folder in text.parts.folders)
    counts = {sum(column.sum() for column in columns), count_rows(text.parts.folders, "uses")}
    if counts == {sum(sense.uses for sense in edition.senses)}:
        return edition.senses
    return count_senses(text.correct(edition), prefer_examples(edition.senses))
