"""Labelling a text part by part against a fixed lexicon."""

from __future__ import annotations

import gc
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

import pyarrow as pa

from frameind.corpus.tables import Parts
from frameind.encoders import Extractor
from frameind.encoders.extractor import Portable, Usage
from frameind.engine import Engine
from frameind.formats.reading import without_collector
from frameind.lexicon.edition import Edition
from frameind.lexicon.labelling import label
from frameind.parsing.parts import AnalysedPart, AnalysedText
from frameind.storage.parts import fill_entry, locate_entry


def label_parts(edition: Edition, text: AnalysedText, extractor: Extractor, engine: Engine) -> Parts:
    """The labelled parts are in the cache, so a run that was killed finds those that it had finished."""
    edition = replace(edition, draft=replace(edition.draft, find_in_text=None))
    lexicon = sha256(pickle.dumps((edition.contents, list(map(str, edition.steps))))).hexdigest()
    settings = lexicon, extractor.identity, extractor.hardware.number_format()
    items = [(p, locate_entry(extractor.folder, *settings, p.folder.name, p.earlier)) for p in text.parts]
    if len(items) == 1:
        _label_part(edition, extractor, *items[0])
    else:
        for usage in engine.map(_Labeller(edition, Portable(extractor)), items, "Labelling"):
            extractor.usage.of_parts.update(usage)
        extractor.usage.ranks = max(extractor.usage.ranks, min(engine.size, len(items)))
    return Parts([folder for _, folder in items], text.language)


@dataclass(frozen=True)
class _Labeller:
    """Keeps only the counts of what it encoded, so that memory does not grow with the text."""

    edition: Edition
    portable: Portable

    def __call__(self, item: tuple[AnalysedPart, Path]) -> Mapping[str, int]:
        extractor = self.portable.extractor
        usage, extractor.usage = extractor.usage, Usage()
        try:
            _label_part(self.edition, extractor, *item)
            if extractor.usage.computed:
                # Encoding leaves garbage in cycles, and freed blocks that the C library would keep.
                gc.collect()
                pa.system_memory_pool().release_unused()
            return extractor.usage.summary()
        finally:
            usage.seconds += extractor.usage.seconds
            extractor.usage = usage


@without_collector()
def _label_part(edition: Edition, extractor: Extractor, part: AnalysedPart, folder: Path) -> None:
    fill_entry(folder, lambda: label(edition, part.read(), extractor))
