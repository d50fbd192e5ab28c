"""Polars waits for ever in a process that was forked after its threads had started."""

import os
import re
from contextlib import suppress
from pathlib import Path

from frameind.errors import InputError

_WORKER = re.compile(rb"polars-\d|async-executor")
_started_in: set[int] = set()
"""The processes that had such threads when they forked."""


def refuse_broken_fork() -> None:
    if _started_in - {os.getpid()}:
        raise InputError(
            "This process was forked from one that had used frameind or Polars, and would hang. "
            'Fork before the first use, or start processes with multiprocessing.get_context("spawn").'
        )


def _note_threads() -> None:
    """Only Linux lists them, and only there is forking the default."""
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):
            if _WORKER.match(name.read_bytes()):
                _started_in.add(os.getpid())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_note_threads)
