"""From an input to analysed parts in the cache, each parsed once, by whichever worker gets it.

The cuts follow from the text alone, and a part's folder is named after its content and the settings. So any
number of workers gives the same parts, and a run that was killed finds those that it had finished.
"""

from __future__ import annotations

import tempfile
import uuid
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from frameind.corpus import Corpus, Sentence
from frameind.corpus.ids import make_use_ids
from frameind.corpus.tables import Part, find_start, read_table
from frameind.corpus.views import to_corpus, to_part
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.formats import Source, reading
from frameind.formats.given import tabulate
from frameind.hardware import Hardware
from frameind.left_out import LeftOut, collect, reporting
from frameind.parsing import loading
from frameind.parsing.cutting import cut_documents, cut_parts
from frameind.parsing.plans import Needs, Plan, make_plan
from frameind.parsing.screening import choose_screen, find_root
from frameind.parsing.unparsed import analyse_unparsed, is_unparsed
from frameind.storage.parts import fill_entry, hash_part, locate_entry

Texts = Iterable[str | Mapping[str, Any]]


@dataclass(frozen=True)
class Sizes:
    """The ``parts.*`` keys, which the manual explains."""

    characters: int = 500_000
    whole: int = 2_000_000
    uses: int = 100_000
    processes: int | None = None

    def __post_init__(self) -> None:
        for key, value in vars(self).items():
            if (type(value) is not int or value < 1) and (key, value) != ("processes", None):
                raise InputError(f"parts.{key} must be a whole number from 1, not {value!r}")


class AnalysedPart(NamedTuple):
    folder: Path
    language: str
    earlier: Mapping[str, int]
    """How often earlier parts have the very same use, by the id of its first time."""

    def read(self) -> Part:
        part = Part.read(self.folder, self.language)
        if not self.earlier:
            return part
        ids = pl.Series("id", make_use_ids(to_corpus(part), Counter(self.earlier)))
        return replace(part, uses=part.uses.with_columns(ids))


class AnalysedText(NamedTuple):
    parts: Sequence[AnalysedPart]
    language: str
    words: Counter[tuple[str, str]]
    """How many uses each lemma and part of speech has."""
    left_out: Sequence[LeftOut] = ()
    root: Path | None = None
    """The file or folder that it was read from."""

    def join(self) -> Corpus:
        """All of it in memory."""
        with reading.without_collector():
            corpora = [to_corpus(part.read()) for part in self.parts]
        return Corpus([sentence for corpus in corpora for sentence in corpus.sentences], self.language)


def analyse_input(
    source: Source,
    cache_dir: Path,
    sizes: Sizes,
    engine: Engine,
    *,
    texts: Texts | None = None,
    allow_empty: bool = False,
    hardware: Hardware | None = None,
) -> AnalysedText:
    """Read and analyse the source's files, or else ``texts`` from Python."""
    if texts is None:
        reading.warn_of_ignored(source := reading.with_reader(source))
    name = loading.name_input(source) if texts is None else "The input"
    root = find_root(source) if texts is None else None
    with collect() as left_out, reporting(root):
        stream = reading.stream_corpus(source) if texts is None else reading.stream_records(texts, source)
        head, length = [], 0
        with reading.without_collector():
            for sentence in stream.sentences:
                head.append(sentence)
                if (length := length + len(sentence.text)) > sizes.whole:
                    break
        screen = choose_screen(Corpus(head, stream.language), source, name)
        sentences = screen.pass_documents(chain(_drain(head), stream.sentences))
        groups = cut_parts(cut_documents(sentences, sizes.characters), sizes.characters)
        (home := cache_dir / "parts").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{uuid.uuid4().hex}.", dir=home.absolute()) as scratch:
            # All of the input is read before any is parsed, so that a bad line is found early.
            needs, unparsed = _store(
                groups if length > sizes.whole else [list(sentences)], source, stream.flaws, Path(scratch)
            )
            if not allow_empty:
                loading.require_text(needs, name)
            plan = make_plan(screen.language, needs, source, cache_dir, hardware or Hardware())
            items = [(raw, locate_entry(cache_dir, hash_part(raw), plan.identity)) for raw in unparsed]
            text = _number_uses(engine.map(partial(_analyse, plan), items, "Parsing"), plan.language)
        loading.warn_of_parser(source, plan)
        loading.conclude(stream.flaws, name, has_uses=bool(text.words) or allow_empty)
    return text._replace(left_out=left_out, root=root)


