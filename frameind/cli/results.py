"""Writing, showing and logging a labelled corpus: the end of ``induce``, ``apply`` and ``grow``."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from frameind.cli.display import print_table
from frameind.cli.launch import Job
from frameind.cli.run_log import Written, frame_table, log_run
from frameind.cli.tracker import Tracker
from frameind.encoders import Extractor
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon.edition import Edition
from frameind.outputs import run_folder
from frameind.outputs.choice import ALL, Chosen
from frameind.outputs.labelled_parts import LabelledParts, draft_files
from frameind.outputs.left_out import LEFT_OUT, write_left_out
from frameind.outputs.run_text import RunText
from frameind.outputs.views import REPORT
from frameind.runs import Induction

log = logging.getLogger(__name__)

FRAMES_SHOWN = 12
_SCORES = ("clusters", "purity_f1", "bcubed_precision", "bcubed_recall", "bcubed_f1")


class Result(NamedTuple):
    text: RunText | LabelledParts
    lexicon: Edition | None
    extractor: Extractor
    watch: Stopwatch
    chosen: Chosen = ALL

    @classmethod
    def of(cls, induction: Induction, chosen: Chosen = ALL) -> Result:
        text = RunText.of(
            induction.annotated, induction.corpus, counted=True, described=True, left_out=induction.left_out
        )
        if induction.lexicon is not None:
            with induction.watch.stage("describe"):
                text = add_similar(text, induction.extractor, chosen)
        return cls(text, induction.lexicon, induction.extractor, induction.watch, chosen)


def add_similar(text: RunText, extractor: Extractor, chosen: Chosen) -> RunText:
    return text.with_similar(extractor) if chosen & {"report", "annotations"} else text


def finish(job: Job, result: Result, tracker: Tracker) -> None:
    """W&B comes last, so that nothing it does can cost a result."""
    metrics, written = write_run(job.folder, result)
    if job.sweep is None and (frames := frame_table(written, sentences=False)).rows:
        print_table(frames.columns, frames.rows[:FRAMES_SHOWN])
        print_scores(metrics)
    print_places(job, result)
    log_run(job, tracker, metrics, written)


def write_run(
    folder: Path, result: Result, more: Mapping[str, Any] = MappingProxyType({})
) -> tuple[dict[str, Any], Written]:
    """Returns the metrics, with ``more``, and what was written."""
    text, lexicon, extractor, watch, chosen = result
    written: Written
    with run_folder.replacing(folder) as drafts:
        with watch.stage("write"):
            if isinstance(text, LabelledParts):
                draft_files(drafts, folder, text, chosen)
                written, scores = text.senses, text.scores
            elif lexicon is not None:
                written, scores = run_folder.draft_run(drafts, folder, text, lexicon, chosen=chosen)
            else:
                written = text.corpus
                scores = run_folder.draft_annotations(drafts, text.corpus, text.gold, chosen)
                write_left_out(drafts, text.left_out)
        metrics = {**scores, "seconds": watch.seconds, "encoding": extractor.usage.summary(), **more}
        metrics["left_out"] = len(text.left_out)
        run_folder.write_metrics(drafts, metrics)
    if lexicon is None and (folder / REPORT).exists():
        log.warning("The lexicon, report and tables in %s are an earlier run's", folder)
    return metrics, written


def print_places(job: Job, result: Result) -> None:
    if count := len(result.text.left_out):
        things = "file, row or passage" if count == 1 else "files, rows or passages"
        print(f"Left out: {count:,} {things} of the input, listed in {job.folder / LEFT_OUT}")
    if job.sweep is None and result.lexicon is not None and "report" in result.chosen:
        print(f"Report: {job.folder / REPORT}")
    print(f"Output: {job.folder}")


def print_scores(metrics: Mapping[str, Any]) -> None:
    tasks = [task for task in ("frames", "slots", "roles") if metrics.get(task, {}).get("clusters")]
    keys = [key for key in _SCORES if any(key in metrics[task] for task in tasks)]
    print_table(["", *keys], [[task, *(metrics[task].get(key, "-") for key in keys)] for task in tasks])
