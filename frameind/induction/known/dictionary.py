"""What ``train.py task=dictionary`` makes: English verbs' senses, and how FrameNet's frames cover them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from frameind.encoders import Extractor, Request, Target, Transformer
from frameind.encoders.tuned import STEP_SIZES, Tuned, unpack
from frameind.features.passages import trim
from frameind.features.rows import Numbers, Vectors, normalise
from frameind.induction.known.vectors import MEAN
from frameind.induction.known.words import Word
from frameind.storage.models import SHIPPED, load_model, save_model

WINDOW = 7
"""The words on each side of a verb that the encoder reads."""
SCALE = 12.0
"""Of the cosines in the softmax over senses."""
ROLESETS = 0.3
"""PropBank's share of a verb's chances, beside WordNet's."""
ALONE = 0.01
"""What is left of that share for a book with a single sense of the verb, which says nothing about a use."""
# So many imagined uses hold a sense's share in a corpus near its usual one.
CAUTION, ROUNDS = 3.0, 10


class Verb(NamedTuple):
    rows: Numbers
    """Of its senses, among the dictionary's."""
    is_roleset: np.ndarray
    vectors: Vectors
    priors: Vectors
    """Each sense's share of the verb's uses, among the synsets or among the rolesets."""
    frames: Sequence[str]
    links: Vectors
    """The log-odds (senses, frames) that a sense is that frame's, and not one that FrameNet lacks."""

    def weigh_senses(self, uses: Vectors, pooled: bool = False) -> Vectors:
        """The chances (uses, senses). ``pooled`` uses lean to each other's senses (Saerens et al., 2002)."""
        scores, shares = SCALE * uses @ self.vectors.T, self.priors
        chances = np.zeros_like(scores)
        for _ in range(ROUNDS if pooled else 1):
            for book in filter(np.any, (self.is_roleset, ~self.is_roleset)):
                chances[:, book] = softmax(scores[:, book] + np.log(shares[book]), axis=1)
            shares = chances.sum(axis=0) + np.float32(CAUTION) * self.priors
        is_alone = np.bincount(self.is_roleset)[self.is_roleset.astype(int)] == 1
        chances *= np.where(self.is_roleset, ROLESETS, 1 - ROLESETS) * np.where(is_alone, ALONE, 1)
        return np.asarray(chances / chances.sum(axis=1, keepdims=True))

    def weigh_frames(self, senses: Vectors, frames: Sequence[str]) -> Vectors:
        """From the chances of senses, those of some of its frames, and in the last column of none of them."""
        links = self.links[:, [self.frames.index(frame) for frame in frames]]
        return np.asarray(senses @ softmax(np.pad(links, ((0, 0), (0, 1))), axis=1))


@dataclass(frozen=True, eq=False)
class Dictionary(Tuned):
    """docs/training.md lists its arrays."""

    verbs: Sequence[str]
    """A line for each: the verb, its number of senses, and its frames."""
    frames: Sequence[str]
    """Those that have verbs, each with a row of the array ``frames``."""
    synsets: int
    """So many senses come before the rolesets."""

    @classmethod
    def read(cls, folder: Path) -> Dictionary:
        settings, arrays = load_model(folder, "dictionary")
        base = Transformer(settings.pop("base"), settings.pop("revision"))
        return cls(base, arrays, **settings)

    def save(self, folder: Path) -> None:
        settings = {"base": self.base.name, "revision": self.base.revision, "synsets": self.synsets}
        save_model(folder, "dictionary", settings | {"frames": self.frames, "verbs": self.verbs}, self.arrays)

    def read_uses(self, targets: Sequence[Target], extractor: Extractor) -> Vectors:
        """Unit vectors, each near those of its likely senses."""
        request, projection = Request(MEAN, [trim(target, WINDOW) for target in targets]), self.arrays["uses"]
        states = extractor.using(self).rows(request).reshape(-1, len(projection))
        return normalise(np.asarray(states @ projection, np.float32))

    def look_up(self, word: Word) -> Verb | None:
        """A noun has its verb's senses, and a verb with an unlisted particle those of the bare verb."""
        lemma = word.verb.lemma.lower()
        spellings = (word.idiom if word.pos == "VERB" else "", lemma, lemma.partition(" ")[0])
        if not (found := next(filter(None, map(self._places.get, spellings)), None)):
            return None
        senses, first_link, frames = found
        rows = self.arrays["rows"][senses].astype(np.intp)
        links = self.arrays["links"][first_link : first_link + len(rows) * len(frames)]
        return Verb(
            rows,
            rows >= self.synsets,
            normalise(unpack(self.arrays["senses"][rows], self.arrays["senses" + STEP_SIZES][rows])),
            self.arrays["priors"][senses].astype(np.float32),
            frames,
            links.reshape(len(rows), len(frames)).astype(np.float32),
        )

    def place(self, uses: Vectors, senses: Vectors) -> Vectors:
        """From mean vectors of uses and of their senses, unit vectors that are near if they share a frame."""
        return normalise(np.hstack([normalise(uses), senses]) @ self.arrays["metric"])

    def place_frames(self, frames: Sequence[str]) -> Vectors:
        """The place of each one's verbs, or zeros if it has none."""
        rows = {frame: row for row, frame in enumerate(self.frames)}
        places = np.pad(self.arrays["frames"].astype(np.float32), ((0, 1), (0, 0)))
        return places[[rows.get(frame, -1) for frame in frames]]

    @cached_property
    def _places(self) -> Mapping[str, tuple[slice, int, list[str]]]:
        """For each verb, its part of the arrays ``rows`` and ``priors``, its first link, and its frames."""
        places, sense, link = {}, 0, 0
        for verb, count, *frames in (line.split("|") for line in self.verbs):
            places[verb] = slice(sense, sense := sense + int(count)), link, frames
            link += int(count) * len(frames)
        return places


@cache
def shipped_dictionary() -> Dictionary:
    return Dictionary.read(SHIPPED / "dictionary")
