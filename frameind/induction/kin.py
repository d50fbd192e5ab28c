"""Keeps an event noun in one frame with its verb: "inspection" with "inspect"."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

from frameind.parsing.nouns.model import find_verb

_Cluster = TypeVar("_Cluster", bound=Hashable)


def follow_verbs(
    words: Sequence[tuple[str, str]], clusters: Sequence[_Cluster], sizes: Iterable[int], free: Iterable[int]
) -> list[_Cluster]:
    """Each noun among the ``free`` items takes the cluster that its verb mostly has, if the verb is there.

    An item is a use or a sense, and ``words`` has its English lemma and its part of speech.
    """
    of_verb: dict[str, Counter[_Cluster]] = defaultdict(Counter)
    for (lemma, pos), cluster, size in zip(words, clusters, sizes, strict=True):
        if pos == "VERB":
            of_verb[lemma][cluster] += size
    usual = {verb: min(found, key=lambda c: (-found[c], repr(c))) for verb, found in of_verb.items()}
    followed = list(clusters)
    for item in free:
        lemma, pos = words[item]
        if pos == "NOUN":
            followed[item] = usual.get(find_verb(lemma), clusters[item])
    return followed
