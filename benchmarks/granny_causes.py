"""Prints tables that say why GRANNy loses to one frame per lemma.

python -m benchmarks.granny_causes CORPORA WORK                 all of them
python -m benchmarks.granny_causes CORPORA WORK second_phase    one

They read only dev splits. CORPORA and WORK are those of benchmarks.results, and vectors are cached in WORK.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.work import Work
from frameind.clustering.arrays import members_of, unit_rows
from frameind.config.building import build, compose
from frameind.config.wiring import build_extractor
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.evaluation.metrics import score
from frameind.induction.frames.cluster import cluster_in_text_order

Table = Iterator[Sequence[object]]

CHANGES: dict[str, dict[str, Any]] = {
    "**the preset**, with `layers=[7]`": {},
    **{f"`layers=[{layer}]`": {"frames.features.layers": [layer]} for layer in (0, 2, 4, 5, 6, 8, 12)},
    "text not lemmatised": {"frames.features.lemmatise": False},
    "spaCy's lemmas": {"data.parse": True},
    "the mean of the subwords": {"frames.features.subword": "mean"},
    "22 words on each side": {"frames.features.window": 22},
    "7 sentences on each side": {"frames.features.context": 7},
    "only cosine average linkage": {
        "frames.clusterer.metrics": ["cosine"],
        "frames.clusterer.linkages": ["average"],
    },
    "only Ward's linkage": {"frames.clusterer.linkages": ["ward"]},
    "float32": {"trainer.precision": 32},
}
SCALINGS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "vectors centred": lambda vectors: vectors - vectors.mean(axis=0),
    "vectors standardised": lambda vectors: (vectors - vectors.mean(axis=0)) / vectors.std(axis=0),
}
SPLITS: dict[str, dict[str, Any]] = {
    "left whole": {"cut": "count", "count": 1},
    "silhouette, every count": {"max_count": None},
    **{f"silhouette, up to {count}": {"max_count": count} for count in (10, 5, 3)},
    "in two": {"cut": "count", "count": 2},
}


def first_phase(work: Work) -> Table:
    """All of dev is clustered. One half of its documents chooses the cut, and then the other."""
    corpus = work.corpus("fulltext", "dev")
    gold, half = _numbered(corpus.gold().frames), halves([use.sentence.doc for use in corpus.uses])
    one_sense = _same(gold) & _same(corpus.lemmas) & ~np.eye(len(gold), dtype=bool)

    def row(title: str, cluster: Callable[[np.ndarray], np.ndarray]) -> list[str]:
        figures = []
        for tuning in (half, ~half):
            labels = cluster(np.where(tuning, gold, -1))
            other, own = (score(gold[part].tolist(), labels[part].tolist()) for part in (~tuning, tuning))
            parted = 100 * np.mean(~_same(labels)[one_sense])
            figures.append([other["bcubed_f1"], other["bcubed_recall"], own["bcubed_f1"], parted])
        return [title, *(f"{figure:.1f}" for figure in np.mean(figures, axis=0))]

    def grid(clusterer: Any, vectors: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
        return lambda known: cluster_in_text_order(clusterer, vectors, corpus, known)

    yield ["change", "B³ F1", "B³ R", "B³ F1 of the half that chose", "parted"]
    yield row("one frame per lemma", lambda _: _numbered(corpus.lemmas))
    for title, keys in CHANGES.items():
        yield row(title, grid(*_dense(work, keys)))
    clusterer, vectors = _dense(work, {})
    for title, scale in SCALINGS.items():
        yield row(title, grid(clusterer, scale(vectors)))


def context(work: Work) -> Table:
    """The mean cosine of two uses, by what they share. Those of one sentence are left out."""
    corpus = work.corpus("fulltext", "dev")
    verb, frame = _same(corpus.lemmas), _same(corpus.gold().frames)
    document = _same([use.sentence.doc for use in corpus.uses])
    near = document & ~_same([use.position for use in corpus.uses])
    kinds = {"one verb and frame": verb & frame, "other verb and frame": ~verb & ~frame}
    pairs = {
        f"{kind}, {place}": alike & placed
        for kind, alike in kinds.items()
        for place, placed in (("one document", near), ("two documents", ~document))
    }
    yield ["layer", "context", *pairs]
    for layer, sentences in ((4, 0), (4, 7), (7, 0), (7, 7)):
        keys = {"frames.features.layers": [layer], "frames.features.context": sentences}
        units = unit_rows(_dense(work, keys)[1])
        cosines = units @ units.T
        yield [layer, sentences, *(f"{cosines[chosen].mean():.2f}" for chosen in pairs.values())]


def second_phase(work: Work) -> Table:
    """As if the first phase had made a cluster of each frequent verb. Only a verb's own senses are scored."""
    method, extractor = _preset(work, "granny", {})
    samples = {
        "full text": _frequent(work.corpus("fulltext", "dev"), least=10, step=1),
        "exemplars": _frequent(work.corpus("exemplars", "dev"), least=20, step=6),
    }
    sparse = {name: method.sparse(corpus, extractor) for name, corpus in samples.items()}
    yield ["cut", *(f"{name}: {what}" for name in samples for what in ("B³ F1", "clusters a verb", "most"))]
    for title, keys in SPLITS.items():
        split, cells = replace(method.split, **{"max_count": None} | keys), []
        for name, corpus in samples.items():
            senses, verbs = np.zeros(len(corpus.uses), int), members_of(_numbered(corpus.lemmas))
            for rows in verbs:
                senses[rows] = cluster_in_text_order(split, sparse[name][rows], corpus.select(rows))
            gold, found = (
                list(zip(corpus.lemmas, labels, strict=True)) for labels in (corpus.gold().frames, senses)
            )
            counts = [len(set(senses[rows])) for rows in verbs]
            cells += [f"{score(gold, found)['bcubed_f1']:.1f}", f"{np.mean(counts):.1f}", str(max(counts))]
        yield [title, *cells]


