"""Chinese Whispers (Biemann, 2006), by the rules of the `chinese-whispers` package."""

from typing import Any

import numpy as np
from scipy import sparse

from frameind.clustering.arrays import renumber
from frameind.clustering.limits import require_choice, require_count
from frameind.errors import InputError
from frameind.hardware.compiler import compiled

WEIGHTINGS = ("top", "linear", "log")


def chinese_whispers(
    graph: Any, iterations: int = 20, seed: int = 1337, weighting: str = "top"
) -> np.ndarray:
    """Labels in node order, for a symmetric sparse matrix or a NetworkX graph. A round costs O(edges).

    In every round the nodes, in a new random order, each take the label with the most edge weight among
    their neighbours; ties are broken at random. `linear` divides a neighbour's vote by its degree, and `log`
    by log2(1 + degree). It stops early after a round without a change.
    """
    require_count("iterations", iterations, least=0)
    require_choice("weighting", weighting, WEIGHTINGS)
    graph = _as_csr(graph)
    degrees = np.maximum(np.diff(graph.indptr), 1).astype(np.float64)
    divisors = {"top": np.ones_like(degrees), "linear": degrees, "log": np.log2(1 + degrees)}[weighting]
    # Numba checks a signed index for a negative value at every use.
    starts, neighbours = (part.view(f"u{part.itemsize}") for part in (graph.indptr, graph.indices))
    mutual = _is_mutual(starts, neighbours)
    return renumber(_whisper(starts, neighbours, graph.data, 1 / divisors, iterations, seed % 2**32, mutual))


def _as_csr(graph: Any) -> sparse.csr_matrix:
    if not sparse.issparse(graph) and not isinstance(graph, np.ndarray):
        import networkx as nx

        graph = nx.to_scipy_sparse_array(graph, dtype=np.float64) if len(graph) else np.empty((0, 0))
    graph = sparse.csr_matrix(graph, dtype=np.float32 if graph.dtype == np.float32 else np.float64)
    if graph.shape[0] != graph.shape[1]:
        raise InputError(f"A graph must be a square matrix; got the shape {graph.shape}.")
    if graph.nnz and not np.isfinite([graph.data.min(), graph.data.max()]).all():
        raise InputError("The graph's weights contain NaN or infinity.")
    return graph


@compiled
def _is_mutual(starts: np.ndarray, neighbours: np.ndarray) -> bool:
    """True only if every edge has its reverse. Rows that are not sorted give False."""
    cursors = starts[:-1].copy()
    for node in range(len(cursors)):
        for other in neighbours[starts[node] : starts[node + 1]]:
            if cursors[other] == starts[1:][other] or neighbours[cursors[other]] != node:
                return False
            cursors[other] += 1
    return True


@compiled
def _whisper(
    starts: np.ndarray,
    neighbours: np.ndarray,
    weights: np.ndarray,
    voices: np.ndarray,
    iterations: int,
    seed: int,
    mutual: bool,
) -> np.ndarray:
    """A node that met no tie is settled, and skipped, until a neighbour changes: it would choose the same."""
    # In compiled code this seeds Numba's own generator, and leaves NumPy's alone.
    np.random.seed(seed)
    count = len(voices)
    labels, order = np.arange(count).astype(np.uint32), np.arange(count).astype(np.uint32)
    votes, is_heard, heard = np.zeros(count), np.zeros(count, np.bool_), np.empty(count, np.uint32)
    settled = np.zeros(count, np.bool_)
    for _ in range(iterations):
        changed = False
        for i in range(count - 1, 0, -1):
            j = np.random.randint(0, i + 1)
            order[i], order[j] = order[j], order[i]
        for node in order:
            if settled[node]:
                continue
            distinct, settled[node] = 0, mutual
            edges = range(starts[node], starts[node + 1])
            for edge in edges:
                label = labels[neighbours[edge]]
                if not is_heard[label]:
                    is_heard[label], heard[distinct] = True, label
                    distinct += 1
                votes[label] += weights[edge] * voices[neighbours[edge]]
            winner, most, ties = labels[node], -np.inf, 0
            for i in range(distinct):
                label = heard[i]
                if votes[label] > most:
                    winner, most, ties = label, votes[label], 1
                elif votes[label] == most:
                    ties, settled[node] = ties + 1, False
                    if np.random.randint(0, ties) == 0:
                        winner = label
                votes[label], is_heard[label] = 0, False
            if winner != labels[node]:
                labels[node], changed = winner, True
                for edge in edges:
                    settled[neighbours[edge]] = False
        if not changed:
            break
    return labels
