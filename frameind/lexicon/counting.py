"""Counting a labelled text's senses, a part at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from frameind.corpus import Corpus, Realisation
from frameind.corpus.tables import REALISATION, Part, find_start
from frameind.corpus.views import to_part
from frameind.lexicon.ids import make_id
from frameind.lexicon.senses import (
    EXAMPLES_KEPT,
    READABLE_LENGTHS,
    Example,
    Phrase,
    Sense,
    SenseKey,
    Valence,
    shorten,
)

_SENSE = ("lemma", "pos", "frame")
_VALENCE = (*_SENSE, "slot", "role", *REALISATION)

Rate = Callable[[Part], pl.Series]
"""Gives each use of a part its merit as an example."""


def count_senses(parts: Iterable[Part], rate: Rate) -> list[Sense]:
    """The senses with their counts and best examples, the commonest first. They have no prototypes."""
    uses, fillers, examples = _Total(_sum_counts), _Total(_sum_counts), _Total(_choose_examples)
    for part in parts:
        uses.add(part.uses.select(*_SENSE, uses=pl.lit(1, pl.Int64)).head(len(part.uses)))
        arguments = part.arguments.with_columns(*map(part.of_uses, _SENSE), uses=pl.lit(1, pl.Int64))
        fillers.add(arguments.select(*_VALENCE, "filler", "uses"))
        examples.add(_list_examples(part, rate(part)))
    if not uses.tables:
        return []
    valences, shown = _read_valences(fillers.finish()), _read_examples(examples.finish())
    ranked = uses.finish().sort(-pl.col("uses"), "lemma", pl.col("frame").fill_null(""), "pos")
    return [
        Sense(make_id("s", *key), *key, count, tuple(shown[key]), tuple(valences[key]))
        for key, count in zip(
            map(SenseKey._make, ranked.select(_SENSE).iter_rows()), ranked["uses"], strict=True
        )
    ]


def count_corpus(annotated: Corpus, merit: NDArray[np.floating]) -> list[Sense]:
    """The senses in the order of ``number_senses``, which are their rows. ``merit`` has each use's."""
    senses = count_senses([to_part(annotated)], lambda _: pl.Series(merit, dtype=pl.Float64))
    return [replace(sense, row=row) for row, sense in enumerate(senses)]


def prefer_examples(senses: Sequence[Sense]) -> Rate:
    """A lexicon's own examples come first, in their order, and then the surest uses."""
    rows = {(e.text, min(e.spans)[0]): 2 - rank / 10 for s in senses for rank, e in enumerate(s.examples)}
    schema = {"text": pl.String, "start": pl.Int32, "merit": pl.Float64}
    typical = pl.DataFrame([(*place, merit) for place, merit in rows.items()], schema, orient="row")

    def rate(part: Part) -> pl.Series:
        places = part.uses.select("confidence", start=find_start(), text=part.of_sentences("text"))
        found = places.join(typical, ["text", "start"], "left", maintain_order="left")
        return found["merit"].fill_null(found["confidence"]).fill_null(0.0)

    return rate


class _Total:
    """Tables that ``reduce`` makes one of, often enough that they take no more room than twice its result."""

    def __init__(self, reduce: Callable[[pl.DataFrame], pl.DataFrame]) -> None:
        self.reduce, self.tables = reduce, list[pl.DataFrame]()

    def add(self, table: pl.DataFrame) -> None:
        self.tables.append(self.reduce(table))
        if sum(map(len, self.tables[1:])) > len(self.tables[0]):
            self.tables = [self.finish()]

    def finish(self) -> pl.DataFrame:
        return self.reduce(pl.concat(self.tables))


def _sum_counts(table: pl.DataFrame) -> pl.DataFrame:
    return table.group_by(pl.exclude("uses"), maintain_order=True).sum()


def _choose_examples(table: pl.DataFrame) -> pl.DataFrame:
    ranked = table.sort("is_awkward", -pl.col("merit"), maintain_order=True)
    distinct = ranked.unique([*_SENSE, "text"], keep="first", maintain_order=True)
    return distinct.filter(pl.int_range(pl.len()).over(_SENSE) < EXAMPLES_KEPT)


def _list_examples(part: Part, merit: pl.Series) -> pl.DataFrame:
    phrases = part.arguments.group_by("use", maintain_order=True).agg(
        phrases=pl.struct("words", "spans", "slot", "role", "filler", *REALISATION)
    )
    uses = part.uses.select(*_SENSE, "spans", "id", text=part.of_sentences("text"), merit=merit.round(3))
    uses = uses.with_row_index("use").join(phrases, "use", "left", maintain_order="left").drop("use")
    is_readable = pl.col("text").str.len_chars().is_between(READABLE_LENGTHS[0], READABLE_LENGTHS[-1])
    return uses.with_columns(is_awkward=~is_readable | pl.col("phrases").is_null())


def _read_valences(fillers: pl.DataFrame) -> dict[tuple[Any, ...], list[Valence]]:
    ranked = pl.col("filler", "uses").sort_by("uses", descending=True, maintain_order=True)
    valences = defaultdict(list)
    for row in fillers.group_by(_VALENCE, maintain_order=True).agg(ranked).iter_rows():
        slot, role, *realisation, words, uses = row[3:]
        counts = dict(zip(words, uses, strict=True))
        valences[row[:3]].append(Valence(slot, role, Realisation(*realisation), sum(uses), counts))
    return valences


def _read_examples(table: pl.DataFrame) -> dict[tuple[Any, ...], list[Example]]:
    examples = defaultdict(list)
    for row in table.select(*_SENSE, "text", "spans", "phrases", "id").iter_rows():
        text, spans, phrases, use_id = row[3:]
        arguments = tuple(_read_phrase(*phrase.values()) for phrase in phrases or ())
        examples[row[:3]].append(shorten(Example(text, row[0], tuple(map(tuple, spans)), arguments, use_id)))
    return examples


def _read_phrase(words: str, spans: Any, slot: str, role: str, filler: str, *realisation: Any) -> Phrase:
    return Phrase(words, tuple(map(tuple, spans)), slot, role, filler, Realisation(*realisation))
