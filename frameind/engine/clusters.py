"""Workers of a Dask cluster. It gives the items of a worker that dies to the others.

Whoever reaches a scheduler can run code on its workers. So a cluster that starts here takes only connections
with its own temporary keys, and serves no pages.
"""

from __future__ import annotations

import logging
import os
import shutil
import signal
import socket
import time
import uuid
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from frameind.engine.base import LOST, Engine, Workers
from frameind.engine.machine import Machine, limit_threads
from frameind.engine.pool import open_pool
from frameind.engine.steps import Outcome
from frameind.errors import InputError

if TYPE_CHECKING:
    from distributed import Client, Future, Nanny

log = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
_NO_DASHBOARD = {"dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}
_SETTINGS = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    # Dask's own way to start a worker runs the user's script again.
    "distributed.worker.multiprocessing-method": "loky",
    # Dask would set these in this process too, and so keep it to one thread.
    "distributed.nanny.pre-spawn-environ": {},
}


class Cluster(Workers):
    """``timeout`` is how many seconds a step waits while the cluster has no worker."""

    _advice = ""
    """What to do about a cluster without workers."""

    def __init__(self, machine: Machine, cache_dir: Path, timeout: float) -> None:
        if not all(map(find_spec, ("distributed", "dask_jobqueue", "cryptography"))):
            raise InputError('This engine needs Dask. In your clone, run: pip install ".[dask]"')
        super().__init__(machine.hardware.enable_progress_bar)
        self._machine, self._timeout, self._opened = machine, timeout, ExitStack()
        self._shared_folder = cache_dir.absolute() / "parts"
        self._shared_folder.mkdir(parents=True, exist_ok=True)
        self._pool = open_pool(machine)

    @property
    def local(self) -> Engine:
        return self._pool

    def close(self) -> None:
        self._pool.close()
        with suppress(AssertionError):  # Dask raises it for a worker that is just being restarted.
            self._opened.close()
        self.is_running = False

    @abstractmethod
    def _open_scheduler(self) -> Any:
        """A cluster or an address, for Dask's client."""

    def _start(self) -> None:
        import dask
        from distributed import Client
        from distributed.utils import silence_logging_cmgr
        from joblib.externals import loky  # noqa: F401 (it registers its way to start a process)

        self._opened.enter_context(dask.config.set(_SETTINGS))
        self._opened.enter_context(silence_logging_cmgr(logging.CRITICAL))
        self._client: Client = self._opened.enter_context(
            Client(self._open_scheduler(), set_as_default=False)
        )
        self.is_running = True

    def _submit(self, task: Callable[[Any], Outcome], items: Sequence[Any]) -> Iterator[Outcome]:
        from distributed import KilledWorker
        from distributed.comm import CommClosedError

        if not self.is_running:
            self._start()
        try:
            futures = [self._client.submit(task, item, pure=False) for item in items]
            while futures:
                yield self._await(futures.pop(0))
        except KilledWorker:
            raise InputError(LOST) from None
        except (CancelledError, CommClosedError):
            raise InputError("The Dask scheduler is gone. The same command resumes.") from None

    def _await(self, future: Future) -> Outcome:
        last_seen = time.monotonic()
        while not future.done():
            if self._client.nthreads():
                last_seen = time.monotonic()
            elif time.monotonic() - last_seen > self._timeout:
                waited = f"The cluster has had no worker for engine.timeout={self._timeout:g} seconds."
                raise InputError(f"{waited} {self._advice}".strip())
            with suppress(TimeoutError):
                future.exception(timeout=1)
        return future.result()


class LocalCluster(Cluster):
    """On this machine's loopback interface, with a worker for each GPU, or else as many as a pool has."""

    def __init__(self, machine: Machine, cache_dir: Path, timeout: float) -> None:
        super().__init__(machine, cache_dir, timeout)
        is_on_one_gpu = machine.hardware.device == "cuda" and len(machine.hardware.list_devices()) == 1
        self.size = machine.processes or 1 if is_on_one_gpu else machine.count_workers()

    @property
    def local(self) -> Engine:
        return self

    def _open_scheduler(self) -> Any:
        from distributed import Nanny, Scheduler, Security, SpecCluster

        security = Security.temporary()
        private = {"host": LOOPBACK, "protocol": "tls", "security": security, **_NO_DASHBOARD}
        # Dask cannot tell a model's memory from a leak, and would pause or restart its worker.
        options = private | {"nthreads": 1, "memory_limit": 0, "silence_logs": logging.CRITICAL}
        workers = {
            number: {"cls": Nanny, "options": options | {"env": share, "preload": [__name__]}}
            for number, share in enumerate(self._machine.divide(self.size))
        }
        scheduler = {"cls": Scheduler, "options": private | {"port": 0}}
        cluster = self._opened.enter_context(SpecCluster(workers, scheduler, security=security))
        self._opened.callback(_stop_workers, list(cluster.workers.values()))
        return cluster


