"""What can be asked of an encoder, in terms that need neither the model nor its tokenizer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frameind.errors import InputError


class Target(NamedTuple):
    """A span of a text. An empty span asks for the mask token to be put there."""

    text: str
    start: int
    end: int

    @property
    def input(self) -> tuple[str, int | None]:
        """The text and the mask's offset. Targets that agree on these share one pass of the model."""
        return self.text, self.start if self.start == self.end else None


@dataclass(frozen=True)
class State:
    """A target's row of ``hidden_states[layer]``.

    A negative layer counts from the top, and one between 0 and 1 is that share of the model's depth.
    """

    layer: int | float
    subword: str = "first"

    def __post_init__(self) -> None:
        if self.subword not in ("first", "last", "mean"):
            raise InputError(f"subword must be first, last or mean, not {self.subword!r}")


@dataclass(frozen=True)
class TopWords:
    """The k likeliest words at a target. A row holds their k ids and then their k log-probabilities."""

    k: int
    bias: bool

    def __post_init__(self) -> None:
        if not isinstance(self.k, int) or self.k < 1:
            raise InputError(f"the number of substitutes must be a whole number above 0, not {self.k!r}")


Output = State | TopWords


class Request(NamedTuple):
    output: Output
    targets: Sequence[Target]
