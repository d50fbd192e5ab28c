"""The default slots: a frame's positions that have like fillers and seldom meet. See docs/methods.md."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus, Filler, Realisation
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features.syntax import name_signature
from frameind.induction.methods import SlotMethod
from frameind.induction.naming import unique
from frameind.induction.roles.positions import OBJECT, SUBJECT, complete_realisations, find_positions
from frameind.induction.roles.vectors import means, request, sample

USES_PER_KIND = 10
MOST_MERGED = 200
"""A frame's commonest kinds are merged, and the rest join their nearest slot. That keeps the cost linear."""
# What a shared position adds to a cosine. A bare phrase or an adverb may be a time, a place or much else.
SAME_POSITION, SAME_VAGUE_POSITION = 0.25, 0.1
_VAGUE = (Realisation("obl"), Realisation("advmod"))


class _Kind(NamedTuple):
    """Fillers that share a vector, and within a frame a slot."""

    position: Realisation
    word: str
    """For objects the verb, and otherwise the head."""


@dataclass(frozen=True)
class WithinFrames(SlotMethod):
    threshold: float | None = 0.15
    """The least similarity at which slots merge. None keeps the positions, and needs no encoder."""
    clash: float = 0.5
    """What two slots lose in similarity if every use that fills the smaller also fills the other."""

    def __post_init__(self) -> None:
        if not (self.threshold is None or (isinstance(self.threshold, Real) and np.isfinite(self.threshold))):
            raise InputError(f"slots.threshold must be a number or null, not {self.threshold!r}")
        if not (isinstance(self.clash, Real) and 0 <= self.clash < np.inf):
            raise InputError(f"slots.clash must be a number from 0, not {self.clash!r}")

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        if self.threshold is None:
            return []
        kinds = _kinds(corpus, find_positions(corpus, complete_realisations(corpus)))
        return [request(corpus, chain(*sample(corpus, kinds, USES_PER_KIND).values()))]

    def __call__(
        self, corpus: Corpus, extractor: Extractor, frames: Sequence[str | None], roles: Sequence[str] | None
    ) -> list[str]:
        """The arguments of a use without a frame keep their positions."""
        found = find_positions(corpus, complete_realisations(corpus))
        names = list(map(name_signature, found))
        if self.threshold is None or not any(kinds := _kinds(corpus, found)):
            return names
        rows, vectors = _vectors(corpus, extractor, kinds)
        members: dict[str | None, dict[_Kind, list[int]]] = defaultdict(lambda: defaultdict(list))
        for index, (filler, kind) in enumerate(zip(corpus.fillers, kinds, strict=True)):
            if kind and frames[filler.owner] is not None:
                # The objects of all the frame's verbs are one slot from the start.
                members[frames[filler.owner]][_Kind(OBJECT, "") if kind.position == OBJECT else kind].append(
                    index
                )
        owners = np.array([filler.owner for filler in corpus.fillers])
        for groups in members.values():
            order = sorted(groups, key=lambda kind: (kind.position != OBJECT, -len(groups[kind]), kind))
            sizes = np.array([len(groups[kind]) for kind in order])
            fillers, group = (
                np.concatenate([groups[k] for k in order]),
                np.repeat(np.arange(len(order)), sizes),
            )
            shares = csr_matrix(
                ((1 / sizes[group]).astype(np.float32), (group, rows[fillers])), (len(order), len(vectors))
            )
            uses = csr_matrix(
                (np.ones(len(group)), (group, np.unique(owners[fillers], return_inverse=True)[1]))
            )
            positions = [kind.position for kind in order]
            slots = _slots(shares @ vectors, positions, uses, self.threshold, self.clash)
            for kind, name in zip(order, _names(slots, positions, sizes), strict=True):
                for index in groups[kind]:
                    names[index] = name
        return names


def _kinds(corpus: Corpus, positions: Sequence[Realisation]) -> list[_Kind | None]:
    """None for a subject, which is a slot by itself."""
    shared: dict[_Kind, _Kind] = {}
    kinds = (
        _Kind(position, filler.use.predicate.lemma if position == OBJECT else _head_word(filler))
        for filler, position in zip(corpus.fillers, positions, strict=True)
    )
    return [None if kind.position == SUBJECT else shared.setdefault(kind, kind) for kind in kinds]


