"""Counting the parts of a large text, and a lexicon that was induced from a sample with the counts of all."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from frameind.corpus import Corpus, Realisation
from frameind.encoders import Extractor
from frameind.features.rows import Vectors
from frameind.induction.notes import FrameNote
from frameind.lexicon.contents import Contents, enter_frames
from frameind.lexicon.edition import Edition
from frameind.lexicon.ids import find_use_ids, make_id
from frameind.lexicon.senses import (
    EXAMPLES_KEPT,
    READABLE_LENGTHS,
    Example,
    Sense,
    SenseKey,
    Valence,
    make_example,
    shorten,
)

_Key = tuple[str, str, str | None]
_Kind = tuple[str | None, str | None, Realisation]
_Rank = tuple[bool, float]


class Tally:
    """The sum of the parts' senses. It holds as many examples however many parts there are."""

    def __init__(self) -> None:
        self.uses: Counter[_Key] = Counter()
        self.fillers: dict[tuple[_Key, _Kind], dict[str, int]] = {}
        self.examples: dict[_Key, list[tuple[_Rank, Example]]] = {}

    @classmethod
    def of(cls, annotated: Corpus, merit: Sequence[float], parts: int, known: Mapping[_Key, int]) -> Tally:
        """One of ``parts``. A sense that the lexicon has ``known`` uses of will have examples in many."""
        tally, ids = cls(), find_use_ids(annotated)
        ranks: dict[_Key, list[tuple[_Rank, int]]] = defaultdict(list)
        for number, (_, sentence, predicate) in enumerate(annotated.uses):
            key = predicate.lemma, predicate.pos, predicate.frame
            is_awkward = len(sentence.text) not in READABLE_LENGTHS or not predicate.arguments
            ranks[key].append(((is_awkward, -round(merit[number], 3)), number))
            for a in predicate.arguments:
                words = tally.fillers.setdefault((key, (a.slot, a.role, a.realisation)), {})
                words[a.filler] = words.get(a.filler, 0) + 1
        for key, ranked in ranks.items():
            tally.uses[key] = len(ranked)
            most = -(-2 * EXAMPLES_KEPT // parts) if known.get(key, 0) >= EXAMPLES_KEPT else EXAMPLES_KEPT
            best = sorted(ranked)[: min(most, EXAMPLES_KEPT)]
            tally.examples[key] = [
                (rank, shorten(make_example(annotated.uses[n], ids[n]))) for rank, n in best
            ]
        return tally

    def add(self, other: Tally) -> None:
        self.uses.update(other.uses)
        for kind, words in other.fillers.items():
            if (own := self.fillers.setdefault(kind, words)) is not words:
                for word, count in words.items():
                    own[word] = own.get(word, 0) + count
        for key, examples in other.examples.items():
            distinct: dict[str, tuple[_Rank, Example]] = {}
            for ranked in sorted([*self.examples.get(key, ()), *examples], key=lambda pair: pair[0]):
                distinct.setdefault(ranked[1].text, ranked)
            self.examples[key] = list(distinct.values())[:EXAMPLES_KEPT]

    def list_senses(self) -> list[Sense]:
        """The commonest first, without rows."""
        valences: dict[_Key, list[Valence]] = defaultdict(list)
        for (key, kind), words in self.fillers.items():
            valences[key].append(Valence(*kind, sum(words.values()), dict(Counter(words).most_common())))
        return [
            Sense(
                make_id("s", *key),
                *key,
                self.uses[key],
                tuple(example for _, example in self.examples[key]),
                tuple(valences[key]),
            )
            for key in sorted(self.uses, key=lambda key: (-self.uses[key], key[0], key[2] or "", key[1]))
        ]


def sum_new_vectors(annotated: Corpus, contents: Contents, extractor: Extractor) -> dict[SenseKey, Vectors]:
    """For each sense that the contents lack, the sum of its uses' vectors."""
    old = {sense.key for sense in contents.senses}
    keys = (SenseKey(p.lemma, p.pos, p.frame) for _, _, p in annotated.uses)
    new = [(number, key) for number, key in enumerate(keys) if key not in old]
    sums = {key: np.zeros_like(contents.prototypes.centre) for _, key in new}
    for positions, rows in contents.prototypes.place_uses(annotated.select(n for n, _ in new), extractor):
        for position, row in zip(positions.tolist(), rows, strict=True):
            sums[new[position][1]] += row
    return sums


def replace_counts(
    contents: Contents,
    tallies: Iterable[Sense],
    vectors: Mapping[SenseKey, Vectors],
    notes: Mapping[str, FrameNote],
    documents: Sequence[str],
) -> Edition:
    """The prototypes and substitutes stay those of the sample. ``vectors`` are for senses that it lacked."""
    rows = {sense.key: sense.row for sense in contents.senses}
    rows |= {key: row for row, key in enumerate(vectors, len(contents.prototypes.vectors))}
    substitutes = {sense.key: sense.substitutes for sense in contents.senses}
    senses = [replace(s, row=rows[s.key], substitutes=substitutes.get(s.key, {})) for s in tallies]
    frames, prototypes = enter_frames({}, senses, notes), contents.prototypes.extend(list(vectors.values()))
    return Edition.of(
        replace(contents, senses=senses, frames=frames, prototypes=prototypes, documents=documents)
    )
