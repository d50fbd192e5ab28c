"""A text as five Arrow tables, in parts of whole documents. A small text is one part.

A row names its owner by that one's row in the same part: a sentence its ``document``, a token and a use their
``sentence``, and an argument its ``use``. All tables are in reading order. A column with the name of a field
in ``records`` means the same. An ``extra`` has the user's own keys as a JSON object.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import polars as pl
from pyarrow import ArrowException, parquet

from frameind.errors import InputError

_SPAN: Any = pl.List(pl.Int32)
_SPANS: Any = pl.List(_SPAN)
_PAGES: Any = pl.List(pl.Int64)
REALISATION = pl.Schema(
    {
        "relation": pl.String,
        "marker": pl.String,
        "circumstance": pl.String,
        "passive": pl.Boolean,
        "before": pl.Boolean,
    }
)
USE_LABELS = pl.Schema(
    {
        "frame": pl.String,
        "induced": pl.Boolean,  # False where the labels are a person's own, which no correction changes.
        "confidence": pl.Float64,
        "rival": pl.String,
        "known": pl.Boolean,
        "framenet": pl.String,
    }
)
ARGUMENT_LABELS = pl.Schema(
    {"slot": pl.String, "role": pl.String, "slot_confidence": pl.Float64, "role_confidence": pl.Float64}
)
SCHEMAS: Mapping[str, pl.Schema] = {
    "documents": pl.Schema(
        {
            "doc": pl.String,  # Null for a sentence that has no document, and so is one by itself.
            "doc_is_number": pl.Boolean,
            "doc_is_made_up": pl.Boolean,
        }
    ),
    "sentences": pl.Schema(
        {
            "document": pl.UInt32,
            "id": pl.String,
            "id_is_number": pl.Boolean,
            "offset": pl.Int64,
            "text": pl.String,
            "extra": pl.String,
            "has_tokens": pl.Boolean,
            "has_predicates": pl.Boolean,  # False until a parser has looked for them.
            "analysed": pl.Boolean,
            "pages": _PAGES,
        }
    ),
    "tokens": pl.Schema(
        {
            "sentence": pl.UInt32,
            "start": pl.Int32,
            "end": pl.Int32,
            "lemma": pl.String,
            "pos": pl.String,
            "head": pl.Int32,
            "relation": pl.String,
            "extra": pl.String,
        }
    ),
    "uses": pl.Schema(
        {
            "sentence": pl.UInt32,
            "id": pl.String,
            "spans": _SPANS,
            "words": pl.String,  # The plain words under the spans.
            "lemma": pl.String,
            "pos": pl.String,
            "head": pl.Int32,
            "negated": pl.Boolean,
            "hypothetical": pl.Boolean,
            "extra": pl.String,
            **USE_LABELS,
            "gold_frame": pl.String,  # What the input came with. Only the evaluation reads the gold columns.
        }
    ),
    "arguments": pl.Schema(
        {
            "use": pl.UInt32,
            "spans": _SPANS,
            "words": pl.String,
            "head": pl.Int32,
            "filler": pl.String,
            "content_head": pl.Int32,
            "phrase": _SPAN,
            **REALISATION,
            "extra": pl.String,
            **ARGUMENT_LABELS,
            "gold_slot": pl.String,
            "gold_role": pl.String,
            "referent": pl.String,
        }
    ),
}
LATER_COLUMNS = frozenset({"referent"})
"""The parts of earlier releases lack these, and are read with nulls in them."""


def find_start() -> pl.Expr:
    """Where a use's or an argument's first span starts."""
    return pl.col("spans").list.eval(pl.element().list.first()).list.min()


def find_end() -> pl.Expr:
    """Where a use's or an argument's last span ends."""
    return pl.col("spans").list.eval(pl.element().list.last()).list.max()


def rank_spans() -> pl.Expr:
    """A number that orders uses and arguments as the least of their spans does."""
    span = pl.element().list
    return pl.col("spans").list.eval(span.first().cast(pl.Int64) * 2**32 + span.last()).list.min()


def tidy_text(text: pl.Expr) -> pl.Expr:
    """A sentence as it is compared with one that a user copied: composed, and with single spaces."""
    return tidy_spaces(text.str.normalize("NFC"))


def tidy_spaces(text: pl.Expr) -> pl.Expr:
    """As ``" ".join(text.split())``. The pattern skips a single space, which saves most of the time."""
    return text.str.replace_all(r"[\s\x1c-\x1f]{2,}|[\s\x1c-\x1f--\x20]", " ").str.strip_chars(" ")


@dataclass(frozen=True, eq=False)
class Part:
    """The tables of some documents. ``SCHEMAS`` has their columns."""

    documents: pl.DataFrame
    sentences: pl.DataFrame
    tokens: pl.DataFrame
    uses: pl.DataFrame
    arguments: pl.DataFrame
    language: str

    @classmethod
    def read(cls, folder: Path, language: str) -> Part:
        tables = {name: read_table(folder, name) for name in SCHEMAS}
        return cls(**tables, language=language)

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name in SCHEMAS:
            table, path = getattr(self, name).rechunk().to_arrow(), folder / f"{name}.parquet"
            with path.open("wb") as file:
                parquet.write_table(
                    table, file, compression="zstd", write_statistics=False, write_page_checksum=True
                )

    def of_sentences(self, column: str) -> pl.Series:
        """For each use, this column of its sentence."""
        return self.sentences[column].gather(self.uses["sentence"])

    def of_uses(self, column: str) -> pl.Series:
        """For each argument, this column of its use."""
        return self.uses[column].gather(self.arguments["use"])

    def name_documents(self) -> pl.Series:
        """For each sentence, its document's name or else its own id. Null if it has neither."""
        docs = self.documents["doc"].gather(self.sentences["document"])
        return docs.fill_null(self.sentences["id"])

    def locate_tokens(self) -> pl.Series:
        """For each sentence, the row of its first token, from which its heads count."""
        return self.tokens["sentence"].search_sorted(pl.int_range(len(self.sentences), eager=True), "left")

    def mark_sentences(self, numbers: pl.Series) -> pl.Series:
        """For each sentence, whether it is one of these."""
        return pl.int_range(len(self.sentences), dtype=pl.UInt32, eager=True).is_in(numbers.implode())

    def filter_sentences(self, chosen: pl.Series) -> Part:
        """The sentences for which ``chosen`` is true, with their documents, tokens, uses and arguments."""
        has_uses = chosen.gather(self.uses["sentence"])
        documents = pl.int_range(len(self.documents), dtype=pl.UInt32, eager=True)
        has_sentences = documents.is_in(self.sentences["document"].filter(chosen).implode())
        return replace(
            self,
            documents=self.documents.filter(has_sentences),
            sentences=_follow(self.sentences.filter(chosen), "document", has_sentences),
            tokens=_follow(self.tokens, "sentence", chosen),
            uses=_follow(self.uses, "sentence", chosen),
            arguments=_follow(self.arguments, "use", has_uses),
        )

    def filter_uses(self, chosen: pl.Series) -> Part:
        """With only the uses for which ``chosen`` is true, and their arguments."""
        return replace(self, uses=self.uses.filter(chosen), arguments=_follow(self.arguments, "use", chosen))

    def extend(self, other: Part) -> Part:
        """With the other's documents after its own."""
        before = {"document": len(self.documents), "sentence": len(self.sentences), "use": len(self.uses)}
        tables = {}
        for name, schema in SCHEMAS.items():
            owners = [pl.col(owner) + rows for owner, rows in before.items() if owner in schema]
            tables[name] = pl.concat([getattr(self, name), getattr(other, name).with_columns(owners)])
        return replace(self, **tables)


