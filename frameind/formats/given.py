"""Tables straight from JSON records that give plain predicates, without an object for each phrase.

Any other record, and so any fault, is left to ``records``, which says what a record means.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
import polars as pl

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.corpus.ids import identify_places
from frameind.corpus.operations import nest
from frameind.corpus.tables import Part, find_start, tidy_spaces
from frameind.corpus.views import make_series, number_owners, to_part, write_pairs
from frameind.formats.jsonl import Deferred, count_cut_words, decode_deferred


class _NotPlainError(Exception):
    pass


def tabulate(sentences: Sequence[Sentence], flaws: Counter[str]) -> Part:
    """``to_part`` for sentences whose predicates may be ``Deferred``."""
    if {type(sentence.predicates) for sentence in sentences if sentence.predicates} == {Deferred}:
        try:
            return _tabulate_plain(sentences, flaws)
        except (_NotPlainError, OverflowError):
            pass
    return to_part(Corpus([decode_deferred(sentence, flaws) for sentence in sentences]))


def _tabulate_plain(sentences: Sequence[Sentence], flaws: Counter[str]) -> Part:
    given: list[Sequence[Any]] = [sentence.predicates or () for sentence in sentences]
    predicates = _join_objects(given, {"spans", "lemma", "pos", "frame", "arguments"})
    groups = _require([predicate.get("arguments", []) for predicate in predicates], list)
    arguments = _join_objects(groups, {"spans", "slot", "role"})
    tags = _require([predicate.get("pos", "VERB") for predicate in predicates], str)
    if not {"VERB", "NOUN"}.issuperset(tags):
        raise _NotPlainError
    part = to_part(Corpus([s.having(()) if s.predicates else s for s in sentences]))
    rows, owners, texts = number_owners(given), number_owners(groups), part.sentences["text"]
    frames, slots, roles = (
        _read_names(predicates, "frame"),
        *(_read_names(arguments, k) for k in ("slot", "role")),
    )
    uses = (
        _make_blank()
        .uses[np.zeros_like(rows)]
        .with_columns(
            *_read_spans(predicates, texts.gather(rows)),
            sentence=rows,
            lemma=_read_names(predicates, "lemma").fill_null(""),
            pos=pl.Series(tags),
            frame=frames,
            gold_frame=frames,
        )
    )
    phrases = (
        _make_blank()
        .arguments[np.zeros_like(owners)]
        .with_columns(
            *_read_spans(arguments, texts.gather(rows[owners])),
            use=owners,
            slot=slots,
            role=roles,
            gold_slot=slots,
            gold_role=roles,
        )
    )
    places = zip(
        map(sentences.__getitem__, rows.tolist()), uses.select(find_start()).to_series(), strict=True
    )
    for sentence, own in zip(sentences, given, strict=True):
        count_cut_words(sentence.text, [predicate["spans"] for predicate in own], flaws)
    return replace(part, uses=uses.with_columns(id=pl.Series(identify_places(places))), arguments=phrases)


@cache
def _make_blank() -> Part:
    """A use and an argument with the default of each column."""
    spans = ((0, 1),)
    return to_part(Corpus([Sentence("a", predicates=(Predicate(spans, arguments=(Argument(spans),)),))]))


def _require(values: list[Any], *kinds: type) -> list[Any]:
    if not set(map(type, values)).issubset(kinds):
        raise _NotPlainError
    return values


def _join_objects(groups: Iterable[Sequence[Any]], keys: Collection[str]) -> list[dict[str, Any]]:
    objects = _require(list(chain.from_iterable(groups)), dict)
    if not set(chain.from_iterable(objects)).issubset(keys):
        raise _NotPlainError
    return objects


def _read_names(objects: Sequence[dict[str, Any]], key: str) -> pl.Series:
    names = _require([item.get(key) for item in objects], str, type(None))
    return make_series(key, [(name and name.strip()) or None for name in names], pl.String())


def _read_spans(objects: Sequence[dict[str, Any]], texts: pl.Series) -> tuple[pl.Series, pl.Series]:
    """The columns ``spans`` and ``words``. ``texts`` has each object's sentence."""
    groups = _require([item.get("spans") for item in objects], list)
    pairs = _require(list(chain.from_iterable(groups)), list)
    edges = _require(list(chain.from_iterable(pairs)), int)
    if not all(groups) or set(map(len, pairs)) - {2}:
        raise _NotPlainError
    owners, (starts, ends) = pl.Series(number_owners(groups)), np.array(edges, np.int32).reshape(-1, 2).T
    texts = texts.gather(owners)
    if not ((starts >= 0) & (starts < ends) & (ends <= texts.str.len_chars().to_numpy())).all():
        raise _NotPlainError
    words = texts.str.slice(pl.Series(starts), pl.Series(ends - starts)).alias("words")
    if pl.select((tidy_spaces(pl.lit(words)) == "").any()).item():
        raise _NotPlainError
    spans = pl.Series("spans", write_pairs(edges))
    return nest(spans, owners, len(objects)), nest(words, owners, len(objects)).list.join(" ")
