"""Induced labels against gold ones, as metrics.json has them."""

from collections.abc import Hashable, Sequence

from frameind.corpus import Corpus, Labels
from frameind.evaluation.metrics import score

Scores = dict[str, dict[str, float]]
Pairs = dict[str, tuple[set[Hashable], list[tuple[Hashable, Hashable]]]]
"""For each task, its clusters, and the gold and induced labels of the items that have a gold one."""


def clusterings(corpus: Corpus, labels: Labels) -> dict[str, Sequence[Hashable | None]]:
    """The three tasks' clusters. A slot is a pair with its frame, as in SemEval's task B.1."""
    slots = [
        None if slot is None else (labels.frames[filler.owner], slot)
        for filler, slot in zip(corpus.fillers, labels.slots, strict=True)
    ]
    return {"frames": labels.frames, "slots": slots, "roles": labels.roles}


def evaluate(corpus: Corpus, labels: Labels) -> Scores:
    """Each task's number of clusters, and its scores over the items that have a gold label."""
    return score_pairs(pair_labels(corpus, labels))


def pair_labels(corpus: Corpus, labels: Labels) -> Pairs:
    gold = clusterings(corpus, corpus.gold())
    return {
        task: (set(induced), [pair for pair in zip(gold[task], induced, strict=True) if pair[0] is not None])
        for task, induced in clusterings(corpus, labels).items()
    }


def score_pairs(paired: Pairs) -> Scores:
    scores: Scores = {}
    for task, (clusters, pairs) in paired.items():
        scores[task] = {"clusters": len(clusters - {None})}
        if pairs and scores[task]["clusters"]:
            # An item that was left out of every cluster is a cluster by itself.
            answers = [index if induced is None else induced for index, (_, induced) in enumerate(pairs)]
            scores[task] = score([gold for gold, _ in pairs], answers)
            scores[task]["clusters"] = len({induced for _, induced in pairs} - {None})
    return scores
