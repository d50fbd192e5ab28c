"""``frameind apply``."""

import logging
from collections.abc import Sequence

from frameind import parsing
from frameind.cli.config import build
from frameind.cli.launch import Job
from frameind.cli.results import Result, finish
from frameind.cli.reuse import build_parts, launch_with_lexicon
from frameind.hardware import is_first_rank
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon.labelling import apply_lexicon
from frameind.outputs.run_text import RunText

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("apply", apply, arguments)


def apply(job: Job) -> None:
    lexicon, source, extractor = build_parts(job, "apply")
    tracker, watch = build(job.config, "logger"), Stopwatch(extractor)
    with watch.stage("read"):
        corpus = parsing.load(source, extractor.cache_dir, allow_empty=True)
    if not corpus.uses:
        log.warning("%s: no verb was found, so there is nothing to label.", source.path or "The input")
    with watch.stage("apply"):
        annotated, edition = apply_lexicon(lexicon.edition, corpus, extractor)
        text = RunText.of(annotated, corpus, counted=False).with_similar(extractor)
    if is_first_rank():
        finish(job, Result(text, edition, extractor, watch), tracker)
