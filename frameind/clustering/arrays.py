"""Dense and sparse rows behind one interface, and the numbering of labels."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from frameind.errors import InputError

Vectors: TypeAlias = np.ndarray | sparse.csr_matrix | sparse.csr_array

# Numbers in a temporary block: enough for a fast matrix product, and 32 MB in float32.
BLOCK = 2**23


def blocks(rows: int, width: int, size: int | None = None) -> Iterator[slice]:
    """Slices that cover `rows` rows of `width` numbers, about `size` numbers at a time."""
    step = max(1, (size or BLOCK) // max(width, 1))
    return (slice(start, min(start + step, rows)) for start in range(0, rows, step))


def as_vectors(vectors: Any) -> Vectors:
    """A two-dimensional array or CSR matrix of finite numbers, not copied if it is one already."""
    vectors = sparse.csr_matrix(vectors) if sparse.issparse(vectors) else np.asarray(vectors)
    if vectors.shape == (0,):
        vectors = vectors.reshape(0, 1)
    if vectors.ndim != 2:
        raise InputError(f"Vectors to cluster must be the rows of a matrix; got the shape {vectors.shape}.")
    if vectors.shape[1] == 0:
        return np.zeros((vectors.shape[0], 1), np.float32)
    values = vectors.data if sparse.issparse(vectors) else vectors
    if values.size and not np.isfinite([values.min(), values.max()]).all():
        raise InputError("Vectors to cluster contain NaN or infinity.")
    return vectors


def squared_norms(vectors: Any) -> np.ndarray:
    if sparse.issparse(vectors):
        vectors = vectors.astype(np.float64)
        return np.asarray(vectors.multiply(vectors).sum(axis=1)).ravel()
    return np.einsum("ij,ij->i", vectors, vectors, dtype=np.float64)


def unit_rows(vectors: Any, dtype: type = np.float32) -> Vectors:
    """A copy with rows of length one. A zero row stays zero, so its cosine with every row is 0."""
    norms = np.sqrt(squared_norms(vectors))
    scales = 1 / np.where(norms > 0, norms, 1)
    if sparse.issparse(vectors):
        return sparse.csr_matrix(sparse.diags(scales) @ vectors, dtype=dtype)
    return np.multiply(vectors, scales[:, None], out=np.empty(vectors.shape, dtype), casting="unsafe")


def products(few: Any, many: Any) -> np.ndarray:
    """The dense matrix of dot products. Sparse `few` is made dense, which beats a sparse product."""
    if sparse.issparse(few):
        few = few.toarray()
    return np.ascontiguousarray((many @ few.T).T) if sparse.issparse(many) else few @ many.T


def spread(total: int, most: int) -> np.ndarray:
    """A fixed, sorted sample of at most `most` of `total` row numbers."""
    return np.sort(np.random.default_rng(0).choice(total, min(most, total), replace=False))


def renumber(labels: np.ndarray) -> np.ndarray:
    """The same partition, numbered from 0 by first appearance."""
    _, first, inverse = np.unique(labels, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[inverse]


def members_of(labels: np.ndarray) -> list[np.ndarray]:
    """The indexes of each label, in the labels' order."""
    order = np.argsort(labels, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(labels) else []
