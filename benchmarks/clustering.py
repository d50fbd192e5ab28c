"""Chinese Whispers beside the `chinese-whispers` package, and average linkage beside SciPy's.

Numba's compilation, which happens once per installation, is off the clock.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from benchmarks.harness import Clock, Comparison, Options, measure, median
from frameind import clustering
from frameind.config.composing import default_cache_dir
from frameind.corpus import Corpus
from frameind.encoders import Extractor, Transformer
from frameind.features import HiddenStates
from frameind.formats import framenet


def states(options: Options, corpus: Corpus) -> np.ndarray:
    return HiddenStates(subword="mean")(corpus, Extractor(Transformer(options.encoder), default_cache_dir()))


def expanded(options: Options, count: int) -> tuple[np.ndarray, Sequence[str]]:
    """Made-up uses and their frames, from the verbs of FrameNet's full-text dev at their real frequencies.

    Each is the mean state of a verb in a frame, plus Gaussian noise with the real covariance around it.
    """
    corpus = options.corpus()
    real, frames = states(options, corpus), np.array(corpus.gold().frames)
    _, units, sizes = np.unique(np.char.add(frames, corpus.lemmas), return_inverse=True, return_counts=True)
    means = np.array([real[units == unit].mean(axis=0) for unit in range(len(sizes))])[units]
    _, deviations, axes = np.linalg.svd((real - means) / max(len(real) - len(sizes), 1) ** 0.5, False)
    random = np.random.default_rng(0)
    chosen = random.integers(len(real), size=count)
    noise = random.standard_normal((count, len(axes)), np.float32) @ (deviations[:, None] * axes)
    return means[chosen] + noise, frames[chosen].tolist()


def whispers(options: Options) -> Iterator[Comparison]:
    vectors, gold = expanded(options, options.size(20_000))
    graph = clustering.knn_graph(vectors, k=20)
    ours = median("frameind", _our_whispers, graph).scored(gold)
    peer = median("chinese-whispers", _their_whispers, graph).scored(gold)
    work = f"Chinese Whispers, {len(gold):,} nodes (real states expanded with noise), k = 20"
    yield Comparison(work, "100× as fast, clusters as good", ours, peer)


def _our_whispers(clock: Clock, graph: sparse.csr_matrix) -> np.ndarray:
    clustering.chinese_whispers(graph[:2, :2])
    with clock():
        return clustering.chinese_whispers(graph, iterations=20, seed=1337)


def _their_whispers(clock: Clock, graph: sparse.csr_matrix) -> list[int]:
    import networkx as nx
    from chinese_whispers import chinese_whispers

    network = nx.from_scipy_sparse_array(graph.astype(np.float64))
    with clock():
        chinese_whispers(network, iterations=20, seed=1337)
    return [label for _, label in network.nodes(data="label")]


def linkage(options: Options) -> Iterator[Comparison]:
    """SciPy spends most of its time on distances, so it is also given ours, which come from BLAS."""
    vectors, gold = expanded(options, options.size(30_000))
    work = f"Average linkage, {len(gold):,} vectors (real states expanded with noise), cut at the gold count"
    ours = measure("frameind, over the kNN graph", _over_graph, vectors, len(set(gold))).scored(gold)
    peer = measure("SciPy on distances from BLAS", _exact, vectors, len(set(gold))).scored(gold)
    yield Comparison(work, "none", ours, peer)
    peer = measure("SciPy", _scipy, vectors, len(set(gold))).scored(gold)
    yield Comparison(work, "10× as fast, in 0.2 of the memory", ours, peer)


def linkage_quality(options: Options) -> Iterator[Comparison]:
    for name, reader in (("full text", framenet.read_fulltext), ("exemplars", framenet.read_exemplars)):
        corpus = options.corpus("test", reader)
        vectors, gold = states(options, corpus), corpus.gold().frames
        ours = measure("frameind, over the kNN graph", _over_graph, vectors, len(set(gold))).scored(gold)
        peer = measure("SciPy", _scipy, vectors, len(set(gold))).scored(gold)
        work = f"Average linkage, {len(gold):,} verbs of FrameNet's {name}, test, cut at the gold count"
        yield Comparison(work, "B-cubed F1 within 1", ours, peer)


def _over_graph(clock: Clock, vectors: np.ndarray, count: int) -> np.ndarray:
    clustering.knn_linkage_tree(vectors[:50])
    with clock():
        return clustering.AtCount(count)(clustering.knn_linkage_tree(vectors, k=20))


def _exact(clock: Clock, vectors: np.ndarray, count: int) -> np.ndarray:
    clustering.linkage_tree(vectors[:50])
    with clock():
        return clustering.AtCount(count)(clustering.linkage_tree(vectors))


def _scipy(clock: Clock, vectors: np.ndarray, count: int) -> np.ndarray:
    from scipy.cluster import hierarchy

    with clock():
        return hierarchy.fcluster(hierarchy.linkage(vectors, "average", "cosine"), count, "maxclust")
