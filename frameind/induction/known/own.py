"""The user's own frames, which outrank FrameNet's. docs/methods.md explains the rules."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus, Span
from frameind.features.rows import Numbers, Vectors, normalise
from frameind.induction.known.choosing import UNLISTED, score_frames
from frameind.induction.known.model import KnownModel
from frameind.induction.known.words import Word, list_units

# A similarity is a cosine, plus this much if FrameNet would give both the same frame.
SAME_FRAME = 0.25
# The least similarity to a seed of the same word, to a seed of another word, and to any seed at all.
SAME_SENSE, SYNONYM, RELATED = 0.45, 0.7, 0.15
# Among the seeds of one word, what a similarity gains each time that the count grows e-fold.
COUNT = 0.04
# So many imagined repeats keep a small sample from claiming much of the corpus.
CAUTION = 5


class Seed(NamedTuple):
    """One word in one of the user's frames."""

    word: Word
    frame: str
    uses: int
    """0 for a word that came without a sentence, and that so takes all of its uses."""
    vector: Vectors
    induced: bool = False
    """Its frame was made of what FrameNet lacks, so it takes none of FrameNet's uses lightly."""


@dataclass(frozen=True)
class Examples:
    """The user's frames, before an encoder has read them."""

    corpus: Corpus
    """Uses with gold frames. A sentence that is only its word stands for every use of that word."""
    counts: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """For a lemma and a frame, the uses that its examples stand for, if those are more."""
    is_sample: bool = False
    """They were taken from text like the corpus, and so show how much of it their frames cover."""
    induced: Collection[str] = ()
    """The frames whose seeds are ``induced``."""


def collect_seeds(examples: Examples, vectors: Vectors) -> list[Seed]:
    """``vectors`` has a row for each use of the examples."""
    members = defaultdict(list)
    for number, ((_, sentence, predicate), frame) in enumerate(
        zip(examples.corpus.uses, examples.corpus.gold().frames, strict=True)
    ):
        if frame is not None:
            members[Word(predicate.lemma, predicate.pos), frame, sentence.text == predicate.lemma].append(
                number
            )
    return [
        Seed(
            word,
            frame,
            0 if bare else examples.counts.get((word.lemma, frame), len(rows)),
            normalise(vectors[rows].sum(axis=0)),
            frame in examples.induced,
        )
        for (word, frame, bare), rows in members.items()
    ]


def labelled_places(examples: Examples) -> dict[tuple[str, tuple[Span, ...]], str]:
    uses = zip(examples.corpus.uses, examples.corpus.gold().frames, strict=True)
    return {(use.sentence.text, use.predicate.spans): frame for use, frame in uses if frame is not None}


