"""Induced labels against gold ones, as metrics.json has them."""

from collections.abc import Hashable, Iterable, Sequence

from frameind.corpus import Corpus, Labels
from frameind.corpus.tables import Part
from frameind.corpus.views import copy_labels, to_part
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
    return score_parts([copy_labels(corpus.labelled(labels), to_part(corpus))])


def score_parts(parts: Iterable[Part]) -> Scores:
    """As ``evaluate``, for a text's tables."""
    clusters: dict[str, set[Hashable]] = {task: set() for task in Labels._fields}
    pairs: dict[str, list[tuple[Hashable, Hashable]]] = {task: [] for task in Labels._fields}
    for part in parts:
        arguments = part.arguments.with_columns(map(part.of_uses, ("frame", "gold_frame")))
        for task, table, keys in (
            ("frames", part.uses, ["frame"]),
            ("slots", arguments, ["frame", "slot"]),
            ("roles", arguments, ["role"]),
        ):
            clusters[task].update(table.select(keys).drop_nulls(keys[-1]).unique().iter_rows())
            labelled = table.drop_nulls(f"gold_{keys[-1]}")
            induced = (None if row[-1] is None else row for row in labelled.select(keys).iter_rows())
            pairs[task] += zip(
                labelled.select(f"gold_{key}" for key in keys).iter_rows(), induced, strict=True
            )
    return {
        task: _score(pairs[task]) if pairs[task] and found else {"clusters": len(found)}
        for task, found in clusters.items()
    }


def _score(pairs: Sequence[tuple[Hashable, Hashable]]) -> dict[str, float]:
    """An item that was left out of every cluster is a cluster by itself."""
    answers = [index if induced is None else induced for index, (_, induced) in enumerate(pairs)]
    return score([gold for gold, _ in pairs], answers) | {
        "clusters": len({induced for _, induced in pairs} - {None})
    }
