"""Metric learning: an encoder's upper blocks, tuned until a verb's vector lies nearest its frame's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from pytorch_lightning.callbacks import EarlyStopping
from torch.nn import functional

from frameind.clustering import bcubed_curve, knn_linkage_tree
from frameind.encoders.batching import pad
from frameind.encoders.module import between
from frameind.encoders.transformer import TransformerModule
from frameind.training.schedule import Example, Schedule
from frameind.training.tuning import Tuning, schedule_rate

SCORE = "dev/bcubed_f1"
WARM_UP = 0.06


class FrameMetric(Tuning):
    """A softmax over the cosines to one prototype for each frame. Fitting leaves the best epoch's weights."""

    task = "frames"
    may_differ = "Only the epochs and patience may differ."
    best_epoch: torch.Tensor

    def __init__(
        self,
        encoder: TransformerModule,
        tuned: range,
        examples: Sequence[Example],
        dev: Sequence[Example],
        schedule: Schedule,
    ) -> None:
        super().__init__(encoder, tuned, dev)
        self.examples, self.schedule = examples, schedule
        shape = 1 + max(example.frame for example in examples), encoder.model.config.hidden_size
        noise = torch.randn(shape, generator=torch.Generator().manual_seed(schedule.seed))
        self.prototypes = torch.nn.Parameter(functional.normalize(noise))
        self.register_buffer("best_epoch", torch.tensor(0))  # A buffer comes back from spawned ranks.
        self.best_score, self.best_weights = -1.0, dict[str, torch.Tensor]()
        self.dev_vectors: list[torch.Tensor] = []

    def forward(self, batch: dict[str, Any]) -> torch.Tensor:
        (states,) = self.encoder.states(batch["ids"], batch["attention"], [self.tuned.stop])
        verb = between(batch["first"], batch["last"], states.shape[1])
        return functional.normalize((states.float() * verb[..., None]).sum(dim=1))

    def training_step(self, batch: dict[str, Any]) -> torch.Tensor:
        cosines = self(batch) @ functional.normalize(self.prototypes).T
        loss = functional.cross_entropy(self.schedule.scale * cosines.float(), batch["frame"])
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

    def batches(self, epoch: int) -> list[list[Example]]:
        return self.schedule.batches(self.examples, epoch, self.encoder.mask_id)

    def collate(self, examples: Sequence[Example]) -> dict[str, Any]:
        ids, attention = pad([example.ids for example in examples], self.encoder.pad_id)
        first, last, frame = torch.tensor([(e.first, e.last, e.frame) for e in examples]).T
        return {"ids": ids, "attention": attention, "first": first, "last": last, "frame": frame}

    def configure_callbacks(self) -> EarlyStopping:
        return EarlyStopping(SCORE, patience=self.schedule.patience, mode="max")

    def configure_optimizers(self) -> Any:
        rate, steps = self.schedule.learning_rate, self.schedule.steps(len(self.examples))
        groups: list[dict[str, Any]] = [
            {"params": [*self._parameters_tuned().values()]},
            {"params": [self.prototypes], "lr": 10 * rate},
        ]
        return schedule_rate(torch.optim.AdamW(groups, lr=rate, fused=True), steps, WARM_UP)

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_save_checkpoint(checkpoint)
        checkpoint[self.task] |= {"score": self.best_score, "weights": self.best_weights}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        super().on_load_checkpoint(checkpoint)
        self.best_score, self.best_weights = checkpoint[self.task]["score"], checkpoint[self.task]["weights"]

    def job(self) -> object:
        settings = self.encoder.model.name_or_path, self.tuned, replace(self.schedule, epochs=1, patience=1)
        return settings, [(example.ids.tolist(), *example[1:]) for example in (*self.examples, *self.dev)]
