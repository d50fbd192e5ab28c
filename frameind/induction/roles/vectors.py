"""The vectors of a few arguments of each kind, and of their verbs.

They lie in the layer and the sentences that the lexicon reads, so they cost no pass of their own.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from heapq import nsmallest
from typing import TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from frameind.clustering.arrays import unit_rows
from frameind.corpus import Corpus, Span
from frameind.encoders import Extractor, Request, State, Target

Kind = TypeVar("Kind", bound=Hashable)

_STATE = State(0.5, "mean")


def sample(corpus: Corpus, kinds: Iterable[Kind | None], cap: int) -> dict[Kind, list[int]]:
    """At most ``cap`` fillers of each kind, by a hash of their text and not by the corpus's order."""
    members: dict[Kind, list[int]] = defaultdict(list)
    for index, kind in enumerate(kinds):
        if kind is not None:
            members[kind].append(index)

    def rank(index: int) -> tuple[int, Sequence[Span], Sequence[Span]]:
        _, (_, sentence, predicate), argument = corpus.fillers[index]
        return crc32(sentence.text.encode(errors="surrogatepass")), argument.spans, predicate.spans

    return {
        kind: all_ if len(all_) <= cap else nsmallest(cap, all_, key=rank) for kind, all_ in members.items()
    }


def request(corpus: Corpus, indexes: Iterable[int], *, verbs: bool = False) -> Request:
    """For the first span of these fillers, or of their verbs."""
    fillers = map(corpus.fillers.__getitem__, indexes)
    spans = ((f.use.sentence.text, (f.use.predicate if verbs else f.argument).spans) for f in fillers)
    return Request(_STATE, [Target(text, *min(own)) for text, own in spans])


def means(extractor: Extractor, asked: Request, sizes: Sequence[int]) -> NDArray[np.float32]:
    """The mean of each run of ``sizes`` targets, taken at unit length. Only the means are held in memory."""
    owners = np.repeat(np.arange(len(sizes)), sizes)
    shares = (1 / np.asarray(sizes, np.float32))[owners]
    result = np.empty((0, 0), np.float32)
    for positions, block in extractor.blocks(asked):
        if not result.size:
            result = np.zeros((len(sizes), block.shape[1]), np.float32)
        present, rows = np.unique(owners[positions], return_inverse=True)
        result[present] += csr_matrix((shares[positions], (rows, np.arange(len(rows))))) @ unit_rows(block)
    return result
