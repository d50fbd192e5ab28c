"""Which examples metric learning sees, and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.errors import InputError

# Examples are sorted by length among this many batches, so that little is padding.
BATCHES_SORTED = 16


class Example(NamedTuple):
    """Token ids, with the verb's first and last position, and numbers for its frame and its lemma."""

    ids: NDArray[np.integer]
    first: int
    last: int
    frame: int
    lemma: int

    def masked(self, mask_id: int) -> "Example":
        ids = np.concatenate([self.ids[: self.first], [mask_id], self.ids[self.last + 1 :]])
        return self._replace(ids=ids, last=self.first)


@dataclass(frozen=True)
class Schedule:
    epochs: int
    patience: int
    """Training stops after this many epochs without a better score on dev."""
    examples: int
    """In each epoch, or all if there are fewer."""
    batch_size: int
    learning_rate: float
    masked: float
    """The share of verbs that are hidden, so that the context has to tell the frame."""
    scale: float
    """Of the cosines, in the softmax."""
    seed: int

    def __post_init__(self) -> None:
        for name in ("epochs", "patience", "examples", "batch_size", "learning_rate", "scale"):
            if not 0 < getattr(self, name) < np.inf:
                raise InputError(f"task.schedule.{name} must be above 0, not {getattr(self, name)!r}")
        if not 0 <= self.masked <= 1:
            raise InputError(f"task.schedule.masked must be from 0 to 1, not {self.masked!r}")

    def steps(self, available: int) -> int:
        return self.epochs * -(-min(self.examples, available) // self.batch_size)

    def batches(self, examples: Sequence[Example], epoch: int, mask_id: int | None) -> list[list[Example]]:
        """Each pair of lemma and frame is as likely as any other. The epoch's number fixes what is random."""
        random = np.random.default_rng([self.seed, epoch])
        pairs = [(example.lemma, example.frame) for example in examples]
        _, units, sizes = np.unique(pairs, axis=0, return_inverse=True, return_counts=True)
        chances = 1 / sizes[units.ravel()] / len(sizes)
        drawn = random.choice(len(pairs), min(self.examples, len(pairs)), replace=False, p=chances)
        chosen = [
            example.masked(mask_id) if mask_id is not None and random.random() < self.masked else example
            for example in (examples[index] for index in random.permutation(drawn))
        ]
        span = BATCHES_SORTED * self.batch_size
        order = sorted(range(len(chosen)), key=lambda index: (index // span, len(chosen[index].ids)))
        starts = random.permutation(range(0, len(order), self.batch_size))
        return [[chosen[index] for index in order[start : start + self.batch_size]] for start in starts]
