from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.formats import jsonl
from frameind.formats.source import Source


def load(source: Source, cache_dir: Path | None = None, *, allow_empty: bool = False) -> Corpus:
    corpus = source.reader(source)
    return replace(corpus, language=source.language or corpus.language or "en")


def load_dev(source: Source, cache_dir: Path | None = None) -> Corpus | None:
    return None if source.dev is None else load(replace(source, split=str(source.dev), dev=None), cache_dir)


def from_records(items, source=Source(), cache_dir=None, *, allow_empty=False):
    return replace(
        jsonl.assemble(((f"item {n}", str(n), r) for n, r in enumerate(items)), source), language="en"
    )
