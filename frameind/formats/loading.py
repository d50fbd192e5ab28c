"""From a source to a corpus in which every sentence has its predicates and every predicate its lemma."""

from __future__ import annotations

import gc
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.formats import auto, files, jsonl, objects, parsing, pipeline, semeval
from frameind.formats.lemmas import with_lemmas
from frameind.formats.source import Reader, Source, read_auto
from frameind.syntax import find_predicates

log = logging.getLogger(__name__)

_KEYS_OF_EVERY_READER = {"reader", "dev", "parser", "parse", "language"}
_DEFAULTS = Source()


def load(source: Source, cache_dir: Path | None = None, *, allow_empty: bool = False) -> Corpus:
    """Read a corpus and parse what needs it. Parses are kept under ``cache_dir``, if there is one."""
    reader = _reader(source)
    _warn_of_ignored(source, getattr(reader, "keys", None))
    corpus, parsed = _load(replace(source, reader=reader), cache_dir, allow_empty)
    if source.parser and not parsed:
        log.warning("data.parser is ignored: the input gives its predicates or its parses. See data.parse.")
    return corpus


def load_dev(source: Source, cache_dir: Path | None = None) -> Corpus | None:
    """The labelled examples that ``source.dev`` names: a split of the same corpus, or a file or folder."""
    if not source.dev:
        return None
    try:
        return _load(_dev_source(replace(source, reader=_reader(source))), cache_dir, allow_empty=False)[0]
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
    flaws: Counter[str] = Counter()
    corpus = jsonl.assemble(objects.numbered(items, flaws), source)
    corpus = Corpus(corpus.sentences, corpus.language, corpus.flaws + flaws)
    return _complete(corpus, source, cache_dir, "The input", allow_empty)[0]


def _reader(source: Source) -> Reader:
    return auto.choose(source) if source.reader is read_auto else source.reader


def _warn_of_ignored(source: Source, heeded: frozenset[str] | None) -> None:
    for field in fields(source) if heeded is not None else ():
        if (
            field.name not in _KEYS_OF_EVERY_READER.union(heeded or ())
            and getattr(source, field.name) is not None
        ):
            log.warning("data.%s is ignored: this format has no use for it.", field.name)


def _dev_source(source: Source) -> Source:
    name = str(source.dev)
    plain = replace(source, dev=None, task_1=None, task_2_1=None, task_2_2=None)
    has_splits = "split" in getattr(source.reader, "keys", {"split"})
    has_splits &= source.path is not None or source.reader is not semeval.read
    if name.isidentifier() and (not Path(name).exists() or (has_splits and name in ("train", "dev", "test"))):
        if not has_splits:
            raise InputError(
                "this input has no splits. Set data.dev to a file or folder of labelled examples."
            )
        if source.reader is semeval.read and not (source.location() / name).is_dir():
            # data.path may name a split's own folder, or a file in it.
            path = source.location().absolute()
            root = path.parent if path.is_dir() else path.parent.parent
            return replace(plain, path=root, sentences=semeval.sentence_file(source), split=name)
        return replace(plain, split=name)
    path = source.location("dev")
    extensions = getattr(source.reader, "extensions", (Path(source.path or "").suffix.lower(),))
    inside = files.visible_files(path) if path.is_dir() else [path]
    if any(file.suffix.lower() in extensions for file in inside):
        return replace(plain, path=path, split=None)
    other = Source(path=path, parser=source.parser, parse=source.parse, language=source.language)
    other = replace(other, reader=auto.choose(other))
    if other.reader is source.reader is semeval.read:
        own = semeval.sentences_near(path) and not source.sentences
        sentences_file = None if own else semeval.sentence_file(source)
        return replace(other, sentences=sentences_file, encoding=source.encoding)
    return other


@contextmanager
def _without_collector() -> Iterator[None]:
    """Readers make millions of objects without cycles, which the collector would walk again and again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _load(source: Source, cache_dir: Path | None, allow_empty: bool) -> tuple[Corpus, bool]:
    try:
        with _without_collector():
            corpus = source.reader(source)
    except OSError as error:
        raise InputError(f"{error.filename or source.path}: {error.strerror or error}.") from None
    name = f"{source.path or 'The input'}" + (f", split {source.split}" if source.split else "")
    return _complete(corpus, source, cache_dir, name, allow_empty)


def _complete(
    corpus: Corpus, source: Source, cache_dir: Path | None, name: str, allow_empty: bool
) -> tuple[Corpus, bool]:
    """Also says whether a parser was needed."""
    sentences, language = corpus.sentences, source.language or corpus.language
    if not allow_empty and not any(sentence.text.strip() for sentence in sentences):
        raise InputError(f"{name}: the corpus is empty.")
    split = any(parsing.is_raw(sentence) and sentence.text.strip() for sentence in sentences)
    align = source.parse and any(map(parsing.lacks_parse, sentences))
    if split or align:
        if not source.parser and language not in ("", "en"):
            raise InputError(
                f"Text in the language {language!r} needs data.parser, the name of a spaCy pipeline for it."
            )
        parser = pipeline.Pipeline(source.parser or pipeline.DEFAULT, Path(cache_dir) if cache_dir else None)
        language = language or parser.language
        sentences = parsing.add_parses(sentences, parser) if align else sentences
        sentences = parsing.split_documents(sentences, parser) if split else sentences
    language = language or pipeline.language_of(source.parser) or "en"
    with _without_collector():
        sentences = [
            with_lemmas(replace(s, predicates=find_predicates(s)) if s.predicates is None else s, language)
            for s in sentences
        ]
    for flaw, count in corpus.flaws.items():
        log.warning("%s: %s: %d.", name, flaw, count)
    if not allow_empty and not any(sentence.predicates for sentence in sentences):
        raise InputError(f"{name}: no verb was found, so there is nothing to group into frames.")
    return Corpus(sentences, language, corpus.flaws), split or align