def _drain(sentences: list[Sentence]) -> Iterator[Sentence]:
    sentences.reverse()
    while sentences:
        yield sentences.pop()


def _store(
    groups: Iterable[list[Sentence]], source: Source, flaws: Counter[str], scratch: Path
) -> tuple[Needs, list[Path]]:
    """Even an empty text has one part."""
    needs, folders, left = Needs(), list[Path](), iter(groups)
    while True:
        # The collector runs between the parts, when their objects are gone.
        with reading.without_collector():
            if not (group := next(left, [])) and folders:
                break
            needs = needs.add(group, source)
            folders.append(scratch / str(len(folders)))
            tabulate(group, flaws).write(folders[-1])
            group.clear()
    return needs, folders


class _Summary(NamedTuple):
    folder: Path
    words: Counter[tuple[str, str]]
    names: NDArray[np.uint64]
    """The hashes of its documents' names."""


def _analyse(plan: Plan, folders: tuple[Path, Path]) -> _Summary:
    unparsed, folder = folders

    def analyse() -> Part:
        raw = Part.read(unparsed, plan.language)
        if not plan.needs.align and is_unparsed(raw):
            return analyse_unparsed(raw)
        with reading.without_collector():
            return to_part(Corpus(plan.analyse(to_corpus(raw).sentences), plan.language))

    fill_entry(folder, analyse)
    words = read_table(folder, "uses", ["lemma", "pos"]).group_by(pl.all(), maintain_order=True).len()
    sentences = read_table(folder, "sentences", ["document", "id"])
    names = read_table(folder, "documents", ["doc"])["doc"].gather(sentences["document"])
    counts = Counter({(lemma, pos): uses for lemma, pos, uses in words.iter_rows()})
    return _Summary(folder, counts, _hash_names(names.fill_null(sentences["id"]).unique()))


def _hash_names(names: pl.Series) -> NDArray[np.uint64]:
    return np.array([zlib.crc32(name.encode()) for name in names.fill_null("None")], np.uint64)


def _number_uses(summaries: Iterable[_Summary], language: str) -> AnalysedText:
    """Tell each part which of its uses repeat earlier ones, so that ids do not depend on the cuts.

    Only the uses of a document whose name is in several parts can.
    """
    words, folders, names = Counter[tuple[str, str]](), [], []
    for summary in summaries:
        words.update(summary.words)
        folders.append(summary.folder)
        names.append(summary.names)
    shared = _find_repeated(names)
    firsts = [
        _list_firsts(Part.read(folder, language), shared) if pl.Series(own).is_in(shared).any() else own[:0]
        for folder, own in zip(folders, names, strict=True)
    ]
    repeated, seen, parts = _find_repeated(firsts), Counter[int](), []
    for folder, own in zip(folders, map(pl.Series, firsts), strict=True):
        again = own.filter(own.is_in(repeated)).to_list()
        parts.append(AnalysedPart(folder, language, {f"u{n:014x}": seen[n] for n in again if n in seen}))
        seen.update(again)
    return AnalysedText(parts, language, words)


def _find_repeated(numbers: Sequence[NDArray[np.uint64]]) -> pl.Series:
    (ordered := np.concatenate(numbers)).sort()
    return pl.Series(np.unique(ordered[1:][ordered[1:] == ordered[:-1]])).implode()


def _list_firsts(part: Part, names: pl.Series) -> NDArray[np.uint64]:
    """For each use of the documents with these hashed names, the id of the first that is the very same."""
    own, rows = part.name_documents(), part.uses["sentence"]
    places = part.uses.select("id", start=find_start(), name=own.gather(rows), text=part.of_sentences("text"))
    is_shared = pl.Series(_hash_names(own)).is_in(names).gather(rows)
    first = pl.col("id").first().over("name", "text", "start").str.slice(1)
    ids = places.filter(is_shared).select(first.str.to_integer(base=16, dtype=pl.UInt64))
    return ids.to_series().to_numpy()
