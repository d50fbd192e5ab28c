"""The small corpus that ships in the package."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.formats import jsonl
from frameind.formats.base import Source, reads

__all__ = ["read"]

PATH = Path(__file__).parent.parent / "demo" / "demo.jsonl"


@reads("split")
def read(source: Source) -> Corpus:
    return replace(jsonl.read(Source(path=PATH, split=source.split)), language="en")
