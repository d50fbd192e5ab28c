"""Syntax guessed from the order of words, for arguments without a parse. It expects subject, verb, object."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Filler
from frameind.features.rows import Numbers

LEAST_USES = 3
LEAST_PHRASES = 0.7
MOST_AS_SUBJECT = 0.1
LEAST_BEFORE_AN_OPENER = 0.15


class Phrases(NamedTuple):
    """All the arguments of some uses, as columns."""

    owners: Numbers
    places: Numbers
    """In the order of their first spans."""
    before: NDArray[np.bool_]
    firsts: Sequence[str]
    seconds: Sequence[str]
    """Each one's first and second word in lower case, or else an empty string."""

    @classmethod
    def of(cls, fillers: Sequence[Filler]) -> Phrases:
        spans = [min(argument.spans) for _, _, argument in fillers]
        words = [use.sentence.words(argument.spans).lower().split(None, 2) for _, use, argument in fillers]
        return cls(
            np.array([filler.owner for filler in fillers], np.intp),
            np.array([start << 32 | end for start, end in spans], np.intp),
            np.array([argument.realisation.before for _, _, argument in fillers], bool),
            [own[0] if own else "" for own in words],
            [own[1] if len(own) > 1 else "" for own in words],
        )


def find_markers(phrases: Phrases) -> frozenset[str]:
    """The words that act as prepositions.

    Such a word opens phrases, but unlike an article seldom the one just before the verb. And unlike an
    adjective, it is often followed by a word that opens arguments itself.
    """
    owners, places, before, firsts, seconds = phrases
    opens = Counter(filter(None, firsts))
    as_subject = Counter(compress(firsts, _mark_least(owners, -places, before).tolist()))
    longer = Counter(compress(firsts, seconds))
    openers = {word for word, count in opens.items() if count >= LEAST_USES}
    before_an_opener = Counter(compress(firsts, map(openers.__contains__, seconds)))
    return frozenset(
        word
        for word, count in opens.items()
        if count >= LEAST_USES
        and longer[word] > LEAST_PHRASES * count
        and as_subject[word] < MOST_AS_SUBJECT * count
        and before_an_opener[word] >= LEAST_BEFORE_AN_OPENER * count
    )


def guess_relations(phrases: Phrases, opens_with_marker: Sequence[bool]) -> tuple[list[str], list[str]]:
    """The relations and markers. Without a marker, a subject is before the verb, and the object next."""
    owners, places, before, firsts, seconds = phrases
    rows = zip(firsts, seconds, opens_with_marker, strict=True)
    markers = [first if second and is_marker else "" for first, second, is_marker in rows]
    is_bare = np.array([not marker for marker in markers], bool)
    kinds = (is_bare & before) + 2 * _mark_least(owners, places, is_bare & ~before)
    return np.array(["obl", "nsubj", "obj"], object)[kinds].tolist(), markers


def _mark_least(owners: Numbers, values: Numbers, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether each value is the least of its owner's ``chosen`` ones."""
    least = np.full(owners.max(initial=0) + 1, np.iinfo(np.intp).max)
    np.minimum.at(least, owners[chosen], values[chosen])
    return np.asarray(chosen & (values == least[owners]))
