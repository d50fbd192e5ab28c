"""From a source to its sentences, through the reader of its format."""

from __future__ import annotations

import gc
import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NamedTuple

from frameind.corpus import Corpus, Sentence
from frameind.errors import InputError
from frameind.formats import auto, files, folders, jsonl, objects, semeval
from frameind.formats.base import NO_KEYS, Source
from frameind.formats.semeval_layout import sentence_file, sentences_near

log = logging.getLogger(__name__)

_KEYS_OF_EVERY_READER = {"reader", "dev", "parser", "parse", "language", "nouns", *NO_KEYS}


def with_reader(source: Source) -> Source:
    """The source with the reader of its format, if that was left to be found."""
    return replace(source, reader=auto.choose(source)) if source.reader in (None, auto.read) else source


class Stream(NamedTuple):
    sentences: Iterator[Sentence]
    language: str
    flaws: Counter[str]
    """Complete once the sentences are used up."""


def read_corpus(source: Source) -> Corpus:
    """The sentences or documents as their files give them, without any analysis."""
    with _naming_faults(source), without_collector():
        return (source.reader or auto.read)(source)


def stream_corpus(source: Source) -> Stream:
    """The same, one by one, for ``given.tabulate``. A reader not made with ``streams`` is read whole."""
    if (stream := getattr(source.reader, "stream", None)) is None:
        corpus = read_corpus(source)
        return Stream(iter(corpus.sentences), corpus.language, corpus.flaws)
    flaws: Counter[str] = Counter()

    def read() -> Iterator[Sentence]:
        with _naming_faults(source):
            if source.reader is jsonl.read:
                yield from jsonl.decode_items(jsonl.lines(source), source, flaws, defers=True)
            else:
                yield from stream(source, flaws)

    return Stream(read(), "", flaws)


@contextmanager
def _naming_faults(source: Source) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or source.path}: {error.strerror or error}.") from None


def read_records(items: Iterable[str | Mapping[str, Any]], source: Source) -> Corpus:
    """A corpus of strings (documents) or of JSON Lines records. A document's id defaults to its index."""
    return jsonl.assemble(objects.numbered(items), source)


def stream_records(items: Iterable[str | Mapping[str, Any]], source: Source) -> Stream:
    flaws: Counter[str] = Counter()
    return Stream(jsonl.decode_items(objects.numbered(items), source, flaws, defers=True), "", flaws)


def warn_of_ignored(source: Source) -> None:
    heeded = getattr(source.reader, "keys", None)
    for field in fields(source) if heeded is not None else ():
        if (
            field.name not in _KEYS_OF_EVERY_READER.union(heeded or ())
            and getattr(source, field.name) is not None
        ):
            log.warning("data.%s is ignored: this format has no use for it.", field.name)


def dev_source(source: Source) -> Source:
    """Where ``source.dev`` is: a split of the same corpus, or a file or folder."""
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
            return replace(plain, path=root, sentences=sentence_file(source), split=name)
        return replace(plain, split=name)
    path = source.location("dev")
    extensions = getattr(source.reader, "extensions", (files.extension(Path(source.path or "")),))
    inside = folders.list_folder(path).inputs if path.is_dir() else [path]
    if any(files.extension(file) in extensions for file in inside):
        return replace(plain, path=path, split=None)
    other = Source(path=path, parser=source.parser, parse=source.parse, language=source.language)
    other = replace(other, reader=auto.choose(other), nouns=source.nouns)
    if other.reader is source.reader is semeval.read:
        own = sentences_near(path) and not source.sentences
        sentences_file = None if own else sentence_file(source)
        return replace(other, sentences=sentences_file, encoding=source.encoding)
    return other


@contextmanager
def without_collector() -> Iterator[None]:
    """Readers make millions of objects without cycles, which the collector would walk again and again."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
