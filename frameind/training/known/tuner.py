"""Tunes an encoder's upper blocks and the heads together, on frames and on elements."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from frameind.encoders.batching import pad
from frameind.encoders.module import between
from frameind.encoders.transformer import TransformerModule
from frameind.induction.known.chances import SCALE
from frameind.induction.known.inventory import Inventory, plain
from frameind.training.known.examples import Example
from frameind.training.known.lessons import Course, Lessons
from frameind.training.known.network import Heads
from frameind.training.tuning import Tuning, schedule_rate

WARM_UP = 0.04
HEAD_RATE = 2e-3
BATCHES_SORTED = 32
WORDS_OF_A_FRAME = 10


class KnownTuner(Tuning):
    """One pass over the lessons, in so many epochs as there are checkpoints."""

    task = "known"
    dev_scores: torch.Tensor

    def __init__(
        self,
        encoder: TransformerModule,
        tuned: range,
        inventory: Inventory,
        lessons: Lessons,
        dev: Sequence[Example],
        course: Course,
    ) -> None:
        super().__init__(encoder, tuned, dev)
        self.lessons, self.course = lessons, course
        self.every_batch = cut_batches(lessons.examples, course)
        torch.manual_seed(course.seed)
        self.heads = Heads(inventory, len(lessons.cues), place_frames(encoder, inventory))
        self.register_buffer("dev_scores", torch.zeros(2))  # A buffer comes back from spawned ranks.

    def forward(self, batch: dict[str, Any]) -> tuple[torch.Tensor, torch.Tensor]:
        """The top layer's states, and each predicate's mean state."""
        (states,) = self.encoder.states(batch["ids"], batch["attention"], [self.encoder.depth()])
        return states.float(), _means(states.float(), batch["first"], batch["last"])

    def _step(self, batch: dict[str, Any], stage: str) -> torch.Tensor:
        states, predicates = self(batch)
        prototypes = self.heads.prototypes()
        of_frames = SCALE * (functional.normalize(predicates) @ prototypes.T).float()
        rows, first, last, elements = batch["phrases"].T
        frames = batch["frame"][rows]
        parts = (
            prototypes[frames].detach(),
            predicates[rows],
            _means(states[rows], first, last),
            states[rows, first],
        )
        of_elements = self.heads.element_scores(torch.cat(parts, dim=1), batch["cues"], frames)
        loss = functional.cross_entropy(of_frames, batch["frame"])
        loss = loss + functional.cross_entropy(of_elements, elements, reduction="sum") / len(predicates)
        self.log(f"{stage}/loss", loss, batch_size=len(predicates), prog_bar=True)
        for name, scores, right in (
            ("frames", of_frames, batch["frame"]),
            ("elements", of_elements, elements),
        ):
            accuracy = 100 * (scores.argmax(dim=1) == right).sum() / max(len(right), 1)
            self.log(f"{stage}/{name}", accuracy, batch_size=len(right), prog_bar=True)
        return loss

    def training_step(self, batch: dict[str, Any]) -> torch.Tensor:
        return self._step(batch, "train")

    def validation_step(self, batch: dict[str, Any]) -> None:
        self._step(batch, "dev")

    def on_validation_epoch_end(self) -> None:
        metrics = self.trainer.callback_metrics
        self.dev_scores.copy_(torch.stack([metrics["dev/frames"], metrics["dev/elements"]]).nan_to_num())

    def batches(self, epoch: int) -> list[list[Example]]:
        return self.every_batch[epoch :: self.course.checkpoints] or self.every_batch[:1]

    def job(self) -> object:
        examples = [(example.ids.tolist(), *example[1:]) for example in self.lessons.examples]
        return self.encoder.model.name_or_path, self.tuned, self.course, examples

    def collate(self, examples: Sequence[Example]) -> dict[str, Any]:
        prefix, suffix = self.encoder.prefix, self.encoder.suffix
        ids, attention = pad([np.concatenate([prefix, e.ids, suffix]) for e in examples], self.encoder.pad_id)
        shift = len(prefix)
        first, last, frame = torch.tensor([(e.first + shift, e.last + shift, e.frame) for e in examples]).T
        found = [(row, phrase) for row, example in enumerate(examples) for phrase in example.phrases]
        phrases = torch.tensor(
            [(row, p.first + shift, p.last + shift, p.element) for row, p in found], dtype=torch.long
        ).reshape(-1, 4)
        cues = torch.zeros(len(found), len(self.lessons.cues))
        for number, (_, phrase) in enumerate(found):
            cues[number, [*phrase.syntax, *phrase.order]] = 1
        return {
            "ids": ids,
            "attention": attention,
            "first": first,
            "last": last,
            "frame": frame,
            "phrases": phrases,
            "cues": cues,
        }

    def configure_optimizers(self) -> Any:
        groups: list[dict[str, Any]] = [
            {"params": [p for p in self.encoder.parameters() if p.requires_grad]},
            {"params": [self.heads.frames, self.heads.elements, self.heads.cues], "lr": HEAD_RATE},
            {
                "params": [*self.heads.hidden.parameters(), *self.heads.output.parameters()],
                "lr": HEAD_RATE / 3,
            },
        ]
        optimizer = torch.optim.AdamW(groups, lr=self.course.learning_rate, weight_decay=0.0, fused=True)
        return schedule_rate(optimizer, len(self.every_batch), WARM_UP)


@torch.no_grad()
def place_frames(encoder: TransformerModule, inventory: Inventory) -> torch.Tensor:
    """A frame starts where the untuned encoder puts its name and its commonest words."""
    words = defaultdict(list)
    for unit in sorted(inventory.units, key=lambda unit: (unit.pos != "VERB", -unit.exemplars)):
        words[unit.frame].append(plain(unit.lemma))
    texts = [" ".join([plain(name), *words[name][:WORDS_OF_A_FRAME]]) for name in inventory.frames]
    means = []
    for start in range(0, len(texts), 32):
        found = [pieces.ids for pieces in encoder.tokenize(texts[start : start + 32])]
        ids, attention = pad(
            [np.concatenate([encoder.prefix, f, encoder.suffix]) for f in found], encoder.pad_id
        )
        (states,) = encoder.states(ids, attention, [encoder.depth()])
        first = torch.full([len(found)], len(encoder.prefix))
        means.append(_means(states.float(), first, first + torch.tensor([len(f) - 1 for f in found])))
    vectors = torch.cat(means)
    return vectors - vectors.mean(dim=0)


def _means(states: torch.Tensor, first: torch.Tensor, last: torch.Tensor) -> torch.Tensor:
    inside = between(first, last, states.shape[1]).to(states.dtype)
    return (inside[:, None] @ states)[:, 0] / inside.sum(dim=1, keepdim=True)


def cut_batches(examples: Sequence[Any], course: Course) -> list[list[Any]]:
    """Each of like lengths, so that little is padding."""
    size = course.batch_size
    order = sorted(range(len(examples)), key=lambda i: (i // (BATCHES_SORTED * size), len(examples[i].ids)))
    starts = np.random.default_rng(course.seed).permutation(range(0, len(order), size))
    return [[examples[index] for index in order[start : start + size]] for start in starts]
