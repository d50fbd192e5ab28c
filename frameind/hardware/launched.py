"""The team of the ranks that torchrun or Slurm started. Each takes every n-th item.

They meet only to get work and to say that it is done, whatever the cache holds, so none can miss a meeting.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from frameind.errors import InputError
from frameind.hardware.placement import Hardware
from frameind.hardware.ranks import alone, launched_ranks, local_rank
from frameind.hardware.team import LOST, Done, Item, Outcome, Team, do_quietly, pack

TIME_TO_START = timedelta(minutes=10)
TIME_FOR_A_STAGE = timedelta(days=1)
"""A rank that dies is noticed at once, as its connections close. This is for a machine that falls silent."""


class Launched(Team):
    is_running = is_asked_for = True

    def __init__(self, hardware: Hardware) -> None:
        super().__init__(hardware.enable_progress_bar)
        self.size, self._is_lost = launched_ranks(), False
        self._group = _GROUPS[0] if _GROUPS else _join(hardware)

    def map(
        self, work: Callable[[Item], Done], items: Sequence[Item], title: str, *, here: bool = False
    ) -> Iterator[Done]:
        if here or pack(work) is None:
            return super().map(work, items, title)
        self._scatter([None, *((work, items[rank :: self.size]) for rank in range(1, self.size))])
        own = items[:: self.size]
        shares = self._gather(_do_share(work, self._show(own, len(own), title)), [None] * self.size)
        for share in shares:
            if isinstance(share, Exception):
                raise share
        return (self._open(shares[n % self.size][n // self.size]) for n in range(len(items)))

    def serve(self) -> str:
        """For each rank but the first: do what that one asks, and return why its job failed, if it did."""
        while not isinstance(order := self._scatter(None), str):
            self._gather(_do_share(*order), None)
        return order

    def dismiss(self, failure: str) -> None:
        if not self._is_lost:
            with suppress(InputError):
                self._scatter([failure] * self.size)

    def _scatter(self, orders: list[Any] | None) -> Any:
        with self._meeting() as distributed:
            distributed.scatter_object_list(own := [None], orders, group=self._group)
        return own[0]

    def _gather(self, own: Any, shares: Any) -> Any:
        with self._meeting() as distributed:
            distributed.gather_object(own, shares, group=self._group)
        return shares

    @contextmanager
    def _meeting(self) -> Iterator[Any]:
        from torch import distributed

        try:
            yield distributed
        except RuntimeError as error:
            self._is_lost = True
            raise InputError(LOST) from error


_GROUPS: list[Any] = []
"""The jobs of a sweep share one."""


def _join(hardware: Hardware) -> Any:
    from torch import distributed

    strategy: Any = hardware.trainer().strategy
    strategy._timeout = TIME_TO_START
    try:
        strategy.setup_environment()
        _GROUPS.append(distributed.new_group(backend="gloo", timeout=TIME_FOR_A_STAGE))
    except RuntimeError as error:
        raise InputError(f"The ranks did not find each other: {str(error).splitlines()[0]}") from error
    return _GROUPS[0]


def _do_share(work: Callable[[Any], Any], items: Any) -> list[Outcome] | Exception:
    try:
        with alone(local_rank()):
            return [do_quietly(work, item) for item in items]
    except (InputError, OSError, MemoryError) as error:
        return error
    except Exception:
        return RuntimeError(f"A rank failed:\n{traceback.format_exc()}")
