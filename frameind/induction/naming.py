"""Readable, unique names for clusters."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from frameind.induction.methods import Clusters
from frameind.parsing.nouns.model import find_verb

VERBS_IN_A_NAME = 3


def name_frames(clusters: Clusters, lemmas: Sequence[str], reserved: Iterable[str] = ()) -> list[str]:
    """After each frame's commonest verbs: ``rise_climb_fall``. A smaller namesake gets ``_2``, and so on.

    A cluster that is one of the ``reserved`` names keeps it exactly. A noun such as "excavation" counts as
    its verb if the frame has that too.
    """
    verbs: dict[Hashable, Counter[str]] = defaultdict(Counter)
    pairs = Counter(zip(clusters, lemmas, strict=True))
    for (cluster, lemma), uses in pairs.items():
        verbs[cluster][verb if (cluster, verb := find_verb(lemma)) in pairs else lemma] += uses
    ranked = {c: sorted(counts, key=lambda verb: (-counts[verb], verb)) for c, counts in verbs.items()}
    order = sorted(verbs, key=lambda cluster: (-verbs[cluster].total(), ranked[cluster]))
    kept = set(reserved)
    order = [cluster for cluster in order if cluster not in kept]
    wishes = [
        c if isinstance(c, str) else "_".join(map(spell_lemma, ranked[c][:VERBS_IN_A_NAME])) for c in order
    ]
    taken = {name.casefold() for name in kept.intersection([*verbs, *wishes])}
    names = dict(zip(order, unique([*taken, *wishes])[len(taken) :], strict=True))
    return [names.get(cluster) or str(cluster) for cluster in clusters]


def name_by_size(clusters: Clusters, prefix: str, groups: Sequence[Hashable] | None = None) -> list[str]:
    """``role_1`` for the largest cluster of each group, and so on. A cluster that is a string keeps it."""
    pairs = list(zip([None] * len(clusters) if groups is None else groups, clusters, strict=True))
    ranks: Counter[Hashable] = Counter()
    names = {}
    for (group, cluster), _ in Counter(pairs).most_common():
        ranks[group] += 1
        names[group, cluster] = str(cluster) if isinstance(cluster, str) else f"{prefix}_{ranks[group]}"
    return [names[pair] for pair in pairs]


def unique(wishes: Iterable[str]) -> list[str]:
    """Also without regard to case, as databases and some file systems compare names."""
    names: dict[str, str] = {}
    tries: Counter[str] = Counter()
    for wish in wishes:
        name = wish
        while name.casefold() in names:
            tries[wish] += 1
            name = f"{wish}_{tries[wish] + 1}"
        names[name.casefold()] = name
    return list(names.values())


def spell_lemma(lemma: str) -> str:
    # Hyphens join a verb to its particle, as underscores part the verbs.
    return re.sub(r"[\s_]+", "-", re.sub(r"[()\[\]]", "", lemma).strip()) or "frame"
