"""Giving a job the processes that share its work."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple

from frameind.cli.config import build
from frameind.cli.launch import Job
from frameind.cli.overwriting import refuse_mixing
from frameind.engine.base import Engine, choose_engine
from frameind.outputs.choice import Chosen, choose_outputs
from frameind.parsing.parts import Sizes

log = logging.getLogger(__name__)


class Sharing(NamedTuple):
    engine: Engine
    sizes: Sizes
    chosen: Chosen


def share(work: Callable[[Job, Sharing], None]) -> Callable[[Job], None]:
    """Of the ranks that a launcher started, only the first does ``work``. The others serve it."""

    def run(job: Job) -> None:
        hardware, sizes = build(job.config, "trainer"), build(job.config, "parts") or Sizes()
        chosen = choose_outputs(job.config.get("outputs", "all"))
        refuse_mixing(chosen, job.folder)
        with closing(choose_engine(hardware, sizes.processes)) as engine:
            if sizes.processes not in (None, engine.size):
                log.warning("parts.processes has no effect: this run has %d ranks.", engine.size)
            work(job, Sharing(engine, sizes, chosen))

    return run


def without_own_keys(typed: Sequence[str]) -> list[str]:
    """The user's overrides but for those that ``share`` heeds."""
    return [override for override in typed if not override.lstrip("+").startswith(("outputs", "parts."))]
