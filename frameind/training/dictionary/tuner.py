"""Tunes an encoder's upper blocks until a use's vector lies nearest that of its sense's gloss."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from frameind.encoders.batching import pad
from frameind.encoders.transformer import TransformerModule
from frameind.encoders.tuned import STEP_SIZES, pack
from frameind.parsing.reader.network import average
from frameind.training.dictionary.lessons import Lesson
from frameind.training.dictionary.sources import Entry
from frameind.training.known.lessons import Course
from frameind.training.known.tuner import HEAD_RATE, WARM_UP, cut_batches
from frameind.training.tuning import Tuning, schedule_rate

WIDTH, SCALE = 128, 16.0
EVERY_ENTRY = 0.5
"""The weight of the softmax over all entries, beside that over the verb's own."""
STRANGERS = 2048
"""So many entries stand for all of them in a step."""


class DictionaryTuner(Tuning):
    """An entry's vector is a projection of its gloss's, plus one for each of its classes and for itself."""

    task = "dictionary"
    classes: torch.Tensor
    glosses: torch.Tensor
    priors: torch.Tensor
    dev_score: torch.Tensor

    def __init__(
        self,
        encoder: TransformerModule,
        tuned: range,
        entries: Sequence[Entry],
        glosses: np.ndarray,
        lessons: Sequence[Lesson],
        dev: Sequence[Lesson],
        course: Course,
    ) -> None:
        super().__init__(encoder, tuned, dev)
        self.lessons, self.course, self.every_batch = lessons, course, cut_batches(lessons, course)
        centred = torch.tensor(glosses - glosses.mean(axis=0))
        axes = torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -WIDTH:]
        self.of_uses, self.of_glosses = (torch.nn.Parameter(axes.clone()) for _ in range(2))
        names = [sorted({entry.name, *entry.classes}) for entry in entries]
        numbers = {name: number for number, name in enumerate(sorted(set().union(*names)), 1)}
        self.of_classes = torch.nn.Parameter(torch.zeros(len(numbers) + 1, axes.shape[1]))
        counts = Counter(lesson.entry for lesson in lessons)
        for name, tensor in {
            "classes": pad([np.array([numbers[name] for name in own]) for own in names], 0)[0],
            "glosses": centred,
            # With them in the scores, the vectors need not learn how common a sense is.
            "priors": torch.tensor([counts[row] for row in range(len(entries))]).log1p(),
        }.items():
            self.register_buffer(name, tensor, persistent=False)
        self.register_buffer("dev_score", torch.zeros(()))

    def forward(self, batch: dict[str, Any]) -> torch.Tensor:
        (states,) = self.encoder.states(batch["ids"], batch["attention"], [self.encoder.depth()])
        return functional.normalize(average(states.float(), *batch["verb"])[:, 0] @ self.of_uses)

    def place_entries(self, rows: torch.Tensor) -> torch.Tensor:
        shared = functional.embedding_bag(self.classes[rows], self.of_classes, mode="sum", padding_idx=0)
        return functional.normalize(self.glosses[rows] @ self.of_glosses + shared)

    @torch.no_grad()
    def arrays(self) -> dict[str, np.ndarray]:
        senses, steps = pack(self.place_entries(torch.arange(len(self.glosses))).numpy())
        return {"uses": self.of_uses.half().numpy(), "senses": senses, "senses" + STEP_SIZES: steps}

    def _step(self, batch: dict[str, Any], stage: str) -> torch.Tensor:
        vectors, rows, right = self(batch), batch["rows"], batch["entry"]
        scores = SCALE * (vectors @ self.place_entries(rows).T).float() + self.priors[rows]
        own = scores.masked_fill(~batch["rivals"], -torch.inf)
        loss = functional.cross_entropy(own, right) + EVERY_ENTRY * functional.cross_entropy(scores, right)
        accuracy = 100 * (own.argmax(dim=1) == right).float().mean()
        self.log_dict(
            {f"{stage}/loss": loss, f"{stage}/senses": accuracy}, batch_size=len(own), prog_bar=True
        )
        return loss

    def training_step(self, batch: dict[str, Any]) -> torch.Tensor:
        return self._step(batch, "train")

    def validation_step(self, batch: dict[str, Any]) -> None:
        self._step(batch, "dev")

    def on_validation_epoch_end(self) -> None:
        self.dev_score.copy_(self.trainer.callback_metrics["dev/senses"])

    def batches(self, epoch: int) -> list[list[Lesson]]:
        return self.every_batch[epoch :: self.course.checkpoints] or self.every_batch[:1]

    def job(self) -> object:
        lessons = [(lesson.ids.tolist(), *lesson[1:]) for lesson in self.lessons]
        return self.encoder.model.name_or_path, self.tuned, self.course, lessons

    def collate(self, examples: Sequence[Lesson]) -> dict[str, Any]:
        prefix, suffix = self.encoder.prefix, self.encoder.suffix
        ids, attention = pad([np.concatenate([prefix, e.ids, suffix]) for e in examples], self.encoder.pad_id)
        entries = [example.entry for example in examples]
        strangers = np.random.default_rng(entries).integers(len(self.glosses), size=STRANGERS)
        rows = np.unique(np.concatenate([strangers, *(example.rivals for example in examples)]))
        return {
            "ids": ids,
            "attention": attention,
            "verb": torch.tensor([(e.first, e.last) for e in examples]).T[..., None] + len(prefix),
            "rows": torch.tensor(rows),
            "entry": torch.tensor(np.searchsorted(rows, entries)),
            "rivals": torch.tensor(np.array([np.isin(rows, example.rivals) for example in examples])),
        }

    def configure_optimizers(self) -> Any:
        groups: list[dict[str, Any]] = [
            {"params": [p for p in self.encoder.parameters() if p.requires_grad]},
            {"params": [self.of_uses, self.of_glosses], "lr": HEAD_RATE / 2},
            {"params": [self.of_classes], "lr": HEAD_RATE / 2},
        ]
        optimizer = torch.optim.AdamW(groups, lr=self.course.learning_rate, weight_decay=0.0, fused=True)
        return schedule_rate(optimizer, len(self.every_batch), WARM_UP)
