"""Giving a new argument the slot and the role that arguments like it have in the lexicon."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator

from frameind.corpus import Realisation
from frameind.lexicon.senses import Sense

Guess = tuple[str | None, float]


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
                label, way = getattr(valence, kind), valence.way
                if label is None or (sense.frame is None and not self._across_frames):
                    continue
                self._parsed |= bool(way.relation)
                for form in {way, way._replace(relation="", circumstance="", passive=False)}:
                    for context in self._contexts(sense.frame, sense.verb, form):
                        self._counts[context][label] += valence.uses
                    for word, uses in valence.fillers.items():
                        self._counts[sense.frame, form.signature, None, word][label] += uses

    def __call__(self, frame: str | None, verb: str, way: Realisation, filler: str) -> Guess:
        """The likeliest label and its probability; None if no argument was expressed like this one."""
        if not self._parsed:
            way = way._replace(relation="", circumstance="", passive=False)
        lexical = (frame, way.signature, None, filler)
        key = (frame, verb, way, filler if lexical in self._counts else None)
        if key not in self._guesses:
            self._guesses[key] = self._guess([*self._contexts(frame, verb, way), lexical])
        return self._guesses[key]

    def _contexts(self, frame: str | None, verb: str, way: Realisation) -> Iterator[Hashable]:
        if self._across_frames:
            yield way.signature
        if way.relation:
            yield frame, way.relation, way.circumstance or way.marker, ...
        yield frame, way.signature
        yield frame, way.signature, verb
        yield frame, way, verb, ...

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
