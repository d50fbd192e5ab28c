"""Leaves the calling process as a command found it."""

import gc
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def restoring_state() -> Iterator[None]:
    """Hydra and the commands set up logging, the arguments and the collector for the whole process."""
    loggers = logging.getLogger(), logging.getLogger("frameind")
    settings = [(logger.handlers[:], logger.level, logger.propagate) for logger in loggers]
    arguments, thresholds, full_error = sys.argv, gc.get_threshold(), os.environ.get("HYDRA_FULL_ERROR")
    try:
        yield
    finally:
        for logger, (handlers, level, propagate) in zip(loggers, settings, strict=True):
            logger.handlers, logger.propagate = handlers, propagate
            logger.setLevel(level)
        sys.argv = arguments
        gc.set_threshold(*thresholds)
        if full_error is None:
            os.environ.pop("HYDRA_FULL_ERROR", None)
