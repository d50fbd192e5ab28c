"""From a labelled corpus to its lexicon."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features import Substitutes
from frameind.features.lemmas import lemma_of
from frameind.features.sampling import per_lemma
from frameind.formats import Source
from frameind.lexicon.lexicon import Lexicon
from frameind.lexicon.prototypes import Space, request_of, states
from frameind.lexicon.provenance import Origin
from frameind.lexicon.senses import Sense, number_senses, tally
from frameind.lexicon.store import Contents

# The default frames method asks for the same, so they cost it nothing.
_SUBSTITUTES = Substitutes(pattern="_", k=100, window=16)
_READ_PER_USE = 25
_KEPT_PER_SENSE = 20


@dataclass(frozen=True)
class Describer:
    """Its requests do not depend on the clusters, so a sweep over clustering encodes nothing anew."""

    sample: int = 3
    """Uses of each verb whose substitutes are read."""

    def __post_init__(self) -> None:
        if type(self.sample) is not int or self.sample < 0:
            raise InputError(f"lexicon.sample is a number of uses, 0 or more, not {self.sample!r}")

    def requests(self, corpus: Corpus, extractor: Extractor) -> Sequence[Request]:
        sample = self._sample(corpus, extractor)
        return [request_of(corpus), *(_SUBSTITUTES.requests(corpus.select(sample)) if len(sample) else ())]

    def __call__(self, annotated: Corpus, extractor: Extractor, source: Source) -> Lexicon:
        numbers, _ = number_senses(annotated)
        request = request_of(annotated)
        space = Space.fit(request, extractor, numbers)
        centrality = np.empty(len(numbers), np.float32)
        for positions, rows in states(request, extractor):
            centrality[positions] = (space.place(rows) * space.prototypes[numbers[positions]]).sum(axis=1)
        senses = tally(annotated, centrality)
        if len(sample := self._sample(annotated, extractor)):
            found = _substitutes(annotated, sample, numbers[sample], extractor)
            senses = _with_substitutes(senses, found, space)
        origin = Origin.of(extractor, source, annotated)
        return Lexicon(
            Contents(senses, space, origin), extractor=extractor, parser=source.parser, described=annotated
        )

    def _sample(self, corpus: Corpus, extractor: Extractor) -> NDArray[np.intp]:
        return (
            per_lemma(corpus, self.sample) if self.sample and extractor.vocabulary else np.empty(0, np.intp)
        )


def _substitutes(
    corpus: Corpus, sample: NDArray[np.intp], senses: NDArray[np.intp], extractor: Extractor
) -> dict[int, dict[str, float]]:
    """For each sense in the sample, words with their mean weight, which falls with the rank."""
    verbs = {s.words(p.spans).lower(): p.lemma for _, s, p in corpus.uses}
    known = set(verbs.values())
    real = known.union(extractor.vocabulary)
    inflected: set[str] = set()

    def lemma(word: str) -> str:
        # The lemmatiser would take "rose" and "left" for nouns, and makes "unfolde" of "unfolded".
        found = verbs.get(word) or lemma_of(word, corpus.language)
        if found != word.lower():
            inflected.add(found)
        return found if found in real else word.lower()

    lemmas: dict[int, str] = {}
    weights: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    sizes = np.bincount(senses).tolist()
    for positions, block in extractor.blocks(_SUBSTITUTES.requests(corpus.select(sample))[0]):
        ids = block[:, : min(_READ_PER_USE, block.shape[1] // 2)].astype(np.intp)
        for index in set(np.unique(ids).tolist()) - lemmas.keys():
            word = extractor.vocabulary[index]
            lemmas[index] = lemma(word) if word.isalpha() else ""
        for sense, ranked in zip(senses[positions].tolist(), ids.tolist(), strict=True):
            words = dict.fromkeys(filter(None, map(lemmas.get, ranked)))
            for rank, word in enumerate(words):
                weights[sense][word] += 4 / (4 + rank) / sizes[sense]
    # A mask also draws words such as "of", which are no verb of the text and never inflect.
    likely = known | inflected
    kept = {}
    for sense, found in weights.items():
        scores = {word: round(weight * (1 if word in likely else 0.25), 3) for word, weight in found.items()}
        kept[sense] = dict(sorted(scores.items(), key=lambda item: (-item[1], item[0]))[:_KEPT_PER_SENSE])
    return kept


def _with_substitutes(
    senses: Sequence[Sense], found: dict[int, dict[str, float]], space: Space
) -> list[Sense]:
    """A sense that the sample missed takes those of its verb's nearest sense."""
    sampled: dict[str, list[int]] = defaultdict(list)
    for row in sorted(found):
        sampled[senses[row].verb].append(row)

    def substitutes(sense: Sense) -> dict[str, float]:
        if sense.row in found or not (rows := sampled[sense.verb]):
            return found.get(sense.row, {})
        return found[rows[np.argmax(space.prototypes[rows] @ space.prototypes[sense.row])]]

    return [replace(sense, substitutes=substitutes(sense)) for sense in senses]
