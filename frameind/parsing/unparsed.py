"""The analysis of given predicates in text without a parse, on a part's columns.

It gives what ``analysis`` gives for the same records, in a tenth of the time.
"""

from __future__ import annotations

from dataclasses import replace

import polars as pl

from frameind.corpus import Predicate, Sentence
from frameind.corpus.operations import map_distinct
from frameind.corpus.tables import Part, find_end, find_start, rank_spans, tidy_spaces
from frameind.parsing.languages import find_language
from frameind.parsing.lemmas import find_lemma

_WORD = r"[\pL\pN_]+(?:[-.,'’][\pL\pN_]+)*"


def is_unparsed(part: Part) -> bool:
    """Whether all sentences give their predicates and lemmas, and none has tokens, pages or an analysis."""
    has_more = pl.col("has_tokens") | pl.col("analysed") | (pl.col("pages").list.len() > 0)
    is_given = part.sentences.select((pl.col("has_predicates") & ~has_more).all()).item()
    return bool(is_given and (part.uses["lemma"] != "").all())


def analyse_unparsed(part: Part) -> Part:
    def spell(lemma: str) -> str:
        return find_lemma(Sentence(""), Predicate((), lemma), part.language)

    words = pl.col("words").str.to_lowercase()
    first = tidy_spaces(words).str.splitn(" ", 2).struct[0]
    prepositions = list(find_language(part.language).grammar.prepositions)
    arguments = part.arguments.with_columns(
        filler=words.str.extract_all(_WORD).list.last().fill_null(words),
        phrase=pl.concat_list(find_start(), find_end()),
        marker=pl.when(first.is_in(prepositions)).then(first).otherwise(pl.lit("")),
        before=rank_spans() < part.uses.select(rank_spans()).to_series().gather(part.arguments["use"]),
    )
    return replace(
        part,
        sentences=part.sentences.with_columns(analysed=True),
        uses=part.uses.with_columns(lemma=map_distinct(part.uses.select("lemma"), spell)),
        arguments=arguments,
    )
