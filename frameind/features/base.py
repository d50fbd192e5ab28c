"""What every kind of features offers."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request

Matrix: TypeAlias = NDArray[np.floating] | csr_matrix


class Features(Protocol):
    def requests(self, corpus: Corpus) -> Sequence[Request]:
        """What the encoder must give. A run gathers these first, so that a sentence is encoded only once."""

    def __call__(self, corpus: Corpus, extractor: Extractor) -> Matrix: ...
