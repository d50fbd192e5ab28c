"""Labelling a few sentences. They become tables only if ``label`` would do more with them than guess."""

from __future__ import annotations

from dataclasses import replace

from frameind.corpus import Corpus, Predicate
from frameind.corpus.ids import find_use_ids
from frameind.corpus.views import to_corpus, to_part
from frameind.encoders import Extractor
from frameind.lexicon.edition import Edition
from frameind.lexicon.following import widen_moves
from frameind.lexicon.guessing import guess_corpus, restore_lemmas
from frameind.lexicon.labelling import find_notes, label
from frameind.lexicon.senses import tidy


def label_corpus(edition: Edition, corpus: Corpus, extractor: Extractor) -> Corpus:
    """What ``label`` and ``link_frames`` make of a part, for records."""
    labelled = None if _needs_tables(edition, corpus) else _guess_uncorrected(edition, corpus, extractor)
    labelled = labelled or to_corpus(label(edition, to_part(corpus), extractor))
    notes = find_notes(edition, labelled.labels().frames)

    def link(predicate: Predicate) -> Predicate:
        if (frame := predicate.frame) is None:
            arguments = tuple(replace(argument, slot=None) for argument in predicate.arguments)
            return replace(predicate, arguments=arguments, known=False)
        note = notes.get(frame) or edition.entries[frame].note
        return replace(predicate, known=note.known, framenet=note.nearest)

    return labelled.with_predicates(link(use.predicate) for use in labelled.uses)


def _needs_tables(edition: Edition, corpus: Corpus) -> bool:
    """Whether a correction may name a sentence or a use, or a user's own keys may have to be renamed."""
    if edition.contents.taught:
        return True
    annotations = edition.annotations
    verbs = annotations.non_events | {held.example.verb for held in edition.draft.singled.values()}
    return any(tidy(sentence.text) in annotations.sentences for sentence in corpus.sentences) or any(
        predicate.lemma in verbs or predicate.extra or any(argument.extra for argument in predicate.arguments)
        for _, _, predicate in corpus.uses
    )


def _guess_uncorrected(edition: Edition, corpus: Corpus, extractor: Extractor) -> Corpus | None:
    """The labels of the lexicon's rules, or None if a correction changes any of them."""
    guessed = guess_corpus(edition, restore_lemmas(corpus, edition), extractor)
    moves = widen_moves(edition.draft, guessed, extractor) if edition.draft.moves else ()
    for (_, sentence, predicate), key in zip(guessed.uses, find_use_ids(guessed), strict=True):
        use = predicate.frame, predicate.lemma, tidy(sentence.text), key
        if key in edition.draft.singled or any(move.takes(*use) for move in moves):
            return None
        if moves and predicate.frame and any(argument.slot is None for argument in predicate.arguments):
            return None  # A correction may have brought its frame a slot that fits.
    return guessed
