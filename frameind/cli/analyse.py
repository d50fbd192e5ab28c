"""``frameind analyse``."""

import logging
from collections.abc import Sequence

from frameind import parsing
from frameind.cli.display import print_table
from frameind.cli.launch import Job, launch
from frameind.cli.run_log import run_name
from frameind.config.building import build, warn_of_ignored
from frameind.config.wiring import build_extractor, warn_of_language
from frameind.evaluation.analyses import Analysis
from frameind.hardware import is_first_rank
from frameind.induction.pipeline import Stopwatch
from frameind.outputs.spreadsheet import write_csv
from frameind.runs.folder import write_metrics

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch("analyse", analyse, arguments)


def analyse(job: Job) -> None:
    analysis: Analysis = build(job.config, "analysis")
    source, tracker = build(job.config, "data"), build(job.config, "logger")
    extractor = build_extractor(job.config).precise
    warn_of_ignored(job.config, job.typed, ["analysis"])
    if source.dev is not None:
        log.warning("data.dev has no effect: an analysis reads the labels of the corpus itself")
    watch = Stopwatch(extractor)
    with watch.stage("read"):
        corpus = parsing.load(source, extractor.cache_dir, extractor.hardware)
    warn_of_language(job.config, corpus.language, ["analysis"])
    with watch.stage("analyse"):
        finding = analysis(corpus, extractor, job.folder)
    if not is_first_rank():
        return
    write_csv(job.folder / "analysis.csv", *finding.table)
    metrics = {**finding.metrics, "seconds": watch.seconds, "encoding": extractor.usage.summary()}
    write_metrics(job.folder, metrics)
    columns, rows = finding.summary or finding.table
    print_table(columns, (["-" if cell is None else cell for cell in row] for row in rows))
    print(f"Output: {job.folder}")
    with tracker.run(job.config, job.folder, job.sweep, run_name(job)):
        tracker.log(metrics, {"analysis": finding.table})
