"""How sure a run is of each use's frame, and which frame came second."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import softmax

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.lexicon.contents import Contents

TEMPERATURE = 0.1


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
    """The corpus with a ``confidence`` and a ``rival`` on each predicate that has a frame."""
    return annotated.with_predicates(
        replace(p, confidence=round(float(confidence), 3), rival=rival) if p.frame else p
        for (_, _, p), confidence, rival in zip(annotated.uses, confidences, rivals, strict=False)
    )
