"""Clustering scores as SemEval-2019 Task 2 defines them, in time linear in the number of items."""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

from frameind.errors import InputError

__all__ = ["bcubed_items", "pair_recall", "score"]


def score(gold: Sequence[Hashable], induced: Sequence[Hashable]) -> dict[str, float]:
    """The number of induced clusters, and the purity and B-cubed scores from 0 to 100.

    An F1 is the harmonic mean of the two averages, as in the official scorer. No items score 0.
    """
    precisions, recalls = bcubed_items(gold, induced)
    best_of_cluster: Counter[Hashable] = Counter()
    best_of_class: Counter[Hashable] = Counter()
    for (label, cluster), count in Counter(zip(gold, induced, strict=True)).items():
        best_of_cluster[cluster] = max(best_of_cluster[cluster], count)
        best_of_class[label] = max(best_of_class[label], count)
    items = max(len(gold), 1)
    purity, inverse = 100 * best_of_cluster.total() / items, 100 * best_of_class.total() / items
    precision, recall = 100 * float(precisions.sum()) / items, 100 * float(recalls.sum()) / items
    return {
        "clusters": len(best_of_cluster),
        "purity": purity,
        "inverse_purity": inverse,
        "purity_f1": f1(purity, inverse),
        "bcubed_precision": precision,
        "bcubed_recall": recall,
        "bcubed_f1": f1(precision, recall),
    }


def bcubed_items(gold: Sequence[Hashable], induced: Sequence[Hashable]) -> tuple[np.ndarray, np.ndarray]:
    """Each item's B-cubed precision and recall, from 0 to 1 (Bagga and Baldwin, 1998)."""
    _check_lengths(gold, induced)
    shared = _group_sizes(list(zip(gold, induced, strict=True)))
    return shared / _group_sizes(induced), shared / _group_sizes(gold)


def pair_recall(
    gold: Sequence[Hashable], induced: Sequence[Hashable], lemmas: Sequence[Hashable]
) -> tuple[float, float]:
    """Synonym and homonym recall, as shares from 0 to 1 (Arefyev et al., 2019, 3.5).

    Synonyms are pairs of different lemmas with one gold frame, and should share a cluster. Homonyms are
    pairs of one lemma with different gold frames, and should not. Without such pairs the share is NaN.
    """
    _check_lengths(gold, induced, lemmas)
    alike, alike_joined = _pairs(gold, lemmas), _pairs(gold, lemmas, induced)
    synonyms, synonyms_joined = _pairs(gold) - alike, _pairs(gold, induced) - alike_joined
    homonyms, homonyms_joined = _pairs(lemmas) - alike, _pairs(lemmas, induced) - alike_joined
    return (
        synonyms_joined / synonyms if synonyms else float("nan"),
        1 - homonyms_joined / homonyms if homonyms else float("nan"),
    )


def _check_lengths(*columns: Sequence[Hashable]) -> None:
    lengths = [len(column) for column in columns]
    if len(set(lengths)) > 1:
        raise InputError(f"Cannot compare lists of labels of different lengths: {lengths}.")


def _group_sizes(labels: Sequence[Hashable]) -> np.ndarray:
    counts = Counter(labels)
    return np.array([counts[label] for label in labels], dtype=np.float64)


def _pairs(*columns: Sequence[Hashable]) -> int:
    """How many pairs of items agree in every column."""
    return sum(count * (count - 1) // 2 for count in Counter(zip(*columns, strict=True)).values())


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
