"""Pairwise distances, a block of rows at a time."""

import numpy as np
from scipy import sparse

from frameind.clustering.arrays import Vectors, as_vectors, blocks, products, squared_norms, unit_rows
from frameind.clustering.limits import require_choice

METRICS = ("cosine", "euclidean", "manhattan")

# A product of equal rows misses its true value by rounding. Below this share, a distance is zero.
ROUNDING = 1e-14


class Distances:
    """The matrix of distances in float64, of which `distances[rows, columns]` computes a part."""

    def __init__(self, vectors: Vectors, metric: str) -> None:
        require_choice("metric", metric, METRICS)
        self.metric = metric
        self.vectors = unit_rows(vectors, np.float64) if metric == "cosine" else vectors.astype(np.float64)
        self.squares = squared_norms(self.vectors)

    def __getitem__(self, part: tuple[slice | np.ndarray, slice]) -> np.ndarray:
        rows, columns = part
        if self.metric == "manhattan":
            from sklearn.metrics.pairwise import manhattan_distances

            return manhattan_distances(self.vectors[rows], self.vectors[columns])
        block = products(self.vectors[rows], self.vectors[columns])
        if self.metric == "cosine":
            np.subtract(1, block, out=block)
            block[block < ROUNDING] = 0
            return block
        squares = self.squares[rows, None] + self.squares[columns]
        block *= -2
        block += squares
        block[block < ROUNDING * squares] = 0
        return np.sqrt(block, out=block)


def condensed_distances(vectors: Vectors, metric: str) -> np.ndarray:
    """What `scipy.spatial.distance.pdist` gives, at the speed of a matrix product."""
    count = vectors.shape[0]
    distances = Distances(vectors, metric)
    condensed = np.empty(count * (count - 1) // 2)
    end = 0
    # Small blocks waste less on the square at the diagonal, of which only half is kept.
    for rows in blocks(count, max(*vectors.shape, 2**15)):
        for skip, row in enumerate(distances[rows, rows.start :], start=1):
            start, end = end, end + len(row) - skip
            condensed[start:end] = row[skip:]
    return condensed


def distance_moments(vectors: Vectors) -> tuple[float, float]:
    """The mean and standard deviation of the cosine distance over all pairs of two different rows.

    For unit rows V, the similarities sum to |ΣV|² and their squares to |VᵀV|², so tall dense input costs
    O(n d²). Without a pair, both are 0.
    """
    vectors = as_vectors(vectors)
    count, width = vectors.shape
    if count < 2:
        return 0.0, 0.0
    if sparse.issparse(vectors) or width > count:
        units = unit_rows(vectors, np.float64)
        total = np.asarray(units.sum(axis=0))
        squares = sum(np.square(products(units[rows], units)).sum() for rows in blocks(count, count + width))
    else:
        total, scatter = np.zeros(width), np.zeros((width, width))
        for rows in blocks(count, width):
            units = unit_rows(vectors[rows], np.float64)
            total += units.sum(axis=0)
            scatter += units.T @ units
        squares = np.square(scatter).sum()
    diagonal, pairs = np.count_nonzero(squared_norms(vectors)), count * (count - 1)
    mean = (np.square(total).sum() - diagonal) / pairs
    variance = (squares - diagonal) / pairs - mean**2
    return max(float(1 - mean), 0.0), float(np.sqrt(max(variance, 0)))
