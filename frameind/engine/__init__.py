"""Mapping a step over the parts of a text: in this process, in a pool of processes, or on a Dask cluster."""

from frameind.engine.base import Engine

__all__ = ["Engine"]
