"""What all engines do alike. Steps leave what they make in the cache, so only small things come back."""

from __future__ import annotations

import logging
import pickle
import sys
import tempfile
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle
from tqdm import tqdm

from frameind.engine.steps import Outcome, run_step, run_stored_step
from frameind.storage.scratch import Scratch

log = logging.getLogger(__name__)

LOST = (
    "A process of this run has died, as when memory runs out. The same command resumes, "
    "and needs less memory with fewer devices or a lower parts.processes."
)

Item = TypeVar("Item")
Result = TypeVar("Result")


class Engine:
    """Runs each step in this process."""

    size = 1
    """The number of workers."""
    is_running = False
    """Whether workers have started, so that sharing a step costs no start."""

    def __init__(self, progress: bool = False) -> None:
        self.progress, self._warned = progress, set[str]()

    @property
    def local(self) -> Engine:
        """An engine whose workers are on this machine, and so can write the run's folder."""
        return self

    def map(self, step: Callable[[Item], Result], items: Sequence[Item], title: str) -> Iterator[Result]:
        """The step's result for each item, in order. Each of its warnings is logged once.

        A step may run twice for an item, and in another working directory.
        """
        # A log file gets a line a minute.
        pause = {} if sys.stderr.isatty() else {"delay": 60, "mininterval": 60, "maxinterval": 60}
        for result, warnings in tqdm(
            self._run(step, items), title, len(items), False, disable=not self.progress, unit="part", **pause
        ):
            for warning in warnings:
                self._warn_once(warning)
            yield result

    def close(self) -> None:
        """Stop the workers that this engine started."""

    def _run(self, step: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Outcome]:
        return (run_step(step, item) for item in items)

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            log.warning("%s", warning)


class Workers(Engine, ABC):
    """Runs steps in other processes, which start when there is more than one item."""

    _shared_folder: Path | None = None
    """One that all workers can read. None is this machine's folder for temporary files."""

    def _run(self, step: Callable[[Any], Any], items: Sequence[Any]) -> Iterator[Outcome]:
        # A step may hold the lexicon, so each worker reads it once from a file, and not with each item.
        home = self._shared_folder or (_scratch := Scratch()).path
        with tempfile.TemporaryDirectory(prefix=f"{uuid.uuid4().hex}.", dir=home) as folder:
            path = Path(folder, "step")
            if (len(items) > 1 or self.is_running) and self._store(step, path):
                yield from self._submit(partial(run_stored_step, path), items)
            else:
                yield from super()._run(step, items)

    def _store(self, step: Callable[[Any], Any], path: Path) -> bool:
        try:
            with path.open("wb") as file:
                cloudpickle.dump(step, file)
        except (pickle.PicklingError, AttributeError, TypeError) as error:  # As a user's own encoder may do.
            self._warn_once(f"One process does the work, which cannot be sent to others: {error}")
            return False
        return True

    @abstractmethod
    def _submit(self, task: Callable[[Any], Outcome], items: Sequence[Any]) -> Iterator[Outcome]:
        """Start the workers if need be, and give the outcomes in order."""
