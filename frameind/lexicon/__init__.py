"""Frames, senses and slots: describing, correcting, applying, growing and saving them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from frameind.lexicon.frames import Frame, Slot
from frameind.lexicon.senses import Example, Phrase

if TYPE_CHECKING:
    from frameind.lexicon.growing import Growth

__all__ = ["Example", "Frame", "Growth", "Phrase", "Slot"]


def __getattr__(name: str) -> Any:
    """Growing imports the clusterers, which reading a lexicon need not wait for."""
    if name != "Growth":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("frameind.lexicon.growing").Growth
