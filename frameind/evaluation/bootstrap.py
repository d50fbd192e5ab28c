"""How much a B-cubed F1 depends on which lemmas a corpus happens to have."""

from collections.abc import Hashable, Sequence

import numpy as np

from frameind.evaluation.metrics import bcubed_items


def bootstrap(
    gold: Sequence[Hashable],
    systems: Sequence[Sequence[Hashable]],
    lemmas: Sequence[str],
    draws: int = 2000,
    seed: int = 1337,
) -> np.ndarray:
    """F1 (systems, draws) with the lemmas drawn with replacement, the same ones for every system.

    An item keeps the precision and recall that it has in the whole corpus. Scoring each draw afresh would
    count a lemma's copies as synonyms that every system finds.
    """
    names, owners = np.unique(np.array(lemmas, object), return_inverse=True)
    times = np.random.default_rng(seed).multinomial(len(names), [1 / len(names)] * len(names), draws)
    sizes = times @ np.bincount(owners)
    scores = []
    for system in systems:
        precision, recall = (
            times @ np.bincount(owners, items) / sizes for items in bcubed_items(gold, system)
        )
        scores.append(200 * precision * recall / (precision + recall))
    return np.array(scores)
