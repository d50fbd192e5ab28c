"""``frameind train``."""

from collections.abc import Sequence

from frameind import parsing
from frameind.cli.display import print_table
from frameind.cli.launch import Job, launch
from frameind.cli.run_log import run_name
from frameind.config.building import build, warn_of_ignored
from frameind.config.wiring import build_extractor, warn_of_language
from frameind.hardware import is_first_rank
from frameind.induction.pipeline import Stopwatch
from frameind.runs.fitting import load_dev
from frameind.runs.folder import write_metrics
from frameind.tracking.tracker import flatten
from frameind.training.task import Task


def main(arguments: Sequence[str]) -> None:
    launch("train", train, arguments)


def train(job: Job) -> None:
    task: Task = build(job.config, "task")
    source, tracker, extractor = (
        build(job.config, "data"),
        build(job.config, "logger"),
        build_extractor(job.config),
    )
    warn_of_ignored(job.config, job.typed, ["task"])
    watch = Stopwatch(extractor)
    with watch.stage("read"):
        corpus = parsing.load(source, extractor.folder, extractor.hardware)
        dev = load_dev(source, extractor, task.needs_dev)
    warn_of_language(job.config, corpus.language, ["task"])
    with tracker.run(job.config, job.folder, job.sweep, run_name(job)):
        with watch.stage("train"):
            outcome = task(corpus, dev, extractor, job.folder, tracker.curves())
        if is_first_rank():
            metrics = {**outcome.metrics, "seconds": watch.seconds, "encoding": extractor.usage.summary()}
            write_metrics(job.folder, metrics)
            print_table(["metric", "value"], flatten(outcome.metrics).items())
            print(f"Model: {job.folder / 'model'}")
            tracker.log(metrics, outcome.tables)
