"""An encoder as a run holds it, before Lightning or the model is loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule


class Encoder(Protocol):
    """A model that has not been loaded yet, so that a run served from the cache never loads it."""

    def identity(self) -> str:
        """Changes whenever the model's outputs would."""

    def depth(self) -> int:
        """The index of the last layer."""

    def load(self) -> EncoderModule: ...
