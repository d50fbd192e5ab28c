"""From a source to a corpus of analysed sentences."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import Source, reading
from frameind.left_out import reporting
from frameind.parsing import spacy_parser
from frameind.parsing.analysis import analyse_corpus
from frameind.parsing.languages.codes import name_language, normalise_code
from frameind.parsing.mending import Mended
from frameind.parsing.pipelines import require_pipeline
from frameind.parsing.screening import choose_screen, find_root
from frameind.parsing.sentences import add_parses, is_raw, lacks_parse, split_documents

log = logging.getLogger(__name__)

_DEFAULTS = Source()


def load(source: Source, cache_dir: Path | None = None, *, allow_empty: bool = False) -> Corpus:
    """Read a corpus and parse what needs it. Parses are kept under ``cache_dir``, if there is one."""
    source = reading.with_reader(source)
    reading.warn_of_ignored(source)
    with reporting(find_root(source)):
        corpus, plan = _complete(
            reading.read_corpus(source), source, cache_dir, name_input(source), allow_empty
        )
    warn_of_parser(source, plan)
    return corpus


def load_dev(source: Source, cache_dir: Path | None = None) -> Corpus | None:
    """The labelled examples that ``source.dev`` names: a split of the same corpus, or a file or folder."""
    if not source.dev:
        return None
    try:
        dev = reading.dev_source(reading.with_reader(source))
        with reporting(find_root(dev)):
            return _complete(reading.read_corpus(dev), dev, cache_dir, name_input(dev), allow_empty=False)[0]
    except InputError as error:
        raise InputError(f"data.dev={source.dev}: {error}") from None


def from_records(
    items: Iterable[str | Mapping[str, Any]],
    source: Source = _DEFAULTS,
    cache_dir: Path | None = None,
    *,
    allow_empty: bool = False,
) -> Corpus:
    """A corpus of strings (documents) or of JSON Lines records. A document's id defaults to its index."""
    with reporting(None):
        return _complete(reading.read_records(items, source), source, cache_dir, "The input", allow_empty)[0]


class Needs(NamedTuple):
    """What some sentence of a corpus has or needs."""

    has_text: bool = False
    split: bool = False
    align: bool = False

    def add(self, sentences: Sequence[Sentence], source: Source) -> Needs:
        return Needs(
            self.has_text or any(sentence.text.strip() for sentence in sentences),
            self.split or any(is_raw(sentence) and sentence.text.strip() for sentence in sentences),
            self.align or (source.parse and any(map(lacks_parse, sentences))),
        )


class Plan(NamedTuple):
    """How a corpus is analysed. It is the same for each of its parts."""

    language: str
    needs: Needs
    nouns: bool
    pipeline: spacy_parser.Pipeline | None

    @property
    def identity(self) -> tuple[object, ...]:
        return *self[:3], self.pipeline and self.pipeline.identity

    def analyse(self, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
        if self.pipeline:
            parser = Mended(self.pipeline)
            sentences = add_parses(sentences, parser, self.language) if self.needs.align else sentences
            sentences = split_documents(sentences, parser) if self.needs.split else sentences
        return analyse_corpus(Corpus(sentences, self.language), nouns=self.nouns).sentences


def make_plan(
    language: str, needs: Needs, source: Source, cache_dir: Path | None, name: str, allow_empty: bool
) -> Plan:
    if not allow_empty and not needs.has_text:
        raise InputError(f"{name}: the corpus is empty.")
    pipeline = _open_pipeline(source.parser, language, cache_dir) if needs.split or needs.align else None
    if source.nouns and language != "en":
        log.warning("data.nouns has no effect: event nouns are found only in English.")
    return Plan(language, needs, needs.split if source.nouns is None else source.nouns, pipeline)


def name_input(source: Source) -> str:
    return f"{source.path or 'The input'}" + (f", split {source.split}" if source.split else "")


def warn_of_parser(source: Source, plan: Plan) -> None:
    if source.parser and not plan.pipeline:
        log.warning("data.parser is ignored: the input gives its predicates or its parses. See data.parse.")


def conclude(flaws: Counter[str], name: str, *, has_uses: bool) -> None:
    for flaw, count in flaws.items():
        log.warning("%s: %s: %d.", name, flaw, count)
    if not has_uses:
        raise InputError(f"{name}: no verb was found, so there is nothing to group into frames.")


def _complete(
    corpus: Corpus, source: Source, cache_dir: Path | None, name: str, allow_empty: bool
) -> tuple[Corpus, Plan]:
    screen = choose_screen(corpus, source, name)
    kept = list(screen.pass_documents(corpus.sentences))
    plan = make_plan(screen.language, Needs().add(kept, source), source, cache_dir, name, allow_empty)
    sentences = plan.analyse(kept)
    conclude(corpus.flaws, name, has_uses=allow_empty or any(sentence.predicates for sentence in sentences))
    return Corpus(sentences, plan.language, corpus.flaws), plan


def _open_pipeline(name: str | None, language: str, cache_dir: Path | None) -> spacy_parser.Pipeline:
    pipeline = spacy_parser.Pipeline(
        name or require_pipeline(language), Path(cache_dir) if cache_dir else None
    )
    if (own := normalise_code(pipeline.language)) not in (language, "xx"):
        log.warning(
            "data.parser=%s is for %s, but the text is read as %s. See data.language.",
            name,
            name_language(own),
            name_language(language),
        )
    return pipeline
