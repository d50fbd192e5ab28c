"""The columns that events.csv and arguments.csv share."""

from __future__ import annotations

from collections.abc import Sequence

import polars as pl

from frameind.corpus.operations import read_keys
from frameind.corpus.tables import Part
from frameind.outputs.exports.cutting import find_excerpts
from frameind.outputs.spreadsheet import as_cell


def describe_uses(part: Part) -> pl.DataFrame:
    """The uses with what their sentences say, and with ``first`` and ``last`` of the excerpt to show."""
    return part.uses.with_columns(
        *find_excerpts(part),
        pl.when(part.of_sentences("has_tokens")).then(pl.col("negated", "hypothetical")).name.keep(),
        use_id="id",
        doc=part.name_documents().gather(part.uses["sentence"]),
        sentence_id=part.of_sentences("id"),
        offset=part.of_sentences("offset"),
        record=part.of_sentences("text"),
    )


def show_excerpts(rows: pl.DataFrame) -> pl.DataFrame:
    """Each row's ``sentence`` is its excerpt, which ``offset``, ``start`` and ``end`` follow."""
    first, offset = pl.col("first"), pl.col("offset")
    return rows.with_columns(
        pl.col("start", "end") - first,
        offset=pl.when(first > 0).then(offset.fill_null(0) + first).otherwise(offset),
        sentence=pl.col("record").str.slice(first, pl.col("last") - first),
    )


def read_columns(part: Part, keys: Sequence[str]) -> list[pl.Series]:
    """Each use's cells in the user's columns. It has its own page if its sentence began on an earlier one."""
    columns = [
        cells.gather(part.uses["sentence"]) for cells in read_keys(part.sentences["extra"], keys, as_cell)
    ]
    [pages] = read_keys(part.uses["extra"], ["page"], as_cell)
    return [
        pages.fill_null(cells) if key == "page" else cells for key, cells in zip(keys, columns, strict=True)
    ]
