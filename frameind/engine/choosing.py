"""Choosing among the engines that need no batch system."""

from pathlib import Path

from frameind.engine.base import Engine
from frameind.engine.clusters import JoinedCluster, LocalCluster
from frameind.engine.machine import Machine
from frameind.engine.pool import open_pool


def open_engine(
    machine: Machine, cache_dir: Path, dask: bool = False, address: str | None = None, timeout: float = 600
) -> Engine:
    """The Dask cluster at ``address``, or else workers on this machine. The caller closes it."""
    if address:
        return JoinedCluster(machine, cache_dir, address, timeout)
    return LocalCluster(machine, cache_dir, timeout) if dask else open_pool(machine)
