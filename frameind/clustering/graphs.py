"""Undirected graphs over vectors, as symmetric CSR matrices without self-edges."""

import re
from collections.abc import Iterator, Sequence
from os import PathLike

import numpy as np
from scipy import sparse

from frameind.clustering.arrays import Vectors, as_vectors, blocks, products, spread, unit_rows
from frameind.clustering.limits import require_choice, require_memory
from frameind.clustering.search import neighbours
from frameind.hardware.compiler import compiled

WEIGHTS = ("distance", "similarity")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def knn_graph(vectors: Vectors, k: int = 20, *, backend: str = "auto") -> sparse.csr_matrix:
    """Join each row to its k nearest, weighted by cosine similarity. An edge needs only one of its ends.

    A similarity of exactly 0 is no edge, so a zero row stands alone. See `nearest` for the options.
    """
    similarities, indexes = neighbours(vectors, k, backend=backend)
    count, k = indexes.shape
    directed = sparse.csr_matrix(
        (similarities.clip(-1, 1).ravel(), indexes.ravel(), np.arange(count + 1) * k), shape=(count, count)
    )
    directed.sort_indices()
    # A missing reverse edge reads as 0, which would beat a negative similarity in one plain maximum.
    positive, negative = directed.maximum(0), directed.minimum(0)
    return positive.maximum(positive.T) + negative.minimum(negative.T)


def threshold_graph(vectors: Vectors, threshold: float, weight: str = "distance") -> sparse.csr_matrix:
    """Join the rows whose cosine distance is under the threshold (Ribeiro et al., 2019, Algorithm 1).

    Takes O(n²) time, 16 bytes an edge and a bit a pair. Every stored entry is an edge, also a distance of 0.
    """
    require_choice("weight", weight, WEIGHTS)
    units = unit_rows(as_vectors(vectors))
    count = units.shape[0]
    sample = units[spread(count, 1000)]
    close = np.count_nonzero(np.triu(1 - products(sample, sample) < threshold, 1))
    edges = close * (count / max(sample.shape[0], 1)) ** 2
    require_memory(
        edges * (16 if 2 * edges < 2**31 else 24) + count**2 / 16,
        f"A threshold graph of {count:,} vectors, with some {edges:,.0f} edges,",
        "Chinese Whispers on the kNN graph (the clusterer `whispers`)",
    )
    # One pass picks the edges and another weighs them, so that they are never held twice. The choice is
    # kept, a bit for each pair, because BLAS need not round a product the same way again.
    degrees, chosen = np.zeros(count, np.int64), []
    for start, distances in _upper_blocks(units):
        joined = np.triu(distances < threshold, 1)
        degrees[start : start + len(joined)] += joined.sum(axis=1)
        degrees[start:] += joined.sum(axis=0)
        chosen.append(np.packbits(joined, axis=1))
    ends = np.concatenate([[0], np.cumsum(degrees)])
    columns = np.empty(ends[-1], np.int32 if ends[-1] < 2**31 else np.int64)
    weights = np.empty(ends[-1], np.float32)
    cursors = ends[:-1].copy()
    for (start, distances), bits in zip(_upper_blocks(units), chosen, strict=True):
        _fill_edges(distances, np.unpackbits(bits, axis=1), start, cursors, columns, weights)
    if weight == "similarity":
        np.subtract(1, weights, out=weights)
    return sparse.csr_matrix((weights, columns, ends.astype(columns.dtype)), shape=(count, count))


def write_graphml(
    graph: sparse.csr_matrix,
    path: str | PathLike[str],
    labels: Sequence[int] | np.ndarray | None = None,
    names: Sequence[str] | None = None,
) -> None:
    """Save a graph for Gephi or Cytoscape. Nodes are row numbers, with a `cluster` and a `label` if given."""
    import networkx as nx

    network = nx.from_scipy_sparse_array(sparse.csr_matrix(graph, dtype=np.float64))
    if labels is not None:
        nx.set_node_attributes(network, dict(zip(network, map(int, labels), strict=True)), "cluster")
    if names is not None:
        texts = (NOT_IN_XML.sub("\ufffd", str(name)) for name in names)
        nx.set_node_attributes(network, dict(zip(network, texts, strict=True)), "label")
    nx.write_graphml(network, path)


def _upper_blocks(units: Vectors) -> Iterator[tuple[int, np.ndarray]]:
    """Blocks of cosine distances whose first row and first column are both row `start`."""
    for rows in blocks(units.shape[0], max(units.shape)):
        block = products(units[rows], units[rows.start :])
        yield rows.start, np.subtract(1, block, out=block).clip(0, 2, out=block)


@compiled
def _fill_edges(
    distances: np.ndarray,
    joined: np.ndarray,
    start: int,
    cursors: np.ndarray,
    columns: np.ndarray,
    weights: np.ndarray,
) -> None:
    for i in range(distances.shape[0]):
        for j in range(i + 1, distances.shape[1]):
            if joined[i, j]:
                for row, column in ((start + i, start + j), (start + j, start + i)):
                    columns[cursors[row]], weights[cursors[row]] = column, distances[i, j]
                    cursors[row] += 1
