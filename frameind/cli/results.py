"""Writing, showing and logging a labelled corpus: the end of ``induce`` and of ``apply``."""

from __future__ import annotations

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from frameind.cli.display import print_table
from frameind.cli.launch import Job
from frameind.cli.tracker import Tracker
from frameind.corpus import Corpus
from frameind.evaluation.scores import evaluate
from frameind.evaluation.table import Table
from frameind.formats import jsonl, semeval
from frameind.runs import Induction
from frameind.storage.atomic import atomically

log = logging.getLogger(__name__)

FRAMES_SHOWN = 12
VERBS_LISTED = 8
_SCORES = ("clusters", "purity_f1", "bcubed_precision", "bcubed_recall", "bcubed_f1")


def finish(job: Job, result: Induction, tracker: Tracker) -> None:
    """W&B comes last, so that nothing it does can cost a result."""
    metrics = write_run(job.folder, result)
    frames = frame_table(result.annotated, tracker.sentences)
    if job.sweep is None:
        print_table(frames.columns[:3], [row[:3] for row in frames.rows[:FRAMES_SHOWN]])
        print_scores(metrics)
        if result.lexicon is not None:
            print(f"Report: {job.folder / 'report.html'}")
    print(f"Output: {job.folder}")
    with tracker.run(job.config, job.folder, job.sweep, run_name(job)):
        tracker.log(metrics, {"clusters": frames})


def write_run(folder: Path, result: Induction) -> dict[str, Any]:
    """metrics.json is written last: a folder that has it is complete."""
    (folder / "metrics.json").unlink(missing_ok=True)
    with result.watch.stage("write"):
        scores = evaluate(result.corpus, result.labels)
        with atomically(folder / "annotations.jsonl") as draft:
            jsonl.write(result.annotated, draft)
        semeval.write_answers(result.annotated, folder)
        if result.lexicon is not None:
            from frameind.outputs.run_folder import write_outputs

            write_outputs(folder, result.lexicon, result.annotated, result.corpus, scores)
        elif (folder / "report.html").exists():
            log.warning("The lexicon, report and tables in %s are an earlier run's", folder)
    metrics = {**scores, "seconds": result.watch.seconds, "encoding": result.extractor.usage.summary()}
    write_metrics(folder, metrics)
    return metrics


def write_metrics(folder: Path, metrics: Mapping[str, Any]) -> None:
    with atomically(folder / "metrics.json") as draft:
        draft.write_text(json.dumps(metrics, indent=2) + "\n", encoding="utf-8")


def print_scores(metrics: Mapping[str, Any]) -> None:
    tasks = [task for task in ("frames", "slots", "roles") if metrics.get(task, {}).get("clusters")]
    keys = [key for key in _SCORES if any(key in metrics[task] for task in tasks)]
    print_table(["", *keys], [[task, *(metrics[task].get(key, "-") for key in keys)] for task in tasks])


def frame_table(annotated: Corpus, sentences: bool) -> Table:
    """Each frame with its verbs and their counts, largest first."""
    verbs: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[str, str] = {}
    for use in annotated.uses:
        frame = use.predicate.frame or "(no frame)"
        verbs[frame][use.predicate.lemma] += 1
        examples.setdefault(frame, use.sentence.text)
    rows = []
    for frame, counts in sorted(verbs.items(), key=lambda item: -item[1].total()):
        listed = ", ".join(f"{verb} {count}" for verb, count in counts.most_common(VERBS_LISTED))
        more = f" and {len(counts) - VERBS_LISTED} more" if len(counts) > VERBS_LISTED else ""
        rows.append([frame, counts.total(), listed + more, *([examples[frame]] if sentences else [])])
    return Table(["frame", "uses", "verbs", *(["example"] if sentences else [])], rows)


def run_name(job: Job) -> str | None:
    """A sweep's job number, and the options that the user chose, without paths."""
    chosen = [o for o in job.typed if "/" not in o and not o.startswith(("logger", "trainer", "cache_dir"))]
    return " ".join([f"#{job.folder.name}", *chosen] if job.sweep else chosen)[:120] or None
