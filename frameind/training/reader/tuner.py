"""The reader as a LightningModule: the encoder's upper blocks and all heads, tuned together."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from frameind.encoders.transformer import TransformerModule
from frameind.induction.known.chances import SCALE
from frameind.induction.known.inventory import Inventory
from frameind.parsing.reader.network import ReaderNetwork, Scores, Words, average
from frameind.training.known.lessons import Course
from frameind.training.known.network import Heads
from frameind.training.known.tuner import HEAD_RATE, WARM_UP, place_frames
from frameind.training.reader.batches import CUES, UNKNOWN, Encoded, Names, collate, encode
from frameind.training.reader.examples import Example
from frameind.training.tuning import Tuning, schedule_rate

log = logging.getLogger(__name__)

WEIGHTS = {
    "frames": 1.5,
    "elements": 1.0,
    "senses": 0.3,
    "spans": 0.5,
    "roles": 0.08,
    "heads": 0.4,
    "relations": 0.3,
    "tags": 0.3,
    "events": 0.5,
}
"""Of one label of each kind. PropBank's senses and roles are learnt only for what they do to the vectors."""
SORTED_AT_ONCE = 8192
_SENSE_WIDTH = 96
_Judged = Iterator[tuple[str, Tensor, Tensor]]
"""A kind of label, with the loss of each such label and whether it was got right."""


