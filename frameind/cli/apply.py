"""``frameind apply``."""

import logging
from collections.abc import Sequence

from frameind.cli.launch import Job
from frameind.cli.results import finish
from frameind.cli.reuse import launch_with_lexicon, prepare
from frameind.cli.sharing import Sharing, share
from frameind.config.building import build
from frameind.induction.pipeline import Stopwatch
from frameind.runs import stages

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("apply", share(apply), arguments)


def apply(job: Job, sharing: Sharing) -> None:
    lexicon, source, extractor = prepare(job, "apply")
    tracker, watch = build(job.config, "logger"), Stopwatch(extractor)
    with watch.stage("read"):
        text = sharing.read_new_text(source, extractor)
    if not text.words:
        log.warning("%s: no verb was found, so there is nothing to label.", source.path or "The input")
    with watch.stage("apply"):
        result = stages.apply(lexicon.edition, text, extractor, sharing.engine)
    finish(job, sharing, result, watch, tracker)
