"""Which copy of the program this is, when torchrun or Slurm started several."""

import os


def launched_ranks() -> int:
    """How many copies of this program torchrun or Slurm's srun started."""
    if "LOCAL_RANK" in os.environ:
        return int(os.environ.get("WORLD_SIZE", 1))
    return int(os.environ.get("SLURM_STEP_NUM_TASKS", 1))


def launched_rank() -> int:
    """Which of those copies this is, from 0."""
    return int(os.environ.get("RANK", os.environ.get("SLURM_PROCID", 0))) if launched_ranks() > 1 else 0


def is_first_rank() -> bool:
    """Whether this copy of the program is the one that writes and logs the results."""
    return launched_rank() == 0
