"""Writing, showing and logging a labelled corpus: the end of each command that makes a run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from frameind.cli.display import print_table
from frameind.cli.launch import Job
from frameind.cli.run_log import log_run
from frameind.cli.sharing import Sharing
from frameind.induction.pipeline import Stopwatch
from frameind.outputs.choice import DOCUMENTS
from frameind.outputs.left_out import LEFT_OUT
from frameind.outputs.writing import REPORT
from frameind.runs.stages import Result
from frameind.runs.writing import write_run
from frameind.tracking.results import frame_table
from frameind.tracking.tracker import Tracker
from frameind.workbench.documents import draft_documents

FRAMES_SHOWN = 12
_SCORES = ("clusters", "purity_f1", "bcubed_precision", "bcubed_recall", "bcubed_f1")


def print_frames(result: Result, metrics: Mapping[str, Any]) -> None:
    if (frames := frame_table(result.senses, sentences=False)).rows:
        print_table(frames.columns, frames.rows[:FRAMES_SHOWN])
        print_scores(metrics)


def finish(
    job: Job,
    sharing: Sharing,
    result: Result,
    watch: Stopwatch,
    tracker: Tracker,
    show: Callable[[Result, Mapping[str, Any]], None] = print_frames,
    figures: Mapping[str, Any] | None = None,
) -> None:
    """W&B comes last, so that nothing it does can cost a result. ``figures`` are further metrics."""
    metrics = write_run(job.folder, result, watch, sharing.chosen, sharing.engine, figures, draft_documents)
    if job.sweep is None:
        show(result, metrics)
    if count := len(result.text.left_out):
        things = "file, row or passage" if count == 1 else "files, rows or passages"
        print(f"Left out: {count:,} {things} of the input, listed in {job.folder / LEFT_OUT}")
    if job.sweep is None and result.lexicon is not None and "report" in sharing.chosen:
        print(f"Report: {job.folder / REPORT}")
    if job.sweep is None and "documents" in sharing.chosen and (job.folder / DOCUMENTS).exists():
        print(f"Table: {job.folder / DOCUMENTS}")
    print(f"Output: {job.folder}")
    if (
        result.growth
    ):  # Names of documents and verbs are the user's text, so the logger gets only their numbers.
        metrics["growth"] = {k: v if isinstance(v, int) else len(v) for k, v in asdict(result.growth).items()}
    log_run(job, tracker, metrics, result.senses)


def print_scores(metrics: Mapping[str, Any]) -> None:
    tasks = [task for task in ("frames", "slots", "roles") if metrics.get(task, {}).get("clusters")]
    keys = [key for key in _SCORES if any(key in metrics[task] for task in tasks)]
    print_table(["", *keys], [[task, *(metrics[task].get(key, "-") for key in keys)] for task in tasks])
