"""Any features with any clusterer, within each frame (Ribeiro et al., 2019, 6)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from frameind.clustering import cluster
from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features import Features
from frameind.induction.frames.baselines import numbered
from frameind.induction.frames.cluster import text_order
from frameind.induction.methods import Clusters, SlotMethod


@dataclass(frozen=True)
class PerFrame(SlotMethod):
    features: Features
    clusterer: Any

    needs_float32 = True

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return self.features.requests(corpus)

    def __call__(
        self, corpus: Corpus, extractor: Extractor, frames: Sequence[str], roles: Sequence[str] | None
    ) -> Clusters:
        vectors = self.features(corpus, extractor)
        if vectors.shape[0] != len(corpus.fillers):
            raise InputError("Slots need the features of arguments. Set slots.features.of=argument.")
        slots = np.zeros(len(corpus.fillers), np.intp)
        order = text_order(corpus, fillers=True)
        for members in members_of(np.array(numbered(frames[corpus.fillers[i].owner] for i in order))):
            slots[order[members]] = cluster(self.clusterer, vectors[order[members]])
        return slots
