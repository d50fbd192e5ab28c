"""A module per file format, to and from a corpus. ``load`` is the way in."""

from frameind.formats.jsonl import to_records
from frameind.formats.loading import from_records, load, load_dev
from frameind.formats.source import Source

__all__ = ["Source", "from_records", "load", "load_dev", "to_records"]
