"""arguments.csv, with a row for each argument."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import polars as pl

from frameind.corpus.operations import list_keys
from frameind.corpus.tables import Part, find_end, find_start
from frameind.formats.argument_values import tabulate_values
from frameind.induction.naming import unique
from frameind.outputs.exports.definitions import look_up_definitions
from frameind.outputs.exports.uses import describe_uses, read_columns, show_excerpts
from frameind.outputs.records import name_realisations
from frameind.outputs.spreadsheet import write_tables

_BEFORE_KEYS = ("use_id", "doc")
_AFTER_KEYS = (
    *("frame", "lemma", "pos", "negated", "hypothetical"),
    *("slot", "role", "realisation", "head", "text", "start", "end", "sentence_id", "offset", "sentence"),
    *("referent", "value", "unit", "slot_definition"),
)


def write_arguments(path: Path, parts: Iterable[Part], definitions: pl.DataFrame) -> None:
    keys = list({key: None for part in parts for key in list_keys(part.sentences["extra"])})
    ours = (*_BEFORE_KEYS, *_AFTER_KEYS)
    columns = [*_BEFORE_KEYS, *unique([*ours, *keys])[len(ours) :], *_AFTER_KEYS]
    write_tables(path, columns, (_tabulate(part, keys, definitions) for part in parts))


def _tabulate(part: Part, keys: Sequence[str], definitions: pl.DataFrame) -> list[pl.Series]:
    owners = part.arguments["use"]
    own = part.arguments.select(
        "slot",
        "role",
        "referent",
        realisation=name_realisations(part),
        head="filler",
        text="words",
        start=find_start(),
        end=find_end(),
    )
    # In a long record, an argument may lie outside its predicate's sentence.
    is_inside = (pl.col("first") <= pl.col("start")) & (pl.col("end") <= pl.col("last"))
    rows = show_excerpts(
        describe_uses(part)[owners]
        .with_columns(*own, *tabulate_values(part).with_columns(pl.col("value").str.strip_chars('"')))
        .with_columns(
            first=pl.when(is_inside).then("first").otherwise("start"),
            last=pl.when(is_inside).then("last").otherwise("end"),
        )
    )
    rows = rows.with_columns(slot_definition=look_up_definitions(definitions, rows["frame"], rows["slot"]))
    theirs = (cells.gather(owners) for cells in read_columns(part, keys))
    return [*rows.select(_BEFORE_KEYS), *theirs, *rows.select(_AFTER_KEYS)]
