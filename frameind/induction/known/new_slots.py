"""The slots of new frames: general names, on which like arguments agree. See docs/methods.md."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus, Realisation
from frameind.encoders import Extractor
from frameind.features.rows import Vectors
from frameind.induction.known.elements import ElementHead, assign_slots, load_head
from frameind.induction.known.general import GENERAL_SLOTS
from frameind.induction.known.model import KnownModel
from frameind.induction.known.vectors import read_unit_vectors, request_arguments, request_predicates

POOLED = 0.9
"""The weight of what arguments of its kind are in the frame, against an argument's own probabilities."""
REPEATED = 1.0
"""What a core slot's log-probability loses if another argument of the same use has it too."""
_ARGUMENTS_AT_ONCE = 4096
SUBJECT, OBJECT = ("subject",), ("object",)


class Kind(NamedTuple):
    """Arguments that usually have the same slot."""

    frame: str | None
    position: Hashable
    is_transitive: bool = False
    """Of a subject: its use has an object. What collapses is not who collapses something."""


def reduce_realisation(realisation: Realisation) -> Hashable:
    """Its signature, but one for all subjects, and one for all objects and finite clauses."""
    if not realisation.relation and not realisation.marker:
        return SUBJECT if realisation.before else OBJECT
    if realisation.relation in ("nsubj", "csubj"):
        return SUBJECT
    return OBJECT if realisation.relation in ("obj", "ccomp") else realisation.signature


def name_new_slots(
    corpus: Corpus,
    frames: Sequence[str | None],
    predicates: Vectors,
    hidden: Vectors,
    head: ElementHead,
    usual: Mapping[Kind, Vectors] | None = None,
) -> dict[int, tuple[str, float]]:
    """By an argument's number, its general slot and that slot's probability. Only English has them.

    ``frames`` has each use's new frame, or None to leave it out. ``usual`` has a lexicon's shares of the
    slots in each kind, and makes a use's slots depend on no other use. Without it, the corpus is pooled.
    """
    rows = [row for row, filler in enumerate(corpus.fillers) if frames[filler.owner]]
    if not rows or corpus.language != "en":
        return {}
    owners = np.array([corpus.fillers[row].owner for row in rows], np.intp)
    batches = (slice(start, start + _ARGUMENTS_AT_ONCE) for start in range(0, len(rows), _ARGUMENTS_AT_ONCE))
    chances = np.vstack([head.generalise(hidden[rows[part]], predicates[owners[part]]) for part in batches])
    members = defaultdict(list)
    for number, (owner, use, argument) in enumerate(map(corpus.fillers.__getitem__, rows)):
        position = reduce_realisation(argument.realisation)
        has_object = position == SUBJECT and any(
            reduce_realisation(other.realisation) == OBJECT for other in use.predicate.arguments
        )
        members[Kind(frames[owner], position, has_object)].append(number)
    for kind, numbers in members.items():
        own = chances[numbers]
        shares = own.mean(axis=0) if usual is None else usual.get(kind, own)
        chances[numbers] = POOLED * shares + (1 - POOLED) * own
    is_core = np.broadcast_to([bool(slot.is_core) for slot in GENERAL_SLOTS.values()], chances.shape)
    chosen, names = assign_slots(np.log(chances), owners, is_core, REPEATED).tolist(), list(GENERAL_SLOTS)
    return {row: (names[n], float(own[n])) for row, n, own in zip(rows, chosen, chances, strict=True)}


def induce_new_slots(
    corpus: Corpus, frames: Sequence[str | None], model: KnownModel, extractor: Extractor
) -> dict[int, tuple[str, float]]:
    """``name_new_slots`` for a caller that has not read the vectors."""
    if not any(frames[filler.owner] for filler in corpus.fillers):
        return {}
    head, predicates = load_head(model), read_unit_vectors(request_predicates(corpus), extractor)
    hidden = head.encode(corpus, predicates, extractor.read(request_arguments(corpus)))
    return name_new_slots(corpus, frames, predicates, hidden, head)
