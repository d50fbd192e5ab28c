"""What documents are called: by a column of titles, or else by their first words."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from frameind.workbench.index import Index
from frameind.workbench.table import Table

LONGEST_TITLE = 200
_NAME_OF_TITLES = re.compile(
    r"((doc|document|report|article)[ _-]?)?(title|headline|heading|subject|titel|titre|t[ií]tulo|titolo)",
    re.IGNORECASE,
)


def read_titles(index: Index) -> pl.DataFrame:
    """For each document's code, its ``title``, and whether that ``is_given`` by a column."""

    def read() -> pl.DataFrame:
        docs, firsts = np.unique(index.sentences["doc"], return_index=True)
        titles = pl.DataFrame({"code": docs, "first": index.text.read("sentences", "text").gather(firsts)})
        given = pl.Series([None] * len(docs), dtype=pl.String)
        columns = filter(_NAME_OF_TITLES.fullmatch, index.columns)
        if name := min(columns, key=lambda name: name.lower() == "subject", default=None):
            cells = index.columns[name].read(index.sentences["record"][firsts])
            given = pl.Series(cells, dtype=pl.String)
        title = pl.coalesce(given, "first").str.slice(0, LONGEST_TITLE)
        return titles.select("code", title=title, is_given=given.is_not_null())

    return index.memo.keep("titles", read)


def list_titles(index: Index, docs: Sequence[str]) -> Table:
    names = index.names["doc"]
    titles = read_titles(index).filter(pl.col("code").is_in([names.code(doc) for doc in docs]))
    rows = [{"doc": names[code], "title": title} for code, title, _ in titles.iter_rows()]
    return Table.of(("doc", "title"), sorted(rows, key=lambda row: row["doc"]))
