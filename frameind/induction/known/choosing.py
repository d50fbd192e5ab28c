"""Chooses for each use one of the frames that FrameNet lists for its word, or none. See docs/methods.md."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.special import softmax

from frameind.clustering.arrays import members_of
from frameind.features.rows import Numbers, Vectors, sum_by_number
from frameind.induction.known.inventory import Unit
from frameind.induction.known.model import KnownModel

UNLISTED = -1
ROUNDS = 8
_LEAST_CHANCE = np.float32(0.01)
_USES_AT_ONCE = 1024


@dataclass(frozen=True)
class Weights:
    """Of a log-linear model over a word's units."""

    cosine: float = 16.0
    exemplars: float = 0.1
    no_exemplars: float = 0.3
    """FrameNet made such units for senses that it met in running text."""
    running: float = 0.8
    running_cosine: float = 4.0
    usual_running_cosine: float = 0.75
    unlisted: float = -1.0
    """For a sense that FrameNet lacks, to which the cosine of the best other frame adds as follows."""
    other_cosine: float = 15.0
    dictionary: float = 0.7
    """Of the log of the dictionary's chance of a frame."""
    new: float = 3.0
    """For a sense that FrameNet lacks, to which the dictionary's log-odds of one are added."""
    word: float = 2.0
    document: float = 0.5
    frame: float = 1.0
    """This and the two above weigh the log of the frame's other uses in the corpus."""


WEIGHTS = Weights()


def count_units(
    units: Sequence[Sequence[Unit]], seen: Sequence[Mapping[str | None, int]], width: int
) -> Vectors:
    """How often each word was ``seen`` in its frames or in None, in the columns of ``score_frames``."""
    counts = np.zeros((len(units), width), np.float32)
    for word, frames in enumerate(seen):
        counts[word, : len(units[word])] = [frames.get(unit.frame, 0) for unit in units[word]]
        counts[word, -1] = frames.get(None, 0)
    return counts


def score_frames(
    vectors: Vectors,
    words: Numbers,
    units: Sequence[Sequence[Unit]],
    model: KnownModel,
    chances: Vectors | None = None,
) -> tuple[Numbers, Vectors]:
    """Each word's frames, and each vector's scores for them. The last column is for an unlisted sense.

    ``words`` has each vector's index in ``units``, and ``chances`` the dictionary's, or a row of zeros.
    """
    width = 1 + max(map(len, units), default=0)
    frames = np.full((len(units), width), UNLISTED)
    priors = np.full((len(units), width), -np.inf, np.float32)
    priors[:, -1] = WEIGHTS.unlisted
    for word, own in enumerate(units):
        frames[word, : len(own)] = [model.inventory.numbers[unit.frame] for unit in own]
        priors[word, : len(own)] = [_prior(unit) for unit in own]
    scores = priors[words] + _evidence(vectors, frames[words], model.prototypes)
    for members in members_of(words):
        for column, unit in enumerate(units[words[members[0]]]):
            if unit.running:
                scores[members, column] += _likeness(vectors[members], unit, model)
    if chances is not None:
        is_read = chances.any(axis=1)
        logs = np.log(chances[is_read] + _LEAST_CHANCE)
        best = logs[:, :-1].max(axis=1, keepdims=True, initial=-np.inf)
        scores[is_read, :-1] += WEIGHTS.dictionary * (logs[:, :-1] - best)
        odds = logs[:, -1] - np.log(1 - chances[is_read, -1] + _LEAST_CHANCE)
        scores[is_read, -1] += WEIGHTS.new + odds
    return frames, scores


@lru_cache(maxsize=1 << 14)
def _prior(unit: Unit) -> float:
    counted = WEIGHTS.exemplars * np.log1p(unit.exemplars) + WEIGHTS.running * np.log1p(unit.running)
    return float(counted + WEIGHTS.no_exemplars * (not unit.exemplars))


def _evidence(vectors: Vectors, frames: Numbers, prototypes: Vectors) -> Vectors:
    """Each use's weighted cosine to its word's frames, and in the last column to the best other frame."""
    scores = np.zeros(frames.shape, np.float32)
    for start in range(0, len(vectors), _USES_AT_ONCE):
        part = slice(start, start + _USES_AT_ONCE)
        cosines, (uses, columns) = vectors[part] @ prototypes.T, np.nonzero(frames[part] != UNLISTED)
        listed = uses, frames[part][uses, columns]
        scores[start + uses, columns] = WEIGHTS.cosine * cosines[listed]
        cosines[listed] = -1
        scores[part, -1] = WEIGHTS.other_cosine * cosines.max(axis=1)
    return scores


def _likeness(vectors: Vectors, unit: Unit, model: KnownModel) -> Vectors:
    mean = model.running_vectors[unit]
    cosines = vectors @ mean / np.linalg.norm(mean)
    return np.asarray(WEIGHTS.running_cosine * (cosines - WEIGHTS.usual_running_cosine), np.float32)


def choose_frames(
    scores: Vectors, words: Numbers, documents: Numbers, frames: Numbers, counts: Vectors
) -> Numbers:
    """For each use, a row of the model's prototypes, or ``UNLISTED``. ``counts`` are from other text.

    A use leans to the frames of its word's other uses, the more so in its own document, and a little to the
    frames that other words have. The estimates are refined in turn.
    """
    if not len(words):
        return words
    in_document = np.unique(words * (documents.max(initial=0) + 1) + documents, return_inverse=True)[1]
    chances = softmax(scores, axis=1)
    for _ in range(ROUNDS):
        of_word = sum_by_number(chances, words) + counts
        of_frame = np.bincount(frames.ravel() + 1, np.sqrt(of_word).ravel())
        of_others = np.where(frames == UNLISTED, 0, of_frame[frames + 1] - np.sqrt(of_word))
        leaning = WEIGHTS.frame * np.log1p(of_others.clip(min=0))[words]
        for weight, total in (
            (WEIGHTS.word, of_word[words]),
            (WEIGHTS.document, sum_by_number(chances, in_document)[in_document]),
        ):
            leaning += weight * np.log1p((total - chances).clip(min=0))
        chances = ((chances + softmax(scores + leaning, axis=1)) / 2).astype(np.float32)
    return frames[words, chances.argmax(axis=1)]
