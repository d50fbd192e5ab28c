"""Nearest neighbours by cosine: exact, or through an inverted file whose recall is measured first."""

import logging
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from frameind.clustering.arrays import Vectors, as_vectors, blocks, spread, unit_rows
from frameind.clustering.backends import (
    Backend,
    Hits,
    choose_backend,
    faiss_cpu_search,
    load_faiss,
    sparse_search,
    top,
)
from frameind.clustering.limits import require_choice, require_count, require_memory
from frameind.errors import InputError

logger = logging.getLogger(__name__)

# Turns a block of the input into float32 rows to search, so that the input is never copied whole.
Prepare: TypeAlias = Callable[[Vectors], Vectors]

BACKENDS = ("auto", "faiss", "torch")
EXACT_UP_TO = 20_000
SHARD = 2**27
# Aimed above the promised 0.9, because it is measured on a sample.
RECALL, RECALL_SAMPLE = 0.95, 500


def nearest(
    vectors: Vectors, queries: Vectors, k: int, *, backend: str = "auto", normalise: bool = True
) -> Hits:
    """For each query, the similarities and numbers of the min(k, n) nearest rows of `vectors`, best first.

    With FAISS on a CPU, more than 20,000 rows and queries are searched approximately.
    With `normalise=False` the similarity is the dot product of the rows as they are.
    """
    require_count("k", k)
    require_choice("backend", backend, BACKENDS)
    vectors, queries = as_vectors(vectors), as_vectors(queries)
    count, k = queries.shape[0], min(k, vectors.shape[0])
    if not count or not k:
        return np.empty((count, k), np.float32), np.empty((count, k), np.int64)
    if vectors.shape[1] != queries.shape[1]:
        raise InputError(f"Queries have {queries.shape[1]} dimensions, and the vectors {vectors.shape[1]}.")
    require_memory(40 * count * k, f"Finding {k:,} neighbours of {count:,} vectors", "a smaller k")
    prepare: Prepare = unit_rows if normalise else _as_float32
    if sparse.issparse(vectors) or sparse.issparse(queries):
        return _exact(vectors, queries, k, prepare, sparse_search)
    chosen = choose_backend(backend, k)
    if chosen is faiss_cpu_search and min(len(vectors), count) > EXACT_UP_TO:
        return _approximate(vectors, queries, k, prepare)
    return _exact(vectors, queries, k, prepare, chosen)


def neighbours(vectors: Vectors, k: int, **options: Any) -> Hits:
    """Each row's min(k, n - 1) nearest other rows."""
    require_count("k", k)
    similarities, indexes = nearest(vectors, vectors, k + 1, **options)
    count, found = indexes.shape
    if not count:
        return similarities, indexes
    # Among duplicates a row need not come first in its own list, or be in it at all.
    others = indexes != np.arange(count)[:, None]
    others[others.all(axis=1), -1] = False
    return similarities[others].reshape(count, found - 1), indexes[others].reshape(count, found - 1)


def _as_float32(rows: Vectors) -> Vectors:
    return rows.astype(np.float32) if sparse.issparse(rows) else np.ascontiguousarray(rows, np.float32)


def _exact(vectors: Vectors, queries: Vectors, k: int, prepare: Prepare, backend: Backend) -> Hits:
    count = queries.shape[0]
    similarities, indexes = np.full((count, k), -np.inf, np.float32), np.full((count, k), -1, np.int64)
    width = 1 if sparse.issparse(vectors) else vectors.shape[1]
    for shard in blocks(vectors.shape[0], width, SHARD):
        search = backend(prepare(vectors[shard]))
        for part in blocks(count, width + k):
            scores, rows = search(prepare(queries[part]), min(k, shard.stop - shard.start))
            similarities[part], columns = top(np.hstack([similarities[part], scores]), k)
            indexes[part] = np.take_along_axis(
                np.hstack([indexes[part], rows + shard.start]), columns, axis=1
            )
    return similarities, indexes


def _approximate(vectors: Vectors, queries: Vectors, k: int, prepare: Prepare) -> Hits:
    index = _inverted_file(vectors, prepare)
    sample = queries[spread(len(queries), RECALL_SAMPLE)]
    if not _tune(index, prepare(sample), _exact(vectors, sample, k, prepare, faiss_cpu_search)):
        del index
        logger.info("An index would not speed up the search of these vectors, so it is exact.")
        return _exact(vectors, queries, k, prepare, faiss_cpu_search)
    # Queries in the order of their lists find those lists in the processor's cache.
    parts = list(blocks(*queries.shape))
    order = np.argsort(
        np.concatenate([index.quantizer.assign(prepare(queries[part]), 1)[:, 0] for part in parts]),
        kind="stable",
    )
    similarities, indexes = np.empty((len(queries), k), np.float32), np.empty((len(queries), k), np.int64)
    for part in parts:
        similarities[order[part]], indexes[order[part]] = index.search(prepare(queries[order[part]]), k)
    short = np.flatnonzero(indexes[:, -1] < 0)
    if len(short):
        similarities[short], indexes[short] = _exact(vectors, queries[short], k, prepare, faiss_cpu_search)
    return similarities, indexes


def _inverted_file(vectors: Vectors, prepare: Prepare) -> Any:
    """An index of float16 rows: half the memory, with similarities good to about four decimals."""
    faiss = load_faiss()
    count, width = vectors.shape
    lists = int(2 * count**0.5)
    index = faiss.index_factory(width, f"IVF{lists},SQfp16", faiss.METRIC_INNER_PRODUCT)
    index.by_residual = False
    index.cp.niter, index.cp.min_points_per_centroid = 6, 1
    index.train(prepare(vectors[spread(count, 40 * lists)]))
    for part in blocks(count, width):
        index.add(prepare(vectors[part]))
    return index


def _tune(index: Any, sample: Vectors, truth: Hits) -> bool:
    """Probe as few lists as reach the recall. Past an eighth of them, matrix products are faster."""
    true_similarities, true_indexes = truth
    index.nprobe = 4
    while index.nprobe <= index.nlist // 8:
        similarities, indexes = index.search(sample, true_indexes.shape[1])
        found = np.array([np.isin(*pair) for pair in zip(indexes, true_indexes, strict=True)])
        # Any of several duplicates is as good as another.
        recall = (found | (similarities >= true_similarities[:, -1:] - 1e-5)).mean()
        if recall >= RECALL:
            logger.info("Searching %d of %d lists, with a recall of %.3f.", index.nprobe, index.nlist, recall)
            return True
        index.nprobe += index.nprobe // 2
    return False
