"""Labels in a lexicon's own terms, before its corrections: those of its rules, and their exceptions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.tables import ARGUMENT_LABELS, USE_LABELS, Part
from frameind.corpus.views import put_labels, to_corpus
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
    """A corpus's labels, under the names of their columns."""

    uses: Mapping[str, Sequence[Any]]
    arguments: Mapping[str, Sequence[Any]]
    departing: set[int]
    """The uses whose given labels are not those of the rules, or only just."""

    def label(self, corpus: Corpus) -> Corpus:
        of_uses = zip(*map(self.uses.__getitem__, ("frame", "confidence", "rival")), strict=True)
        of_arguments = zip(*map(self.arguments.__getitem__, ARGUMENT_LABELS), strict=True)
        return corpus.with_predicates(
            p.labelled(frame, tuple([a.labelled(*next(of_arguments)) for a in p.arguments]), sure, rival)
            for (_, _, p), (frame, sure, rival) in zip(corpus.uses, of_uses, strict=True)
        )


def make_rules(contents: Contents, extractor: Extractor, language: str) -> Rules:
    _check_encoder(contents, extractor)
    if contents.taught:
        contents = contents.without_frames(contents.taught.exclusive)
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
        return Guessed(dict.fromkeys(USE_LABELS, ()), dict.fromkeys(ARGUMENT_LABELS, ()), set())
    frames = {**(frames or {}), **{number: labels.frame for number, labels in given.items()}}
    chosen, is_close, rating, *guesses = rules.guess(corpus, extractor, frames)
    (slots, roles), departing = map(list, guesses), set()
    sizes = [len(use.predicate.arguments) for use in corpus.uses]
    starts = list(accumulate(sizes, initial=0))
    for number, labels in given.items():
        own = slice(starts[number], starts[number + 1])
        guessed = (tuple([label for label, _ in found[own]]) for found in (slots, roles))
        if (chosen[number], *guessed) != labels or is_close[number]:
            departing.add(number)
            slots[own] = map(_overrule, slots[own], labels.slots)
            roles[own] = map(_overrule, roles[own], labels.roles)
    names = [frames.get(number, frame) for number, frame in enumerate(chosen)]
    is_framed = np.array(names, object).astype(bool)
    sure = np.where(is_framed, rating.confidences.astype(float).round(3), 0.0)
    of_slots, of_roles = (np.array([chance for _, chance in found], float) for found in (slots, roles))
    uses: dict[str, Sequence[Any]] = {
        **dict.fromkeys(USE_LABELS, [None] * len(names)),
        "frame": names,
        "induced": [True] * len(names),
        "confidence": sure.tolist(),
        "rival": np.where(is_framed, rating.rivals, np.array(None)).tolist(),
    }
    arguments = {
        "slot": [slot for slot, _ in slots],
        "role": [role for role, _ in roles],
        "slot_confidence": (of_slots * sure.repeat(sizes)).round(3).tolist(),
        "role_confidence": of_roles.round(3).tolist(),
    }
    return Guessed(uses, arguments, departing)


def keep_labels(contents: Contents, annotated: Corpus, extractor: Extractor) -> tuple[Contents, Corpus]:
    """The contents with the exceptions that give a text its present labels, and the text with confidences."""
    labels = [UseLabels.of(use.predicate) for use in annotated.uses]
    rules = make_rules(contents, extractor, annotated.language)
    guessed = guess_labels(rules, annotated, extractor, dict(enumerate(labels)))
    exceptions = add_exceptions(contents.exceptions, annotated, labels, guessed.departing)
    return replace(contents, exceptions=exceptions), guessed.label(annotated)


def guess_corpus(
    edition: Edition, corpus: Corpus, extractor: Extractor, frames: Mapping[int, str | None] | None = None
) -> Corpus:
    """The corpus as the lexicon labels it before its corrections."""
    return _guess(edition, corpus, extractor, frames).label(corpus)


def guess_part(edition: Edition, part: Part, extractor: Extractor) -> Part:
    """The same for a part, whose lemmas are restored too."""
    uses, arguments, _ = _guess(edition, corpus := restore_lemmas(to_corpus(part), edition), extractor)
    return put_labels(part, {**uses, "lemma": corpus.lemmas}, arguments)


def _guess(
    edition: Edition, corpus: Corpus, extractor: Extractor, frames: Mapping[int, str | None] | None = None
) -> Guessed:
    rules = find_rules(edition, extractor, corpus.language)
    contents = edition.contents
    given = find_earlier(contents.earlier, corpus) | find_exceptions(contents.exceptions, corpus)
    return guess_labels(rules, corpus, extractor, given, frames)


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
