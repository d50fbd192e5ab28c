"""Giving a job the processes that share its work."""

import logging
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import NamedTuple

from frameind.cli import EXPECTED, message_of
from frameind.cli.config import build
from frameind.cli.launch import Job
from frameind.cli.overwriting import refuse_mixing
from frameind.errors import InputError
from frameind.hardware.launched import Launched
from frameind.hardware.ranks import is_first_rank, launched_ranks
from frameind.hardware.team import Team, choose_team
from frameind.outputs.choice import Chosen, choose_outputs
from frameind.parsing.parts import Sizes

log = logging.getLogger(__name__)


class Sharing(NamedTuple):
    team: Team
    sizes: Sizes
    chosen: Chosen


def share(work: Callable[[Job, Sharing], None]) -> Callable[[Job], None]:
    """Of the ranks that a launcher started, only the first does ``work``. The others serve it."""

    def run(job: Job) -> None:
        hardware, sizes = build(job.config, "trainer"), build(job.config, "parts") or Sizes()
        chosen = choose_outputs(job.config.get("outputs", "all"))

        def lead(team: Team) -> None:
            refuse_mixing(chosen, job.folder)
            if sizes.processes not in (None, team.size):
                log.warning("parts.processes has no effect: this run has %d ranks.", team.size)
            work(job, Sharing(team, sizes, chosen))

        if launched_ranks() == 1:
            with closing(choose_team(hardware, sizes.processes)) as team:
                return lead(team)
        ranks = Launched(hardware)
        if not is_first_rank():
            if failure := ranks.serve():
                raise InputError(failure)
            return None
        try:
            lead(ranks)
        except Exception as error:
            ranks.dismiss(message_of(error) if isinstance(error, EXPECTED) else "The first rank has failed.")
            raise
        return ranks.dismiss("")

    return run


def without_own_keys(typed: Sequence[str]) -> list[str]:
    """The user's overrides but for those that ``share`` heeds."""
    return [override for override in typed if not override.lstrip("+").startswith(("outputs", "parts."))]
