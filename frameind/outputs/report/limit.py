"""Which sentences a report holds."""

from __future__ import annotations

import polars as pl

from frameind.corpus.tables import Part

USES_HELD = 50_000
CHARACTERS_HELD = 10_000_000
_SENSE = ("lemma", "frame", "gold_frame")
"""A sense's uses with another gold frame count as another sense."""


def choose_uses(chosen: pl.DataFrame, part: Part, before: int, typical: pl.Series) -> pl.DataFrame:
    """Of the uses ``chosen`` so far and a further part's, as many as fit, and equally many of each sense.

    The part has so many sentences ``before`` it. The uses with ``typical`` ids come first. Ids are digests,
    so their order is a random one.
    """
    uses = part.uses.select(
        *_SENSE,
        "id",
        pl.col("sentence") + before,
        is_typical=pl.col("id").is_in(typical.implode()),
        uses=pl.len().over("sentence"),
        length=part.of_sentences("text").str.len_chars().cast(pl.Int64),
    )
    is_new = pl.col("sentence").is_first_distinct()
    return (
        pl.concat([chosen, uses], how="diagonal")
        .sort(~pl.col("is_typical"), "id")
        .sort(pl.int_range(pl.len()).over(_SENSE), maintain_order=True)
        .filter(
            (pl.col("uses") * is_new).cum_sum() <= USES_HELD,
            (pl.col("length") * is_new).cum_sum() <= CHARACTERS_HELD,
        )
    )
