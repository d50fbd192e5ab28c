"""Gives each use a known frame where there is evidence for one, and groups the rest into new frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from frameind.clustering import AtDistance, knn_linkage_tree
from frameind.corpus import Corpus, Span
from frameind.features.rows import Numbers, Vectors, normalise, sum_by_number
from frameind.induction.kin import follow_verbs
from frameind.induction.known.chances import find_offset, mean_chances
from frameind.induction.known.choosing import UNLISTED, choose_frames
from frameind.induction.known.inventory import Unit
from frameind.induction.known.model import KnownModel
from frameind.induction.known.own import OwnFrames
from frameind.induction.known.words import Word, find_word, list_units

_Item = TypeVar("_Item", bound=Hashable)
Cluster = str | int
"""A known frame's name, or a new frame's number."""


class Openness(NamedTuple):
    """What becomes of the senses that FrameNet does not list."""

    cut: float
    """The greatest mean distance at which they are grouped: 1 less the overlap of their frames' chances."""
    evidence: float
    """The least probability of a Berkeley frame at which a group joins it."""
    centring: float
    """The share of the corpus's mean vector that is taken from each use."""


ENGLISH, OTHER_LANGUAGES = Openness(0.25, 0.35, 0.0), Openness(0.22, 0.3, 0.7)


@dataclass(frozen=True)
class Senses:
    """A sense is one word's uses in one frame."""

    of_use: Numbers
    vectors: Vectors
    sizes: Numbers
    clusters: Sequence[Cluster]
    offset: Vectors


def is_listed(language: str) -> bool:
    return language == "en"


def choose_openness(language: str) -> Openness:
    return ENGLISH if is_listed(language) else OTHER_LANGUAGES


def look_up_words(corpus: Corpus, model: KnownModel) -> tuple[list[Word], Numbers, list[list[Unit]]]:
    """The distinct words, each use's number among them, and the units that FrameNet lists for each."""
    listed = is_listed(corpus.language)
    of_use, words = number_distinct(
        find_word(use, model.inventory) if listed else Word(use.predicate.lemma, use.predicate.pos)
        for use in corpus.uses
    )
    return words, of_use, [list_units(word, model.inventory) if listed else [] for word in words]


def find_senses(
    corpus: Corpus,
    vectors: Vectors,
    model: KnownModel,
    own: OwnFrames,
    places: Mapping[tuple[str, tuple[Span, ...]], str],
) -> Senses:
    """``places`` has the frames of the uses that the user labelled, by their text and spans."""
    words, of_use, frames = _choose(corpus, vectors, model, own)
    claims = own.claim_uses(words, of_use, vectors, frames)
    if places:
        claims = [
            places.get((s.text, p.spans), claim) for (_, s, p), claim in zip(corpus.uses, claims, strict=True)
        ]
    keys = [
        (words[word][:2], claim or frame)
        for word, claim, frame in zip(of_use.tolist(), claims, frames.tolist(), strict=True)
    ]
    numbers, distinct = number_distinct(keys)
    means, sizes = normalise(sum_by_number(vectors, numbers)), np.bincount(numbers)

    free = np.array([n for n, (_, frame) in enumerate(distinct) if not isinstance(frame, str)], np.intp)
    listed = np.array([distinct[n][1] for n in free], np.intp)
    drawn = own.attract(means[free], listed, sizes[free], int(sizes.sum() - sizes[free].sum()))
    names = list(model.inventory.frames)
    clusters: list[Cluster] = [frame for _, frame in distinct]
    for number, frame, name in zip(free.tolist(), listed.tolist(), drawn, strict=True):
        clusters[number] = name or (UNLISTED if frame == UNLISTED else names[frame])
    openness = choose_openness(corpus.language)
    offset = find_offset(np.vstack([means, own.vectors]), openness.centring)
    left = np.array([cluster == UNLISTED for cluster in clusters])
    if left.any():
        uses = left[numbers]
        chances = mean_chances(vectors[uses], (np.cumsum(left) - 1)[numbers[uses]], offset, model)
        for number, cluster in zip(np.flatnonzero(left), _group(chances, names, openness), strict=True):
            clusters[number] = cluster
        if is_listed(corpus.language):
            clusters = follow_verbs(
                [word for word, _ in distinct], clusters, sizes.tolist(), np.flatnonzero(left)
            )
    return Senses(numbers, means, sizes, clusters, offset)


def number_distinct(items: Iterable[_Item]) -> tuple[Numbers, list[_Item]]:
    """A number for each item, and the distinct items. Their order does not depend on that of the input."""
    items = list(items)
    distinct = sorted(set(items), key=repr)
    numbers = {item: number for number, item in enumerate(distinct)}
    return np.fromiter(map(numbers.__getitem__, items), np.intp, len(items)), distinct


def cut_tree(vectors: Vectors, *distances: float) -> list[Numbers]:
    """The groups of average linkage over the FAISS graph, at each of the distances."""
    if len(vectors) < 2:
        return [np.zeros(len(vectors), np.intp) for _ in distances]
    tree = knn_linkage_tree(vectors)
    return [AtDistance(distance)(tree) for distance in distances]


def _choose(
    corpus: Corpus, vectors: Vectors, model: KnownModel, own: OwnFrames
) -> tuple[list[Word], Numbers, Numbers]:
    words, of_use, units = look_up_words(corpus, model)
    # A sentence that is repeated leans to no document, so that all of its copies get the same frames.
    copies = Counter(sentence.text for sentence in corpus.sentences)
    documents, _ = number_distinct(
        position if sentence.doc is None or copies[sentence.text] > 1 else sentence.doc
        for position, sentence, _ in corpus.uses
    )
    earlier, frames = list(map(own.count_frames, words)), np.empty_like(of_use)

    def choose(uses: Numbers) -> None:
        present, numbers = np.unique(of_use[uses], return_inverse=True)
        own_units, own_earlier = [units[n] for n in present], [earlier[n] for n in present]
        frames[uses] = choose_frames(vectors[uses], numbers, documents[uses], own_units, model, own_earlier)

    is_noun = np.array([is_listed(corpus.language) and word.pos == "NOUN" for word in words], bool)
    choose(verbs := np.flatnonzero(~is_noun[of_use]))
    # A noun leans to the frames that its verb has here.
    names = list(model.inventory.frames)
    of_verb: dict[str, Counter[str]] = defaultdict(Counter)
    for word, frame in zip(of_use[verbs].tolist(), frames[verbs].tolist(), strict=True):
        if frame != UNLISTED:
            of_verb[words[word].lemma][names[frame]] += 1
    for noun in np.flatnonzero(is_noun):
        earlier[noun] += of_verb[words[noun].verb.lemma]
    choose(np.flatnonzero(is_noun[of_use]))
    return words, of_use, frames


def _group(chances: Vectors, names: Sequence[str], openness: Openness) -> list[Cluster]:
    """One use says too little of a word that FrameNet lacks, so senses are grouped first, and then named.

    The cosine of two rows' square roots is their overlap (Bhattacharyya, 1943).
    """
    (groups,) = cut_tree(np.sqrt(chances), openness.cut)
    means = sum_by_number(chances, groups) / np.bincount(groups)[:, None]
    clusters: list[Cluster] = [
        names[row.argmax()] if row.max() >= openness.evidence else number for number, row in enumerate(means)
    ]
    return [clusters[group] for group in groups]
