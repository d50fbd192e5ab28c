"""Finding arguments by any word of their phrase, and by the kind of thing that they name."""

from __future__ import annotations

import lzma
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

import numpy as np
import polars as pl

from frameind.corpus.codes import Codes, Mask
from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.lexicon.hints import require_name
from frameind.outputs.forms import match_word, split_words
from frameind.workbench.index import Index

_SHORTEST_HEAD, _SHORTEST_MODIFIER = 5, 3
"""Of a compound that is recognised by its spelling alone."""


def choose_phrases(index: Index, phrases: Iterable[str]) -> Mask:
    """For each argument, whether it or its referent has all the words of one of these phrases."""
    chosen = np.zeros(len(index.arguments["use"]), bool)
    for words in filter(None, map(split_words, phrases)):
        found = (_choose_word(index, "words", word) | _choose_word(index, "referent", word) for word in words)
        chosen |= np.logical_and.reduce(list(found))
    return chosen


def _choose_word(index: Index, column: str, word: str) -> Mask:
    """The word may have any inflection, and may end a compound."""

    def read() -> tuple[Codes, pl.Series, list[tuple[str, str]]]:
        codes, names = index.text.code("arguments", column)
        texts = pl.Series(names, dtype=pl.String).fill_null("").str.normalize("NFC").str.to_lowercase()
        forms = texts.str.extract_all(r"\pL+").explode().drop_nulls().unique()
        return codes, texts, [(form, lemma_of(form, index.language)) for form in forms]

    def choose() -> Mask:
        heads = {word, lemma_of(word, index.language)}
        near = (pair for pair in vocabulary if pair[1].endswith(tuple(heads)))
        forms = [form for form, lemma in near if any(_has_head(lemma, h, index.language) for h in heads)]
        return texts.str.contains("|".join(map(match_word, {word, *forms}))).to_numpy()

    codes, texts, vocabulary = index.memo.keep(("phrases", column), read)
    return index.memo.keep(("phrases", column, word), choose).take(codes)


def _has_head(lemma: str, head: str, language: str) -> bool:
    """WordNet decides for the nouns that it has: a stepladder is a ladder, but a carpet is no pet."""
    if lemma == head:
        return True
    if language == "en" and lemma in _read_kinds():
        return head in _read_kinds()[lemma]
    return len(head) >= _SHORTEST_HEAD and len(lemma) - len(head) >= _SHORTEST_MODIFIER


def choose_kinds(index: Index, kinds: Iterable[str]) -> Mask:
    """For each argument, whether its head word names one of these kinds of thing, as truck does vehicle."""
    if index.language != "en":
        raise InputError("Kinds of thing are known only for English. Give a list of fillers, or a phrase.")
    table, wanted = _read_kinds(), set[str]()
    for kind in (" ".join(kind.lower().replace("_", " ").replace("-", "").split()) for kind in kinds):
        lemma = kind if kind in table else lemma_of(kind, "en")
        wanted.add(require_name(lemma, table, "There is no kind of thing called"))

    def is_wanted(filler: str) -> bool:
        whole, last = filler.replace("-", ""), filler.rpartition("-")[2]
        return not wanted.isdisjoint(table.get(whole) or table.get(last, ()))

    chosen = [is_wanted((filler or "").lower()) for filler in index.names["filler"]]
    return np.array(chosen).take(index.arguments["filler"])


@cache
def _read_kinds() -> Mapping[str, tuple[str, ...]]:
    """For each English noun, its synonyms and all that it is a kind of. training/nouns/kinds.py writes it."""
    text = lzma.decompress((files("frameind.parsing.nouns") / "kinds.txt.xz").read_bytes()).decode()
    kinds: dict[str, tuple[str, ...]] = {}
    above: list[tuple[str, ...]] = [()]
    for line in text.splitlines():
        names, level = line.lstrip("\t").split(","), line.count("\t")
        above[level + 1 :] = [(*above[level], *names)]
        for name in names:
            kinds[name] = kinds.get(name, ()) + above[-1]
    return kinds
