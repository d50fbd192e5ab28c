"""Names each argument with an element of its use's frame."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from frameind.clustering.arrays import members_of
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features.rows import Numbers, Vectors, normalise
from frameind.induction.known.cues import cues_of
from frameind.induction.known.model import KnownModel
from frameind.induction.known.vectors import request_arguments

REPEATED = 3.0
"""What a core element's log-probability loses if another argument of the same use has it too."""


class Elements(NamedTuple):
    names: list[str]
    confidences: Vectors


def name_elements(
    corpus: Corpus, predicates: Vectors, frames: Sequence[str], model: KnownModel, extractor: Extractor
) -> Elements:
    """``predicates`` has each use's vector, and ``frames`` its frame in the model's inventory."""
    inventory = model.inventory
    owners = np.array([filler.owner for filler in corpus.fillers], np.intp)
    numbers = np.array([inventory.numbers[frame] for frame in frames], np.intp)
    embedded = _embed(corpus, predicates, numbers, owners, model, extractor)
    names, confidences = [""] * len(owners), np.empty(len(owners), np.float32)
    starts = dict(
        zip(inventory.frames, accumulate(map(len, inventory.frames.values()), initial=0), strict=False)
    )
    for fillers in members_of(numbers[owners]):
        frame = frames[owners[fillers[0]]]
        elements = list(inventory.frames[frame])
        table = model.arrays["elements"][starts[frame] : starts[frame] + len(elements)].astype(np.float32)
        scores = log_softmax(embedded[fillers] @ table.T, axis=1)
        is_core = np.array([kind.startswith("Core") for kind in inventory.frames[frame].values()])
        chosen = _assign(scores, owners[fillers], is_core)
        confidences[fillers] = np.exp(scores[np.arange(len(fillers)), chosen])
        for filler, element in zip(fillers.tolist(), chosen.tolist(), strict=True):
            names[filler] = elements[element]
    return Elements(names, confidences)


def _embed(
    corpus: Corpus,
    predicates: Vectors,
    frames: Numbers,
    owners: Numbers,
    model: KnownModel,
    extractor: Extractor,
) -> Vectors:
    """The head of training/known/network.py, a part of its input at a time."""
    weights = {
        name: model.arrays[name].astype(np.float32)
        for name in model.arrays
        if name.startswith(("hidden", "output", "cues"))
    }
    of_frame, of_predicate, *of_argument = np.split(
        weights["hidden.weight"].T * predicates.shape[1] ** 0.5, 4
    )
    hidden = ((model.prototypes @ of_frame)[frames] + predicates @ of_predicate + weights["hidden.bias"])[
        owners
    ]
    for request, part in zip(request_arguments(corpus), of_argument, strict=True):
        for positions, block in extractor.blocks(request):
            hidden[positions] += normalise(block) @ part
    hidden += _cue_matrix(corpus, model.cues) @ weights["cues"]
    return np.maximum(hidden, 0, out=hidden) @ weights["output.weight"].T + weights["output.bias"]


def _cue_matrix(corpus: Corpus, cues: Sequence[str]) -> csr_matrix:
    numbers = {cue: number for number, cue in enumerate(cues)}
    # The head has learnt English word order, which is no guide in another language.
    with_order = corpus.language == "en"
    rows = [
        [numbers[cue] for cue in (*found.syntax, *(found.order if with_order else ())) if cue in numbers]
        for _, sentence, predicate in corpus.uses
        for found in cues_of(sentence, predicate)
    ]
    columns = [number for row in rows for number in row]
    starts = list(accumulate(map(len, rows), initial=0))
    return csr_matrix((np.ones(len(columns), np.float32), columns, starts), (len(rows), len(cues)))


def _assign(scores: Vectors, owners: Numbers, is_core: np.ndarray) -> Numbers:
    """The likeliest elements of each use's arguments, taken together."""
    chosen = scores.argmax(axis=1)
    pairs = owners * scores.shape[1] + chosen
    _, inverse, counts = np.unique(pairs, return_inverse=True, return_counts=True)
    for owner in np.unique(owners[(counts[inverse] > 1) & is_core[chosen]]):
        rows = np.arange(*np.searchsorted(owners, [owner, owner + 1]))
        repeats = scores[rows] - REPEATED * is_core
        # Each argument has a column of its own, for its best element that may be another's too.
        options = np.hstack(
            [scores[rows], np.where(np.eye(len(rows)), repeats.max(axis=1)[:, None], -np.inf)]
        )
        columns = linear_sum_assignment(options, maximize=True)[1]
        chosen[rows] = np.where(columns < scores.shape[1], columns, repeats.argmax(axis=1))
    return chosen
