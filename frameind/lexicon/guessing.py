"""Labels in a lexicon's own terms, before its corrections: those of its rules, and their exceptions."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Encoder, Extractor
from frameind.errors import InputError
from frameind.lexicon.arguments import Guess
from frameind.lexicon.contents import Contents
from frameind.lexicon.earlier import UNSEEN, find_earlier
from frameind.lexicon.edition import Edition
from frameind.lexicon.exceptions import UseLabels, add_exceptions, find_exceptions
from frameind.lexicon.known import KnownRules
from frameind.lexicon.moves import find_fate
from frameind.lexicon.nearest import NearestRules
from frameind.lexicon.rules import Rules

_SAME_ENCODER = 0.3
"""A sense's own example scores far above this, and about 0 when another model encodes it."""
_MADE: WeakKeyDictionary[Edition, tuple[Encoder, str, Rules]] = WeakKeyDictionary()


class Guessed(NamedTuple):
    corpus: Corpus
    departing: set[int]
    """The uses whose given labels are not those of the rules, or only just."""


def make_rules(contents: Contents, extractor: Extractor, language: str) -> Rules:
    _check_encoder(contents, extractor)
    if contents.provenance.known is None:
        return NearestRules(contents, extractor)
    return KnownRules(contents, extractor, language)


def find_rules(edition: Edition, extractor: Extractor, language: str) -> Rules:
    """They are made once for all the parts or calls that an edition labels."""
    if (made := _MADE.get(edition)) is None or made[0] is not extractor.encoder or made[1] != language:
        made = _MADE[edition] = extractor.encoder, language, make_rules(edition.contents, extractor, language)
    return made[2]


def guess_labels(
    rules: Rules,
    corpus: Corpus,
    extractor: Extractor,
    given: Mapping[int, UseLabels],
    frames: Mapping[int, str | None] | None = None,
) -> Guessed:
    """With confidences. Some uses have their labels ``given``, or only their ``frames``."""
    if not corpus.uses:
        return Guessed(corpus, set())
    frames = {**(frames or {}), **{number: labels.frame for number, labels in given.items()}}
    chosen, is_close, rating, slots, roles = rules.guess(corpus, extractor, frames)
    predicates, departing, end = [], set(), 0
    for number, (use, sure, rival) in enumerate(
        zip(corpus.uses, np.round(rating.confidences.astype(float), 3).tolist(), rating.rivals, strict=True)
    ):
        start, end = end, end + len(use.predicate.arguments)
        frame, own_slots, own_roles = frames.get(number, chosen[number]), slots[start:end], roles[start:end]
        if labels := given.get(number):
            guessed = (tuple(label for label, _ in found) for found in (own_slots, own_roles))
            if (chosen[number], *guessed) != labels or is_close[number]:
                departing.add(number)
                own_slots = list(map(_overrule, own_slots, labels.slots))
                own_roles = list(map(_overrule, own_roles, labels.roles))
        sure, rival = (sure, rival) if frame else (0.0, None)
        arguments = [
            argument.labelled(slot, role, round(of_slot * sure, 3), round(of_role, 3))
            for argument, (slot, of_slot), (role, of_role) in zip(
                use.predicate.arguments, own_slots, own_roles, strict=True
            )
        ]
        predicates.append(use.predicate.labelled(frame, tuple(arguments), sure, rival))
    return Guessed(corpus.with_predicates(predicates), departing)


def keep_labels(contents: Contents, annotated: Corpus, extractor: Extractor) -> tuple[Contents, Corpus]:
    """The contents with the exceptions that give a text its present labels, and the text with confidences."""
    labels = [UseLabels.of(use.predicate) for use in annotated.uses]
    rules = make_rules(contents, extractor, annotated.language)
    rated, departing = guess_labels(rules, annotated, extractor, dict(enumerate(labels)))
    return replace(contents, exceptions=add_exceptions(contents.exceptions, rated, labels, departing)), rated


def guess_corpus(
    edition: Edition, corpus: Corpus, extractor: Extractor, frames: Mapping[int, str | None] | None = None
) -> Corpus:
    """The corpus as the lexicon labels it before its corrections."""
    rules = find_rules(edition, extractor, corpus.language)
    given = find_earlier(edition.contents.earlier, corpus) | find_exceptions(
        edition.contents.exceptions, corpus
    )
    return guess_labels(rules, corpus, extractor, given, frames).corpus


def restore_lemmas(corpus: Corpus, edition: Edition) -> Corpus:
    """A lemma that the lexicon has only by a correction becomes the one that was corrected to it."""
    if not (fixes := [move for move in edition.draft.moves if move.lemma and not move.uses]):
        return corpus
    verbs, fixed = {sense.verb for sense in edition.contents.senses}, {move.verb or "" for move in fixes}
    old = {
        new: verb for verb in sorted(fixed & verbs) if (new := find_fate(fixes, None, verb).verb) not in verbs
    }
    return corpus.with_predicates(
        replace(p, lemma=old[p.lemma]) if p.lemma in old else p for _, _, p in corpus.uses
    )


def _overrule(guess: Guess, label: str | None) -> Guess:
    """Another label than the likeliest has at most what that one leaves."""
    return guess if label in (guess[0], UNSEEN) else (label, min(guess[1], 1 - guess[1]))


def _check_encoder(contents: Contents, extractor: Extractor) -> None:
    """A model may have been moved or renamed, so it is judged by what it makes of the lexicon's examples."""
    if extractor.identity == contents.provenance.identity:
        return
    fitted = {sense.key for sense in contents.fitted or contents.senses}
    senses = [s for s in contents.senses if s.key in fitted and s.examples and not s.pinned][-16:]
    placed = contents.prototypes.place_examples([sense.examples[0] for sense in senses], extractor)
    if senses and (placed * contents.prototypes.of_senses(senses)).sum(axis=1).mean() < _SAME_ENCODER:
        raise InputError(
            f"This lexicon was made with the encoder {contents.provenance.encoder.get('name')}, "
            "and the one at hand gives other vectors."
        )
