"""How well features tell gold frames apart (Arefyev et al., 2019, 3.5 and appendix A).

An analysis reads the gold labels of what it clusters, so its figures are no method's score.
"""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from frameind.clustering import AtCount, bcubed_curve, linkage_tree
from frameind.clustering.arrays import as_vectors
from frameind.clustering.limits import require_memory
from frameind.clustering.linkage import is_defined, linkage_trees, require_linkage
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.evaluation.analyses_plot import plot_recall
from frameind.evaluation.metrics import pair_recall, score
from frameind.evaluation.table import Table
from frameind.features import Features, Matrix, Substitutes

log = logging.getLogger(__name__)

VERBS_BY_DEFAULT = 4
EVERY_COUNT_UP_TO = 100


class Finding(NamedTuple):
    table: Table
    metrics: dict[str, Any]
    summary: Table | None = None
    """For the terminal, where the table is too long."""


class Analysis(Protocol):
    def __call__(self, corpus: Corpus, extractor: Extractor, folder: Path) -> Finding:
        """The corpus has its gold labels. A plot goes in the folder."""


@dataclass(frozen=True)
class MaxF1:
    """The best B-cubed F1 of any distance, linkage and cut, for the corpus and for single verbs (table 1)."""

    features: Mapping[str, Features]
    verbs: Sequence[str] | None = None
    metrics: Sequence[str] = ("cosine", "euclidean", "manhattan")
    linkages: Sequence[str] = ("average", "complete", "single", "ward")

    def __call__(self, corpus: Corpus, extractor: Extractor, folder: Path) -> Finding:
        grid = {m: [k for k in _listed(self.linkages) if is_defined(m, k)] for m in _listed(self.metrics)}
        if not any(grid.values()):
            raise InputError("The grid has no metric and linkage that go together; ward needs euclidean.")
        corpus, frames = _labelled(corpus)
        subsets = {"(all)": np.arange(len(frames)), **_homonyms(corpus, frames, self.verbs)}
        lemmas, vectors = np.array(corpus.lemmas), _vectors(self.features, corpus, extractor)
        rows, metrics = [], {}
        for subset, members in subsets.items():
            gold = frames[members]
            best = {name: _max_f1(matrix[members], gold, grid) for name, matrix in vectors.items()}
            baseline = score(gold.tolist(), lemmas[members].tolist())["bcubed_f1"]
            rows.append([subset, len(members), len(set(gold)), baseline, *best.values()])
            metrics[subset] = {name: {"max_bcubed_f1": f1} for name, f1 in best.items()}
        table = Table(["verb", "uses", "frames", "lemma_baseline", *vectors], rows)
        return Finding(table, {"all": metrics.pop("(all)"), "verbs": metrics})


@dataclass(frozen=True)
class Recall:
    """Recall for synonyms and for homonyms, 0 to 100, by the number of clusters (figure 1)."""

    features: Mapping[str, Features]
    metric: str = "cosine"
    linkage: str = "average"

    def __call__(self, corpus: Corpus, extractor: Extractor, folder: Path) -> Finding:
        require_linkage(self.metric, self.linkage)
        corpus, frames = _labelled(corpus)
        total, gold = len(frames), frames.tolist()
        steps = np.geomspace(min(EVERY_COUNT_UP_TO, total), total, 100).round().astype(int).tolist()
        columns = ["features", "clusters", "synonym_recall", "homonym_recall", "bcubed_f1"]
        rows, peaks = [], []
        for name, matrix in _vectors(self.features, corpus, extractor).items():
            tree = linkage_tree(matrix, self.metric, self.linkage)
            f1 = bcubed_curve(tree, _numbers(frames))[::-1]
            best = int(f1.argmax()) + 1
            for count in sorted({*range(1, steps[0]), *steps, best}):
                shares = pair_recall(gold, AtCount(count)(tree).tolist(), corpus.lemmas)
                rows.append(
                    [name, count, *(None if math.isnan(s) else 100 * s for s in shares), f1[count - 1].item()]
                )
                if count == best:
                    peaks.append(rows[-1])
        plot_recall(rows, folder / "recall.png")
        metrics = {name: dict(zip(columns[1:], rest, strict=True)) for name, *rest in peaks}
        return Finding(Table(columns, rows), {"best": metrics}, Table(columns, peaks))


