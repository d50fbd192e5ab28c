"""Cosine average linkage without the matrix of distances.

The average similarity of two clusters is the dot product of their mean unit vectors, so the kNN graph only
has to propose pairs, and a missing edge biases nothing. Each round searches the neighbours of the current
means, and merges along those edges, best first.

A cluster is no more similar to anything outside its list than to the last one in it, and that bound averages
when clusters merge. A merge above both bounds joins mutual nearest neighbours, which the exact algorithm
joins too (Bruynooghe's reducibility). Other merges wait for the next round's graph, unless the round would
otherwise be too short to pay for its search.
"""

import heapq
from typing import Any

import numpy as np
from scipy import sparse

from frameind.clustering.arrays import Vectors, as_vectors, unit_rows
from frameind.clustering.limits import require_count
from frameind.clustering.means import blend, dot, editable
from frameind.clustering.search import neighbours
from frameind.hardware.compiler import compiled

# A round leaves at most this share of its clusters, if its edges allow, so the first search dominates.
SHRINK = 0.75
# Few clusters get more than k neighbours, up to this many edges in all: they are cheap, and fewer wait.
EDGES = 100_000
ROUNDING = 1e-6


def knn_linkage_tree(vectors: Vectors, k: int = 20, *, backend: str = "auto") -> np.ndarray:
    """A complete linkage matrix in SciPy's format, in O(n (d + k)) memory."""
    require_count("k", k)
    means: Any = unit_rows(as_vectors(vectors))
    if sparse.issparse(means):
        means.sum_duplicates()
    else:
        means = np.ascontiguousarray(means)
    rows, weights, rounds = np.arange(means.shape[0]), np.ones(means.shape[0]), [np.empty((0, 3))]
    while len(rows) > 1:
        similarities, indexes = neighbours(
            means, max(k, EDGES // len(rows)), backend=backend, normalise=False
        )
        before = weights.copy()
        least = max(1, int(len(rows) * (1 - SHRINK)))
        merges, roots = _merge(editable(means), weights, similarities, indexes, least)
        merges[:, :2] = rows[merges[:, :2].astype(np.int64)]
        rounds.append(merges)
        kept, groups = np.unique(roots, return_inverse=True)
        if sparse.issparse(means):
            shares = (before / weights[roots]).astype(np.float32)
            means = sparse.csr_matrix((shares, (groups, np.arange(len(rows))))) @ means
        else:
            means = means[kept]
        rows, weights = rows[kept], weights[kept]
    return _as_linkage(np.concatenate(rounds))


@compiled
def _root(parents: np.ndarray, node: int) -> int:
    while parents[node] != node:
        parents[node] = parents[parents[node]]
        node = parents[node]
    return node


@compiled
def _merge(
    means: Any, sizes: np.ndarray, similarities: np.ndarray, indexes: np.ndarray, least: int
) -> tuple[np.ndarray, np.ndarray]:
    """One round. Updates `means` and `sizes`, and returns (kept, absorbed, distance) rows and the roots."""
    count, k = indexes.shape
    parents, changed = np.arange(count), np.zeros(count, np.int32)
    bounds = similarities[:, -1] - ROUNDING if k < count - 1 else np.full(count, -np.inf)
    waits = np.zeros(count, np.bool_)
    merges, done = np.empty((count - 1, 3)), 0
    # An entry is (-similarity, ends, merges done when it was computed). A stale one is corrected when it
    # comes up, which is soon enough: a merged cluster is no closer to a third than the closer of its parts.
    heap = [
        (-similarities[i, j], np.int32(min(i, indexes[i, j])), np.int32(max(i, indexes[i, j])), np.int32(0))
        for i in range(count)
        for j in range(k)
    ]
    for careful in (True, False):
        heapq.heapify(heap)
        waiting = heap[:0]
        last = (-1, -1, -1)
        while heap and (careful or done < least):
            entry = heapq.heappop(heap)
            a, b = _root(parents, np.int64(entry[1])), _root(parents, np.int64(entry[2]))
            a, b = min(a, b), max(a, b)
            stale = max(changed[a], changed[b]) > entry[3]
            if a == b or last == (a, b, done if stale else -1):
                continue
            last = (a, b, done if stale else -1)
            if careful and waits[a] and waits[b]:
                waiting.append(entry)
            elif stale:
                similarity = np.float32(dot(means[a], means[b]))
                heapq.heappush(heap, (-similarity, np.int32(a), np.int32(b), np.int32(done)))
            elif careful and (waits[a] or waits[b] or -entry[0] < max(bounds[a], bounds[b])):
                waits[a] = waits[b] = True
                waiting.append(entry)
            else:
                merges[done, 0], merges[done, 1], merges[done, 2] = a, b, 1 - dot(means[a], means[b])
                done += 1
                share = sizes[b] / (sizes[a] + sizes[b])
                blend(means[a], means[b], share)
                if k < count - 1:
                    bounds[a] += share * (bounds[b] - bounds[a])
                sizes[a] += sizes[b]
                parents[b], changed[a] = a, done
        heap = waiting
    return merges[:done], np.array([_root(parents, node) for node in range(count)])


def _as_linkage(merges: np.ndarray) -> np.ndarray:
    """Sort the merges by distance, and name their clusters as SciPy does."""
    count = len(merges) + 1
    pairs, distances = merges[:, :2].astype(np.int64).tolist(), merges[:, 2].tolist()
    heights = [0.0] * count
    for step, (a, b) in enumerate(pairs):
        # A merge that came early can lie above its parent; it must still be sorted before it.
        distance = distances[step] if distances[step] > ROUNDING else 0.0
        distances[step] = heights[a] = max(distance, heights[a], heights[b])
    nodes, leaves, tree = list(range(count)), [1] * count, np.empty((count - 1, 4))
    for row, step in enumerate(np.argsort(distances, kind="stable").tolist()):
        a, b = pairs[step]
        leaves[a] += leaves[b]
        tree[row] = *sorted((nodes[a], nodes[b])), distances[step], leaves[a]
        nodes[a] = count + row
    return tree
