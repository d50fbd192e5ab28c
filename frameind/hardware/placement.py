"""Where models run and at what precision. Only ``Hardware.trainer`` imports Lightning."""

from __future__ import annotations

import logging
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from frameind.errors import InputError
from frameind.hardware.detection import has_bfloat16, has_cuda, has_int8
from frameind.hardware.ranks import launched_ranks

if TYPE_CHECKING:
    from pytorch_lightning import Trainer

_ALIASES = {"16": "16-mixed", "bf16": "bf16-mixed", "32": "32-true", "64": "64-true"}
_PRECISIONS = ("16-true", "16-mixed", "bf16-true", "bf16-mixed", "32-true", "64-true", "int8")


@dataclass(frozen=True)
class Hardware:
    """The arguments of Lightning's Trainer that choose devices, under Lightning's names."""

    accelerator: str = "auto"
    devices: int | str | Sequence[int] = 1
    num_nodes: int = 1
    precision: int | str = "auto"
    enable_progress_bar: bool = True

    @cached_property
    def device(self) -> str:
        if self.accelerator in ("cpu", "mps"):
            return self.accelerator
        if self.accelerator not in ("auto", "gpu", "cuda"):
            raise InputError(f"trainer.accelerator must be auto, cpu, gpu or mps, not {self.accelerator!r}")
        if has_cuda():
            return "cuda"
        if self.accelerator != "auto":
            raise InputError("A GPU was asked for, but torch finds no CUDA device. Use trainer=cpu.")
        return "cpu"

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

            return "bf16-mixed" if torch.cuda.is_bf16_supported(including_emulation=False) else "16-mixed"
        if self.device == "cpu" and has_bfloat16():
            return "bf16-mixed"
        return "int8" if self.device == "cpu" and has_int8() and not training else "32-true"

    def trainer(self, batches: int | None = None, training: bool = False, **options: Any) -> Trainer:
        """A quiet Trainer, on no more devices than there are batches. ``options`` go to it as they are."""
        from pytorch_lightning import Trainer
        from pytorch_lightning.callbacks import LambdaCallback
        from pytorch_lightning.plugins.environments import LightningEnvironment

        _quieten()
        # A spawned rank starts with Python's default filters.
        options["callbacks"] = [*(options.get("callbacks") or ()), LambdaCallback(setup=_quieten)]
        devices = self._devices()
        if launched_ranks() > 1:
            if len(devices) * self.num_nodes != launched_ranks():
                raise InputError(
                    f"{launched_ranks()} ranks were started, but trainer.devices × trainer.num_nodes is "
                    f"{len(devices) * self.num_nodes}. Use trainer=ddp, and set trainer.num_nodes."
                )
            placement: dict[str, Any] = {"strategy": "ddp", "num_nodes": self.num_nodes}
        elif self.num_nodes > 1:
            raise InputError("trainer.num_nodes above 1 needs torchrun or srun to start the ranks")
        else:
            devices = devices[: max(batches or len(devices), 1)]
            # Plain "ddp" would relaunch the script, which scatters a multirun's output over several folders.
            placement = {
                "strategy": "ddp_spawn" if len(devices) > 1 else "auto",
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

    def _devices(self) -> list[int]:
        import torch

        if not isinstance(self.num_nodes, int) or self.num_nodes < 1:
            raise InputError(f"trainer.num_nodes must be a whole number from 1, not {self.num_nodes!r}")
        available = torch.cuda.device_count() if self.device == "cuda" else None
        if self.devices in ("auto", -1):
            launched = launched_ranks() // self.num_nodes if launched_ranks() > 1 else 0
            return list(range(launched or available or 1))
        chosen: Any = range(self.devices) if isinstance(self.devices, int) else self.devices
        if not (isinstance(chosen, Sequence) and chosen and all(isinstance(i, int) for i in chosen)):
            raise InputError(f"trainer.devices must be auto, a count or a list of GPUs, not {self.devices!r}")
        if available is not None and max(chosen) >= available:
            raise InputError(f"trainer.devices={self.devices}, but this machine has {available} GPU(s)")
        return list(chosen)


def _quieten(*_: Any, **__: Any) -> None:
    from pytorch_lightning.utilities.warnings import PossibleUserWarning

    for name in ("pytorch_lightning", "lightning_fabric"):
        logging.getLogger(name).setLevel(logging.WARNING)
    warnings.filterwarnings("ignore", category=PossibleUserWarning)
    warnings.filterwarnings("ignore", message=".*LeafSpec.*")
    # A resumed run has a folder of its own.
    warnings.filterwarnings("ignore", message="The dirpath has changed")
