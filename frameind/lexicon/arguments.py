"""Giving a new argument the slot and the role that arguments like it have in the lexicon."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from frameind.corpus import Corpus, Realisation
from frameind.lexicon.senses import Sense

Guess = tuple[str | None, float]
"""A label, or None, and a confidence from 0 to 1."""

FILLERS_HEEDED = 12
"""Of each valence, the commonest."""
_GUESSES_KEPT = 200_000


def strip_sense(sense: Sense) -> Sense:
    """With only what labelling reads."""
    valences = (v._replace(fillers=dict(islice(v.fillers.items(), FILLERS_HEEDED))) for v in sense.valences)
    return replace(sense, examples=(), valences=tuple(valences), substitutes={})


@lru_cache(maxsize=1 << 14)
def _reduce(realisation: Realisation, is_parsed: bool) -> tuple[Realisation, Hashable]:
    """What can be seen of it with a parse or without one, and the signature of that."""
    form = realisation if is_parsed else realisation._replace(relation="", circumstance="", passive=False)
    return form, form.signature


class ArgumentModel:
    """Counts of labels in ever narrower contexts, each smoothed by the one before (Witten and Bell, 1991).

    It never sees how the labels were induced, so it stands in for any method.
    """

    def __init__(self, senses: Iterable[Sense], kind: str) -> None:
        """``kind`` is ``slot``, which counts only within its frame, or ``role``."""
        self._across_frames = kind == "role"
        self._counts: dict[Hashable, Counter[str]] = defaultdict(Counter)
        self._guesses: dict[Hashable, Guess] = {}
        self._parsed = False
        for sense in senses:
            for valence in sense.valences:
                label, realisation = getattr(valence, kind), valence.realisation
                if label is None or (sense.frame is None and not self._across_frames):
                    continue
                self._parsed |= bool(realisation.relation)
                for form, signature in {_reduce(realisation, True), _reduce(realisation, False)}:
                    for context in self._contexts(sense.frame, sense.verb, form):
                        self._counts[context][label] += valence.uses
                    for word, uses in islice(valence.fillers.items(), FILLERS_HEEDED):
                        self._counts[sense.frame, signature, None, word][label] += uses

    def guess_all(self, corpus: Corpus, frames: Sequence[str | None]) -> list[Guess]:
        """For each filler. ``frames`` has each use's."""
        if len(self._guesses) > _GUESSES_KEPT:
            self._guesses = {}
        return [
            self(frames[owner], use.predicate.lemma, argument.realisation, argument.filler)
            for owner, use, argument in corpus.fillers
        ]

    def __call__(self, frame: str | None, verb: str, realisation: Realisation, filler: str) -> Guess:
        """The likeliest label and its probability; None if no argument was expressed like this one."""
        realisation, signature = _reduce(realisation, self._parsed)
        lexical = (frame, signature, None, filler)
        key = (frame, verb, realisation, filler if lexical in self._counts else None)
        if (guess := self._guesses.get(key)) is None:
            guess = self._guesses[key] = self._guess([*self._contexts(frame, verb, realisation), lexical])
        return guess

    def _contexts(self, frame: str | None, verb: str, realisation: Realisation) -> Iterator[Hashable]:
        if self._across_frames:
            yield realisation.signature
        if realisation.relation:
            yield frame, realisation.relation, realisation.circumstance or realisation.marker, ...
        yield frame, realisation.signature
        yield frame, realisation.signature, verb
        yield frame, realisation, verb, ...

    def _guess(self, contexts: Iterable[Hashable]) -> Guess:
        chances: dict[str, float] = {}
        for counts in filter(None, map(self._counts.get, contexts)):
            total = counts.total() + len(counts)
            chances = {
                label: (counts[label] + len(counts) * chances.get(label, 0.0)) / total
                for label in {*chances, *counts}
            }
        if not chances:
            return None, 0.0
        label = max(sorted(chances), key=chances.__getitem__)
        return label, chances[label]
