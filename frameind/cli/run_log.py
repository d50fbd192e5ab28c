"""What a finished run gives its logger: a name, its metrics and a table of its frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from frameind import runs
from frameind.cli.config import build
from frameind.cli.launch import Job
from frameind.cli.public import select_overrides
from frameind.cli.tracker import Tracker
from frameind.corpus import Corpus
from frameind.evaluation.scores import evaluate
from frameind.evaluation.table import Table
from frameind.lexicon.senses import Sense

VERBS_LISTED = 8
Written = Corpus | Sequence[Sense]
"""A corpus as it was written or, of a large one, its counts."""


def log_run(job: Job, tracker: Tracker, metrics: Mapping[str, Any], written: Written) -> None:
    with tracker.run(job.config, job.folder, job.sweep, run_name(job)):
        tracker.log(metrics, {"clusters": frame_table(written, tracker.sentences)})


def log_from_python(config: DictConfig, result: runs.Induction) -> None:
    """For ``frameind.induce``, which has no run folder: the logger's files go in the current one."""
    tracker = build(config, "logger")
    timing = {"seconds": result.watch.seconds, "encoding": result.extractor.usage.summary()}
    with tracker.run(config, Path.cwd(), None):
        tables = {"clusters": frame_table(result.annotated, tracker.sentences)}
        tracker.log(evaluate(result.corpus, result.labels) | timing, tables)


def frame_table(annotated: Written, sentences: bool) -> Table:
    """Each frame with its verbs and their counts, largest first."""
    verbs: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[str, str] = {}
    found = (
        ((p.frame, p.lemma, 1, s.text) for _, s, p in annotated.uses)
        if isinstance(annotated, Corpus)
        else ((s.frame, s.verb, s.uses, s.examples[0].text) for s in annotated)
    )
    for name, verb, uses, text in found:
        verbs[frame := name or "(no frame)"][verb] += uses
        examples.setdefault(frame, text)
    rows = []
    for frame, counts in sorted(verbs.items(), key=lambda item: -item[1].total()):
        listed = list_verbs(dict(counts.most_common()))
        rows.append([frame, counts.total(), listed, *([examples[frame]] if sentences else [])])
    return Table(["frame", "uses", "verbs", *(["example"] if sentences else [])], rows)


def list_verbs(counts: Mapping[str, int]) -> str:
    listed = ", ".join(f"{verb} {count}" for verb, count in islice(counts.items(), VERBS_LISTED))
    return listed + (f" and {len(counts) - VERBS_LISTED} more" if len(counts) > VERBS_LISTED else "")


def run_name(job: Job) -> str | None:
    """A sweep's job number, and those of the user's options that are public."""
    chosen = [o for o in select_overrides(job.config, job.typed) if not o.startswith(("logger", "trainer"))]
    return " ".join([f"#{HydraConfig.get().job.num}", *chosen] if job.sweep else chosen)[:120] or None
