"""What the known frames ask of their encoder. It is all in the sentences as they stand, so one pass does."""

from __future__ import annotations

import numpy as np

from frameind.corpus import Corpus, Span, Use
from frameind.encoders import Extractor, Request, State, Target
from frameind.encoders.extractor import Blocks
from frameind.features.rows import Vectors, normalise

MEAN, FIRST = State(-1, "mean"), State(-1, "first")


def request_predicates(corpus: Corpus) -> Request:
    return Request(MEAN, [Target(use.sentence.text, *_main_span(use)) for use in corpus.uses])


def request_arguments(corpus: Corpus) -> tuple[Request, Request]:
    """The mean of each argument's phrase, and its first piece."""
    targets = [Target(f.use.sentence.text, *f.argument.phrase) for f in corpus.fillers]
    return Request(MEAN, targets), Request(FIRST, targets)


def read_unit_vectors(request: Request, extractor: Extractor) -> Vectors:
    return normalise(np.asarray(extractor.rows(request), np.float32))


def join_unit_vectors(blocks: Blocks, shape: tuple[int, int]) -> Vectors:
    vectors = np.empty(shape, np.float32)
    for positions, block in blocks:
        vectors[positions] = normalise(block)
    return vectors


def _main_span(use: Use) -> Span:
    """The verb's, where its particle stands apart."""
    _, sentence, predicate = use
    if len(predicate.spans) > 1 and sentence.tokens and (head := sentence.head_of(predicate)) is not None:
        start = sentence.tokens[head].start
        return next((span for span in predicate.spans if span[0] <= start < span[1]), min(predicate.spans))
    return min(predicate.spans)
