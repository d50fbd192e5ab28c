"""Frames at the chosen level, and the coarser families that they nest in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from frameind.clustering.arrays import members_of
from frameind.features.rows import Numbers, number_distinct
from frameind.induction.known.grouping import Cluster, cut_tree, find_centroids
from frameind.induction.known.senses import Senses
from frameind.induction.naming import unique

FAMILY_LEVELS = (0.5, 0.25)
"""As shares of the frames' granularity, or of 1 if they are finer."""
# Frames merge above a mean cosine of MERGING × granularity^0.6, and a frame's verbs part at a distance
# of SPLITTING / granularity.
MERGING, SPLITTING = 0.8, 0.5


class Levels(NamedTuple):
    clusters: Sequence[Cluster]
    """Each sense's frame."""
    families: Sequence[Numbers]
    """Each sense's family at each coarser level."""


def arrange_levels(senses: Senses, granularity: float, own: Collection[str]) -> Levels:
    """The frames in ``own`` are neither merged nor split."""
    frames, _ = number_distinct(senses.clusters)
    centroids = find_centroids(senses.vectors, senses.sizes, frames)
    levels = [min(granularity, 1) * share for share in (1, *FAMILY_LEVELS)]
    merged, *families = (
        groups[frames] for groups in cut_tree(centroids, *(1 - MERGING * g**0.6 for g in levels))
    )
    if granularity < 1:
        return Levels(_merge(senses, merged, own), families)
    if granularity > 1:
        return Levels(_split(senses, frames, SPLITTING / granularity, own), [frames, *families])
    return Levels(senses.clusters, families)


def name_families(levels: Levels, names: Sequence[str], sizes: Numbers) -> dict[str, tuple[str, ...]]:
    """For each frame, its families. ``names`` has each sense's frame, and the largest names its family."""
    totals: dict[str, int] = defaultdict(int)
    for name, size in zip(names, sizes.tolist(), strict=True):
        totals[name] += size
    found = (
        tuple(sorted({names[sense] for sense in senses}, key=lambda name: (-totals[name], name)))
        for level in levels.families
        for senses in members_of(level)
    )
    families = [members for members in dict.fromkeys(found) if len(members) > 1]
    titles = unique([*totals, *(f"{members[0]}_family" for members in families)])[len(totals) :]
    above: dict[str, tuple[str, ...]] = dict.fromkeys(totals, ())
    for members, title in zip(families, titles, strict=True):
        above.update({name: (*above[name], title) for name in members})
    return above


def _merge(senses: Senses, groups: Numbers, own: Collection[str]) -> list[Cluster]:
    """A group is named after its largest known frame."""
    sizes: dict[int, dict[Cluster, int]] = defaultdict(lambda: defaultdict(int))
    for group, cluster, size in zip(groups.tolist(), senses.clusters, senses.sizes.tolist(), strict=True):
        if cluster not in own:
            sizes[group][cluster] += size
    leaders = {group: _leader(counts) for group, counts in sizes.items()}
    return [
        c if c in own else leaders[group] for group, c in zip(groups.tolist(), senses.clusters, strict=True)
    ]


def _leader(sizes: Mapping[Cluster, int]) -> Cluster:
    return min(sizes, key=lambda cluster: (not isinstance(cluster, str), -sizes[cluster], str(cluster)))


def _split(senses: Senses, frames: Numbers, distance: float, own: Collection[str]) -> list[Cluster]:
    """A frame's largest part keeps its name."""
    clusters = list(senses.clusters)
    for members in members_of(frames):
        if clusters[members[0]] not in own:
            (parts,) = cut_tree(senses.vectors[members], distance)
            largest = np.bincount(parts, senses.sizes[members]).argmax()
            for sense, part in zip(members.tolist(), parts.tolist(), strict=True):
                if part != largest:
                    clusters[sense] = len(clusters) + int(members[parts == part][0])
    return clusters
