"""What becomes of the senses that FrameNet does not list: they join one of its frames, or make new ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from frameind.clustering import AtDistance, knn_linkage_tree
from frameind.clustering.arrays import members_of
from frameind.features.rows import Numbers, Vectors, mean_by_number, normalise, number_distinct, sum_by_number
from frameind.induction.known.choosing import UNLISTED
from frameind.induction.known.dictionary import shipped_dictionary
from frameind.induction.known.inventory import Inventory, Unit

Cluster = str | int
"""A known frame's name, or a new frame's number."""


@dataclass(frozen=True)
class Limits:
    cut: float = 0.38
    """The greatest mean distance at which the places of English senses are grouped."""
    chance: float = 0.2
    """The weight of the log of a frame's chance, beside the cosine to its place."""
    fit: float = 0.5
    """The least sum of those two at which an English sense joins the frame."""
    neighbour: float = 0.7
    """The least cosine, by the reader, at which a new frame joins one of FrameNet's that the corpus has."""
    foreign_cut: float = 0.22
    """As ``cut``, of 1 less the overlap of two senses' chances."""
    foreign_chance: float = 0.3
    """The least at which a group joins a frame."""


LIMITS = Limits()


def group_english(
    places: Vectors, chances: Vectors, units: Sequence[Sequence[Unit]], inventory: Inventory
) -> list[Cluster]:
    """Each argument has a row for each sense. ``units`` has those of its word, none of which it fits."""
    (groups,) = cut_tree(places, LIMITS.cut)
    refused = [[unit for sense in senses for unit in units[sense]] for senses in members_of(groups)]
    means = mean_by_number(chances, groups)
    frames = join_english(normalise(sum_by_number(places, groups)), means, refused, inventory)
    return _name_groups(groups, frames, inventory)


def join_english(
    places: Vectors, chances: Vectors, units: Sequence[Sequence[Unit]], inventory: Inventory
) -> Numbers:
    """For each sense, the frame that both the dictionary and the reader find near, or ``UNLISTED``."""
    fits = places @ shipped_dictionary().place_frames(list(inventory.frames)).T
    fits += LIMITS.chance * np.log(chances + 1e-9)
    for row, own in zip(fits, units, strict=True):
        row[[inventory.numbers[unit.frame] for unit in own]] = -np.inf
    return np.where(fits.max(axis=1) >= LIMITS.fit, fits.argmax(axis=1), UNLISTED)


def join_neighbours(
    clusters: Sequence[Cluster],
    vectors: Vectors,
    sizes: Numbers,
    units: Sequence[Sequence[Unit]],
    inventory: Inventory,
) -> list[Cluster]:
    """A frame's uses in this corpus may be nearer to a new word than its prototype is.

    Each argument has a row for each sense. No word joins a frame that it was found not to fit.
    """
    numbers, distinct = number_distinct(clusters)
    centroids = find_centroids(vectors, sizes, numbers)
    known, joined = [n for n, cluster in enumerate(distinct) if cluster in inventory.frames], list(distinct)
    targets, columns = centroids[known], {distinct[number]: column for column, number in enumerate(known)}
    for number, senses in enumerate(members_of(numbers)):
        if known and not isinstance(distinct[number], str):
            cosines = targets @ centroids[number]
            cosines[[columns[u.frame] for sense in senses for u in units[sense] if u.frame in columns]] = -1
            if cosines.max() >= LIMITS.neighbour:
                joined[number] = distinct[known[cosines.argmax()]]
    return [joined[number] for number in numbers]


def find_centroids(vectors: Vectors, sizes: Numbers, frames: Numbers) -> Vectors:
    """From senses to frames. The square root keeps a frequent verb from standing for all of its frame."""
    return normalise(sum_by_number(vectors * np.sqrt(sizes, dtype=np.float32)[:, None], frames))


def group_foreign(chances: Vectors, inventory: Inventory) -> list[Cluster]:
    """One word says too little in a language with no dictionary, so senses are grouped first, and then named.

    The cosine of two rows' square roots is their overlap (Bhattacharyya, 1943).
    """
    (groups,) = cut_tree(np.sqrt(chances), LIMITS.foreign_cut)
    return _name_groups(groups, join_foreign(mean_by_number(chances, groups)), inventory)


def _name_groups(groups: Numbers, frames: Numbers, inventory: Inventory) -> list[Cluster]:
    """For each sense, the known frame that its group joins, or else the group's number."""
    names = list(inventory.frames)
    return [group if frames[group] == UNLISTED else names[frames[group]] for group in groups.tolist()]


def join_foreign(chances: Vectors) -> Numbers:
    return np.where(chances.max(axis=1) >= LIMITS.foreign_chance, chances.argmax(axis=1), UNLISTED)


def cut_tree(vectors: Vectors, *distances: float) -> list[Numbers]:
    """The groups of average linkage over the FAISS graph, at each of the cosine distances."""
    if len(vectors) < 2:
        return [np.zeros(len(vectors), np.intp) for _ in distances]
    tree = knn_linkage_tree(vectors)
    return [AtDistance(distance)(tree) for distance in distances]