def _head_word(filler: Filler) -> str:
    """Unlike ``Argument.filler``, it makes one word of "I" and "me"."""
    sentence, argument = filler.use.sentence, filler.argument
    if argument.content_head is None or not sentence.tokens:
        return "".join(sentence.words(argument.spans).lower().split()[-1:])
    token = sentence.tokens[argument.content_head]
    return (token.lemma or sentence.words([token.span])).lower()


def _vectors(
    corpus: Corpus, extractor: Extractor, kinds: Sequence[_Kind | None]
) -> tuple[NDArray[np.intp], np.ndarray]:
    """Each filler's row, and rows whose products are about the mean cosines of two kinds, after centring."""
    chosen = sample(corpus, kinds, USES_PER_KIND)
    sizes = list(map(len, chosen.values()))
    vectors = means(extractor, request(corpus, chain(*chosen.values())), sizes)
    centre = np.array(sizes, np.float32) @ vectors / np.float32(sum(sizes))
    vectors -= centre
    vectors /= np.sqrt(max(1 - centre @ centre, 1e-6))
    rows: dict[_Kind | None, int] = {kind: row for row, kind in enumerate(chosen)}
    return np.array([rows.get(kind, -1) for kind in kinds]), vectors


def _slots(
    vectors: np.ndarray, positions: Sequence[Realisation], uses: csr_matrix, threshold: float, clash: float
) -> NDArray[np.intp]:
    """A number for each kind of a frame. ``uses`` counts each kind's fillers in each use."""
    numbers = {position: number for number, position in enumerate(dict.fromkeys(positions))}
    places = np.array([numbers[position] for position in positions])
    bonus = np.array([SAME_VAGUE_POSITION if p in _VAGUE else SAME_POSITION for p in positions])
    common = slice(MOST_MERGED)
    similarity = vectors @ vectors[common].T + bonus[:, None] * (places[:, None] == places[common])
    meetings, sizes = (uses @ uses[common].T).toarray(), np.asarray(uses.sum(axis=1)).ravel()
    slots = merge(similarity[common], clash * meetings[common], sizes[common], threshold)
    if len(positions) <= MOST_MERGED:
        return slots
    rare, inside = slice(MOST_MERGED, None), slots[:, None] == np.unique(slots)
    weights = inside * sizes[common, None]
    scores = similarity[rare] @ (weights / weights.sum(axis=0))
    scores -= clash * (meetings[rare] @ inside) / np.minimum(sizes[rare, None], weights.sum(axis=0))
    nearest = np.unique(slots)[scores.argmax(axis=1)]
    return np.append(slots, np.where(scores.max(axis=1) >= threshold, nearest, MOST_MERGED + places[rare]))


def merge(
    similarity: np.ndarray, clashes: np.ndarray, sizes: np.ndarray, threshold: float
) -> NDArray[np.intp]:
    """Average linkage of weighted items. A pair loses the sum of its clashes over the smaller's size."""
    similarity, clashes, sizes = (np.array(array, float) for array in (similarity, clashes, sizes))
    labels = np.arange(len(sizes))
    np.fill_diagonal(similarity, -np.inf)
    scores = similarity - clashes / np.minimum(sizes[:, None], sizes)
    while scores.flat[best := int(scores.argmax())] >= threshold:
        kept, gone = pair = list(divmod(best, len(sizes)))
        similarity[kept] = similarity[:, kept] = sizes[pair] @ similarity[pair] / sizes[pair].sum()
        similarity[gone] = similarity[:, gone] = scores[gone] = scores[:, gone] = -np.inf
        clashes[kept] = clashes[:, kept] = clashes[kept] + clashes[gone]
        sizes[kept] += sizes[gone]
        scores[kept] = scores[:, kept] = similarity[kept] - clashes[kept] / np.minimum(sizes[kept], sizes)
        labels[labels == gone] = kept
    return labels


def _names(slots: NDArray[np.intp], positions: Sequence[Realisation], sizes: np.ndarray) -> list[str]:
    """After a slot's commonest position, or ``object`` if it has any. A smaller namesake gets ``_2``."""
    groups = sorted(members_of(slots), key=lambda group: (-sizes[group].sum(), group[0]))
    wishes = []
    for group in groups:
        counts: Counter[Realisation] = Counter()
        for index in group:
            counts[positions[index]] += sizes[index]
        wishes.append(name_signature(OBJECT if OBJECT in counts else counts.most_common(1)[0][0]))
    granted = unique([name_signature(SUBJECT), *wishes])[1:]
    names = dict(zip((slots[group[0]] for group in groups), granted, strict=True))
    return [names[slot] for slot in slots]
