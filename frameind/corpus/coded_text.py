"""A text whose labels are arrays of codes, and whose sentences and uses can be looked up one by one."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa
from pyarrow import parquet

from frameind.corpus.codes import (
    Coded,
    Codes,
    Mask,
    Names,
    encode,
    find_starts,
    number_distinct,
    spread,
    spread_ranges,
)
from frameind.corpus.records import Realisation, Span
from frameind.corpus.tables import LATER_COLUMNS, REALISATION, SCHEMAS, Part, tidy_text
from frameind.errors import InputError

Rows = Codes | Sequence[int]
_ReadColumn = Callable[[str, str], pa.Array]
"""Takes the names of a table and of a column in ``SCHEMAS``."""
_OWNERS = {"document": "documents", "sentence": "sentences", "use": "uses"}
_SELDOM_REPEATED = ("doc", "id", "text")


class CodedText:
    """One part, or several end to end. A column is decoded when it is first used."""

    def __init__(self, read_column: _ReadColumn, parts: Sequence[_ReadColumn] = ()) -> None:
        """``read_column`` reads the whole text, and ``parts`` each part, if it has several."""
        self._read_column, self._parts = read_column, parts or [read_column]
        self._source: CodedText | None = None
        """The text whose sentences it shares."""
        self._read_kept = kept = cache(read_column)
        self.read = cache(lambda table, column: pl.Series(column, kept(table, column)))
        self.code = cache(lambda table, column: encode(read_column(table, column)))

    @classmethod
    def of(cls, part: Part) -> CodedText:
        return cls(lambda table, column: getattr(part, table)[column].rechunk().to_arrow())

    @classmethod
    def load(cls, folders: Sequence[Path]) -> CodedText:
        """It keeps the parts' files in memory, so they may be replaced or deleted afterwards."""
        files = [{name: _File(folder / f"{name}.parquet") for name in SCHEMAS} for folder in folders]
        return cls(partial(_join_column, files), [partial(_join_column, [own]) for own in files])

    def gather_uses(self, other: Part, rows: Codes) -> CodedText:
        """The same sentences with these uses and their arguments. The rows of ``other`` follow its own.

        Of ``other``, only the uses and arguments are read, and its uses must name this text's sentences.
        """
        more = CodedText.of(other)
        starts = np.concatenate([self.first_arguments, more.first_arguments[1:] + self.first_arguments[-1]])
        taken = {"uses": rows, "arguments": spread_ranges(starts, rows)}

        def read_column(table: str, column: str) -> pa.Array:
            if table not in taken:
                return self._read_kept(table, column)
            if column == "use":
                return pa.array(np.repeat(np.arange(len(rows), dtype=np.uint32), np.diff(starts)[rows]))
            own, added = self._read_column(table, column), more._read_column(table, column)
            return pa.concat_arrays([own, added.cast(own.type)]).take(taken[table])

        gathered = CodedText(read_column, self._parts)
        gathered._source = self
        return gathered

    def read_sentences(self, rows: Codes, language: str) -> Part:
        """The sentences with these rows, in reading order, with their tokens and the uses that were read."""

        def read_table(read: _ReadColumn, name: str) -> pl.DataFrame:
            return pl.DataFrame(
                [pl.Series(key, read(name, key)).cast(kind) for key, kind in SCHEMAS[name].items()]
            )

        empty = {name: pl.DataFrame(schema=schema) for name, schema in SCHEMAS.items()}
        found, end = Part(**empty, language=language), 0
        for read in self._parts:
            start, end = end, end + len(read("sentences", "document"))
            if len(own := rows[(start <= rows) & (rows < end)] - start):
                part = Part(**{name: read_table(read, name) for name in SCHEMAS}, language=language)
                found = found.extend(
                    part.filter_sentences(part.mark_sentences(pl.Series(own, dtype=pl.UInt32)))
                )
        return found

    def read_numbers(self, table: str, column: str) -> Codes:
        return self.read(table, column).to_numpy().view(np.int32)

    @cached_property
    def is_own(self) -> Mask:
        """For each use, whether its labels are a person's own."""
        return ~self.read("uses", "induced").to_numpy()

    @cached_property
    def first_uses(self) -> Codes:
        """For each sentence, the row of its first use. The number of uses comes last."""
        return find_starts(self.read_numbers("uses", "sentence"), len(self.read("sentences", "document")))

    @cached_property
    def first_arguments(self) -> Codes:
        """For each use, the row of its first argument. The number of arguments comes last."""
        return find_starts(self.read_numbers("arguments", "use"), len(self.is_own))

    @cached_property
    def realisations(self) -> Coded:
        codes, names = zip(*(encode(self._read_column("arguments", key)) for key in REALISATION), strict=True)
        rows, numbers = number_distinct(*codes)
        found = (Realisation(*map(Names.__getitem__, names, row)) for row in rows)
        return Coded(numbers + 1, Names([None, *found]))

    @cached_property
    def tidied(self) -> pl.Series:
        """Each sentence after ``tidy_text``. That is slow, and plain ASCII with single spaces needs none."""
        if self._source:
            return self._source.tidied
        texts = self.read("sentences", "text")
        rows = (texts.str.contains("[^ -~]|  ") | (texts != texts.str.strip_chars(" "))).arg_true()
        return texts.clone().scatter(rows, pl.select(tidy_text(pl.lit(texts.gather(rows)))).to_series())

    def read_spans(self, table: str, rows: Rows) -> list[tuple[Span, ...]]:
        return [tuple(map(tuple, spans)) for spans in self.read_rows(table, "spans", rows)]

    def read_rows(self, table: str, column: str, rows: Rows) -> list[Any]:
        """With Arrow, since Polars would hand each of many small requests to another thread."""
        return self._read_kept(table, column).take(np.asarray(rows, np.intp)).to_pylist()

    def find_uses(self, ids: Iterable[str]) -> Codes:
        """The rows of the uses with these ids, in that order. An id that it lacks is left out."""
        return self._ids.find(ids)

    def find_sentence(self, tidied: str) -> Codes:
        """The rows of the uses in every sentence with this text."""
        return spread_ranges(self.first_uses, self.locate_sentences([tidied]))

    def locate_sentences(self, tidied: Iterable[str]) -> Codes:
        """The rows of the sentences with these texts, in reading order."""
        return np.sort((self._source or self)._sentences.find(tidied))

    @cached_property
    def _ids(self) -> _Lookup:
        return _Lookup(self.read("uses", "id"))

    @cached_property
    def _sentences(self) -> _Lookup:
        return _Lookup(self.tidied)


