"""What Polars lacks for a part's tables: gathering rows under their owners, and reading an ``extra``."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa


def nest(items: pl.Series, owners: pl.Series, count: int) -> pl.Series:
    """For each of ``count`` owners, the list of its items. ``owners`` has each item's, in ascending order."""
    starts = np.searchsorted(owners.to_numpy(), np.arange(count + 1, dtype=np.uint32))
    values = items.rechunk().to_arrow(compat_level=pl.CompatLevel.newest())
    return pl.Series(items.name, pa.LargeListArray.from_arrays(starts, values))


def join_texts(texts: pl.Series, separator: str = "") -> bytes:
    return bytes(texts.str.join(separator).cast(pl.Binary).item())


def map_distinct(table: pl.DataFrame, make: Callable[..., Any], kind: Any = pl.String) -> pl.Series:
    """What ``make`` gives for each row's values. It is called once for equal rows."""
    distinct = table.unique()
    made = distinct.with_columns(made=pl.Series([make(*row) for row in distinct.iter_rows()], dtype=kind))
    return table.join(made, table.columns, nulls_equal=True, maintain_order="left")["made"]


def list_keys(extras: pl.Series) -> dict[str, None]:
    """The user's own keys, in the order in which they first come."""
    distinct = extras.drop_nulls().unique(maintain_order=True)
    return dict.fromkeys(key for extra in distinct for key in json.loads(extra))


def read_keys(extras: pl.Series, keys: Iterable[str], spell: Callable[[Any], str | None]) -> list[pl.Series]:
    """A column for each key. ``spell`` makes a text of a value, or of None where a row lacks the key."""
    coded = extras.rechunk().to_arrow().dictionary_encode("encode")
    records, rows = (
        [json.loads(extra or "{}") for extra in coded.dictionary.to_pylist()],
        pl.Series(coded.indices),
    )
    return [pl.Series([spell(r.get(key)) for r in records], dtype=pl.String).gather(rows) for key in keys]