class ReaderTuner(Tuning):
    """One pass over the lessons, in so many epochs as there are checkpoints."""

    task = "reader"
    dev_scores: Tensor

    def __init__(
        self,
        encoder: TransformerModule,
        tuned: range,
        inventory: Inventory,
        names: Names,
        examples: Sequence[Example],
        dev: Sequence[Example],
        course: Course,
    ) -> None:
        super().__init__(encoder, tuned, encode(dev, encoder))
        self.inventory, self.names, self.course = inventory, names, course
        self.every_batch = _cut_batches(examples, encoder, course)
        torch.manual_seed(course.seed)
        self.heads = Heads(inventory, len(CUES), start := place_frames(encoder, inventory))
        width = start.shape[1]
        self.network = ReaderNetwork(width, len(names.tags), len(names.relations))
        self.roles = nn.Linear(self.network.spans.in_features, len(names.roles))
        self.senses = nn.Sequential(
            nn.Linear(width, _SENSE_WIDTH), nn.Linear(_SENSE_WIDTH, len(names.senses))
        )
        self.register_buffer(
            "dev_scores", torch.zeros(len(WEIGHTS))
        )  # A buffer comes back from spawned ranks.

    def training_step(self, batch: dict[str, Any]) -> Tensor:
        torch.manual_seed(self.course.seed + self.global_step)  # So that a resumed run drops the same values.
        loss = self._sum("train", list(self._judge(batch)))
        if self.trainer.world_size == 1:
            return loss
        # A batch may lack a kind of label, and several ranks need a gradient for each weight.
        return loss + sum(0 * weight.flatten()[0] for weight in self.parameters() if weight.requires_grad)

    def validation_step(self, batch: dict[str, Any]) -> None:
        self._sum("dev", list(self._judge(batch)))

    def on_validation_epoch_end(self) -> None:
        metrics = self.trainer.callback_metrics
        self.dev_scores.copy_(torch.tensor([float(metrics.get(f"dev/{kind}", 0)) for kind in WEIGHTS]))
        log.info(
            "Right on dev: %s.",
            ", ".join(f"{kind} {score:.1f}%" for kind, score in self.list_scores().items()),
        )

    def list_scores(self) -> dict[str, float]:
        return {kind: score for kind, score in zip(WEIGHTS, self.dev_scores.tolist(), strict=True) if score}

    def _sum(self, stage: str, judged: Sequence[tuple[str, Tensor, Tensor]]) -> Tensor:
        for kind, _, right in judged:
            if len(right):
                self.log(f"{stage}/{kind}", 100 * right.float().mean(), batch_size=len(right))
        loss = (
            torch.stack([WEIGHTS[kind] * losses.sum() for kind, losses, _ in judged]).sum()
            / self.course.batch_size
        )
        self.log(f"{stage}/loss", loss, batch_size=1, prog_bar=True)
        return loss

    def _judge(self, batch: dict[str, Any]) -> _Judged:
        words: Words = batch["words"]
        (states,) = self.encoder.states(words.ids, words.attention, [self.encoder.depth()])
        scores = self.network(states := states.float(), words)
        yield from self._judge_words(scores, batch)
        yield from self._judge_meanings(states, words, batch)
        if "events" in batch:
            spans, vectors = self._score_spans(scores, batch)
            marks, roles = batch["spans"].unbind(dim=1)
            is_whole = ((spans.argmax(dim=2) == marks) | (marks == UNKNOWN)).all(dim=1)
            yield "spans", _judge_classes("spans", spans, marks)[1], is_whole
            yield _judge_classes("roles", self.roles(vectors[roles != UNKNOWN]), roles[roles != UNKNOWN])

    def _judge_words(self, scores: Scores, batch: dict[str, Any]) -> _Judged:
        yield _judge_classes("heads", scores.heads, batch["heads"])
        relations = self.network.score_relations(scores, batch["heads"].clamp(min=0))
        yield _judge_classes("relations", relations, batch["relations"])
        is_tagged = ~batch["tags"].all(dim=2)
        tags, fits = scores.tags[is_tagged].float().log_softmax(dim=1), batch["tags"][is_tagged]
        losses = -tags.masked_fill(~fits, -torch.inf).logsumexp(dim=1)
        yield "tags", losses, fits.gather(1, tags.argmax(dim=1, keepdim=True))
        is_judged = ~batch["judged"].isnan()
        yield _judge_truths("events", scores.events[is_judged], batch["judged"][is_judged])

    def _judge_meanings(self, states: Tensor, words: Words, batch: dict[str, Any]) -> _Judged:
        vectors, prototypes = average(states, words.first, words.last), self.heads.prototypes()
        if "senses" in batch:
            rows, places, senses = batch["senses"].T
            yield _judge_classes("senses", self.senses(vectors[rows, places]), senses)
        if "frames" in batch:
            rows, places, frames = batch["frames"].T
            cosines = functional.normalize(vectors[rows, places]) @ prototypes.T
            yield _judge_classes("frames", SCALE * cosines, frames)
        if "elements" in batch:
            rows, places, first, last, frames, elements = batch["elements"].T
            first, last = words.first[rows, first], words.last[rows, last]
            means = average(states[rows], first[:, None], last[:, None])[:, 0]
            inputs = torch.cat(
                [prototypes[frames].detach(), vectors[rows, places], means, states[rows, first]], dim=1
            )
            yield _judge_classes(
                "elements", self.heads.element_scores(inputs, batch["cues"].float(), frames), elements
            )

    def finish_spans(self, examples: Sequence[Example]) -> None:
        """Tune the layers that find spans, and nothing else, on these examples."""
        network, batches = self.network.eval(), _cut_batches(examples, self.encoder, self.course)
        layers = nn.ModuleList([network.cues, network.span_context, network.spans]).train()
        optimizer = torch.optim.AdamW(layers.parameters(), HEAD_RATE / 2, (0.9, 0.99), weight_decay=0.0)
        rates = schedule_rate(optimizer, len(batches), WARM_UP)["lr_scheduler"]["scheduler"]
        for batch in (batch for batch in map(self.collate, batches) if "events" in batch):
            words = batch["words"]
            with torch.no_grad():
                (states,) = self.encoder.states(words.ids, words.attention, [self.encoder.depth()])
                scores = network(states, words)
            optimizer.zero_grad()
            spans = self._score_spans(scores, batch)[0]
            (
                _judge_classes("spans", spans, batch["spans"][:, 0])[1].sum() / self.course.batch_size
            ).backward()
            optimizer.step()
            rates.step()

    def _score_spans(self, scores: Scores, batch: dict[str, Any]) -> tuple[Tensor, Tensor]:
        """Over the network's own tree, as in reading."""
        heads = scores.heads.argmax(dim=2)
        relations = self.network.score_relations(scores, heads).argmax(dim=2)
        return self.network.score_spans(scores, heads, relations, batch["words"].lengths, batch["events"])

    def batches(self, epoch: int) -> list[list[Encoded]]:
        return self.every_batch[epoch :: self.course.checkpoints] or self.every_batch[:1]

    def job(self) -> object:
        firsts = [batch[0].ids.tolist() for batch in self.every_batch]
        return self.encoder.model.name_or_path, self.tuned, self.course, firsts

    def collate(self, examples: Sequence[Encoded]) -> dict[str, Any]:
        return collate(examples, self.encoder, self.names, self.inventory)

    def configure_optimizers(self) -> Any:
        heads = self.heads
        layers = self.network, self.roles, self.senses
        groups: list[dict[str, Any]] = [
            {"params": [p for p in self.encoder.parameters() if p.requires_grad]},
            {"params": [heads.frames, heads.elements, heads.cues], "lr": HEAD_RATE},
            {"params": [*heads.hidden.parameters(), *heads.output.parameters()], "lr": HEAD_RATE / 3},
            {"params": [p for layer in layers for p in layer.parameters()], "lr": HEAD_RATE},
        ]
        optimizer = torch.optim.AdamW(
            groups, self.course.learning_rate, (0.9, 0.99), weight_decay=0.0, fused=True
        )
        return schedule_rate(optimizer, len(self.every_batch), WARM_UP)


def _judge_classes(kind: str, scores: Tensor, classes: Tensor) -> tuple[str, Tensor, Tensor]:
    scores, classes = scores[classes != UNKNOWN].float(), classes[classes != UNKNOWN]
    return kind, functional.cross_entropy(scores, classes, reduction="none"), scores.argmax(dim=1) == classes


def _judge_truths(kind: str, scores: Tensor, truths: Tensor) -> tuple[str, Tensor, Tensor]:
    losses = functional.binary_cross_entropy_with_logits(scores.float(), truths, reduction="none")
    return kind, losses, (scores > 0) == truths.bool()


def _cut_batches(
    examples: Sequence[Example], encoder: TransformerModule, course: Course
) -> list[list[Encoded]]:
    """Each has about ``batch_size`` subwords, in sentences of like lengths."""
    batches: list[list[Encoded]] = []
    for start in range(0, len(examples), SORTED_AT_ONCE):
        batches.append([])
        for encoded in sorted(
            encode(examples[start : start + SORTED_AT_ONCE], encoder), key=lambda e: len(e.ids)
        ):
            if len(batches[-1]) * (len(encoded.ids) + 2) >= course.batch_size:
                batches.append([])
            batches[-1].append(encoded)
    return [batches[number] for number in np.random.default_rng(course.seed).permutation(len(batches))]
