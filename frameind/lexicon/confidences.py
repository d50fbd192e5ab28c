"""How sure a run is of each use's frame, and which frame came second."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from frameind.corpus import Corpus, Predicate
from frameind.encoders import Extractor
from frameind.lexicon.contents import Contents

TEMPERATURE = 0.1
_KEYS = ("confidence", "rival")


def rate_uses(
    annotated: Corpus, contents: Contents, extractor: Extractor
) -> tuple[Sequence[float], Sequence[str | None]]:
    """For a method that has no confidences of its own: each use's, and its rival, by the senses' prototypes.

    A confidence is the own frame's share in a softmax over the frames, each with its nearest sense.
    """
    senses = sorted((sense for sense in contents.senses if sense.frame), key=lambda sense: sense.frame or "")
    names, starts = np.unique(np.array([sense.frame for sense in senses], object), return_index=True)
    numbers = {name: number for number, name in enumerate(names)}
    own = np.array([numbers.get(use.predicate.frame, -1) for use in annotated.uses], np.intp)
    confidences, rivals = (own >= 0).astype(float), np.full(len(own), None)
    if len(names) > 1:
        vectors = contents.prototypes.of_senses(senses)
        for positions, placed in contents.prototypes.place_uses(annotated, extractor):
            shares = softmax(np.maximum.reduceat(placed @ vectors.T, starts, axis=1) / TEMPERATURE, axis=1)
            chosen = np.arange(len(shares)), own[positions]
            confidences[positions] *= shares[chosen]
            shares[chosen] = -1
            rivals[positions] = names[shares.argmax(axis=1)]
    return confidences.tolist(), rivals.tolist()


def attach_confidences(
    annotated: Corpus, confidences: Iterable[float], rivals: Iterable[str | None]
) -> Corpus:
    """The corpus with the keys ``confidence`` and ``rival`` on each predicate that has a frame.

    Keys of those names that came with the input stay as they are.
    """

    def attach(predicate: Predicate, confidence: float, rival: str | None) -> Predicate:
        keys = make_confidence_keys(confidence, rival)
        return replace(predicate, extra={**keys, **(predicate.extra or {})}) if predicate.frame else predicate

    predicates = (use.predicate for use in annotated.uses)
    return annotated.with_predicates(map(attach, predicates, confidences, rivals))


class Rating(NamedTuple):
    frame: str | None
    keys: Mapping[str, Any]


def list_ratings(annotated: Corpus) -> list[Rating]:
    predicates = (use.predicate for use in annotated.uses)
    return [Rating(p.frame, {k: v for k, v in (p.extra or {}).items() if k in _KEYS}) for p in predicates]


def restore_ratings(labelled: Corpus, ratings: Iterable[Rating | None]) -> Corpus:
    """A use that went into a prototype would seem sure of itself, so it keeps what induction found of it."""

    def restore(predicate: Predicate, rating: Rating | None) -> Predicate:
        if rating is None or rating.frame != predicate.frame:
            return predicate
        rest = {key: value for key, value in (predicate.extra or {}).items() if key not in _KEYS}
        return replace(predicate, extra={**rest, **rating.keys})

    return labelled.with_predicates(map(restore, (use.predicate for use in labelled.uses), ratings))


def make_confidence_keys(confidence: float, rival: str | None) -> dict[str, float | str]:
    return {"confidence": round(float(confidence), 3), **({"rival": rival} if rival else {})}
