"""From a labelled corpus to its lexicon."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.formats import Source
from frameind.induction.known.own import Seed
from frameind.induction.notes import FrameNote
from frameind.lexicon.contents import Contents, StoredSeed, enter_frames
from frameind.lexicon.counting import count_corpus
from frameind.lexicon.edition import Edition
from frameind.lexicon.prototypes import VECTOR_KINDS, Prototypes
from frameind.lexicon.provenance import Provenance, describe_encoder
from frameind.lexicon.senses import number_senses
from frameind.lexicon.substitutes import SAMPLE, add_substitutes, request_substitutes


@dataclass(frozen=True)
class Describer:
    """Its requests do not depend on the clusters, so a sweep over clustering encodes nothing anew."""

    sample: int = SAMPLE
    """Uses of each verb whose substitutes are read."""

    def __post_init__(self) -> None:
        if type(self.sample) is not int or self.sample < 0:
            raise InputError(f"lexicon.sample is a number of uses, 0 or more, not {self.sample!r}")

    def requests(self, corpus: Corpus, extractor: Extractor, vectors: str = "middle") -> Sequence[Request]:
        return [VECTOR_KINDS[vectors].request(corpus), *request_substitutes(corpus, extractor, self.sample)]

    def __call__(
        self,
        annotated: Corpus,
        extractor: Extractor,
        source: Source,
        notes: Mapping[str, FrameNote] = MappingProxyType({}),
        *,
        seeds: Sequence[Seed] = (),
        known: str | None = None,
        nouns: bool = False,
        vectors: str = "middle",
    ) -> Edition:
        """``notes`` go by frame name, and ``seeds`` are the user's own frames.

        ``vectors`` is one of ``VECTOR_KINDS``, and the rest is provenance.
        """
        numbers = number_senses(annotated).of_uses
        prototypes = Prototypes.fit(vectors, annotated, extractor, numbers)
        senses = count_corpus(annotated, measure_centrality(annotated, numbers, prototypes, extractor))
        senses = add_substitutes(senses, annotated, numbers, prototypes, extractor, self.sample)
        encoder = describe_encoder(extractor.encoder)
        provenance = Provenance(
            encoder, extractor.identity, annotated.language, source.parser, source.parse, known, nouns
        )
        stored = tuple(
            StoredSeed(seed.word.lemma, seed.word.pos, seed.frame, seed.uses, row, seed.induced)
            for row, seed in enumerate(seeds, len(prototypes.vectors))
        )
        prototypes = prototypes.extend([seed.vector for seed in seeds])
        frames = enter_frames({}, senses, notes)
        return Edition.of(Contents(senses, frames, prototypes, provenance, seeds=stored))


def measure_centrality(
    corpus: Corpus, rows: NDArray[np.intp], prototypes: Prototypes, extractor: Extractor
) -> NDArray[np.float32]:
    """Each use's cosine with its sense's prototype, whose row ``rows`` has."""
    cosines = np.zeros(len(rows), np.float32)
    for positions, placed in prototypes.place_uses(corpus, extractor):
        cosines[positions] = (placed * prototypes.vectors[rows[positions]]).sum(axis=1)
    return cosines
