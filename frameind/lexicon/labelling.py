"""Labelling new text: a use goes to the nearest sense of its verb, and a new verb to the nearest of any."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from frameind.corpus import Corpus, Predicate, Sentence, Use
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.lexicon.arguments import ArgumentModel
from frameind.lexicon.prototypes import Vectors, request_of, states, unit
from frameind.lexicon.senses import Sense, tidy
from frameind.lexicon.store import Contents


class Thresholds(NamedTuple):
    """The least cosine at which a use fits a sense. Chosen with benchmarks/applying.py --split dev --tune.

    There, 0.5 for a new verb scores 0.1 F1 more than 0.45, but gives a frame to a third fewer of their uses.
    """

    known_verb: float = 0.1
    new_verb: float = 0.45


_TUNED = Thresholds()
_VERBS_AT_ONCE = 512
_SLOPE = 8.0
_TEMPERATURE = 0.05
_SAME_ENCODER = 0.3
"""A sense's own example scores far above this, and about 0 when another model encodes it."""


def label(corpus: Corpus, contents: Contents, extractor: Extractor, fits: Thresholds = _TUNED) -> Corpus:
    """The corpus with the lexicon's labels, and their confidences among the keys that pass through."""
    slots, roles = ArgumentModel(contents.senses, "slot"), ArgumentModel(contents.senses, "role")
    choices = iter(_choose_frames(corpus, contents, extractor, fits) if corpus.uses else ())

    def labelled(predicate: Predicate) -> Predicate:
        frame, confidence = next(choices)
        arguments = []
        for argument in predicate.arguments:
            seen = frame, predicate.lemma, argument.realisation, argument.filler
            (slot, of_slot), (role, of_role) = slots(*seen), roles(*seen)
            sure = {"slot_confidence": round(of_slot * confidence, 3), "role_confidence": round(of_role, 3)}
            arguments.append(argument.labelled(slot, role, {**(argument.extra or {}), **sure}))
        extra = {**(predicate.extra or {}), "confidence": round(confidence, 3)}
        return replace(predicate, frame=frame, arguments=tuple(arguments), induced=True, extra=extra)

    sentences = [
        replace(s, predicates=tuple(labelled(p) for p in s.predicates or ())) for s in corpus.sentences
    ]
    return Corpus(sentences, corpus.language)


def _choose_frames(
    corpus: Corpus, contents: Contents, extractor: Extractor, fits: Thresholds
) -> list[tuple[str | None, float]]:
    senses, space = contents.senses, contents.space
    if extractor.identity != contents.origin.identity:
        _check_encoder(contents, extractor)
    prototypes = space.prototypes[[sense.row for sense in senses]]
    if pins := [number for number, sense in enumerate(senses) if sense.pinned]:
        prototypes[pins] = _place_examples([senses[number] for number in pins], contents, extractor)
    frames = np.unique([sense.frame or "" for sense in senses], return_inverse=True)[1]
    of_verb: dict[str, list[int]] = defaultdict(list)
    for number, sense in enumerate(senses):
        of_verb[sense.verb].append(number)

    chosen, confidences = np.empty(len(corpus.uses), np.intp), np.empty(len(corpus.uses))
    new_verbs: dict[str, tuple[Vectors, list[int]]] = {}
    for positions, rows in states(request_of(corpus), extractor):
        placed = space.place(rows)
        groups: dict[str, list[int]] = defaultdict(list)
        for index, position in enumerate(positions.tolist()):
            groups[corpus.lemmas[position]].append(index)
        for verb, indexes in groups.items():
            if verb in of_verb:
                rivals = np.array(of_verb[verb])
                best, sure = _nearest(placed[indexes] @ prototypes[rivals].T, frames[rivals], fits.known_verb)
                chosen[positions[indexes]], confidences[positions[indexes]] = rivals[best], sure
            else:
                total, uses = new_verbs.setdefault(verb, (np.zeros_like(space.centre), []))
                total += placed[indexes].sum(axis=0)
                uses += positions[indexes].tolist()
    # One use says too little of a verb that the lexicon lacks, so all of its uses are judged together.
    pooled = list(new_verbs.values())
    for start in range(0, len(pooled), _VERBS_AT_ONCE):
        totals, members = zip(*pooled[start : start + _VERBS_AT_ONCE], strict=True)
        best, sure = _nearest(unit(np.array(totals)) @ prototypes.T, frames, fits.new_verb)
        for uses, number, confidence in zip(members, best, sure, strict=True):
            chosen[uses], confidences[uses] = number, confidence

    pinned = {(senses[number].verb, tidy(senses[number].examples[0].text)): number for number in pins}

    def choice(use: Use, number: int, confidence: float) -> tuple[str | None, float]:
        if pinned and (key := (use.predicate.lemma, tidy(use.sentence.text))) in pinned:
            number, confidence = pinned[key], 1.0
        frame = senses[number].frame
        return (frame, confidence) if frame is not None and confidence else (None, 0.0)

    return list(map(choice, corpus.uses, chosen.tolist(), confidences.tolist()))


def _nearest(
    similarities: Vectors, frames: NDArray[np.intp], fits: float
) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
    """Each row's best column, and a confidence: how well it fits, times its frame's share of the row."""
    best, closeness = similarities.argmax(axis=1), similarities.max(axis=1)
    share = softmax(similarities / _TEMPERATURE, axis=1).sum(axis=1, where=frames == frames[best, None])
    return best, np.where(closeness < fits, 0.0, np.minimum(share, 1) * expit(_SLOPE * (closeness - fits)))


def _place_examples(senses: Sequence[Sense], contents: Contents, extractor: Extractor) -> Vectors:
    examples = [sense.examples[0] for sense in senses]
    corpus = Corpus([Sentence(e.text, predicates=(Predicate(e.spans, e.verb),)) for e in examples])
    placed = np.zeros((len(senses), len(contents.space.centre)), np.float32)
    for positions, rows in states(request_of(corpus), extractor):
        if rows.shape[1] == placed.shape[1]:
            placed[positions] = contents.space.place(rows)
    return placed


def _check_encoder(contents: Contents, extractor: Extractor) -> None:
    """A model may have been moved or renamed, so it is judged by what it makes of the lexicon's examples."""
    senses = [sense for sense in contents.senses if sense.examples and not sense.pinned][-16:]
    prototypes = contents.space.prototypes[[sense.row for sense in senses]]
    if (
        senses
        and (_place_examples(senses, contents, extractor) * prototypes).sum(axis=1).mean() < _SAME_ENCODER
    ):
        raise InputError(
            f"This lexicon was made with the encoder {contents.origin.encoder.get('name')}, "
            "and the one at hand gives other vectors."
        )