def _stop_workers(nannies: Sequence[Nanny]) -> None:
    """Dask would wait for the steps that are running."""
    for nanny in nannies:
        nanny.close_gracefully()  # It then starts no other worker.
        if pid := nanny.pid:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)


def dask_setup(_: object) -> None:
    """Dask calls this in each local worker, which has imported NumPy before it got its variables."""
    from threadpoolctl import threadpool_limits

    threadpool_limits(int(os.environ["OMP_NUM_THREADS"]))
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class JoinedCluster(Cluster):
    """One that is running, and that goes on after the run."""

    _advice = "Start one with: dask worker ADDRESS --nthreads 1"

    def __init__(self, machine: Machine, cache_dir: Path, address: str, timeout: float) -> None:
        super().__init__(machine, cache_dir, timeout)
        self._address = address
        try:
            self._start()
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            self.close()
            raise InputError(f"engine.address={address} reaches no Dask scheduler: {error}") from error
        self.size = max(len(self._client.nthreads()), 1)

    def _open_scheduler(self) -> Any:
        return self._address


class SlurmCluster(Cluster):
    """A Slurm job for each worker. conf/engine/slurm.yaml explains the arguments."""

    def __init__(
        self,
        machine: Machine,
        cache_dir: Path,
        workers: int,
        gpu: bool,
        cores: int,
        memory: str,
        walltime: str,
        queue: str | None,
        account: str | None,
        host: str | None,
        timeout: float,
    ) -> None:
        if not (workers and cores):
            raise InputError("engine.workers and engine.cores must be whole numbers from 1")
        if not shutil.which("sbatch"):
            raise InputError("engine=slurm needs Slurm's sbatch, which is not on this machine's PATH")
        super().__init__(machine, cache_dir, timeout)
        self.size, self._gpu, self._cores, self._host = workers, gpu, cores, host or socket.gethostname()
        self._job: dict[str, Any] = {
            "memory": memory,
            "walltime": walltime,
            "queue": queue,
            "account": account,
        }
        self._logs = cache_dir.absolute() / "parts" / f"{uuid.uuid4().hex}.slurm"
        self._advice = f"Its jobs are still in the queue, or have ended; their logs are in {self._logs}."

    def _open_scheduler(self) -> Any:
        import dask
        from dask_jobqueue import SLURMCluster

        def extend(key: str, *lines: str) -> list[str]:
            return [*(dask.config.get(f"jobqueue.slurm.{key}", None) or ()), *lines]

        exports = (f"export {name}={value}" for name, value in limit_threads(self._cores).items())
        no_dashboard = ("--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0")
        self._logs.mkdir()
        try:
            cluster = SLURMCluster(
                job_name="frameind",
                cores=1,
                processes=1,
                job_cpu=self._cores,
                job_extra_directives=extend("job-extra-directives", *["--gres=gpu:1"] * self._gpu),
                job_script_prologue=extend("job-script-prologue", *exports),
                worker_extra_args=extend("worker-extra-args", "--memory-limit", "0", *no_dashboard),
                log_directory=str(self._logs),
                security=True,
                shared_temp_directory=str(self._logs),
                scheduler_options={"host": self._host, "port": 0, **_NO_DASHBOARD},
                silence_logs=logging.CRITICAL,
                **self._job,
            )
            for _ in range(self.size):  # cluster.scale would submit in the background, and hide a refusal.
                cluster.worker_spec.update(cluster.new_worker_spec())
            self._opened.enter_context(cluster)
        except (OSError, RuntimeError, ValueError, AssertionError) as error:
            # Dask fails an assertion as it closes a cluster whose jobs were refused.
            cause = error.__context__ if isinstance(error, AssertionError) else error
            reason = str(cause).strip().splitlines()[-1]
            raise InputError(f"Slurm's jobs were not submitted: {reason}") from error
        log.info("Waiting for %d Slurm jobs. Their logs are in %s.", self.size, self._logs)
        return cluster
