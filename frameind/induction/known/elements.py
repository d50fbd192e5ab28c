"""Names each argument with an element of its use's frame."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import log_softmax, softmax

from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.encoders.extractor import Blocks
from frameind.features.rows import Numbers, Vectors, normalise
from frameind.induction.known.cues import Cues, cues_of
from frameind.induction.known.general import GENERAL_SLOTS, generalise_element
from frameind.induction.known.model import KnownModel
from frameind.induction.known.vectors import request_arguments

REPEATED = 3.0
"""What a core element's log-probability loses if another argument of the same use has it too."""
NEIGHBOURS, NEIGHBOUR_SCALE = 20, 10.0
"""So many frames vote on a general slot, with weights that are a softmax of their cosines at this scale."""


class Elements(NamedTuple):
    names: list[str]
    confidences: Vectors


def name_elements(
    corpus: Corpus, predicates: Vectors, frames: Sequence[str], model: KnownModel, extractor: Extractor
) -> Elements:
    """``predicates`` has each use's vector, and ``frames`` its frame in the model's inventory."""
    head = load_head(model)
    return head.name(
        corpus, head.encode(corpus, predicates, extractor.read(request_arguments(corpus))), frames
    )


class ElementHead:
    """The head of training/known/network.py."""

    def __init__(self, model: KnownModel) -> None:
        def read(name: str) -> Vectors:
            return model.arrays[name].astype(np.float32)

        of_frame, self._of_predicate, *self._of_argument = np.split(
            read("hidden.weight").T * model.prototypes.shape[1] ** 0.5, 4
        )
        self._model = model
        self._of_frames = model.prototypes @ of_frame + read("hidden.bias")
        self._of_cues = dict(zip(model.cues, read("cues"), strict=True))
        self._output, self._bias = read("output.weight").T, read("output.bias")
        frames, self._numbers = model.inventory.frames.values(), model.inventory.numbers
        sizes = np.array([len(elements) for elements in frames])
        self._elements = np.split(read("elements"), sizes.cumsum())
        is_element = np.arange(sizes.max()) < sizes[:, None]
        self._names, self._is_core = np.empty(is_element.shape, object), np.zeros_like(is_element)
        self._names[is_element] = [name for elements in frames for name in elements]
        self._is_core[is_element] = [k.startswith("Core") for elements in frames for k in elements.values()]

    def encode(self, corpus: Corpus, predicates: Vectors, arguments: Sequence[Blocks]) -> Vectors:
        """Each argument's hidden layer, without its frame. ``arguments`` answers ``request_arguments``."""
        hidden = (predicates @ self._of_predicate)[[filler.owner for filler in corpus.fillers]]
        for blocks, weights in zip(arguments, self._of_argument, strict=True):
            for positions, block in blocks:
                hidden[positions] += normalise(block) @ weights
        hidden += self._weigh_cues(corpus)
        return hidden

    def name(self, corpus: Corpus, hidden: Vectors, frames: Sequence[str]) -> Elements:
        """``hidden`` is the result of ``encode``, and ``frames`` has each use's."""
        if not corpus.fillers:
            return Elements([], np.empty(0, np.float32))
        owners = np.array([filler.owner for filler in corpus.fillers], np.intp)
        numbers = np.array([self._numbers[frame] for frame in frames], np.intp)[owners]
        scores = np.full((len(owners), len(self._names[0])), -np.inf, np.float32)
        for fillers in members_of(numbers):
            found = self._score(hidden[fillers], numbers[fillers[0]])
            scores[fillers, : found.shape[1]] = found
        scores = log_softmax(scores, axis=1)
        chosen = assign_slots(scores, owners, self._is_core[numbers], REPEATED)
        return Elements(self._names[numbers, chosen].tolist(), np.exp(scores[np.arange(len(chosen)), chosen]))

    def generalise(self, hidden: Vectors, predicates: Vectors) -> Vectors:
        """The probabilities (arguments, ``GENERAL_SLOTS``). Both inputs have a row for each argument.

        Each of the frames nearest to the predicate names the argument as if it were the use's frame.
        """
        cosines = predicates @ self._model.prototypes.T
        count = min(NEIGHBOURS, cosines.shape[1])
        nearest = np.argpartition(-cosines, count - 1, axis=1)[:, :count]
        weights = softmax(NEIGHBOUR_SCALE * np.take_along_axis(cosines, nearest, 1), axis=1)
        chances = np.full((len(hidden), len(GENERAL_SLOTS)), 1e-4, np.float32)
        for votes in members_of(nearest.ravel()):
            rows, frame = votes // count, nearest.flat[votes[0]]
            elements = softmax(self._score(hidden[rows], frame), axis=1)
            chances[rows] += weights.flat[votes][:, None] * (elements @ self._general[frame])
        chances /= chances.sum(axis=1, keepdims=True)
        return chances

    @cached_property
    def _general(self) -> list[np.ndarray]:
        """For each frame, which general slot each element is: (elements, ``GENERAL_SLOTS``)."""
        inventory = self._model.inventory
        names = np.array([generalise_element(*pair, inventory) for pair in inventory.elements])
        return np.split(names[:, None] == list(GENERAL_SLOTS), np.cumsum(list(map(len, self._elements))))

    def _score(self, hidden: Vectors, frame: int) -> Vectors:
        """The logits (arguments, elements) in the frame of this number."""
        embedded = np.maximum(hidden + self._of_frames[frame], 0) @ self._output + self._bias
        scores: Vectors = embedded @ self._elements[frame].T
        return scores

    def _weigh_cues(self, corpus: Corpus) -> Vectors:
        """For each argument, the sum of the weights of those of its cues that the model has."""
        distinct: dict[Cues, int] = {}
        rows = [
            distinct.setdefault(found, len(distinct))
            for _, sentence, predicate in corpus.uses
            for found in cues_of(sentence, predicate)
        ]
        sums = np.zeros((len(distinct), len(self._output)), np.float32)
        for total, (syntax, order) in zip(sums, distinct, strict=True):
            # The head has learnt English word order, which is no guide in another language.
            for cue in (*syntax, *(order if corpus.language == "en" else ())):
                total += self._of_cues.get(cue, 0)
        return sums[rows]


load_head = lru_cache(maxsize=2)(ElementHead)


def assign_slots(scores: Vectors, owners: Numbers, is_core: np.ndarray, repeated: float) -> Numbers:
    """The likeliest slots of each use's arguments, taken together. ``is_core`` is shaped as ``scores``.

    A core slot that two arguments of a use share costs one of them ``repeated``.
    """
    chosen, width = scores.argmax(axis=1), scores.shape[1]
    pairs = np.sort((owners * width + chosen)[is_core[np.arange(len(chosen)), chosen]])
    clashing = np.unique(pairs[1:][pairs[1:] == pairs[:-1]] // width)
    for start, end in np.searchsorted(owners, np.column_stack([clashing, clashing + 1])).tolist():
        repeats = scores[start:end] - repeated * is_core[start]
        # Each argument has a column of its own, for its best element that may be another's too.
        own = np.where(np.eye(end - start), repeats.max(axis=1)[:, None], -np.inf)
        columns = linear_sum_assignment(np.hstack([scores[start:end], own]), maximize=True)[1]
        chosen[start:end] = np.where(columns < width, columns, repeats.argmax(axis=1))
    return chosen
