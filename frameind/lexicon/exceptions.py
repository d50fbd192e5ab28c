"""The uses whose labels a lexicon keeps, because its rules give others than clustering did, or nearly.

A use is known by a digest of its sentence and its place there, so it is found again in any document. Where a
method labelled copies of one sentence differently, the later ones are known by their ids as well.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from frameind.corpus import Corpus, Predicate
from frameind.corpus.ids import find_use_ids


class UseLabels(NamedTuple):
    frame: str | None
    slots: tuple[str | None, ...]
    roles: tuple[str | None, ...]

    @classmethod
    def of(cls, predicate: Predicate) -> UseLabels:
        arguments = predicate.arguments
        return cls(predicate.frame, tuple(a.slot for a in arguments), tuple(a.role for a in arguments))


Exceptions = Mapping[str, UseLabels]


def find_exceptions(exceptions: Exceptions, corpus: Corpus) -> dict[int, UseLabels]:
    """By the indexes of the corpus's uses."""
    if not exceptions:
        return {}
    pairs = enumerate(zip(_digest_uses(corpus), find_use_ids(corpus), strict=True))
    found = {n: exceptions.get(key + use, exceptions[key]) for n, (key, use) in pairs if key in exceptions}
    return {
        number: labels
        for number, labels in found.items()
        if len(labels.slots) == len(labels.roles) == len(corpus.uses[number].predicate.arguments)
    }


def add_exceptions(
    exceptions: Exceptions, corpus: Corpus, labels: Sequence[UseLabels], departing: Collection[int]
) -> Exceptions:
    """With those that give each use its ``labels``. The rules do so for all but the ``departing`` uses."""
    added, firsts = dict(exceptions), dict(exceptions)
    for number, (key, use) in enumerate(zip(_digest_uses(corpus), find_use_ids(corpus), strict=True)):
        if (first := firsts.setdefault(key, labels[number])) != labels[number]:
            added |= {key: first, key + use: labels[number]}
        elif number in departing:
            added[key] = first
    return added


def _digest_uses(corpus: Corpus) -> list[str]:
    """Part of the saved format, so it may never change."""
    keys, last = [], None
    for _, sentence, predicate in corpus.uses:
        if sentence is not last:  # A long text is read once.
            last, begun = sentence, blake2b(sentence.text.encode(errors="backslashreplace"), digest_size=8)
        place = (
            f"\0{predicate.lemma}\0{predicate.pos}{predicate.spans}{[a.spans for a in predicate.arguments]}"
        )
        (hashed := begun.copy()).update(place.encode(errors="backslashreplace"))
        keys.append(hashed.hexdigest())
    return keys