class OwnFrames:
    """Seeds that agree with FrameNet add to its counts. The others depart from it, and draw uses away."""

    def __init__(
        self, seeds: Sequence[Seed], model: KnownModel, listed: bool, sample: Sequence[Seed] = ()
    ) -> None:
        """``listed`` is whether FrameNet lists the language's words. ``sample`` is a part of ``seeds``."""
        self.seeds, self.names, self._listed = seeds, {seed.frame for seed in seeds}, listed
        self.vectors = np.array([seed.vector for seed in seeds], np.float32).reshape(
            -1, model.prototypes.shape[1]
        )
        self._gains = COUNT * np.log([max(seed.uses, 1) for seed in seeds])
        units = [list_units(seed.word, model.inventory) if listed else [] for seed in seeds]
        self._departs = np.array(
            [
                not any(unit.frame == seed.frame for unit in own)
                for seed, own in zip(seeds, units, strict=True)
            ],
            bool,
        )
        each = np.arange(len(seeds))
        frames, scores = score_frames(self.vectors, each, units, model)
        chosen = frames[each, scores.argmax(axis=1)]
        self._framenet = np.where(
            self._departs, chosen, [model.inventory.numbers.get(s.frame, 0) for s in seeds]
        )
        self._framenet[[seed.induced for seed in seeds]] = UNLISTED
        self._is_unlisted = self._departs & np.array(
            [seed.induced or seed.frame in model.inventory.frames for seed in seeds], bool
        )
        self._limits = np.array([SYNONYM if seed.induced else SAME_SENSE for seed in seeds])
        self._is_bare = np.array([not seed.uses for seed in seeds], bool)
        self._frames = np.array([seed.frame for seed in seeds], object)
        self._of_word: dict[Word, list[int]] = defaultdict(list)
        for number, seed in enumerate(seeds):
            self._of_word[seed.word].append(number)
        departing = {
            (seed.word, seed.frame) for seed, departs in zip(seeds, self._departs, strict=True) if departs
        }
        self._sample = [seed for seed in sample if (seed.word, seed.frame) in departing]

    def count_frames(self, word: Word) -> Counter[str | None]:
        """The uses of the word's seeds, and of a noun's verb's. None has those that FrameNet lacks."""
        found: Counter[str | None] = Counter()
        for own in {word._replace(idiom=""), *([word.verb] if self._listed else ())}:
            for number in self._of_word.get(own, ()):
                seed = self.seeds[number]
                found[None if self._is_unlisted[number] else seed.frame] += seed.uses
        return found

    def claim_uses(
        self, words: Sequence[Word], of_use: Numbers, vectors: Vectors, frames: Numbers
    ) -> list[str | None]:
        """For each use of a seed's word, the own frame that takes it. ``frames`` has FrameNet's choices."""
        own = list(map(self._list_seeds, words))
        if not (width := max(map(len, own), default=0)):
            return [None] * len(vectors)
        seeds = np.array([[*rows, *[0] * (width - len(rows))] for rows in own])[of_use]
        cosines = np.full(seeds.shape, -np.inf, np.float32)
        for uses in members_of(of_use):
            if rows := own[of_use[uses[0]]]:
                cosines[uses, : len(rows)] = vectors[uses] @ self.vectors[rows].T
        similarities, is_unlisted = self._add_agreement(cosines, frames, seeds), frames == UNLISTED
        fits = (similarities >= self._limits[seeds]) | is_unlisted[:, None] | self._is_bare[seeds]
        scores = np.where(fits, similarities + self._gains[seeds], -np.inf)
        best = seeds[np.arange(len(seeds)), scores.argmax(axis=1)]
        is_taken = (scores.max(axis=1) > -np.inf) & (self._is_bare[best] | self._departs[best] | is_unlisted)
        return list(np.where(is_taken, self._frames[best], np.array(None)))

    def attract(self, vectors: Vectors, frames: Numbers, sizes: Numbers, claimed: int) -> list[str | None]:
        """For each unclaimed sense, the own frame that it joins. ``claimed`` counts the other uses."""
        if not self._departs.any() or not len(vectors):
            return [None] * len(vectors)
        similarities = self._add_agreement(vectors @ self.vectors.T, frames, np.arange(len(self.seeds)))
        # A word that FrameNet lists stays there, however near its misread neighbour is.
        similarities[np.ix_(frames != UNLISTED, [seed.induced for seed in self.seeds])] = -np.inf
        best = similarities.argmax(axis=1)
        closeness = np.where(self._departs[best], similarities[np.arange(len(best)), best], -np.inf)
        order = np.argsort(-closeness, kind="stable")
        within_share = np.zeros(len(order), bool)
        within_share[order] = np.cumsum(sizes[order]) <= claimed * (self._reach() - 1)
        joins = (closeness >= SYNONYM) | (within_share & (closeness >= RELATED))
        return [self.seeds[row].frame if joined else None for row, joined in zip(best, joins, strict=True)]

    def _list_seeds(self, word: Word) -> Sequence[int]:
        """A noun that has no seed of its own goes where its verb does."""
        own = self._of_word.get(Word(word.lemma, word.pos), ())
        return own or (self._of_word.get(word.verb, ()) if self._listed else ())

    def _add_agreement(self, cosines: Vectors, frames: Numbers, seeds: Numbers) -> Vectors:
        """The similarities. ``seeds`` has each column's, for all rows or for each."""
        same = (frames[:, None] == self._framenet[seeds]) & (frames[:, None] != UNLISTED)
        return cosines + np.float32(SAME_FRAME) * same

    def _reach(self) -> float:
        """How many uses the sample's frames have for each one with a word of the sample (Good, 1953)."""
        words: Counter[Word] = Counter()
        for seed in self._sample:
            words[seed.word] += seed.uses
        repeated = sum(count for count in words.values() if count > 1)
        return (words.total() + CAUTION) / (repeated + CAUTION)
