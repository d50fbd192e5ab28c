"""What the dictionary makes of a corpus's uses. docs/methods.md gives the reasons."""

from __future__ import annotations

import zlib
from typing import NamedTuple

import numpy as np

from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features.rows import Numbers, Vectors, mean_by_number
from frameind.induction.known.dictionary import shipped_dictionary
from frameind.induction.known.vectors import request_predicates
from frameind.induction.known.words import Words

MOST_READ = 16
"""Of one word's uses. More would cost time, and say little more."""
UNREAD = -1


class Meanings(NamedTuple):
    """Each field has a row for each use, of zeros if the dictionary has nothing to say."""

    chances: Vectors
    """Of the word's frames and last of none of them, in the columns of ``score_frames``."""
    vectors: Vectors
    senses: Vectors
    """The mean vector of the word's senses, weighted by their chances."""
    rolesets: Numbers
    """The likeliest one."""

    def place(self, uses: Numbers, groups: Numbers) -> Vectors:
        """A unit vector for each group of the uses. Those of one frame are near."""
        means = (mean_by_number(rows[uses], groups) for rows in (self.vectors, self.senses))
        return shipped_dictionary().place(*means)


def choose_stand_ins(corpus: Corpus, words: Words, vectors: Vectors) -> Numbers:
    """For each use, the one that is read for it: the nearest in a sample of its word's, in any order."""
    targets, stand_ins = request_predicates(corpus).targets, np.empty_like(words.of_use)
    for uses in members_of(words.of_use):
        distinct = {targets[use]: use for use in uses.tolist()}
        sample = sorted(distinct, key=lambda t: (zlib.crc32(t.text.encode(errors="replace")), t[:3]))
        read = np.array([distinct[target] for target in sample[:MOST_READ]])
        stand_ins[uses] = read[(vectors[uses] @ vectors[read].T).argmax(axis=1)]
    return stand_ins


def read_meanings(
    corpus: Corpus, words: Words, stand_ins: Numbers, extractor: Extractor, pooled: bool
) -> Meanings:
    """``pooled`` lets the uses of a word lean to each other's senses."""
    dictionary, read = shipped_dictionary(), np.unique(stand_ins[stand_ins != UNREAD])
    targets = request_predicates(corpus).targets
    vectors = dictionary.read_uses([targets[use] for use in read], extractor)
    vectors = np.pad(vectors, ((0, 1), (0, 0)))
    chances = np.zeros((len(vectors), 1 + max(map(len, words.units), default=0)), np.float32)
    senses, rolesets = vectors.copy(), np.zeros(len(vectors), np.intp)
    for rows in members_of(words.of_use[read]):
        word = words.of_use[read[rows[0]]]
        if verb := dictionary.look_up(words.distinct[word]):
            weights = verb.weigh_senses(vectors[rows], pooled)
            senses[rows], rolesets[rows] = weights @ verb.vectors, (weights * verb.is_roleset).argmax(axis=1)
            frames = [unit.frame for unit in words.units[word]]
            if frames and set(frames) <= set(verb.frames):
                chances[rows[:, None], [*range(len(frames)), -1]] = verb.weigh_frames(weights, frames)
    own = np.where(stand_ins == UNREAD, len(read), np.searchsorted(read, stand_ins))
    return Meanings(chances[own], vectors[own], senses[own], rolesets[own])
