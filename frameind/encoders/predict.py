"""Runs an encoder: through ``Trainer.predict`` into the cache, or directly for rows that stay in memory."""

import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from pytorch_lightning import Callback, LightningDataModule, LightningModule, Trainer
from pytorch_lightning.callbacks import BasePredictionWriter, ProgressBar
from pytorch_lightning.utilities import move_data_to_device
from torch.multiprocessing.spawn import ProcessRaisedException
from torch.utils.data import DataLoader
from tqdm import tqdm

from frameind.encoders.batching import Batches
from frameind.encoders.cache import FeatureCache, Keys, write_shard
from frameind.encoders.module import Batch, EncoderModule
from frameind.encoders.requests import Output, Target
from frameind.errors import InputError
from frameind.hardware import Hardware
from frameind.hardware.ranks import local_rank

COMMIT_SECONDS = 3.0
SHARD_BYTES = 64 << 20
CPU_TOKENS = 1024
GPU_TOKENS = 32768
_DTYPES = {"16": torch.float16, "bf16": torch.bfloat16, "32": torch.float32, "64": torch.float64}

Wanted = Mapping[Target, Collection[Output]]


def predict(module: EncoderModule, wanted: Wanted, cache: FeatureCache, hardware: Hardware) -> int:
    """Put the wanted outputs of each target in the cache, and return the number of ranks that did it."""
    batches = _make_batches(module, wanted, hardware)
    folders = {output: cache.table(output).folder for output in set().union(*wanted.values())}
    callbacks = [ShardWriter(folders), _Mortal(), *([_Progress()] if hardware.enable_progress_bar else [])]
    trainer = hardware.trainer(len(batches), callbacks=callbacks, use_distributed_sampler=False)
    with plain_errors():
        trainer.predict(module, datamodule=_Shares(batches), return_predictions=False)
    return trainer.world_size


def predict_rows(
    module: EncoderModule, wanted: Wanted, hardware: Hardware
) -> Iterator[tuple[Output, Keys, NDArray[np.float32]]]:
    """On the module's device and without a Trainer, which takes longer to start than a sentence to encode."""
    batches = _make_batches(module, wanted, hardware)
    for index in range(len(batches)):
        batch = batches[index]
        if module.device.type != "cpu":
            batch = move_data_to_device(batch, module.device)
        with inferring(hardware):
            prediction = module.predict_step(batch)
        for output, tensor in prediction.items():
            yield output, batch.readings[output].keys, to_rows(tensor)


def place(module: EncoderModule, hardware: Hardware) -> EncoderModule:
    """The module on this rank's device, and in the number format that a Trainer would give it."""
    gpus = [] if hardware.device == "cpu" else hardware.list_devices()
    device = torch.device(f"{hardware.device}:{gpus[local_rank() % len(gpus)]}" if gpus else "cpu")
    bits, _, mode = hardware.number_format().partition("-")
    dtype = _DTYPES[bits] if mode == "true" and bits != "32" else module.dtype
    if (module.device, module.dtype) != (device, dtype):
        module.to(device, dtype)
    return module.eval() if module.training else module


@contextmanager
def inferring(hardware: Hardware) -> Iterator[None]:
    """Without gradients, and with autocast if the precision is a mixed one."""
    bits, _, mode = hardware.number_format().partition("-")
    # Lightning too takes bfloat16 for any mixed precision on a CPU.
    dtype = torch.bfloat16 if hardware.device == "cpu" else _DTYPES[bits]
    autocast = torch.autocast(hardware.device, dtype) if mode == "mixed" else nullcontext()
    with plain_errors(), torch.inference_mode(), autocast:
        yield


def count_batch_tokens(module: EncoderModule, hardware: Hardware) -> int:
    """A killed run loses the batch at hand, so on a CPU a deeper model gets a smaller one."""
    usual = CPU_TOKENS * 12 // max(module.depth(), 12) if hardware.device == "cpu" else GPU_TOKENS
    return hardware.batch_tokens or usual


def _make_batches(module: EncoderModule, wanted: Wanted, hardware: Hardware) -> Batches:
    padding = hardware.device != "cpu" or module._packs
    return Batches(module, wanted, count_batch_tokens(module, hardware), padding=padding)


def to_rows(tensor: torch.Tensor) -> NDArray[np.float32]:
    if not np.isfinite(rows := tensor.float().cpu().numpy()).all():
        raise InputError("The encoder's output overflowed or is not a number. Try trainer.precision=32.")
    return rows


@contextmanager
def plain_errors() -> Iterator[None]:
    """Lightning turns Ctrl-C into an exit, and a spawned rank's error arrives as a traceback's text."""
    try:
        yield
    except SystemExit as error:
        if isinstance(error.__context__, KeyboardInterrupt):
            raise error.__context__ from None
        raise
    except torch.OutOfMemoryError as error:
        advice = "Lower trainer.batch_tokens or parts.processes, or use trainer=cpu."
        raise MemoryError(f"The GPU has no room. {advice}") from error
    except ProcessRaisedException as error:
        kind, _, message = str(error).strip().splitlines()[-1].partition(": ")
        if kind.endswith(("InputError", "OSError", "PermissionError", "OutOfMemoryError")):
            raise InputError(message) from error
        raise


class _Shares(LightningDataModule):
    """Deals the batches out to spawned ranks. Lightning's sampler would repeat some to even the shares."""

    def __init__(self, batches: Batches) -> None:
        super().__init__()
        self.batches = batches

    def predict_dataloader(self) -> DataLoader[Batch]:
        assert self.trainer is not None
        share = range(len(self.batches))[self.trainer.global_rank :: self.trainer.world_size]
        return DataLoader(self.batches, sampler=share, collate_fn=itemgetter(0))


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
            rows = to_rows(tensor)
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


class _Mortal(Callback):
    """Lightning catches SIGTERM and never acts on it while predicting, so `kill` would not stop a run."""

    def __init__(self) -> None:
        self.was_fatal = signal.getsignal(signal.SIGTERM) == signal.SIG_DFL

    def on_predict_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if self.was_fatal and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


class _Progress(ProgressBar):
    """On standard error, which leaves standard output to the results. A log file gets a line a minute."""

    hidden = False

    def disable(self) -> None:
        self.hidden = True

    def on_predict_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        pause = {} if sys.stderr.isatty() else {"delay": 60, "mininterval": 60, "maxinterval": 60}
        total = trainer.num_predict_batches[0]
        self.bar = tqdm(desc="Encoding", total=total, unit="batch", leave=False, disable=self.hidden, **pause)

    def on_predict_batch_end(self, *args: Any, **kwargs: Any) -> None:
        self.bar.update()

    def on_predict_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.bar.close()

    def on_exception(self, *args: Any) -> None:
        if hasattr(self, "bar"):
            self.bar.close()
