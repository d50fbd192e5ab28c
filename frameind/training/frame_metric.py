"""Metric learning: an encoder's upper blocks, tuned until a verb's vector lies nearest its frame's."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from pytorch_lightning import LightningModule
from torch.nn import functional
from torch.utils.data import DataLoader

from frameind.clustering import bcubed_curve, knn_linkage_tree
from frameind.encoders.batching import pad
from frameind.encoders.module import between
from frameind.encoders.transformer import TransformerModule
from frameind.errors import InputError
from frameind.training.schedule import Example, Schedule

SCORE = "dev/bcubed_f1"
WARM_UP = 0.06
DEV_BATCH = 64


class FrameMetric(LightningModule):
    """A softmax over the cosines to one prototype for each frame. Fitting leaves the best epoch's weights.

    The encoder stays in evaluation mode. Without dropout, a resumed run repeats an unbroken one.
    """

    best_epoch: torch.Tensor

    def __init__(
        self,
        encoder: TransformerModule,
        tuned: range,
        examples: Sequence[Example],
        dev: Sequence[Example],
        schedule: Schedule,
    ) -> None:
        super().__init__()
        self.encoder, self.tuned, self.schedule = encoder.requires_grad_(False), tuned, schedule
        self.examples, self.dev = examples, sorted(dev, key=lambda example: len(example.ids))
        for number in tuned:
            encoder.blocks()[number].requires_grad_(True)
        shape = 1 + max(example.frame for example in examples), encoder.model.config.hidden_size
        noise = torch.randn(shape, generator=torch.Generator().manual_seed(schedule.seed))
        self.prototypes = torch.nn.Parameter(functional.normalize(noise))
        self.register_buffer("best_epoch", torch.tensor(0))  # A buffer comes back from spawned ranks.
        self.best_score, self.best_weights = -1.0, dict[str, torch.Tensor]()
        self.dev_vectors: list[torch.Tensor] = []
        self.strict_loading = False

    def forward(self, batch: dict[str, Any]) -> torch.Tensor:
        (states,) = self.encoder.states(batch["ids"], batch["attention"], [self.tuned.stop])
        verb = between(batch["first"], batch["last"], states.shape[1])
        return functional.normalize((states.float() * verb[..., None]).sum(dim=1))

    def training_step(self, batch: dict[str, Any]) -> torch.Tensor:
        cosines = self(batch) @ functional.normalize(self.prototypes).T
        loss = functional.cross_entropy(self.schedule.scale * cosines.float(), batch["frame"])
        if not loss.isfinite():
            raise InputError(
                "Training diverged. Lower task.schedule.learning_rate, or use trainer.precision=32."
            )
        accuracy = 100 * (cosines.argmax(dim=1) == batch["frame"]).float().mean()
        self.log_dict({"train/loss": loss, "train/accuracy": accuracy}, prog_bar=True)
        return loss

    def validation_step(self, batch: dict[str, Any]) -> None:
        self.dev_vectors.append(self(batch).float().cpu())

    def on_validation_epoch_end(self) -> None:
        """The best B-cubed F1 of dev's uses, each averaged with its lemma. Every rank scores all of dev."""
        vectors, self.dev_vectors = torch.cat(self.dev_vectors), []
        vectors = functional.normalize(vectors - vectors.mean(dim=0))
        frames, lemmas = torch.tensor([(example.frame, example.lemma) for example in self.dev]).T
        sums = torch.zeros(int(lemmas.max()) + 1, vectors.shape[1]).index_add(0, lemmas, vectors)
        tree = knn_linkage_tree((vectors + functional.normalize(sums)[lemmas]).numpy())
        score = self.trainer.strategy.broadcast(float(bcubed_curve(tree, frames.numpy()).max()))
        self.log(SCORE, score, prog_bar=True)
        if score > self.best_score:
            self.best_score = score
            self.best_weights = {
                name: p.detach().half().cpu() for name, p in self._parameters_tuned().items()
            }
            self.best_epoch.fill_(self.current_epoch + 1)

    def on_fit_end(self) -> None:
        for name, parameter in self._parameters_tuned().items():
            parameter.data.copy_(self.best_weights[name])

    def tuned_weights(self) -> dict[str, np.ndarray]:
        return {name: p.detach().half().cpu().numpy() for name, p in self._parameters_tuned().items()}

    def _parameters_tuned(self) -> dict[str, torch.nn.Parameter]:
        blocks = torch.nn.ModuleList(self.encoder.blocks())
        return {name: parameter for name, parameter in blocks.named_parameters() if parameter.requires_grad}

    def train_dataloader(self) -> DataLoader[Any]:
        """The ranks share each batch, so that more of them take the same steps sooner."""
        batches = self.schedule.batches(self.examples, self.current_epoch, self.encoder.mask_id)
        return self._loader([b[self.global_rank :: self.trainer.world_size] or b[:1] for b in batches])

    def val_dataloader(self) -> DataLoader[Any]:
        return self._loader([self.dev[at : at + DEV_BATCH] for at in range(0, len(self.dev), DEV_BATCH)])

    def _loader(self, batches: Any) -> DataLoader[Any]:
        return DataLoader(batches, batch_size=None, collate_fn=self._collate)

    def _collate(self, examples: Sequence[Example]) -> dict[str, Any]:
        ids, attention = pad([example.ids for example in examples], self.encoder.pad_id)
        first, last, frame = torch.tensor([(e.first, e.last, e.frame) for e in examples]).T
        return {"ids": ids, "attention": attention, "first": first, "last": last, "frame": frame}

    def configure_optimizers(self) -> Any:
        rate, steps = self.schedule.learning_rate, self.schedule.steps(len(self.examples))
        groups: list[dict[str, Any]] = [
            {"params": [*self._parameters_tuned().values()]},
            {"params": [self.prototypes], "lr": 10 * rate},
        ]
        optimizer = torch.optim.AdamW(groups, lr=rate, fused=True)
        scheduler = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: max(min((step + 1) / (WARM_UP * steps), 1 - step / steps), 0)
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        """The frozen weights are the base's, and are left out."""
        frozen = {name for name, p in self.named_parameters(remove_duplicate=False) if not p.requires_grad}
        checkpoint["state_dict"] = {k: v for k, v in checkpoint["state_dict"].items() if k not in frozen}
        checkpoint["frames"] = {"job": self._job(), "score": self.best_score, "weights": self.best_weights}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        saved = checkpoint.get("frames", {})
        if saved.get("job") != self._job():
            raise InputError(
                "task.resume names a run with other data or options. Only the epochs and patience may differ."
            )
        self.best_score, self.best_weights = saved["score"], saved["weights"]

    def _job(self) -> str:
        settings = self.encoder.model.name_or_path, self.tuned, replace(self.schedule, epochs=1, patience=1)
        examples = [(example.ids.tolist(), *example[1:]) for example in (*self.examples, *self.dev)]
        return hashlib.sha256(repr((settings, examples)).encode()).hexdigest()
