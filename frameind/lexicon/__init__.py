"""Describing, saving, correcting and applying a lexicon."""

from frameind.lexicon.frames import Frame, Slot
from frameind.lexicon.lexicon import Lexicon
from frameind.lexicon.senses import Example, Phrase

__all__ = ["Example", "Frame", "Lexicon", "Phrase", "Slot"]
