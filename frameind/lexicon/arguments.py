"""Giving a new argument the slot and the role that arguments like it have in the lexicon."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from frameind.corpus import Realisation
from frameind.lexicon.proposals import Guess
from frameind.lexicon.senses import Sense

FILLERS_HEEDED = 12
"""Of each valence, the commonest."""
_GUESSES_KEPT = 40_000
_COUNTED: dict[str, tuple[Iterable[Sense], dict[Hashable, Counter[str]], bool, dict[Hashable, Guess]]] = {}
"""The last counts of each kind. Every part of a large text is labelled by the same senses."""


class ArgumentModel:
    """Counts of labels in ever narrower contexts, each smoothed by the one before (Witten and Bell, 1991).

    It never sees how the labels were induced, so it stands in for any method.
    """

    def __init__(self, senses: Iterable[Sense], kind: str) -> None:
        """``kind`` is ``slot``, which counts only within its frame, or ``role``."""
        self._across_frames = kind == "role"
        if kind in _COUNTED and _COUNTED[kind][0] is senses:
            _, self._counts, self._parsed, self._guesses = _COUNTED[kind]
        else:
            self._count(senses, kind)
            _COUNTED[kind] = senses, self._counts, self._parsed, self._guesses
        if len(self._guesses) > _GUESSES_KEPT:
            self._guesses.clear()

    def _count(self, senses: Iterable[Sense], kind: str) -> None:
        self._counts, self._parsed, self._guesses = defaultdict(Counter), False, {}
        for sense in senses:
            for valence in sense.valences:
                label, realisation = getattr(valence, kind), valence.realisation
                if label is None or (sense.frame is None and not self._across_frames):
                    continue
                self._parsed |= bool(realisation.relation)
                for form in {realisation, realisation._replace(relation="", circumstance="", passive=False)}:
                    for context in self._contexts(sense.frame, sense.verb, form):
                        self._counts[context][label] += valence.uses
                    for word, uses in islice(valence.fillers.items(), FILLERS_HEEDED):
                        self._counts[sense.frame, form.signature, None, word][label] += uses

    def __call__(self, frame: str | None, verb: str, realisation: Realisation, filler: str) -> Guess:
        """The likeliest label and its probability; None if no argument was expressed like this one."""
        if not self._parsed:
            realisation = realisation._replace(relation="", circumstance="", passive=False)
        lexical = (frame, realisation.signature, None, filler)
        key = (frame, verb, realisation, filler if lexical in self._counts else None)
        if key not in self._guesses:
            self._guesses[key] = self._guess([*self._contexts(frame, verb, realisation), lexical])
        return self._guesses[key]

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
