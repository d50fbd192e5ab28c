"""Which sentences a report holds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import polars as pl

from frameind.corpus.tables import Part
from frameind.lexicon.frames import Frame

USES_HELD = 50_000
CHARACTERS_HELD = 10_000_000
_SENSE = ("lemma", "frame", "gold_frame")
"""A sense's uses with another gold frame count as another sense."""


def choose_sentences(parts: Iterable[Part], frames: Sequence[Frame]) -> pl.Series:
    """The numbers of sentences with equally many uses of each sense, drawn from the whole text.

    The frames' examples come first. Ids are digests, so their order is a random one.
    """
    typical = pl.Series([example.id for frame in frames for example in frame.examples], dtype=pl.String)
    is_new = pl.col("sentence").is_first_distinct()
    best, before = list[pl.DataFrame](), 0
    for part in parts:
        uses = part.uses.select(
            *_SENSE,
            "id",
            pl.col("sentence") + before,
            is_typical=pl.col("id").is_in(typical.implode()),
            uses=pl.len().over("sentence"),
            length=part.of_sentences("text").str.len_chars().cast(pl.Int64),
        )
        ranked = (
            pl.concat([*best, uses])
            .sort(~pl.col("is_typical"), "id")
            .sort(pl.int_range(pl.len()).over(_SENSE), maintain_order=True)
        )
        limits = ("uses", USES_HELD), ("length", CHARACTERS_HELD)
        best = [ranked.filter((pl.col(key) * is_new).cum_sum() <= most for key, most in limits)]
        before += len(part.sentences)
    return best[0]["sentence"].unique()
