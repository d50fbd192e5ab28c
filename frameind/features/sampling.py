"""A few uses of each lemma, for the passes that cost one model input per use."""

from collections import defaultdict
from heapq import nsmallest
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus


def per_lemma(corpus: Corpus, cap: int) -> NDArray[np.intp]:
    """Sorted indexes of at most ``cap`` uses of each lemma.

    The choice rests on a hash of the text, so it does not depend on the corpus's order, a smaller cap gives a
    subset, and added documents change little of it.
    """
    uses = corpus.uses
    members: dict[str, list[int]] = defaultdict(list)
    for index, lemma in enumerate(corpus.lemmas):
        members[lemma].append(index)

    def rank(index: int) -> tuple[int, int]:
        use = uses[index]
        return crc32(use.sentence.text.encode(errors="surrogatepass")), use.predicate.spans[0][0]

    chosen = (index for indexes in members.values() for index in nsmallest(cap, indexes, key=rank))
    return np.sort(np.fromiter(chosen, np.intp))
