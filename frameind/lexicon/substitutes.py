"""The words that a masked language model would put in the place of each sense's verb."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.features import Substitutes
from frameind.features.lemmas import lemma_of
from frameind.features.sampling import per_lemma
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.senses import Sense

SAMPLE = 3
# The default frames method asks for the same, so they cost it nothing.
_SUBSTITUTES = Substitutes(pattern="_", k=100, window=16)
_READ_PER_USE = 25
_KEPT_PER_SENSE = 20


def request_substitutes(corpus: Corpus, extractor: Extractor, per_verb: int) -> Sequence[Request]:
    sample = _sample_uses(corpus, extractor, per_verb)
    return _SUBSTITUTES.requests(corpus.select(sample)) if len(sample) else ()


def add_substitutes(
    senses: Sequence[Sense],
    corpus: Corpus,
    numbers: NDArray[np.intp],
    prototypes: Prototypes,
    extractor: Extractor,
    per_verb: int,
) -> list[Sense]:
    """``numbers`` has each use's index among ``senses``, and ``per_verb`` uses of each verb are read.

    A sense that has substitutes keeps them. One that the sample missed takes its verb's nearest sense's.
    """
    if not len(sample := _sample_uses(corpus, extractor, per_verb)):
        return list(senses)
    found, vectors = _weigh_words(corpus, sample, numbers[sample], extractor), prototypes.of_senses(senses)
    sampled: dict[str, list[int]] = defaultdict(list)
    for number in sorted(found):
        sampled[senses[number].verb].append(number)

    def choose(number: int) -> dict[str, float]:
        if number in found or not (others := sampled[senses[number].verb]):
            return found.get(number, {})
        return found[others[np.argmax(vectors[others] @ vectors[number])]]

    return [replace(sense, substitutes=sense.substitutes or choose(n)) for n, sense in enumerate(senses)]


def _sample_uses(corpus: Corpus, extractor: Extractor, per_verb: int) -> NDArray[np.intp]:
    is_wanted = per_verb and corpus.uses and extractor.vocabulary
    return per_lemma(corpus, per_verb) if is_wanted else np.empty(0, np.intp)


def _weigh_words(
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
