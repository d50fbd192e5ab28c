"""The top of an argument's phrase in the parse, where its head is a word further down.

Stored runs and labelled corpora may have UD's heads beside spaCy's trees: "Anna" for "Anna Berg".
"""

from __future__ import annotations

import polars as pl

from frameind.corpus import Argument, Sentence
from frameind.corpus.tables import Part

_BELOW_THE_HEAD = ("compound", "nmod", "quantmod", "attr", "acomp", "pobj", "advmod")


def find_phrase_head(sentence: Sentence, argument: Argument, word: int) -> int:
    """The name, number or copula above ``word`` that lies in the argument, or else the word itself."""
    tokens = sentence.tokens or ()
    token = tokens[word]
    if token.relation not in _BELOW_THE_HEAD:
        return word
    top = word
    for above in sentence.ancestors(word):
        if not any(start <= tokens[above].start < end for start, end in argument.spans):
            break
        if (tokens[above].pos in ("PROPN", "NUM") and tokens[top].relation != "pobj") or tokens[
            above
        ].lemma == "be":
            word = above
        top = above
    return word


def find_phrase_heads(part: Part) -> pl.Series:
    """``find_phrase_head`` for all of a part's arguments at once, from their own heads."""
    tokens, heads = part.tokens, part.arguments["head"].clone()
    first = part.locate_tokens().gather(part.of_uses("sentence"))
    phrases = part.arguments.select("spans", first=first, top=first + heads).with_row_index("row")
    phrases = phrases.filter(tokens["relation"].gather(phrases["top"]).is_in(_BELOW_THE_HEAD))
    span, start = pl.col("spans").list, pl.col("start")
    phrases = phrases.explode("spans").with_columns(opens=span.first(), closes=span.last()).drop("spans")
    # A parse may have a cycle, but no sentence has more ancestors than tokens.
    for _ in range(tokens["sentence"].unique_counts().max() or 0):  # type: ignore[arg-type]
        if phrases.is_empty():
            break
        below = tokens[phrases["top"]].select("head", below="relation")
        phrases = phrases.with_columns(top=pl.col("first") + below["head"])
        above = tokens.select(pl.col("start", "pos", "lemma").gather(phrases["top"]))
        is_inside = start.is_between("opens", "closes", "left").any().over("row")
        is_head = (pl.col("pos").is_in(["PROPN", "NUM"]) & (pl.col("below") != "pobj")) | (
            pl.col("lemma") == "be"
        )
        steps = phrases.with_columns(*below, *above).filter(is_inside)
        found, phrases = steps.filter(is_head), steps.select(phrases.columns)
        heads.scatter(found["row"], found["head"])
    return heads
