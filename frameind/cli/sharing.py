"""Giving a job the engine that shares its work."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from frameind.cli.launch import Job
from frameind.cli.overwriting import refuse_mixing
from frameind.config.building import build
from frameind.engine import Engine, Machine, open_engine
from frameind.errors import InputError
from frameind.hardware.ranks import launched_ranks
from frameind.outputs.choice import Chosen, choose_outputs
from frameind.parsing.parts import Sizes

log = logging.getLogger(__name__)


class Sharing(NamedTuple):
    engine: Engine
    sizes: Sizes
    chosen: Chosen


def share(work: Callable[[Job, Sharing], None]) -> Callable[[Job], None]:
    """The job that does ``work`` with the engine, the sizes and the outputs of its config."""

    def run(job: Job) -> None:
        if launched_ranks() > 1:
            raise InputError(
                f"torchrun or srun started this command {launched_ranks()} times. Start it once, with "
                "trainer=ddp for this machine's GPUs, or engine=slurm or engine.address=… for more machines."
            )
        sizes = build(job.config, "parts") or Sizes()
        chosen = choose_outputs(job.config.get("outputs", "all"))
        refuse_mixing(chosen, job.folder)
        cache_dir = Path(str(job.config.cache_dir)).expanduser()
        machine = Machine(build(job.config, "trainer"), sizes.processes)
        with closing((build(job.config, "engine") or open_engine)(machine, cache_dir)) as engine:
            if sizes.processes not in (None, engine.size):
                log.warning("parts.processes has no effect: this run has %d workers.", engine.size)
            work(job, Sharing(engine, sizes, chosen))

    return run


def without_own_keys(typed: Sequence[str]) -> list[str]:
    """The user's overrides but for those that ``share`` heeds."""
    own = ("outputs", "parts.", "engine")
    return [override for override in typed if not override.lstrip("+").startswith(own)]
