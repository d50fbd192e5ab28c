"""The map's order: the largest frames in groups, with similar ones next to each other."""

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import cut_tree, leaves_list, linkage

from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame, centroids, group_senses

FRAMES_MAPPED = 120
COLOURS = 8


def overview(frames: Sequence[Frame], edition: Edition) -> list[list[int]]:
    """Groups of indexes into ``frames``: the branches of Ward's tree, in the order of its leaves."""
    senses = group_senses(edition.senses)
    mapped = [n for n, frame in enumerate(frames[:FRAMES_MAPPED]) if frame.uses and frame.name in senses]
    if len(mapped) < 3:
        return [[number] for number in mapped]
    vectors = centroids(
        {frames[number].name: senses[frames[number].name] for number in mapped}, edition.contents.prototypes
    )
    tree = linkage(vectors.astype(np.float64), "ward", optimal_ordering=True)
    colours = cut_tree(tree, min(COLOURS, 1 + len(mapped) // 3)).ravel()
    groups: dict[int, list[int]] = {}
    for leaf in leaves_list(tree):
        groups.setdefault(colours[leaf], []).append(mapped[leaf])
    return list(groups.values())
