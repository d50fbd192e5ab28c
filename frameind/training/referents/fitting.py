"""Fitting the scorer, so that a pronoun's chances fall on the mentions of its own entity."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from frameind.parsing.referents.mentions import Kind
from frameind.parsing.referents.pairs import Pairs, list_pairs
from frameind.parsing.referents.scorer import Scorer
from frameind.training.referents.examples import Example

EPOCHS, LEARNING_RATE, DECAY, DROPOUT = 40, 5e-3, 0.3, 0.2
HIDDEN_SHARE = 0.3
"""Of the mentions, which are shown without their vectors, so that the cues must work alone."""
_TRAITS_WEIGHT = 400
_NEAR = 12


class _Batch(NamedTuple):
    vectors: Tensor
    pairs: Pairs
    is_right: Tensor
    """Like the scorer's table."""
    traits: Tensor
    """For each mention and kind of pronoun, whether one of that kind stands for its entity."""


def fit_scorer(examples: Sequence[Example], people: Mapping[str, int], seed: int = 0) -> Scorer:
    torch.manual_seed(seed)
    batches = [batch for example in examples for batch in _make_batches(example, people)]
    scorer = Scorer(examples[0].vectors.shape[1], people)
    optimiser = torch.optim.AdamW(scorer.parameters(), weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, EPOCHS * len(batches))
    for _ in range(EPOCHS):
        for number in torch.randperm(len(batches)).tolist():
            vectors, pairs, is_right, traits = batches[number]
            sketches = functional.dropout(scorer.sketching(vectors), DROPOUT)
            is_shown = torch.rand(len(sketches), 1) > HIDDEN_SHARE
            chances = scorer(sketches * is_shown, pairs).masked_fill(~is_right, -torch.inf).logsumexp(dim=1)
            loss = (
                _TRAITS_WEIGHT * functional.binary_cross_entropy_with_logits(scorer.traits(sketches), traits)
                - chances.sum()
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return scorer.eval().requires_grad_(False)


def _make_batches(example: Example, people: Mapping[str, int]) -> Iterator[_Batch]:
    mentions, vectors, entities = example
    kinds = np.array([mention.kind for mention in mentions.found])
    is_plural = np.array([mention.is_plural for mention in mentions.found])
    traits = np.stack(
        [np.isin(entities, entities[(kinds == kind) & (entities >= 0)]) for kind in range(Kind.NAME)], axis=1
    )
    for pairs in list_pairs(mentions, people):
        own = entities[pairs.pronouns, None]
        is_right = pairs.is_allowed & (entities[pairs.candidates] == own) & (own >= 0)
        # LitBank marks no things. An unmarked "they" stands for some plural nearby, and "it" teaches nothing.
        is_thing = is_plural[pairs.candidates] & (entities[pairs.candidates] < 0) & (own < 0)
        is_near = (pairs.pronouns[:, None] - _NEAR <= pairs.candidates) & (
            pairs.candidates < pairs.pronouns[:, None]
        )
        is_right |= pairs.is_allowed & is_thing & is_near
        is_right = np.column_stack([is_right, ~is_right.any(axis=1)])
        is_right |= (own < 0) & (kinds[pairs.pronouns, None] == Kind.IT)
        yield _Batch(vectors, pairs, torch.from_numpy(is_right), torch.from_numpy(traits).float())
