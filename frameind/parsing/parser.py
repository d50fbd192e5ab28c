"""What frameind needs of a dependency parser."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from frameind.corpus import Token

Parse = list[list[Token]]
"""A text's sentences. Offsets count from the start of the text, and heads from the start of the sentence."""


class Parser(Protocol):
    @property
    def language(self) -> str:
        """A code such as ``en``."""

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> Mapping[str, Parse]:
        """Parse texts whose words have single spaces between them. ``whole`` takes each for one sentence."""
