"""Files to sentences and back, a module for each format. ``frameind.parsing.load`` also analyses them."""

from frameind.formats.base import Source
from frameind.formats.jsonl import to_records

__all__ = ["Source", "to_records"]
