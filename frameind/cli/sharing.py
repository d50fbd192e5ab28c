"""Giving a job the engine that shares its work."""

from collections.abc import Callable
from typing import NamedTuple

from frameind.cli.launch import Job
from frameind.cli.overwriting import refuse_mixing
from frameind.config.building import build
from frameind.config.resources import start_engine
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import Source
from frameind.hardware.ranks import launched_ranks
from frameind.outputs.choice import Chosen, choose_outputs
from frameind.parsing.parts import AnalysedText, Sizes, analyse_input


class Sharing(NamedTuple):
    engine: Engine
    sizes: Sizes
    chosen: Chosen

    def read_new_text(self, source: Source, extractor: Extractor) -> AnalysedText:
        """For a lexicon that exists already, so the text may have no event."""
        return analyse_input(
            source, extractor.folder, self.sizes, self.engine, allow_empty=True, hardware=extractor.hardware
        )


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
        with start_engine(job.config) as engine:
            work(job, Sharing(engine, sizes, chosen))

    return run