@dataclass(frozen=True)
class TellingSubstitutes:
    """The substitutes that best tell a verb's two commonest frames apart (table 5)."""

    substitutes: Substitutes
    verbs: Sequence[str] | None = None
    min_share: float = 0.4
    """A substitute must be given for this share of the uses of either frame."""
    top: int = 10
    """How many to list from each end of the ranking."""

    def __post_init__(self) -> None:
        if not isinstance(self.top, int) or self.top < 1:
            raise InputError(f"top must be a whole number above 0, not {self.top!r}")
        if not isinstance(self.min_share, Real) or not 0 <= self.min_share <= 1:
            raise InputError(f"min_share must be between 0 and 1, not {self.min_share!r}")

    def __call__(self, corpus: Corpus, extractor: Extractor, folder: Path) -> Finding:
        corpus, frames = _labelled(corpus)
        homonyms = _homonyms(corpus, frames, self.verbs)
        if not homonyms:
            raise InputError("No chosen verb has uses in two gold frames, so there is nothing to tell apart.")
        extractor.prepare(self.substitutes.requests(corpus.select(np.concatenate([*homonyms.values()]))))
        rows, metrics = [], {}
        for verb, members in homonyms.items():
            counts, words = self.substitutes.counts(corpus.select(members), extractor)
            pair = Counter(frames[members].tolist()).most_common(2)
            first, second = ((counts[frames[members] == frame] > 0).getnnz(axis=0) / n for frame, n in pair)
            ranked = np.lexsort((second, -first / (second + 1e-6)))
            ranked = ranked[np.maximum(first, second)[ranked] >= self.min_share]
            shown = np.delete(ranked, np.s_[self.top : -self.top])
            rows += [
                [verb, words[i], pair[0][0], first[i].item(), pair[1][0], second[i].item()] for i in shown
            ]
            metrics[verb] = dict(pair)
        columns = ["verb", "substitute", "frame_1", "share_1", "frame_2", "share_2"]
        return Finding(Table(columns, rows), {"uses": metrics})


def _labelled(corpus: Corpus) -> tuple[Corpus, np.ndarray]:
    """The uses that have a gold frame, without their labels, and those frames."""
    gold = {index: frame for index, frame in enumerate(corpus.gold().frames) if frame is not None}
    if len(gold) < 2:
        raise InputError(
            f"An analysis needs at least 2 uses with a gold frame, and the corpus has {len(gold)}. "
            "Labels marked as induced are not gold."
        )
    return corpus.unlabelled().select(gold), np.array([*gold.values()])


def _homonyms(corpus: Corpus, frames: np.ndarray, verbs: Sequence[str] | None) -> dict[str, np.ndarray]:
    """The uses of each verb; by default, of those whose second frame is commonest."""
    members: dict[str, list[int]] = defaultdict(list)
    for index, lemma in enumerate(corpus.lemmas):
        members[lemma].append(index)
    sizes = {verb: sorted(Counter(frames[indexes]).values()) for verb, indexes in members.items()}
    seconds = Counter({verb: found[-2] for verb, found in sorted(sizes.items()) if len(found) > 1})
    chosen = [verb for verb, _ in seconds.most_common(VERBS_BY_DEFAULT)] if verbs is None else _listed(verbs)
    if lacking := [verb for verb in chosen if verb not in seconds]:
        others = ", ".join(verb for verb, _ in seconds.most_common(8)) or "none"
        log.warning(
            "Left out, with no uses in two gold frames: %s. Verbs with them: %s.", ", ".join(lacking), others
        )
    return {verb: np.array(members[verb]) for verb in chosen if verb in seconds}


def _vectors(features: Mapping[str, Features], corpus: Corpus, extractor: Extractor) -> dict[str, Matrix]:
    count = len(corpus.uses)
    require_memory(8 * count**2, f"An exact tree of {count:,} uses", "a part of the corpus, with data.split")
    extractor.prepare(request for part in features.values() for request in part.requests(corpus))
    vectors = {name: part(corpus, extractor) for name, part in features.items()}
    for name, matrix in vectors.items():
        if matrix.shape[0] != len(corpus.uses):
            raise InputError(f"The features {name} must be those of predicates, with a row for each use.")
    return vectors


def _max_f1(vectors: Matrix, frames: np.ndarray, grid: Mapping[str, Sequence[str]]) -> float:
    trees = (tree for metric in grid for tree in linkage_trees(as_vectors(vectors), metric, grid[metric]))
    return max(float(bcubed_curve(tree, _numbers(frames)).max()) for tree in trees)


def _numbers(frames: np.ndarray) -> np.ndarray:
    return np.unique(frames, return_inverse=True)[1]


def _listed(values: object) -> list[str]:
    """One value may be typed without brackets."""
    return [str(value) for value in (values if isinstance(values, list | tuple) else [values])]
