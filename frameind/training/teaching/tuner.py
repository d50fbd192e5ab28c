"""The LightningModule that trains a taught network."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from pytorch_lightning import LightningModule
from torch import Tensor
from torch.nn import functional

from frameind.lexicon.taught_network import TaughtNetwork
from frameind.training.teaching.lessons import Lesson

ENCODER_RATE, HEAD_RATE = 2e-4, 2e-3
HIDDEN = 0.1
"""The share of words that are masked, so that their context has to tell what they are."""
RIVALS = 0.3
"""Where a span is right, the weight of keeping all the others below even odds."""
_WARM_UP = 0.1


class Tuner(LightningModule):
    def __init__(self, network: TaughtNetwork, steps: int) -> None:
        super().__init__()
        self.network, self.steps = network, steps

    def training_step(self, lessons: Sequence[Lesson]) -> Tensor:
        network, states = self.network, self.network([lesson.words for lesson in lessons], HIDDEN)
        events = [(row, event) for row, lesson in enumerate(lessons) for event in lesson.events]
        right = [(row, start, end - start - 1) for row, ((start, end, _, _), _) in events]
        loss = _rank_spans(network.score_events(states), right)
        if events:
            places = torch.tensor([(row, *event.words[:2]) for row, event in events], device=self.device)
            frames = torch.tensor([event.words.label for _, event in events], device=self.device)
            loss += functional.cross_entropy(network.score_frames(states, places), frames, reduction="sum")
            filled = [
                (number, slot, start, end - start - 1)
                for number, (_, event) in enumerate(events)
                for start, end, slot, _ in event.arguments
            ]
            loss += _rank_spans(network.score_arguments(states, places, frames), filled)
        return loss / len(lessons)

    def transfer_batch_to_device(self, batch: Any, device: torch.device, dataloader_idx: int) -> Any:
        """A batch has only words and numbers."""
        return batch

    def configure_optimizers(self) -> Any:
        tuned = {name: weight for name, weight in self.network.named_parameters() if weight.requires_grad}
        groups = [
            {
                "params": [w for name, w in tuned.items() if name.startswith("encoder.") == is_encoder],
                "lr": rate,
            }
            for is_encoder, rate in ((True, ENCODER_RATE), (False, HEAD_RATE))
        ]
        optimizer = torch.optim.AdamW(groups, weight_decay=0, fused=self.trainer.precision == "32-true")
        rates = torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda n: min((n + 1) / (_WARM_UP * self.steps), (1 - n / self.steps) / (1 - _WARM_UP))
        )
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": rates, "interval": "step"}}


def _rank_spans(scores: Tensor, right: Sequence[tuple[int, ...]]) -> Tensor:
    """Each right span must beat the wrong ones of its row and 0, and these must be below 0.

    The last two dimensions of ``scores`` are a row's spans. ``right`` has indexes into it.
    """
    is_right = torch.zeros_like(scores, dtype=torch.bool)
    for index in right:
        is_right[index] = True
    scores, is_right = scores.flatten(-2), is_right.flatten(-2)
    rivals = functional.softplus(scores.masked_fill(is_right, -1e4).logsumexp(dim=-1))
    beaten = functional.softplus((rivals[..., None] - scores)[is_right]).sum()
    return beaten + (rivals * torch.where(is_right.any(dim=-1), RIVALS, 1.0)).sum()
