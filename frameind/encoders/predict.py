"""Runs an encoder through ``Trainer.predict``, committing its rows to the cache as they come."""

import sys
import time
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pytorch_lightning import Callback, LightningDataModule, LightningModule, Trainer
from pytorch_lightning.callbacks import BasePredictionWriter, TQDMProgressBar
from pytorch_lightning.callbacks.progress.tqdm_progress import Tqdm
from torch.utils.data import DataLoader

from frameind.encoders.batching import Batch, Batches
from frameind.encoders.cache import FeatureCache, Keys, write_shard
from frameind.encoders.module import EncoderModule
from frameind.encoders.requests import Output, Target
from frameind.errors import InputError
from frameind.hardware import Hardware

COMMIT_SECONDS = 3.0
SHARD_BYTES = 64 << 20
CPU_TOKENS = 1024
GPU_TOKENS = 32768


def predict(
    module: EncoderModule, wanted: Mapping[Target, Collection[Output]], cache: FeatureCache, hardware: Hardware
) -> int:
    """Put the wanted outputs of each target in the cache, and return the number of ranks that did it."""
    on_gpu = hardware.device != "cpu"
    batches = Batches(module, wanted, GPU_TOKENS if on_gpu else CPU_TOKENS, padding=on_gpu)
    folders = {output: cache.table(output).folder for output in set().union(*wanted.values())}
    callbacks: list[Callback] = [ShardWriter(folders), *([_Progress()] if hardware.enable_progress_bar else [])]
    trainer = hardware.trainer(len(batches), callbacks=callbacks, use_distributed_sampler=False)
    trainer.predict(module, datamodule=_Shares(batches), return_predictions=False)
    return trainer.world_size


class _Shares(LightningDataModule):
    """Deals the batches out to the ranks. Lightning's own sampler would repeat some to even the shares."""

    def __init__(self, batches: Batches) -> None:
        super().__init__()
        self.batches = batches

    def predict_dataloader(self) -> DataLoader[Batch]:
        assert self.trainer is not None
        share = range(self.trainer.global_rank, len(self.batches), self.trainer.world_size)
        # A rank with nothing to do would skip the final barrier, so it repeats the smallest batch.
        return DataLoader(self.batches, batch_size=None, sampler=share or [len(self.batches) - 1])


class ShardWriter(BasePredictionWriter):
    """Each rank writes its own shards, every few seconds, so that a killed run loses little."""

    def __init__(self, folders: Mapping[Output, Path]) -> None:
        super().__init__(write_interval="batch")
        self.folders = folders
        self.pending: dict[Output, list[tuple[Keys, NDArray[np.float32]]]] = defaultdict(list)
        self.size = 0
        self.committed = time.monotonic()

    def write_on_batch_end(
        self,
        trainer: Trainer,
        pl_module: LightningModule,
        prediction: dict[Output, torch.Tensor],
        batch_indices: Any,
        batch: Batch,
        batch_idx: int,
        dataloader_idx: int,
    ) -> None:
        for output, tensor in prediction.items():
            rows = tensor.float().cpu().numpy()
            if not np.isfinite(rows).all():
                raise InputError("The encoder's output overflowed or is not a number. Try trainer.precision=32.")
            self.pending[output].append((batch.readings[output].keys, rows))
            self.size += rows.nbytes
        if self.size >= SHARD_BYTES or time.monotonic() - self.committed >= COMMIT_SECONDS:
            self.commit()

    def on_predict_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.commit()
        trainer.strategy.barrier()

    def commit(self) -> None:
        for output, parts in self.pending.items():
            keys, rows = zip(*parts, strict=True)
            write_shard(self.folders[output], np.concatenate(keys), np.concatenate(rows))
        self.pending.clear()
        self.size, self.committed = 0, time.monotonic()


class _Progress(TQDMProgressBar):
    """On standard error, which leaves standard output to the results."""

    def init_predict_tqdm(self) -> Tqdm:
        return Tqdm(file=sys.stderr, disable=self.is_disabled, leave=False, dynamic_ncols=True)

    def on_predict_batch_start(self, *args: Any, **kwargs: Any) -> None:
        super().on_predict_batch_start(*args, **kwargs)
        self.predict_progress_bar.set_description("Encoding", refresh=False)
