"""Running a step on one item, in whichever process."""

import gc
import logging
import pickle
import threading
from collections.abc import Callable
from functools import lru_cache
from logging.handlers import QueueHandler
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from frameind.errors import InputError
from frameind.hardware.ranks import alone

_ONE_AT_A_TIME = threading.Lock()
"""A cluster that was joined may have several threads in a worker, which would share its models and logger."""


class Outcome(NamedTuple):
    result: Any
    warnings: list[str]


def run_step(step: Callable[[Any], Any], item: Any) -> Outcome:
    """Its warnings are returned, and not logged."""
    logger, records = logging.getLogger("frameind"), SimpleQueue[logging.LogRecord]()
    handlers, propagate, level = logger.handlers, logger.propagate, logger.level
    logger.handlers, logger.propagate = [QueueHandler(records)], False
    logger.setLevel(logging.WARNING)
    try:
        return Outcome(step(item), [records.get().getMessage() for _ in range(records.qsize())])
    finally:
        logger.handlers, logger.propagate = handlers, propagate
        logger.setLevel(level)


def run_stored_step(path: Path, item: Any) -> Outcome:
    """In a worker, which is no rank of Lightning's even if srun started it."""
    with _ONE_AT_A_TIME, alone():
        return run_step(lambda item: _load_step(path)(item), item)


@lru_cache(maxsize=1)
def _load_step(path: Path) -> Callable[[Any], Any]:
    # Parses and imports make millions of lasting objects, which the collector would keep walking.
    gc.set_threshold(200_000)
    if not path.is_file():
        raise InputError(f"A worker cannot read {path}. cache_dir must be a folder that all machines share.")
    return pickle.loads(path.read_bytes())
