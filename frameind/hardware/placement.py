"""Where models run and at what precision. Only ``Hardware.trainer`` imports Lightning."""

from __future__ import annotations

import logging
import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from frameind.errors import InputError
from frameind.hardware.detection import find_usable_gpus, has_bfloat16, has_cuda, has_int8
from frameind.hardware.ranks import launched_ranks, local_rank
from frameind.hardware.wheels import find_faiss_fault, warn_once

if TYPE_CHECKING:
    from pytorch_lightning import Trainer
    from pytorch_lightning.strategies import Strategy

_ALIASES = {"16": "16-mixed", "bf16": "bf16-mixed", "32": "32-true", "64": "64-true"}
_PRECISIONS = ("16-true", "16-mixed", "bf16-true", "bf16-mixed", "32-true", "64-true", "int8")
_search_place: ContextVar[tuple[Hardware, int | None] | None] = ContextVar("search_place", default=None)


@dataclass(frozen=True)
class Hardware:
    """The arguments of Lightning's Trainer that choose devices, under Lightning's names."""

    accelerator: str = "auto"
    devices: int | str | Sequence[int] = 1
    num_nodes: int = 1
    precision: int | str = "auto"
    enable_progress_bar: bool = True
    batch_tokens: int | None = None
    """The most subwords that the encoder reads at once. Lightning has no such argument."""

    def __post_init__(self) -> None:
        if self.batch_tokens is not None and (
            not isinstance(self.batch_tokens, int) or self.batch_tokens < 1
        ):
            raise InputError(f"trainer.batch_tokens must be a whole number from 1, not {self.batch_tokens!r}")

    @cached_property
    def device(self) -> str:
        if self.accelerator in ("cpu", "mps"):
            return self.accelerator
        if self.accelerator not in ("auto", "gpu", "cuda"):
            raise InputError(f"trainer.accelerator must be auto, cpu, gpu or mps, not {self.accelerator!r}")
        if not has_cuda():
            if self.accelerator != "auto":
                raise InputError("A GPU was asked for, but torch finds no CUDA device. Use trainer=cpu.")
            return "cpu"
        import torch

        if not find_usable_gpus():
            fault = f"This build of torch has no code for the {torch.cuda.get_device_name(0)}."
            if self.accelerator != "auto":
                raise InputError(f"{fault} Install one that has (see pytorch.org), or use trainer=cpu.")
            warn_once(f"{fault} The CPU is used; pytorch.org lists other builds.")
            return "cpu"
        if clash := find_faiss_fault(torch.version.cuda):
            warn_once(clash)
        return "cuda"

    def number_format(self, training: bool = False) -> str:
        """Lightning's name for the precision, or ``int8``, which is for prediction only."""
        if self.precision != "auto":
            chosen = _ALIASES.get(str(self.precision), str(self.precision))
            if chosen not in _PRECISIONS:
                raise InputError(f"trainer.precision must be auto or one of {', '.join(_PRECISIONS)}")
            if chosen == "int8" and not (self.device == "cpu" and has_int8()):
                raise InputError("trainer.precision=int8 needs trainer=cpu and an x86 processor with AVX2")
            return "32-true" if chosen == "int8" and training else chosen
        if self.device == "cuda":
            import torch

            # torch.cuda.is_bf16_supported asks only the current GPU, and all ranks must agree.
            oldest = min(torch.cuda.get_device_capability(gpu) for gpu in find_usable_gpus())
            return "bf16-mixed" if torch.version.hip or oldest >= (8, 0) else "16-mixed"
        if self.device == "cpu" and has_bfloat16():
            return "bf16-mixed"
        return "int8" if self.device == "cpu" and has_int8() and not training else "32-true"

    def trainer(self, batches: int | None = None, training: bool = False, **options: Any) -> Trainer:
        """A quiet Trainer, on no more devices than there are batches. ``options`` go to it as they are."""
        from pytorch_lightning import Trainer
        from pytorch_lightning.callbacks import LambdaCallback
        from pytorch_lightning.plugins.environments import LightningEnvironment

        from frameind.hardware.slurm import SlurmStep

        _quieten()
        # A spawned rank starts with Python's default filters.
        options["callbacks"] = [*(options.get("callbacks") or ()), LambdaCallback(setup=_quieten)]
        devices = self.list_devices()
        if launched_ranks() > 1:
            if len(devices) * self._nodes() != launched_ranks():
                raise InputError(
                    f"{launched_ranks()} ranks were started, but trainer.devices × trainer.num_nodes is "
                    f"{len(devices) * self._nodes()}. Use trainer=ddp, with as many ranks on each node."
                )
            placement: dict[str, Any] = {"strategy": self._strategy("popen"), "num_nodes": self._nodes()}
            placement["plugins"] = [SlurmStep()] if SlurmStep.detect() else None
        elif self.num_nodes > 1:
            raise InputError("trainer.num_nodes above 1 needs torchrun or srun to start the ranks")
        else:
            devices = devices[: max(batches or len(devices), 1)]
            # Plain "ddp" would relaunch the script, which scatters a multirun's output over several folders.
            placement = {
                "strategy": self._strategy("spawn") if len(devices) > 1 else "auto",
                "plugins": [LightningEnvironment()],
            }
        defaults: dict[str, Any] = {
            "accelerator": self.device,
            "devices": devices if self.device == "cuda" else len(devices),
            "precision": self.number_format(training).replace("int8", "32-true"),
            "enable_progress_bar": self.enable_progress_bar,
            "enable_checkpointing": False,
            "enable_model_summary": False,
            "logger": False,
        }
        return Trainer(**(defaults | placement | options))

    def narrow(self, devices: int | Sequence[int] = 1) -> Hardware:
        """For a process that does its own share of the work, on one device and without a progress bar."""
        return replace(self, devices=devices, num_nodes=1, enable_progress_bar=False)

    def _strategy(self, start_method: Literal["popen", "spawn"]) -> Strategy:
        import torch
        from pytorch_lightning.strategies import DDPStrategy

        # Lightning takes NCCL for any GPU, and Windows has none.
        backend = "nccl" if self.device == "cuda" and torch.distributed.is_nccl_available() else "gloo"
        return DDPStrategy(process_group_backend=backend, start_method=start_method)

    def _nodes(self) -> int:
        """As many as the launcher has, unless ``num_nodes`` says more than one."""
        if not isinstance(self.num_nodes, int) or self.num_nodes < 1:
            raise InputError(f"trainer.num_nodes must be a whole number from 1, not {self.num_nodes!r}")
        if self.num_nodes > 1 or launched_ranks() == 1:
            return self.num_nodes
        return int(os.environ.get("GROUP_WORLD_SIZE", os.environ.get("SLURM_STEP_NUM_NODES", 1)))

    def list_devices(self) -> list[int]:
        """The GPUs of this node's ranks, or on a CPU their numbers."""
        usable = find_usable_gpus() if self.device == "cuda" else None
        asked, count, nodes = f"trainer.devices={self.devices}", self.devices, self._nodes()
        if count in ("auto", -1):
            count = len(usable or [0])
            if launched_ranks() > 1:
                count = max(launched_ranks() // nodes, 1)
                asked = f"{count} ranks were started on each node, and each must see all of their GPUs"
        chosen: Any = range(count) if isinstance(count, int) else count
        if not (isinstance(chosen, Sequence) and chosen and all(isinstance(i, int) for i in chosen)):
            raise InputError(f"trainer.devices must be auto, a count or a list of GPUs, not {self.devices!r}")
        if usable is None:
            return list(chosen)
        gpus = usable[:count] if isinstance(count, int) else [gpu for gpu in chosen if gpu in usable]
        if len(gpus) < len(chosen):
            raise InputError(f"{asked}, but this machine has {len(usable)} usable GPU(s): {usable}")
        return gpus


@contextmanager
def searching_on(hardware: Hardware) -> Iterator[None]:
    """Keep the neighbour searches in this block to that hardware, and a launched rank's to its own GPU."""
    token = _search_place.set((hardware, _find_local_rank()))
    try:
        yield
    finally:
        _search_place.reset(token)


def find_search_gpus() -> list[int]:
    """Outside ``searching_on``, every GPU that torch can use. Empty for the CPU."""
    hardware, rank = _search_place.get() or (Hardware(devices="auto"), _find_local_rank())
    if hardware.device != "cuda":
        return []
    gpus = hardware.list_devices()
    return gpus if rank is None else [gpus[rank % len(gpus)]]


def _find_local_rank() -> int | None:
    return local_rank() if launched_ranks() > 1 else None


def _quieten(*_: Any, **__: Any) -> None:
    from pytorch_lightning.utilities.warnings import PossibleUserWarning

    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    warnings.filterwarnings("ignore", category=PossibleUserWarning)
    warnings.filterwarnings("ignore", message=".*LeafSpec.*")
    # A resumed run has a folder of its own.
    warnings.filterwarnings("ignore", message="The dirpath has changed")
