"""From a source to a corpus of analysed sentences."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.formats import Source, reading
from frameind.parsing import spacy_parser
from frameind.parsing.analysis import analyse_corpus
from frameind.parsing.detection import check_language
from frameind.parsing.languages.codes import name_language, normalise_code
from frameind.parsing.mending import Mended
from frameind.parsing.parser import Parser
from frameind.parsing.pipelines import require_pipeline
from frameind.parsing.sentences import add_parses, is_raw, lacks_parse, split_documents

log = logging.getLogger(__name__)

_DEFAULTS = Source()


def load(source: Source, cache_dir: Path | None = None, *, allow_empty: bool = False) -> Corpus:
    """Read a corpus and parse what needs it. Parses are kept under ``cache_dir``, if there is one."""
    source = reading.with_reader(source)
    reading.warn_of_ignored(source)
    corpus, parsed = _load(source, cache_dir, allow_empty)
    if source.parser and not parsed:
        log.warning("data.parser is ignored: the input gives its predicates or its parses. See data.parse.")
    return corpus


def load_dev(source: Source, cache_dir: Path | None = None) -> Corpus | None:
    """The labelled examples that ``source.dev`` names: a split of the same corpus, or a file or folder."""
    if not source.dev:
        return None
    try:
        return _load(reading.dev_source(reading.with_reader(source)), cache_dir, allow_empty=False)[0]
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
    corpus = reading.read_records(items, source)
    return _complete(corpus, source, cache_dir, "The input", allow_empty)[0]


def _load(source: Source, cache_dir: Path | None, allow_empty: bool) -> tuple[Corpus, bool]:
    corpus = reading.read_corpus(source)
    name = f"{source.path or 'The input'}" + (f", split {source.split}" if source.split else "")
    return _complete(corpus, source, cache_dir, name, allow_empty)


def _complete(
    corpus: Corpus, source: Source, cache_dir: Path | None, name: str, allow_empty: bool
) -> tuple[Corpus, bool]:
    """Also says whether a parser was needed."""
    sentences = corpus.sentences
    if not allow_empty and not any(sentence.text.strip() for sentence in sentences):
        raise InputError(f"{name}: the corpus is empty.")
    split = any(is_raw(sentence) and sentence.text.strip() for sentence in sentences)
    align = source.parse and any(map(lacks_parse, sentences))
    chosen = source.language or corpus.language or spacy_parser.language_of(source.parser)
    language = normalise_code(chosen or "en")
    if language != corpus.language:
        check_language(sentences, language, name, refuse=split and not chosen and not source.parser)
    if split or align:
        parser = _open_parser(source.parser, language, cache_dir)
        sentences = add_parses(sentences, parser, language) if align else sentences
        sentences = split_documents(sentences, parser) if split else sentences
    if source.nouns and language != "en":
        log.warning("data.nouns has no effect: event nouns are found only in English.")
    nouns = split if source.nouns is None else source.nouns
    corpus = analyse_corpus(Corpus(sentences, language, corpus.flaws), nouns=nouns)
    for flaw, count in corpus.flaws.items():
        log.warning("%s: %s: %d.", name, flaw, count)
    if not allow_empty and not any(sentence.predicates for sentence in corpus.sentences):
        raise InputError(f"{name}: no verb was found, so there is nothing to group into frames.")
    return corpus, split or align


def _open_parser(name: str | None, language: str, cache_dir: Path | None) -> Parser:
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
    return Mended(pipeline)