@dataclass(frozen=True)
class Parts:
    """A text on disk, with a folder for each part. Going through it holds one part at a time."""

    folders: Sequence[Path]
    language: str

    def __iter__(self) -> Iterator[Part]:
        return (Part.read(folder, self.language) for folder in self.folders)

    def __len__(self) -> int:
        return len(self.folders)


def read_table(folder: Path, name: str, columns: Sequence[str] | None = None) -> pl.DataFrame:
    """One of a part's tables, or some of its columns."""
    path = folder / f"{name}.parquet"
    try:
        with path.open("rb") as file:
            table = parquet.ParquetFile(file, page_checksum_verification=True).read(
                columns, use_threads=False
            )
    except (ArrowException, OSError) as error:
        raise InputError(f"{path} is missing or damaged.") from error
    lacking = [
        key for key in columns or SCHEMAS[name] if key in LATER_COLUMNS and key not in table.schema.names
    ]
    for key in lacking:
        table = table.append_column(key, pl.Series(dtype=SCHEMAS[name][key]).clear(len(table)).to_arrow())
    return pl.DataFrame(table)


def count_rows(folders: Iterable[Path], name: str) -> int:
    """Of one table, in all of these parts."""
    return sum(len(read_table(folder, name, SCHEMAS[name].names()[:1])) for folder in folders)


def _follow(table: pl.DataFrame, owner: str, kept: pl.Series) -> pl.DataFrame:
    """The rows whose owners are ``kept``, with those owners' new numbers."""
    table = table.filter(kept.gather(table[owner]))
    return table.with_columns((kept.cum_sum().gather(table[owner]) - 1).cast(pl.UInt32).alias(owner))
