"""Joins labelled dev examples to the input, for methods that tune on them."""

import logging
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Predicate, Sentence

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Supervision:
    corpus: Corpus
    """Without labels: the input's uses, and then dev's."""
    frames: NDArray[np.intp]
    roles: NDArray[np.intp]


def supervise(corpus: Corpus, dev: Corpus) -> Supervision:
    """A use that is in both is clustered once, with the labels that it has in dev."""
    places: dict[Hashable, list[int]] = defaultdict(list)
    for index, use in enumerate(corpus.uses):
        places[use.sentence.text, use.predicate.spans].append(index)

    answers: dict[int, Predicate] = {}
    added: list[Predicate] = []
    sentences: list[Sentence] = []
    for sentence in dev.sentences:
        new = []
        for predicate in sentence.predicates or ():
            if predicate.induced or not (predicate.frame or any(a.role for a in predicate.arguments)):
                continue
            if free := places.get((sentence.text, predicate.spans)):
                answers[free.pop(0)] = predicate
            else:
                new.append(predicate)
        added += new
        doc = None if sentence.doc is None else f"\0dev {sentence.doc}"
        sentences.append(replace(sentence, doc=doc, predicates=tuple(new)))
    if answers:
        log.warning(
            "%d labelled uses of data.dev are also in the input, so its scores are optimistic", len(answers)
        )
    answers.update(enumerate(added, start=len(corpus.uses)))

    joined = Corpus([*corpus.sentences, *(sentences if added else ())], corpus.language).unlabelled()
    frames = [answers[index].frame if index in answers else None for index in range(len(joined.uses))]
    roles = {(index, a.spans): a.role for index, predicate in answers.items() for a in predicate.arguments}
    return Supervision(
        joined, _numbered(frames), _numbered([roles.get((f.owner, f.argument.spans)) for f in joined.fillers])
    )


def _numbered(labels: Sequence[str | None]) -> NDArray[np.intp]:
    numbers: dict[str, int] = {}
    return np.array(
        [-1 if label is None else numbers.setdefault(label, len(numbers)) for label in labels], np.intp
    )
