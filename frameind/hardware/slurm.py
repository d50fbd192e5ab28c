"""The ranks of one ``srun``, for Lightning.

Lightning's own SLURMEnvironment describes the whole job. It is not chosen under ``salloc``, refuses
``srun -n 4``, and is wrong for a step that takes a part of the allocation. This one describes the step.
"""

import os

from pytorch_lightning.plugins.environments import ClusterEnvironment, SLURMEnvironment


class SlurmStep(ClusterEnvironment):
    @staticmethod
    def detect() -> bool:
        """Not under torchrun, which numbers its own ranks even if srun started it."""
        return "SLURM_STEP_NUM_TASKS" in os.environ and "LOCAL_RANK" not in os.environ

    def __init__(self) -> None:
        self._slurm = {key[6:]: value for key, value in os.environ.items() if key.startswith("SLURM_")}

    @property
    def creates_processes_externally(self) -> bool:
        return True

    @property
    def main_address(self) -> str:
        if address := os.environ.get("MASTER_ADDR"):
            return address
        if self._slurm.get("STEP_NUM_NODES") == "1":
            return "127.0.0.1"
        nodes = self._slurm.get("STEP_NODELIST") or self._slurm.get("NODELIST", "127.0.0.1")
        return SLURMEnvironment.resolve_root_node_address(nodes)

    @property
    def main_port(self) -> int:
        """Steps that run side by side get different ports."""
        job, step = (int(self._slurm.get(key, 0)) for key in ("JOB_ID", "STEP_ID"))
        return int(os.environ.get("MASTER_PORT", 15000 + (101 * job + step) % 10000))

    def world_size(self) -> int:
        return int(self._slurm["STEP_NUM_TASKS"])

    def global_rank(self) -> int:
        return int(self._slurm["PROCID"])

    def local_rank(self) -> int:
        return int(self._slurm["LOCALID"])

    def node_rank(self) -> int:
        return int(self._slurm["NODEID"])

    def set_world_size(self, size: int) -> None:
        """Slurm has set it."""

    def set_global_rank(self, rank: int) -> None:
        """Slurm has set it."""
