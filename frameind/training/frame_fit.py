"""Runs metric learning under Lightning, with early stopping and a checkpoint after each epoch."""

from __future__ import annotations

import pickle
from pathlib import Path
from typing import TYPE_CHECKING

import torch
from pytorch_lightning.callbacks import Callback, EarlyStopping, ModelCheckpoint, TQDMProgressBar

from frameind.encoders.predict import plain_errors
from frameind.errors import InputError
from frameind.hardware import Hardware
from frameind.training.frame_metric import SCORE, FrameMetric

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

CHECKPOINT = Path("checkpoint", "epoch.ckpt")


def checkpoint_of(run: str) -> Path:
    """``run`` is a run's folder, or the checkpoint in it."""
    path = Path(run).expanduser()
    path = path / CHECKPOINT if path.is_dir() else path
    if not path.is_file():
        raise InputError(f"task.resume: there is no {path}. A run writes it when its first epoch ends.")
    try:
        torch.load(path, "cpu", weights_only=True, mmap=True)["frames"]
    except (RuntimeError, OSError, pickle.UnpicklingError, KeyError, TypeError) as error:
        raise InputError(f"task.resume: {path} is damaged, or is no checkpoint of task=frames") from error
    return path


def fit(
    metric: FrameMetric, hardware: Hardware, folder: Path, resume: Path | None, logger: Logger | None
) -> None:
    callbacks: list[Callback] = [
        EarlyStopping(SCORE, patience=metric.schedule.patience, mode="max"),
        ModelCheckpoint(folder / CHECKPOINT.parent, CHECKPOINT.stem, enable_version_counter=False),
        *([TQDMProgressBar(refresh_rate=10)] if hardware.enable_progress_bar else []),
    ]
    trainer = hardware.trainer(
        training=True,
        callbacks=callbacks,
        enable_checkpointing=True,
        logger=logger or False,
        log_every_n_steps=10,
        max_epochs=metric.schedule.epochs,
        num_sanity_val_steps=0,
        reload_dataloaders_every_n_epochs=1,
        use_distributed_sampler=False,
    )
    with plain_errors():
        trainer.fit(metric, ckpt_path=resume, weights_only=True)
