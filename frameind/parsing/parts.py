"""A large corpus as parts on disk, which are parsed and analysed once, by whichever rank gets them.

The cuts follow from the text alone, and a part's file is named after its content and the settings. So any
number of ranks gives the same parts, and a run that was killed finds those that it had finished.
"""

from __future__ import annotations

import tempfile
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus, Sentence
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import Source, reading
from frameind.left_out import reporting
from frameind.parsing import loading
from frameind.parsing.cutting import cut_documents, cut_parts
from frameind.parsing.screening import choose_screen, find_root
from frameind.storage.cache_use import mark_used
from frameind.storage.parts import name_entry, read_table, write_table

LEAST_SHARE = 50_000
"""Characters. A smaller text is not worth sharing among ranks."""


@dataclass(frozen=True)
class Sizes:
    """The ``parts.*`` keys, which docs/scale.md explains."""

    characters: int = 500_000
    whole: int = 2_000_000
    uses: int = 100_000
    processes: int | None = None

    def __post_init__(self) -> None:
        for key, value in vars(self).items():
            if (type(value) is not int or value < 1) and (key, value) != ("processes", None):
                raise InputError(f"parts.{key} must be a whole number from 1, not {value!r}")


class Part(NamedTuple):
    path: Path
    language: str
    first_sentence: int
    first_use: int
    repeats: Mapping[int, int]
    """For a use that earlier parts also have, by its index here, how often they have it."""

    def load(self) -> Corpus:
        from frameind.formats.columns import from_table

        with reading.without_collector():
            sentences = from_table(read_table(self.path))
        uses = Corpus(sentences).uses if self.repeats else ()
        for index, count in self.repeats.items():
            position, _, predicate = uses[index]
            repeats = {**(sentences[position].repeats or {}), min(predicate.spans)[0]: count}
            sentences[position] = replace(sentences[position], repeats=repeats)
        return Corpus(sentences, self.language)


@dataclass(frozen=True)
class Parts:
    parts: Sequence[Part]
    language: str
    words: Counter[tuple[str, str]]
    """How many uses each lemma and part of speech has."""

    def join(self) -> Corpus:
        loaded = (part._replace(repeats={}).load() for part in self.parts)
        return Corpus([sentence for corpus in loaded for sentence in corpus.sentences], self.language)


def read_parts(
    source: Source, cache_dir: Path, sizes: Sizes, engine: Engine, *, allow_empty: bool = False
) -> Corpus | Parts:
    """As ``load`` if the text has at most ``sizes.whole`` characters. A larger one stays on disk."""
    source = reading.with_reader(source)
    reading.warn_of_ignored(source)
    with reporting(find_root(source)):
        stream = reading.stream_corpus(source)
        head, length = [], 0
        with reading.without_collector():
            for sentence in stream.sentences:
                head.append(sentence)
                if (length := length + len(sentence.text)) > sizes.whole:
                    break
        sample = Corpus(head, stream.language, stream.flaws)
        if length <= sizes.whole and (not engine.is_asked_for or length < 2 * LEAST_SHARE):
            return loading.complete(sample, source, cache_dir, allow_empty)
        screen = choose_screen(sample, source, loading.name_input(source))
        sentences = screen.pass_documents(chain(_drain(head), stream.sentences))
        if length > sizes.whole:
            groups = cut_parts(cut_documents(sentences, sizes.characters), sizes.characters)
        else:
            groups = cut_parts(sentences, max(length // (4 * engine.size), LEAST_SHARE))
        parts = _store(groups, screen.language, source, cache_dir, engine, allow_empty)
        loading.conclude(stream.flaws, loading.name_input(source), has_uses=bool(parts.words) or allow_empty)
    return parts if length > sizes.whole and parts.parts else parts.join()


def _drain(sentences: list[Sentence]) -> Iterator[Sentence]:
    sentences.reverse()
    while sentences:
        yield sentences.pop()


def _store(
    groups: Iterable[list[Sentence]],
    language: str,
    source: Source,
    cache_dir: Path,
    engine: Engine,
    allow_empty: bool,
) -> Parts:
    """All of the input is read before any is parsed, so that a bad line is found early."""
    from frameind.formats.columns import to_table

    (home := cache_dir / "parts").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f"{uuid.uuid4().hex}.", dir=home) as scratch:
        needs, unparsed = loading.Needs(), list[tuple[Path, str]]()
        for group in groups:
            needs = needs.add(group, source)
            content = write_table(to_table(group), Path(scratch, str(len(unparsed))))
            unparsed.append((Path(scratch, str(len(unparsed))), sha256(content).hexdigest()))
        plan = loading.make_plan(language, needs, source, cache_dir, loading.name_input(source), allow_empty)
        loading.warn_of_parser(source, plan)
        items = [(path, home / f"{name_entry(key, plan.identity)}.parquet") for path, key in unparsed]
        found = engine.map(partial(_analyse, plan), items, "Parsing")
        return _number(zip((path for _, path in items), found, strict=True), language)


class _Summary(NamedTuple):
    sentences: int
    words: Counter[tuple[str, str]]
    places: NDArray[np.uint64]
    """For each use, a hash of what its id is made from."""


def _analyse(plan: loading.Plan, paths: tuple[Path, Path]) -> _Summary:
    from frameind.formats.columns import from_table, to_table

    unparsed, path = paths
    mark_used(path)
    with suppress(InputError):
        return _summarise(path)
    write_table(to_table(plan.analyse(from_table(read_table(unparsed)))), path)
    return _summarise(path)


def _summarise(path: Path) -> _Summary:
    table = read_table(path)
    lists = table["predicates"].combine_chunks()
    predicates, owners = lists.flatten(), lists.value_parent_indices().to_pylist()
    lemmas, tags, spans = (predicates.field(key).to_pylist() for key in ("lemma", "pos", "spans"))
    docs, names, texts = (table[key].to_pylist() for key in ("doc", "id", "text"))
    keys = (f"{doc or name}\0{text}".encode() for doc, name, text in zip(docs, names, texts, strict=True))
    hashes = np.frombuffer(b"".join(sha256(key).digest()[:8] for key in keys), np.uint64)
    places = hashes[owners] + np.array([min(some)[0] for some in spans], np.uint64)
    return _Summary(len(table), Counter(zip(lemmas, tags, strict=True)), places)


def _number(found: Iterable[tuple[Path, _Summary]], language: str) -> Parts:
    """Give each part its place in the whole, so that its uses get the ids that they would have there."""
    words: Counter[tuple[str, str]] = Counter()
    parts, places, sentences, uses = [], [], 0, 0
    for path, summary in found:
        parts.append(Part(path, language, sentences, uses, {}))
        sentences, uses = sentences + summary.sentences, uses + len(summary.places)
        words.update(summary.words)
        places.append(summary.places)
    ordered = np.sort(np.concatenate(places or [np.zeros(0, np.uint64)]))
    repeated = np.unique(ordered[1:][ordered[1:] == ordered[:-1]])
    seen = np.zeros(len(repeated), np.intp)
    for number, own in enumerate(places if len(repeated) else ()):
        rows = np.searchsorted(repeated, own).clip(max=len(repeated) - 1)
        indexes = np.flatnonzero(repeated[rows] == own)
        counts = zip(indexes.tolist(), seen[rows[indexes]].tolist(), strict=True)
        parts[number] = parts[number]._replace(repeats={index: count for index, count in counts if count})
        np.add.at(seen, rows[indexes], 1)
    return Parts(parts, language, words)
