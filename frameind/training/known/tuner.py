"""Tunes an encoder's upper blocks and the heads together, on frames and on elements."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from pytorch_lightning import LightningModule
from torch.nn import functional
from torch.utils.data import DataLoader

from frameind.encoders.batching import pad
from frameind.encoders.module import between
from frameind.encoders.transformer import TransformerModule
from frameind.induction.known.inventory import Inventory, plain
from frameind.training.known.examples import Example
from frameind.training.known.lessons import Lessons
from frameind.training.known.network import Heads

SCALE = 20.0
WARM_UP = 0.04
HEAD_RATE = 2e-3
BATCHES_SORTED = 32
WORDS_OF_A_FRAME = 10


@dataclass(frozen=True)
class Course:
    examples: int
    epochs: int
    batch_size: int
    learning_rate: float
    blocks: int
    seed: int


class KnownTuner(LightningModule):
    """The encoder stays in evaluation mode. Without dropout, a resumed run repeats an unbroken one."""

    def __init__(
        self,
        encoder: TransformerModule,
        inventory: Inventory,
        lessons: Lessons,
        dev: Sequence[Example],
        course: Course,
    ) -> None:
        super().__init__()
        self.encoder, self.cue_count, self.course = encoder.requires_grad_(False), len(lessons.cues), course
        self.dev = sorted(dev, key=lambda example: len(example.ids))
        self.batches = _batches(lessons.examples, course)
        torch.manual_seed(course.seed)
        self.heads = Heads(inventory, self.cue_count, self._vectors_of_words(inventory))
        for block in encoder.blocks()[-course.blocks :]:
            block.requires_grad_(True)
        self.strict_loading = False

    @torch.no_grad()
    def _vectors_of_words(self, inventory: Inventory) -> torch.Tensor:
        """A frame starts where the untuned encoder puts its name and its commonest words."""
        words = defaultdict(list)
        for unit in sorted(inventory.units, key=lambda unit: (unit.pos != "VERB", -unit.exemplars)):
            words[unit.frame].append(plain(unit.lemma))
        texts = [" ".join([plain(name), *words[name][:WORDS_OF_A_FRAME]]) for name in inventory.frames]
        examples = [Example(p.ids, 0, len(p.ids) - 1, 0) for p in self.encoder.tokenize(texts)]
        vectors = torch.cat(
            [self(self._collate(examples[at : at + 32]))[1] for at in range(0, len(examples), 32)]
        )
        return vectors - vectors.mean(dim=0)

    def forward(self, batch: dict[str, Any]) -> tuple[torch.Tensor, torch.Tensor]:
        """The top layer's states, and each predicate's mean state."""
        (states,) = self.encoder.states(batch["ids"], batch["attention"], [self.encoder.depth()])
        return states.float(), _means(states.float(), batch["first"], batch["last"])

    def _step(self, batch: dict[str, Any], stage: str) -> torch.Tensor:
        states, predicates = self(batch)
        prototypes = self.heads.prototypes()
        scores = SCALE * (functional.normalize(predicates) @ prototypes.T).float()
        loss = functional.cross_entropy(scores, batch["frame"])
        logs = {"frames": 100 * (scores.argmax(dim=1) == batch["frame"]).float().mean()}
        if len(batch["phrases"]):
            rows, first, last, elements = batch["phrases"].T
            frames = batch["frame"][rows]
            parts = (
                prototypes[frames].detach(),
                predicates[rows],
                _means(states[rows], first, last),
                states[rows, first],
            )
            scores = self.heads.element_scores(torch.cat(parts, dim=1), batch["cues"], frames)
            loss = loss + functional.cross_entropy(scores, elements, reduction="sum") / len(predicates)
            logs["elements"] = 100 * (scores.argmax(dim=1) == elements).float().mean()
        self.log_dict(
            {f"{stage}/{k}": v for k, v in (logs | {"loss": loss}).items()},
            batch_size=len(predicates),
            on_step=False,
            on_epoch=True,
        )
        return loss

    def training_step(self, batch: dict[str, Any]) -> torch.Tensor:
        return self._step(batch, "train")

    def validation_step(self, batch: dict[str, Any]) -> None:
        self._step(batch, "dev")

    def train_dataloader(self) -> DataLoader[Any]:
        batches = self.batches[self.current_epoch :: self.course.epochs]
        return self._loader([b[self.global_rank :: self.trainer.world_size] or b[:1] for b in batches])

    def val_dataloader(self) -> DataLoader[Any]:
        return self._loader([self.dev[at : at + 64] for at in range(0, len(self.dev), 64)])

    def _loader(self, batches: Any) -> DataLoader[Any]:
        return DataLoader(batches, batch_size=None, collate_fn=self._collate)

    def _collate(self, examples: Sequence[Example]) -> dict[str, Any]:
        prefix, suffix = self.encoder.prefix, self.encoder.suffix
        ids, attention = pad([np.concatenate([prefix, e.ids, suffix]) for e in examples], self.encoder.pad_id)
        shift = len(prefix)
        first, last, frame = torch.tensor([(e.first + shift, e.last + shift, e.frame) for e in examples]).T
        found = [(row, phrase) for row, example in enumerate(examples) for phrase in example.phrases]
        phrases = torch.tensor([(row, p.first + shift, p.last + shift, p.element) for row, p in found])
        cues = torch.zeros(len(found), self.cue_count)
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
        steps = len(self.batches)
        groups: list[dict[str, Any]] = [
            {"params": [p for p in self.encoder.parameters() if p.requires_grad]},
            {"params": [self.heads.frames, self.heads.elements, self.heads.cues], "lr": HEAD_RATE},
            {
                "params": [*self.heads.hidden.parameters(), *self.heads.output.parameters()],
                "lr": HEAD_RATE / 3,
            },
        ]
        optimizer = torch.optim.AdamW(groups, lr=self.course.learning_rate, weight_decay=0.0, fused=True)
        scheduler = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: max(min((step + 1) / (WARM_UP * steps), 1 - step / steps), 0)
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        frozen = {name for name, p in self.named_parameters(remove_duplicate=False) if not p.requires_grad}
        checkpoint["state_dict"] = {k: v for k, v in checkpoint["state_dict"].items() if k not in frozen}


def _means(states: torch.Tensor, first: torch.Tensor, last: torch.Tensor) -> torch.Tensor:
    inside = between(first, last, states.shape[1]).to(states.dtype)
    return (inside[:, None] @ states)[:, 0] / inside.sum(dim=1, keepdim=True)


def _batches(examples: Sequence[Example], course: Course) -> list[list[Example]]:
    """Each of like lengths, so that little is padding."""
    size = course.batch_size
    order = sorted(range(len(examples)), key=lambda i: (i // (BATCHES_SORTED * size), len(examples[i].ids)))
    starts = np.random.default_rng(course.seed).permutation(range(0, len(order), size))
    return [[examples[index] for index in order[start : start + size]] for start in starts]
