"""``frameind induce``."""

import logging
from collections.abc import Sequence
from pathlib import Path

from frameind.cli.launch import Job, launch
from frameind.cli.overwriting import protect_inputs, protect_lexicon
from frameind.cli.results import finish
from frameind.cli.sharing import Sharing, share
from frameind.config.building import build
from frameind.config.wiring import run_induction
from frameind.outputs.choice import ALL

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch("induce", share(induce), arguments)


def induce(job: Job, sharing: Sharing) -> None:
    tracker, chosen = build(job.config, "logger"), sharing.chosen
    protect_inputs(job.config.get("data") or {}, job.folder)
    protect_lexicon(Path(str(job.config.get("known"))), job.folder, "known")
    if not job.config.get("lexicon") and chosen != ALL and (idle := chosen - {"annotations", "parquet"}):
        log.warning("lexicon=none writes only annotations and parquet, so no %s.", ", ".join(sorted(idle)))
    result, watch = run_induction(job.config, job.typed, sharing.engine, say=print)
    finish(job, sharing, result, watch, tracker)