def halves(documents: Sequence[Hashable]) -> np.ndarray:
    """Whether each use is in the first half. From the largest down, a document joins the smaller half."""
    first, lead = set(), 0
    for document, size in Counter(documents).most_common():
        if lead <= 0:
            first.add(document)
        lead += size if lead <= 0 else -size
    return np.array([document in first for document in documents])


def _preset(work: Work, frames: str, keys: dict[str, Any]) -> tuple[Any, Extractor]:
    usual = {"frames": frames, "cache_dir": work.folder / "cache", "trainer.precision": "int8"}
    config = compose("induce", usual | keys)
    return build(config, "frames"), build_extractor(config)


def _dense(work: Work, keys: dict[str, Any]) -> tuple[Any, np.ndarray]:
    """The clusterer of ``frames=granny_dense`` with these keys, and its vectors of full text's dev."""
    method, extractor = _preset(work, "granny_dense", keys)
    corpus = work.corpus("fulltext", "dev", keys.get("data.parse", False))
    return method.clusterer, method.features(corpus.unlabelled(), extractor)


def _frequent(corpus: Corpus, least: int, step: int) -> Corpus:
    """The uses of every ``step``-th verb, in alphabetical order, of those with ``least`` uses or more."""
    verbs = sorted(verb for verb, count in Counter(corpus.lemmas).items() if count >= least)[::step]
    return corpus.select(np.flatnonzero(np.isin(corpus.lemmas, verbs)))


def _numbered(labels: Any) -> np.ndarray:
    return np.unique(labels, return_inverse=True)[1]


def _same(labels: Any) -> np.ndarray:
    numbers = _numbered(labels)
    return numbers[:, None] == numbers


def main() -> None:
    tables = {table.__name__: table for table in (first_phase, context, second_phase)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("names", nargs="*", help=", ".join(tables))
    given = parser.parse_args()
    if unknown := set(given.names) - set(tables):
        parser.error(f"there is no table {min(unknown)!r}. Choose from: {', '.join(tables)}")
    work = Work(given.corpora.resolve(), given.work.resolve())
    for name in given.names or tables:
        print(f"\n{name}")
        for row in tables[name](work):
            print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main()
