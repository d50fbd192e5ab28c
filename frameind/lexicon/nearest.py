"""The rules of a lexicon without known frames: a use goes to its verb's nearest sense, or that of any."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features.rows import Numbers, Vectors, normalise, sum_groups
from frameind.lexicon.arguments import ArgumentModel
from frameind.lexicon.confidences import Rating, Rivals
from frameind.lexicon.contents import Contents
from frameind.lexicon.rules import Guesses, Proposal, find_close_calls
from frameind.parsing.nouns.model import find_verb

SCALE = 10.0
"""Of the cosines in the softmax over frames."""
_NEW = -1
_VERBS_AT_ONCE = 512


class Limits(NamedTuple):
    """The least cosines at which a new verb fits a sense, chosen with benchmarks/applying.py --tune."""

    new_verb: float = 0.45
    lasting_verb: float = 0.55
    """For a new verb's mean in growing, where a wrong join lasts and what is left over founds a frame."""


LIMITS = Limits()


class NearestRules:
    def __init__(self, contents: Contents, extractor: Extractor) -> None:
        senses, self._prototypes = contents.fitted or contents.senses, contents.prototypes
        self._vectors = self._prototypes.of_senses(senses, extractor)
        self._frames = np.array([sense.frame for sense in senses], object)
        self._verbs = {verb: number for number, verb in enumerate(dict.fromkeys(s.verb for s in senses))}
        self._verb_of_senses = np.array([self._verbs[sense.verb] for sense in senses])
        self._rivals = Rivals(self._frames.tolist(), SCALE)
        self._slots, self._roles = ArgumentModel(senses, "slot"), ArgumentModel(senses, "role")

    def guess(self, corpus: Corpus, extractor: Extractor, given: Mapping[int, str | None]) -> Guesses:
        verbs = self._number_verbs(corpus)
        chosen, frames, rivals = (np.full(len(verbs), None) for _ in range(3))
        rating, is_close = Rating(np.zeros(len(verbs), np.float32), rivals), np.zeros(len(verbs), bool)
        for uses, placed in self._prototypes.place_uses(corpus, extractor):
            cosines = placed @ self._vectors.T
            chosen[uses], is_close[uses] = self._choose_frames(cosines, verbs[uses], LIMITS.new_verb)
            frames[uses] = own = [given.get(use, chosen[use]) for use in uses.tolist()]
            rating.put(uses, self._rivals.rate(cosines, own))
        slots, roles = (model.guess_all(corpus, frames.tolist()) for model in (self._slots, self._roles))
        return Guesses(chosen.tolist(), is_close, rating, slots, roles)

    def propose(self, corpus: Corpus, extractor: Extractor) -> Proposal:
        """All the uses of a new verb are judged together."""
        verbs = self._number_verbs(corpus)
        frames, new = np.full(len(verbs), None), np.flatnonzero(verbs == _NEW)
        lemmas, of_new = np.unique(np.array(corpus.lemmas, object)[new], return_inverse=True)
        numbers = np.full(len(verbs), len(lemmas))
        numbers[new], totals = of_new, np.zeros((len(lemmas) + 1, self._vectors.shape[1]), np.float32)
        for uses, placed in self._prototypes.place_uses(corpus, extractor):
            frames[uses], _ = self._choose_frames(placed @ self._vectors.T, verbs[uses], LIMITS.lasting_verb)
            present, sums = sum_groups(placed, numbers[uses])
            totals[present] += sums
        means, found = normalise(totals[:-1]), np.full(len(lemmas), None)
        for start in range(0, len(lemmas), _VERBS_AT_ONCE):
            cosines = means[(some := slice(start, start + _VERBS_AT_ONCE))] @ self._vectors.T
            found[some], _ = self._choose_frames(cosines, np.array([_NEW]), LIMITS.lasting_verb)
        if len(left := np.flatnonzero(~found.astype(bool))):
            found[left] = _cluster_verbs(means[left])
        frames[new] = found[of_new]
        return Proposal(frames.tolist(), {})

    def _choose_frames(self, cosines: Vectors, verbs: Numbers, limit: float) -> tuple[np.ndarray, np.ndarray]:
        """Each row's frame, and whether that was a close call. Only a new verb may fit none."""
        allowed = (verbs[:, None] == self._verb_of_senses) | (verbs[:, None] == _NEW)
        own = np.where(allowed, cosines, -np.inf)
        frames = self._frames[own.argmax(axis=1)]
        frames[(verbs == _NEW) & (own.max(axis=1) < limit)] = None
        return frames, find_close_calls(SCALE * own)

    def _number_verbs(self, corpus: Corpus) -> Numbers:
        """A new English noun counts as its verb."""

        def number(lemma: str, pos: str) -> int:
            stands_in = lemma not in self._verbs and corpus.language == "en" and pos == "NOUN"
            return self._verbs.get(find_verb(lemma) if stands_in else lemma, _NEW)

        return np.array([number(predicate.lemma, predicate.pos) for _, _, predicate in corpus.uses])


def _cluster_verbs(means: Vectors) -> list[Hashable]:
    """Verbs that fit no sense share a frame if they would have fitted each other."""
    from frameind.induction.known.grouping import cut_tree  # It imports the clusterers.

    return list(cut_tree(means, 1 - LIMITS.lasting_verb)[0].tolist())