class _Lookup:
    """Finds texts by their sorted hashes, since one change may look for thousands among a million."""

    def __init__(self, texts: pl.Series) -> None:
        hashes = texts.hash().to_numpy()
        self._texts, self._order = texts, np.argsort(hashes)
        self._hashes = hashes[self._order]

    def find(self, texts: Iterable[str]) -> Codes:
        wanted = pl.Series([text.encode(errors="replace").decode() for text in texts], dtype=pl.String)
        hashes = wanted.hash().to_numpy()
        starts, ends = self._hashes.searchsorted(hashes), self._hashes.searchsorted(hashes, "right")
        rows = self._order[spread(starts, ends)]
        expected = wanted.gather(np.repeat(np.arange(len(wanted)), ends - starts))
        return rows[(self._texts.gather(rows) == expected).to_numpy()]


class _File:
    """Texts that repeat are read as Parquet stores them, as codes, which is several times quicker."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        texts = [key for key, kind in SCHEMAS[path.stem].items() if kind == pl.String]
        with self._reading():
            content = pa.BufferReader(path.read_bytes())
            self._lacking = LATER_COLUMNS.difference(parquet.read_schema(content).names)
            self._file = parquet.ParquetFile(
                content,
                read_dictionary=[key for key in texts if key not in (*_SELDOM_REPEATED, *self._lacking)],
                page_checksum_verification=True,
            )
        self.size: int = self._file.metadata.num_rows

    def read(self, column: str) -> pa.Array:
        with self._reading():
            if column in self._lacking:
                return pa.nulls(self.size, self._file.schema_arrow.field("extra").type)
            return self._file.read([column], use_threads=False)[column].combine_chunks()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (pa.ArrowException, OSError, KeyError) as error:
            raise InputError(f"{self._path} is missing or damaged.") from error


def _join_column(files: Sequence[dict[str, _File]], table: str, column: str) -> pa.Array:
    """The rows of owners are counted from the start of the first part."""
    arrays = [own[table].read(column) for own in files]
    if column in _OWNERS:
        starts = accumulate((own[_OWNERS[column]].size for own in files), initial=0)
        arrays = [pa.array(array.to_numpy() + start) for array, start in zip(arrays, starts, strict=False)]
    return pa.concat_arrays(arrays) if arrays else pl.Series(dtype=SCHEMAS[table][column]).to_arrow()
