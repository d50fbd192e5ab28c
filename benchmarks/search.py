"""Each vector's 20 nearest, by the search that frameind picks for the machine, beside NumPy's exact one.

NumPy answers a sample of the queries, which gives the recall, and its time is scaled up to all of them.
"""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.clustering import expanded
from benchmarks.harness import Clock, Comparison, Options, measure
from frameind.clustering import backends, nearest

K, SAMPLE = 20, 2000


def run(options: Options) -> Iterator[Comparison]:
    count = options.size(100_000)
    sample = np.random.default_rng(1).permutation(count)[:SAMPLE]
    with tempfile.TemporaryDirectory() as folder:
        np.save(path := Path(folder, "vectors.npy"), expanded(options, count)[0])
        ours = measure(f"frameind, {backends.choose_backend('auto', K).__name__}", _ours, path, sample)
        peer = measure(f"NumPy, from {len(sample):,} queries", _numpy, path, sample)
    recall = np.mean([np.isin(*pair) for pair in zip(ours.result, peer.result, strict=True)])
    peer = replace(peer, seconds=peer.seconds * count / len(sample), cpu_seconds=None)
    work = f"The {K} neighbours of each of {count:,} vectors (real states expanded with noise)"
    yield Comparison(work, "a recall of 0.9", ours.rated(f"recall {recall:.3f}"), peer.rated("exact"))


def _ours(clock: Clock, path: Path, sample: np.ndarray) -> np.ndarray:
    vectors = np.load(path, mmap_mode="r")
    nearest(vectors[:50], vectors[:50], K)
    with clock():
        indexes = nearest(vectors, vectors, K + 1)[1]
    return indexes[sample, 1:]


def _numpy(clock: Clock, path: Path, sample: np.ndarray) -> np.ndarray:
    units = np.load(path)
    units /= np.linalg.norm(units, axis=1, keepdims=True)
    found = []
    with clock():
        for rows in np.array_split(sample, max(len(sample) // 250, 1)):
            distances = -units[rows] @ units.T
            distances[np.arange(len(rows)), rows] = np.inf
            found.append(np.argpartition(distances, K - 1)[:, :K].copy())
    return np.concatenate(found)
