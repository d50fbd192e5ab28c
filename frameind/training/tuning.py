"""Tunes some blocks of an encoder under Lightning, with a checkpoint after each epoch."""

from __future__ import annotations

import hashlib
import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from pytorch_lightning import LightningModule
from pytorch_lightning.callbacks import Callback, ModelCheckpoint, TQDMProgressBar
from torch.utils.data import DataLoader

from frameind.encoders.predict import plain_errors
from frameind.encoders.transformer import TransformerModule
from frameind.errors import InputError
from frameind.hardware import Hardware

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

CHECKPOINT = Path("checkpoint", "epoch.ckpt")
DEV_BATCH = 64


class Tuning(LightningModule):
    """The encoder stays in evaluation mode. Without dropout, a resumed run repeats an unbroken one."""

    task: str
    """The name under which a checkpoint keeps what is not a weight."""
    may_differ = ""
    """A sentence on the options that a resumed run may change."""

    def __init__(self, encoder: TransformerModule, tuned: range, dev: Sequence[Any]) -> None:
        super().__init__()
        self.encoder, self.tuned = encoder.requires_grad_(False), tuned
        self.dev = sorted(dev, key=lambda example: len(example.ids))
        for number in tuned:
            encoder.blocks()[number].requires_grad_(True)
        self.strict_loading = False

    def collate(self, examples: Sequence[Any]) -> dict[str, Any]:
        raise NotImplementedError

    def batches(self, epoch: int) -> Sequence[Sequence[Any]]:
        raise NotImplementedError

    def job(self) -> object:
        """The data and options that a resumed run must share with the first."""
        raise NotImplementedError

    def train_dataloader(self) -> DataLoader[Any]:
        """The ranks share each batch, so that more of them take the same steps sooner."""
        batches = self.batches(self.current_epoch)
        return self._loader([b[self.global_rank :: self.trainer.world_size] or b[:1] for b in batches])

    def val_dataloader(self) -> DataLoader[Any]:
        return self._loader([self.dev[at : at + DEV_BATCH] for at in range(0, len(self.dev), DEV_BATCH)])

    def on_before_backward(self, loss: torch.Tensor) -> None:
        if not loss.isfinite():
            raise InputError(
                "Training diverged. Lower task.schedule.learning_rate, or use trainer.precision=32."
            )

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """The frozen weights are the base's, and are left out."""
        frozen = {name for name, p in self.named_parameters(remove_duplicate=False) if not p.requires_grad}
        checkpoint["state_dict"] = {k: v for k, v in checkpoint["state_dict"].items() if k not in frozen}
        checkpoint[self.task] = {"job": self._digest()}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        if checkpoint[self.task].get("job") != self._digest():
            raise InputError(f"task.resume names a run with other data or options. {self.may_differ}".strip())

    def _digest(self) -> str:
        return hashlib.sha256(repr(self.job()).encode()).hexdigest()

    def _loader(self, batches: Any) -> DataLoader[Any]:
        return DataLoader(batches, batch_size=None, collate_fn=self.collate)


def schedule_rate(optimizer: torch.optim.Optimizer, steps: int, warm_up: float) -> dict[str, Any]:
    """The rate climbs for the share ``warm_up`` of the steps, and then falls evenly to 0."""
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: max(min((step + 1) / (warm_up * steps), 1 - step / steps), 0)
    )
    return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}


def find_checkpoint(run: str, task: str) -> Path:
    """``run`` is a run's folder, or the checkpoint in it."""
    path = Path(run).expanduser()
    path = path / CHECKPOINT if path.is_dir() else path
    if not path.is_file():
        raise InputError(f"task.resume: there is no {path}. A run writes it when its first epoch ends.")
    try:
        torch.load(path, "cpu", weights_only=True, mmap=True)[task]
    except (RuntimeError, OSError, pickle.UnpicklingError, KeyError, TypeError) as error:
        raise InputError(f"task.resume: {path} is damaged, or is no checkpoint of task={task}") from error
    return path


def fit(
    tuning: Tuning, epochs: int, hardware: Hardware, folder: Path, resume: Path | None, logger: Logger | None
) -> None:
    callbacks: list[Callback] = [
        ModelCheckpoint(folder / CHECKPOINT.parent, CHECKPOINT.stem, enable_version_counter=False),
        *([TQDMProgressBar(refresh_rate=10)] if hardware.enable_progress_bar else []),
    ]
    trainer = hardware.trainer(
        training=True,
        callbacks=callbacks,
        enable_checkpointing=True,
        logger=logger or False,
        log_every_n_steps=10,
        max_epochs=epochs,
        num_sanity_val_steps=0,
        reload_dataloaders_every_n_epochs=1,
        use_distributed_sampler=False,
    )
    with plain_errors():
        trainer.fit(tuning, ckpt_path=resume, weights_only=True)
