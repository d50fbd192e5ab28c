"""Mapping a step over the parts of a text: in this process, in a pool of processes, or on a Dask cluster."""

from frameind.engine.base import Engine
from frameind.engine.choosing import open_engine
from frameind.engine.clusters import SlurmCluster
from frameind.engine.machine import Machine
from frameind.engine.pool import open_pool

__all__ = ["Engine", "Machine", "SlurmCluster", "open_engine", "open_pool"]
