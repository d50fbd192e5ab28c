"""Tokens for text without a parse: words and signs, also cut at the edges of each use and argument."""

from __future__ import annotations

import unicodedata
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from frameind.corpus.tables import SCHEMAS, Part

UNPARSED = -1
"""The head of such a token."""


def is_mark(character: str) -> bool:
    r"""A vowel sign, an accent or a joiner: part of a word, though ``\w`` does not match it."""
    return unicodedata.category(character).startswith("M") or character in "\u200c\u200d"


def add_words(part: Part) -> Part:
    """With tokens in all sentences. There, a use's head is its first word and an argument's its last."""
    if (is_bare := ~part.sentences["has_tokens"]).sum() == 0:
        return part
    texts = part.sentences.select(pl.when(is_bare).then("text").otherwise(pl.lit("")) + " ").to_series()
    offsets = np.concatenate([[0], texts.str.len_chars().cast(pl.Int64).cum_sum()])
    owners = {"uses": part.uses["sentence"], "arguments": part.of_uses("sentence")}
    spans = {name: _list_spans(getattr(part, name), rows, is_bare, offsets) for name, rows in owners.items()}
    cuts = pl.concat(spans.values()).select("start", "end").to_numpy().ravel()
    starts, ends = _find_words(texts.str.join().item(), cuts)
    sentences, firsts = np.searchsorted(offsets, starts, "right") - 1, np.searchsorted(starts, offsets)

    def add_heads(name: str, head: pl.Expr) -> pl.DataFrame:
        own, table = spans[name], getattr(part, name)
        first, end = (
            np.searchsorted(starts, own[edge]) - firsts[own["sentence"]] for edge in ("start", "end")
        )
        covered = pl.DataFrame({"row": own["row"], "first": first, "last": end - 1})
        found = covered.filter(pl.col("first") <= pl.col("last")).group_by("row").agg(head=head)
        return table.with_columns(table["head"].clone().scatter(found["row"], found["head"]))

    blank, shifts = pl.lit(""), offsets[sentences]
    tokens = pl.DataFrame({"sentence": sentences, "start": starts - shifts, "end": ends - shifts})
    tokens = tokens.with_columns(lemma=blank, pos=blank, head=UNPARSED, relation=blank, extra=None)
    return replace(
        part,
        sentences=part.sentences.with_columns(has_tokens=True),
        tokens=pl.concat([part.tokens, tokens.cast(SCHEMAS["tokens"])]).sort("sentence", maintain_order=True),
        uses=add_heads("uses", pl.min("first")),
        arguments=add_heads("arguments", pl.max("last")),
    )


def _list_spans(
    table: pl.DataFrame, sentences: pl.Series, is_bare: pl.Series, offsets: NDArray[np.int64]
) -> pl.DataFrame:
    """A row for each span in a sentence without tokens, as a place in all of their texts."""
    rows = table.select("spans", sentence=sentences, offset=offsets[sentences.to_numpy()]).with_row_index(
        "row"
    )
    span, offset = pl.col("spans").list, pl.col("offset")
    spans = rows.filter(is_bare.gather(sentences)).explode("spans")
    return spans.select("row", "sentence", start=offset + span.first(), end=offset + span.last())


def _find_words(text: str, cuts: NDArray[np.int64]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The starts and the ends of the tokens."""
    codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
    kinds = np.zeros((2, int(codes.max()) + 1), bool)
    for code in np.flatnonzero(np.bincount(codes)).tolist():
        sign = chr(code)
        kinds[:, code] = sign.isalnum() or sign == "_" or is_mark(sign), not sign.isspace()
    is_letter, is_shown = kinds[0][codes], kinds[1][codes]
    goes_on = np.concatenate([[False], is_letter[:-1] & is_letter[1:], [False]])
    goes_on[cuts] = False
    return np.flatnonzero(is_shown & ~goes_on[:-1]), np.flatnonzero(is_shown & ~goes_on[1:]) + 1
