"""The processes that share a run. The first holds the run, and hands the same work to each with other items.

What they make goes to the cache, so only small things travel between them.
"""

from __future__ import annotations

import gc
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from tqdm import tqdm

from frameind.errors import InputError
from frameind.hardware.placement import Hardware
from frameind.hardware.ranks import alone, count_cores, own_place

log = logging.getLogger(__name__)

MOST_PROCESSES = 8
"""Unless more are asked for. Each loads the parser and the encoder."""
LOST = (
    "A process of this run has died, as when memory runs out. The same command resumes, "
    "and needs less memory with fewer ranks or a lower parts.processes."
)

Item = TypeVar("Item")
Done = TypeVar("Done")


class Outcome(NamedTuple):
    result: Any
    warnings: list[str]


class Engine:
    """One process by itself."""

    size = 1
    is_running = False
    """Its processes are there already, so sharing costs no start."""
    is_asked_for = False
    """The user named several ranks."""

    def __init__(self, progress: bool = False) -> None:
        self.progress, self._warned = progress, set[str]()

    def map(self, work: Callable[[Item], Done], items: Sequence[Item], title: str) -> Iterator[Done]:
        """The results in order."""
        for outcome in self._show(map(partial(do_quietly, work), items), len(items), title):
            yield self._open(outcome)

    @property
    def local(self) -> Engine:
        """An engine whose workers are on this machine, and so can write the run's folder."""
        return self

    def close(self) -> None:
        pass

    def _open(self, outcome: Outcome) -> Any:
        for warning in outcome.warnings:
            if warning not in self._warned:
                self._warned.add(warning)
                log.warning("%s", warning)
        return outcome.result

    def _show(self, results: Iterable[Done], total: int, title: str) -> Iterable[Done]:
        """On standard error. A log file gets a line a minute."""
        pause = {} if sys.stderr.isatty() else {"delay": 60, "mininterval": 60, "maxinterval": 60}
        return tqdm(results, title, total, leave=False, disable=not self.progress, unit="part", **pause)


class Processes(Engine):
    """Processes on this machine, which start when there is work for more than one."""

    def __init__(self, size: int, progress: bool = False, *, is_asked_for: bool = False) -> None:
        super().__init__(progress)
        self.size, self.is_asked_for = size, is_asked_for
        self._pool: ProcessPoolExecutor | None = None

    def map(self, work: Callable[[Item], Done], items: Sequence[Item], title: str) -> Iterator[Done]:
        content = pack(work) if len(items) > 1 or self.is_running else None
        if content is None:
            yield from super().map(work, items, title)
            return
        # The work holds the lexicon, so each process reads it once, and not with each item.
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "work")).write_bytes(content)
            del content
            try:
                with _without_main():
                    outcomes = self._start().map(partial(_do_stored, path), items)
                yield from map(self._open, self._show(outcomes, len(items), title))
            except BrokenProcessPool:
                raise InputError(LOST) from None

    def close(self) -> None:
        if self._pool is not None:
            self._lifeline.close()
            self._pool.shutdown(cancel_futures=True)
            self._pool, self.is_running = None, False

    def _start(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            end, self._lifeline = context.Pipe(duplex=False)
            settings = context.Value("i", 0), max(count_cores() // self.size, 1), end
            self._pool, self.is_running = ProcessPoolExecutor(self.size, context, _begin, settings), True
        return self._pool


def choose_engine(hardware: Hardware, processes: int | None) -> Engine:
    """A process for each of several devices, or else for each core. ``processes`` overrules the cores."""
    devices = len(list_devices(hardware))
    size = devices if devices > 1 else processes or min(count_cores(), MOST_PROCESSES)
    progress = hardware.enable_progress_bar
    return Processes(size, progress, is_asked_for=devices > 1) if size > 1 else Engine(progress)


def list_devices(hardware: Hardware) -> Sequence[int]:
    if hardware.device == "cuda":
        return hardware._devices()
    if isinstance(hardware.devices, int) and hardware.devices > 0:
        return range(hardware.devices)
    if isinstance(hardware.devices, Sequence) and not isinstance(hardware.devices, str):
        return hardware.devices
    return [0]


def own_hardware(hardware: Hardware) -> Hardware:
    """While a rank does its own share, its one device."""
    if (place := own_place()) is None:
        return hardware
    devices = list_devices(hardware)
    own = [devices[place % len(devices)]] if hardware.device == "cuda" else 1
    return replace(hardware, devices=own, num_nodes=1, enable_progress_bar=False)


def do_quietly(work: Callable[[Item], Any], item: Item) -> Outcome:
    """Its warnings are kept for the first process, which gives each of them once."""
    from logging.handlers import QueueHandler

    logger, records = logging.getLogger("frameind"), SimpleQueue[logging.LogRecord]()
    handlers, propagate, level = logger.handlers, logger.propagate, logger.level
    logger.handlers, logger.propagate = [QueueHandler(records)], False
    logger.setLevel(logging.WARNING)
    try:
        return Outcome(work(item), [records.get().getMessage() for _ in range(records.qsize())])
    finally:
        logger.handlers, logger.propagate = handlers, propagate
        logger.setLevel(level)


@contextmanager
def _without_main() -> Iterator[None]:
    """A process that is spawned meanwhile does not run the user's script again."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def pack(work: Any) -> bytes | None:
    try:
        with _without_main():
            return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError) as error:  # As a user's own encoder may do.
        log.warning("One process does the work, which cannot be sent to others: %s", error)
        return None


_place = 0


def _begin(counter: Any, threads: int, lifeline: Any) -> None:
    """It runs before the libraries are imported that read the number of threads."""
    global _place
    with counter.get_lock():
        _place, counter.value = counter.value, counter.value + 1
    for name in ("OMP", "MKL", "OPENBLAS", "NUMBA", "RAYON"):
        os.environ[f"{name}_NUM_THREADS"] = str(threads)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)

    def end_with_the_first() -> None:
        """The pipe closes when the first process is done, has failed or is killed."""
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    threading.Thread(target=end_with_the_first, daemon=True).start()


@lru_cache(maxsize=1)
def _load(path: Path) -> Callable[[Any], Any]:
    return pickle.loads(path.read_bytes())


def _do_stored(path: Path, item: Any) -> Outcome:
    with alone(_place):
        return do_quietly(_load(path), item)
