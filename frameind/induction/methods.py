"""What a method of inducing frames, roles or slots offers."""

from collections.abc import Hashable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request

__all__ = ["Clusters", "Known", "Method", "SlotMethod"]

Clusters: TypeAlias = Sequence[Hashable] | NDArray[np.integer]
"""Equal values mean one cluster. A string is the cluster's name, and other clusters are given one."""
Known: TypeAlias = NDArray[np.intp] | None
"""The dev labels as numbers, with -1 for the items that have none."""


class Method:
    """Clusters a corpus's uses into frames, or its fillers into roles. The corpus comes without labels."""

    needs_float32 = False
    """Its scores move with the precision, so ``trainer.precision=auto`` means float32 for the whole run."""

    @property
    def needs_labels(self) -> bool:
        """It cannot run without ``data.dev``, which then defaults to the split ``dev``."""
        return False

    @property
    def takes_labels(self) -> bool:
        """Given ``data.dev``, it is called on the input and dev together, with ``known``."""
        return self.needs_labels

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        """Features that it is sure to ask for. A run gathers these first, to encode each sentence once."""
        return ()

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        raise NotImplementedError


class SlotMethod:
    """Clusters a corpus's fillers into slots. A cluster counts only within one frame."""

    needs_float32 = False

    @property
    def needs_roles(self) -> bool:
        return False

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        return ()

    def __call__(
        self, corpus: Corpus, extractor: Extractor, frames: Sequence[str], roles: Sequence[str] | None
    ) -> Clusters:
        """``frames`` has a name for each use, and ``roles``, unless switched off, for each filler."""
        raise NotImplementedError
