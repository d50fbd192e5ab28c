"""Splits each lemma into senses."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from frameind.clustering.arrays import members_of, unit_rows
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features import HiddenStates
from frameind.induction.frames.views import USUAL_AGREEMENT, Groups, SubstituteView, View, mean_of_pairs

SMALLEST_SENSE = 3
# The lexicon asks for the same, so placing the uses outside the sample costs no pass of its own.
_STATES = HiddenStates((0.5,), word="all", subword="mean")


def split_lemmas(verb: View, witness: SubstituteView | None, limit: float) -> Groups:
    """The sense of each use in ``verb``'s sample, and -1 for the other uses of a lemma that has several."""
    votes = {verb: 1.0} | ({witness: witness.agreement / USUAL_AGREEMENT} if witness else {})
    senses = verb.lemmas.copy()
    count = senses.max() + 1
    for members in members_of(verb.lemmas[verb.uses]):
        first, *others = _senses(verb.uses[members], votes, limit)
        if others:
            lemma = verb.lemmas[first[0]]
            senses[verb.lemmas == lemma] = -1
            for number, uses in zip(
                [lemma, *range(count, count + len(others))], [first, *others], strict=True
            ):
                senses[uses] = number
            count += len(others)
    return senses


def _senses(uses: NDArray[np.intp], votes: Mapping[View, float], limit: float) -> Iterator[NDArray[np.intp]]:
    """Ward's method proposes two halves in the first view. They part if the views find them unlike."""
    side = _halves(next(iter(votes)).cosines(uses)[1]) if len(uses) >= 2 * SMALLEST_SENSE else None
    if (
        side is None
        or np.average([likeness(v, uses, side) for v in votes], weights=[*votes.values()]) >= limit
    ):
        yield uses
    else:
        for half in (uses[side], uses[~side]):
            yield from _senses(half, votes, limit)


def _halves(cosines: np.ndarray) -> NDArray[np.bool_] | None:
    from scipy.cluster import hierarchy

    distances = np.sqrt((1 - cosines[np.triu_indices(len(cosines), 1)]).clip(min=0))
    root = hierarchy.to_tree(hierarchy.linkage(distances, "ward"))
    side = np.isin(np.arange(len(cosines)), root.left.pre_order())
    return side if min(root.left.count, root.right.count) >= SMALLEST_SENSE else None


def likeness(view: View, uses: NDArray[np.intp], side: NDArray[np.bool_]) -> float:
    """The mean cosine across the halves over that within them: about 1 for one sense, however few uses."""
    sampled, cosines = view.cosines(uses)
    side = side[sampled]
    if min(side.sum(), (~side).sum()) < 2:
        return 1.0
    within = [max(mean_of_pairs(cosines[half][:, half]), 0.01) for half in (side, ~side)]
    return float(cosines[side][:, ~side].mean() / np.sqrt(within[0] * within[1]))


def place_the_rest(senses: Groups, lemmas: Groups, corpus: Corpus, extractor: Extractor) -> Groups:
    """Give each use without a sense the nearest one of its lemma, reading the vectors in blocks."""
    concerned = np.flatnonzero(np.isin(lemmas, lemmas[senses < 0]))
    if not len(concerned):
        return senses
    sampled, rest = concerned[senses[concerned] >= 0], concerned[senses[concerned] < 0]
    known, unknown = (_STATES.requests(corpus.select(uses))[0] for uses in (sampled, rest))
    extractor.prepare([known, unknown])
    rows, groups = unit_rows(extractor.rows(known)), members_of(senses[sampled])
    means = np.stack([rows[group].mean(axis=0) for group in groups])
    firsts = sampled[[group[0] for group in groups]]
    options = {lemmas[firsts[own[0]]]: own for own in members_of(lemmas[firsts])}
    placed = senses.copy()
    for positions, block in extractor.blocks(unknown):
        for part in members_of(lemmas[rest[positions]]):
            uses = rest[positions[part]]
            own = options[lemmas[uses[0]]]
            nearness = unit_rows(block[part]) @ means[own].T - (means[own] ** 2).sum(axis=1) / 2
            placed[uses] = senses[firsts[own[nearness.argmax(axis=1)]]]
    return placed
