"""Workers on this machine, in loky's pool of processes. Unlike Python's own, it does not rerun a script."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from frameind.engine.base import LOST, Engine, Workers
from frameind.engine.machine import Machine
from frameind.engine.steps import Outcome
from frameind.errors import InputError


def open_pool(machine: Machine) -> Engine:
    """One worker would be no faster than this process."""
    return Pool(machine) if machine.count_workers() > 1 else Engine(machine.hardware.enable_progress_bar)


class Pool(Workers):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine.hardware.enable_progress_bar)
        self.size, self._machine = machine.count_workers(), machine
        self._futures: set[Any] = set()

    def close(self) -> None:
        if self.is_running:
            if self._futures:  # Work is left, so the run has failed.
                self._lifeline.close()
            self._executor.shutdown()
            self._lifeline.close()
            # A queue's thread that is still freeing its locks at exit makes loky warn of a leak.
            self._unclaimed.close()
            self._unclaimed.join_thread()
            self.is_running = False

    def _submit(self, task: Callable[[Any], Outcome], items: Sequence[Any]) -> Iterator[Outcome]:
        if not self.is_running:
            self._start()
        try:
            # Executor.map would cancel what is left after an error, and loky then fails to shut down.
            futures = [self._executor.submit(task, item) for item in items]
            self._futures.update(futures)
            while futures:
                outcome = futures[0].result()
                self._futures.remove(futures.pop(0))
                yield outcome
        except BrokenProcessPool:
            raise InputError(LOST) from None

    def _start(self) -> None:
        from joblib.externals.loky import ProcessPoolExecutor
        from joblib.externals.loky.backend import get_context

        context, shares = get_context("loky"), self._machine.divide(self.size)
        unclaimed = self._unclaimed = context.Queue()
        for share in shares:
            unclaimed.put(share)
        end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(
            self.size, context=context, initializer=_prepare_worker, initargs=(unclaimed, end), env=shares[0]
        )
        self.is_running = True


def _prepare_worker(unclaimed: Any, lifeline: Any) -> None:
    from joblib.externals.loky import process_executor

    def exit_with_the_run() -> None:
        """The pipe closes when the run is done, has failed or is killed."""
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_the_run, daemon=True).start()
    os.environ.update(unclaimed.get())
    # loky would take a model that is loaded after the first item for a leak, and replace the worker.
    process_executor._MAX_MEMORY_LEAK_SIZE = sys.maxsize
