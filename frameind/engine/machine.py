"""How this machine's cores and GPUs are divided among workers."""

import os
from dataclasses import dataclass

from frameind.hardware import Hardware
from frameind.hardware.ranks import count_cores

MOST_PROCESSES = 8
"""Unless more are asked for. Each loads the parser and the encoder."""


@dataclass(frozen=True)
class Machine:
    hardware: Hardware
    processes: int | None = None

    def count_workers(self) -> int:
        """One for each of several devices, or else for each core. ``processes`` overrules the cores."""
        devices = len(self.hardware.list_devices())
        return devices if devices > 1 else self.processes or min(count_cores(), MOST_PROCESSES)

    def divide(self, workers: int) -> list[dict[str, str]]:
        """The environment variables of each worker, which show it its share of the cores and one GPU."""
        threads = limit_threads(max(count_cores() // workers, 1))
        if self.hardware.device != "cuda":
            return [threads] * workers
        visible = os.environ.get("CUDA_VISIBLE_DEVICES")
        gpus = [visible.split(",")[gpu] if visible else str(gpu) for gpu in self.hardware.list_devices()]
        return [threads | {"CUDA_VISIBLE_DEVICES": gpus[worker % len(gpus)]} for worker in range(workers)]


def limit_threads(cores: int) -> dict[str, str]:
    """The environment variables that keep a process to so many cores."""
    names = [f"{library}_NUM_THREADS" for library in ("OMP", "MKL", "OPENBLAS", "NUMBA", "RAYON")]
    return dict.fromkeys([*names, "POLARS_MAX_THREADS", "LOKY_MAX_CPU_COUNT"], str(cores))
