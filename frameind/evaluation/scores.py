"""Induced labels against gold ones, as metrics.json has them."""

from collections.abc import Hashable, Sequence

from frameind.corpus import Corpus, Labels
from frameind.evaluation.metrics import score

Scores = dict[str, dict[str, float]]


def clusterings(corpus: Corpus, labels: Labels) -> dict[str, Sequence[Hashable | None]]:
    """The three tasks' clusters. A slot is a pair with its frame, as in SemEval's task B.1."""
    slots = [
        None if slot is None else (labels.frames[filler.owner], slot)
        for filler, slot in zip(corpus.fillers, labels.slots, strict=True)
    ]
    return {"frames": labels.frames, "slots": slots, "roles": labels.roles}


def evaluate(corpus: Corpus, labels: Labels) -> Scores:
    """Each task's number of clusters, and its scores over the items that have a gold label."""
    gold = clusterings(corpus, corpus.gold())
    scores: Scores = {}
    for task, induced in clusterings(corpus, labels).items():
        clusters = len(set(induced) - {None})
        scored = [index for index, label in enumerate(gold[task]) if label is not None]
        scores[task] = {"clusters": clusters}
        if scored and clusters:
            # An item that was left out of every cluster is a cluster by itself.
            answers = [index if induced[index] is None else induced[index] for index in scored]
            scores[task] = score([gold[task][index] for index in scored], answers)
            scores[task]["clusters"] = len({induced[index] for index in scored} - {None})
    return scores
