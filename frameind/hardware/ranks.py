"""Which copy of the program this is, when several share the work."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_ALONE = ContextVar("alone", default=False)


def launched_ranks() -> int:
    """How many copies of this program torchrun or Slurm's srun started."""
    if _ALONE.get():
        return 1
    if "LOCAL_RANK" in os.environ:
        return int(os.environ.get("WORLD_SIZE", 1))
    return int(os.environ.get("SLURM_STEP_NUM_TASKS", 1))


def launched_rank() -> int:
    """Which of those copies this is, from 0."""
    return int(os.environ.get("RANK", os.environ.get("SLURM_PROCID", 0))) if launched_ranks() > 1 else 0


def local_rank() -> int:
    """Which of the copies on its own machine this is."""
    return int(os.environ.get("LOCAL_RANK", os.environ.get("SLURM_LOCALID", 0)))


def is_first_rank() -> bool:
    """Whether this copy of the program is the one that writes and logs the results."""
    return launched_rank() == 0


@contextmanager
def alone() -> Iterator[None]:
    """While a rank or a worker does its own share, it waits for no other."""
    token = _ALONE.set(True)
    try:
        yield
    finally:
        _ALONE.reset(token)


def count_cores() -> int:
    """How many cores this process may use."""
    from joblib import cpu_count  # It heeds a container's quota, and a worker's LOKY_MAX_CPU_COUNT.

    return int(cpu_count())
