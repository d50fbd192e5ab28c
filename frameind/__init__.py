"""Text in, a semantic frame lexicon out. docs/python.md lists the public API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from frameind.errors import InputError

if TYPE_CHECKING:
    from frameind.api.induction import induce
    from frameind.api.lexicon import Lexicon
    from frameind.api.teaching import teach

__all__ = ["InputError", "Lexicon", "induce", "teach"]

# Imported on first use, which keeps `frameind --help` quick.
_HOMES = {
    "induce": "frameind.api.induction",
    "Lexicon": "frameind.api.lexicon",
    "teach": "frameind.api.teaching",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'frameind' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
