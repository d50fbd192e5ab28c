"""The ``value`` and ``unit`` of a part's arguments, as the files of a run give them."""

from __future__ import annotations

import json

import polars as pl

from frameind.corpus.operations import map_distinct
from frameind.corpus.tables import Part
from frameind.values import describe_stating, find_document_date, read_value

_VALUE = pl.Struct({"value": pl.String, "unit": pl.String})


def tabulate_values(part: Part) -> pl.DataFrame:
    """A row for each argument. ``value`` is JSON: a number, or a date or time in quotes."""

    def spell(words: str | None, date: str | None) -> dict[str, str | None]:
        found = read_value(words, date, part.language) if words else None
        return {"value": json.dumps(found.value) if found else None, "unit": found.unit if found else None}

    dates = map_distinct(
        part.sentences.select("extra"), lambda extra: find_document_date(json.loads(extra or "{}"))
    )
    may_state = part.arguments["words"].str.contains(describe_stating(part.language))
    phrases = pl.DataFrame(
        {
            "words": part.arguments["words"],
            "date": dates.gather(part.uses["sentence"]).gather(part.arguments["use"]),
        }
    )
    return map_distinct(
        phrases.select(pl.when(may_state).then(pl.all()).name.keep()), spell, _VALUE
    ).struct.unnest()
