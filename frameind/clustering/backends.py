"""Exact search by inner product in one block of rows: with FAISS, with torch, or over sparse rows."""

import importlib.util
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TypeAlias

import numpy as np

from frameind.clustering.arrays import Vectors, blocks, products
from frameind.errors import InputError
from frameind.hardware.detection import may_have_gpu
from frameind.hardware.placement import find_search_gpus
from frameind.hardware.wheels import find_faiss_fault, warn_once

# Similarities and row numbers, each of shape (queries, k), best first.
Hits: TypeAlias = tuple[np.ndarray, np.ndarray]
Search: TypeAlias = Callable[[Vectors, int], Hits]
Backend: TypeAlias = Callable[[Vectors], Search]

FAISS_GPU_MAX_K = 2048
# Left alone, FAISS reserves up to 1.5 GiB on each GPU, beside the encoder. It borrows more when it must.
FAISS_GPU_SCRATCH = 2**28


def choose_backend(name: str, k: int) -> Backend:
    # On macOS, FAISS and torch each bring an OpenMP runtime, and the two crash in one process.
    if name == "torch" or (name == "auto" and sys.platform == "darwin"):
        return torch_search
    if importlib.util.find_spec("faiss") is None:
        if name == "faiss":
            raise InputError("FAISS is not installed. Run `pip install faiss-cpu`, or use backend=torch.")
        return torch_search
    gpus = find_search_gpus()
    if fault := find_faiss_fault(importlib.import_module("torch").version.cuda if gpus else None):
        if name == "faiss":
            raise InputError(fault)
        warn_once(fault)
        return torch_search
    if not gpus:
        return faiss_cpu_search
    if load_faiss().get_num_gpus() and k <= FAISS_GPU_MAX_K:
        return faiss_gpu_search
    return torch_search if name == "auto" else faiss_cpu_search


def load_faiss() -> ModuleType:
    if may_have_gpu():
        # Both link CUDA's libraries, and torch needs its own versions to be the ones loaded.
        importlib.import_module("torch")
    return importlib.import_module("faiss")


def faiss_cpu_search(rows: Vectors) -> Search:
    faiss = load_faiss()
    return lambda queries, k: faiss.knn(queries, rows, k, metric=faiss.METRIC_INNER_PRODUCT)


def faiss_gpu_search(rows: Vectors) -> Search:
    """Each of the run's GPUs holds the rows, and takes a share of the queries."""
    faiss, gpus = load_faiss(), find_search_gpus()
    resources = [faiss.StandardGpuResources() for _ in gpus]
    for resource in resources:
        resource.setTempMemory(FAISS_GPU_SCRATCH)
    index = faiss.index_cpu_to_gpu_multiple_py(resources, faiss.IndexFlatIP(rows.shape[1]), gpus=gpus)
    index.add(rows)
    return index.search


def torch_search(rows: Vectors) -> Search:
    """On the run's GPUs in turn, or else on the CPU."""
    import torch

    gpus = find_search_gpus()
    copies = [torch.tensor(rows, device=device) for device in [f"cuda:{gpu}" for gpu in gpus] or ["cpu"]]

    def search(queries: Vectors, k: int) -> Hits:
        hits = []
        for turn, part in enumerate(blocks(len(queries), len(rows), 2**28 if gpus else 2**25)):
            copy = copies[turn % len(copies)]
            hits.append((torch.tensor(queries[part], device=copy.device) @ copy.T).topk(k))
        return (
            np.concatenate([hit.values.cpu().numpy() for hit in hits]),
            np.concatenate([hit.indices.cpu().numpy() for hit in hits]),
        )

    return search


def sparse_search(rows: Vectors) -> Search:
    def search(queries: Vectors, k: int) -> Hits:
        parts = blocks(queries.shape[0], max(rows.shape))
        similarities, indexes = zip(*(top(products(queries[part], rows), k) for part in parts), strict=True)
        return np.concatenate(similarities), np.concatenate(indexes)

    return search


def top(similarities: np.ndarray, k: int) -> Hits:
    """The k largest of each row, and their columns."""
    columns = np.sort(np.argpartition(-similarities, k - 1, axis=1)[:, :k], axis=1)
    best = np.take_along_axis(similarities, columns, axis=1)
    order = np.argsort(-best, axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1), np.take_along_axis(columns, order, axis=1)
