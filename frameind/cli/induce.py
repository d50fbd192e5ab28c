"""``frameind induce``."""

from collections.abc import Sequence
from pathlib import Path

from omegaconf import DictConfig

from frameind import runs
from frameind.cli.config import build
from frameind.cli.launch import Job, launch
from frameind.cli.overwriting import protect_lexicon
from frameind.cli.results import Result, finish, frame_table
from frameind.cli.wiring import run_induction
from frameind.evaluation.scores import evaluate
from frameind.hardware import is_first_rank


def main(arguments: Sequence[str]) -> None:
    launch("induce", induce, arguments)


def induce(job: Job) -> None:
    tracker = build(job.config, "logger")
    protect_lexicon(Path(str(job.config.get("known"))), job.folder, "known")
    result = Result.of(run_induction(job.config, job.typed, say=_say))
    if is_first_rank():
        finish(job, result, tracker)


def _say(line: str) -> None:
    if is_first_rank():
        print(line)


def log_from_python(config: DictConfig, result: runs.Induction) -> None:
    """For ``frameind.induce``, which has no run folder: the logger's files go in the current one."""
    tracker = build(config, "logger")
    timing = {"seconds": result.watch.seconds, "encoding": result.extractor.usage.summary()}
    with tracker.run(config, Path.cwd(), None):
        tables = {"clusters": frame_table(result.annotated, tracker.sentences)}
        tracker.log(evaluate(result.corpus, result.labels) | timing, tables)
