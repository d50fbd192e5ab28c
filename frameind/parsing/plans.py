"""Which of the reader, a spaCy pipeline and the rules over a tree analyses a sentence."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from frameind.corpus import Sentence
from frameind.encoders import Extractor
from frameind.formats import Source
from frameind.formats.reading import without_collector
from frameind.hardware import Hardware
from frameind.parsing.analysis import Analyser
from frameind.parsing.languages.codes import name_language, normalise_code
from frameind.parsing.mending import Mended
from frameind.parsing.pipelines import require_pipeline
from frameind.parsing.reader.model import ReaderModel, open_reader
from frameind.parsing.reader.readings import Reading, add_tree
from frameind.parsing.sentences import add_tokens, is_raw, lacks_parse
from frameind.parsing.spacy_parser import Pipeline
from frameind.parsing.styles import Repairing
from frameind.storage.models import is_model

if TYPE_CHECKING:
    from frameind.parsing.reader.reading import Reader

log = logging.getLogger(__name__)


class Needs(NamedTuple):
    """What some sentence of a corpus has or needs."""

    has_text: bool = False
    split: bool = False
    align: bool = False
    events: bool = False

    def add(self, sentences: Sequence[Sentence], source: Source) -> Needs:
        return Needs(
            self.has_text or any(sentence.text.strip() for sentence in sentences),
            self.split or any(is_raw(sentence) and sentence.text.strip() for sentence in sentences),
            self.align or (source.parse and any(map(lacks_parse, sentences))),
            self.events or any(sentence.predicates is None for sentence in sentences),
        )


class Plan(NamedTuple):
    """How a corpus is analysed. It is the same for each of its parts."""

    language: str
    needs: Needs
    nouns: bool
    pipeline: Pipeline | None
    """It parses what has no tokens. Without one, the reader does."""
    reader: ReaderModel | None
    """In a tree that is not its own, it finds only the event nouns."""
    cache_dir: Path | None
    hardware: Hardware

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker sees only its own GPU."""
        return Plan, tuple(self._replace(hardware=self.hardware.narrow()))

    @property
    def identity(self) -> tuple[object, ...]:
        reader = self.reader and (self.reader.digest, self.hardware.number_format())
        return *self[:3], self.pipeline and self.pipeline.identity, reader

    @property
    def parses(self) -> bool:
        return self.needs.split or self.needs.align

    def analyse(self, sentences: Sequence[Sentence], extractor: Extractor | None = None) -> list[Sentence]:
        """``extractor`` will label them. If it has the reader's encoder, the reader uses it."""
        reader, analyse = self._open_reader(extractor), Analyser(self.language)
        parser = Repairing(Mended(self.pipeline)) if self.pipeline else reader
        with without_collector():
            pairs = add_tokens(sentences, parser if self.parses else None, align=self.needs.align)
            is_bare = [is_parsed and not self.pipeline for _, is_parsed in pairs]
            to_read = [
                number
                for number, (sentence, _) in enumerate(pairs)
                if sentence.tokens and (is_bare[number] or (self.nouns and sentence.predicates is None))
            ]

            sketches: dict[int, str] = {}

            def complete(place: int, reading: Reading) -> Sentence:
                sentence, own = pairs[to_read[place]][0], is_bare[to_read[place]]
                if own:
                    sketches[to_read[place]] = reading.sketches
                events = [e for e in reading.events if (own if e.pos == "VERB" else self.nouns)]
                return analyse(add_tree(sentence, reading) if own else sentence, events, align=own)

            read = (
                dict(zip(to_read, reader.read([pairs[n][0] for n in to_read], complete), strict=True))
                if reader
                else {}
            )
            analysed = [
                read.get(number)
                or (sentence if sentence.analysed and not is_parsed else analyse(sentence, align=is_parsed))
                for number, (sentence, is_parsed) in enumerate(pairs)
            ]
            if not (reader and reader.scorer):
                return analysed
            from frameind.parsing.referents.marking import mark_referents  # It imports torch.

            return mark_referents(analysed, sketches, reader.scorer)

    def _open_reader(self, extractor: Extractor | None) -> Reader | None:
        if self.reader is None:
            return None
        from frameind.parsing.reader.reading import Reader  # It imports torch.

        if extractor is None or extractor.identity != self.reader.identity():
            extractor = _open_extractor(self.reader, self.cache_dir, self.hardware)
            extractor = extractor if self.cache_dir else extractor.in_memory()
        return Reader(self.reader, extractor)


def make_plan(
    language: str, needs: Needs, source: Source, cache_dir: Path | None, hardware: Hardware
) -> Plan:
    if source.nouns and language != "en":
        log.warning("data.nouns has no effect: event nouns are found only in English.")
    nouns = language == "en" and (needs.split if source.nouns is None else source.nouns)
    own = Path(source.parser) if source.parser and is_model(Path(source.parser)) else None
    parses, pipeline, reader = needs.split or needs.align, None, None
    if parses and not own and (source.parser or language != "en"):
        pipeline = Pipeline(
            source.parser or require_pipeline(language), Path(cache_dir) if cache_dir else None
        )
    if (parses and not pipeline) or (nouns and needs.events):
        reader = open_reader(own) if own else open_reader()
    if parses and (spoken := normalise_code(pipeline.language if pipeline else "en")) not in (language, "xx"):
        log.warning(
            "data.parser=%s is for %s, but the text is read as %s. See data.language.",
            source.parser,
            name_language(spoken),
            name_language(language),
        )
    if not isinstance(hardware.devices, int | str):  # A list cannot be a key.
        hardware = replace(hardware, devices=tuple(hardware.devices))
    return Plan(language, needs, nouns, pipeline, reader, cache_dir and Path(cache_dir).absolute(), hardware)


@lru_cache(maxsize=2)
def _open_extractor(model: ReaderModel, cache_dir: Path | None, hardware: Hardware) -> Extractor:
    """A worker's parts share one, with its index of the cache."""
    return Extractor(model, cache_dir, hardware)
