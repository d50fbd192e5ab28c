"""Finding arguments by any word of their phrase, and by the kind of thing that they name."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import polars as pl

from frameind.corpus.codes import Mask
from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.lexicon.hints import require_name
from frameind.outputs.forms import match_word, split_words
from frameind.parsing.nouns.kinds import read_kinds
from frameind.workbench.index import Index

_SHORTEST_HEAD, _SHORTEST_MODIFIER = 5, 3
"""Of a compound that is recognised by its spelling alone."""
_WORDS_KEPT = 16


def choose_phrases(index: Index, phrases: Iterable[str]) -> Mask:
    """For each argument, whether it or its referent has all the words of one of these phrases."""
    own, referents = index.memo.keep("phrases", lambda: [_Phrases(index, c) for c in ("words", "referent")])
    chosen = np.zeros(len(index.arguments["use"]), bool)
    for words in filter(None, map(split_words, phrases)):
        chosen |= np.all([own.choose(word) | referents.choose(word) for word in words], axis=0)
    return chosen


class _Phrases:
    """One column of the arguments, searched by its distinct texts."""

    def __init__(self, index: Index, column: str) -> None:
        self._language, (self._codes, names) = index.language, index.text.code("arguments", column)
        self._texts = pl.Series(names, dtype=pl.String).fill_null("").str.normalize("NFC").str.to_lowercase()
        self._forms = self._texts.str.extract_all(r"\pL+").explode().drop_nulls().unique()
        self.choose = lru_cache(_WORDS_KEPT)(self._choose)

    def _choose(self, word: str) -> Mask:
        """The word may have any inflection, and may end a compound."""
        language, forms, found = self._language, self._forms, {word}
        for head in {word, lemma_of(word, language)}:
            # Lemmatising all forms would be slow. An irregular one, such as "feet", keeps its first letter.
            is_irregular = forms.str.starts_with(head[0]) & (forms.str.len_chars() <= len(head) + 3)
            near = forms.filter(forms.str.contains(head[:3], literal=True) | is_irregular)
            found.update(form for form in near if _has_head(lemma_of(form, language), head, language))
        return self._texts.str.contains("|".join(map(match_word, found))).to_numpy().take(self._codes)


def _has_head(lemma: str, head: str, language: str) -> bool:
    """WordNet decides for the nouns that it has: a stepladder is a ladder, but a carpet is no pet."""
    if lemma == head or not lemma.endswith(head):
        return lemma == head
    if language == "en" and lemma in read_kinds():
        return head in read_kinds()[lemma]
    return len(head) >= _SHORTEST_HEAD and len(lemma) - len(head) >= _SHORTEST_MODIFIER


def choose_kinds(index: Index, kinds: Iterable[str]) -> Mask:
    """For each argument, whether its head word names one of these kinds of thing, as truck does vehicle."""
    if index.language != "en":
        raise InputError("Kinds of thing are known only for English. Give a list of fillers, or a phrase.")
    table, wanted = read_kinds(), set[str]()
    for kind in (" ".join(kind.lower().replace("_", " ").replace("-", "").split()) for kind in kinds):
        lemma = kind if kind in table else lemma_of(kind, "en")
        wanted.add(require_name(lemma, table, "There is no kind of thing called"))

    def is_wanted(filler: str) -> bool:
        whole, last = filler.replace("-", ""), filler.rpartition("-")[2]
        kinds = table.get(whole) or table.get(last) or table.get(last and lemma_of(last, "en"), ())
        return not wanted.isdisjoint(kinds)

    chosen = [is_wanted((filler or "").lower()) for filler in index.names["filler"]]
    return np.array(chosen).take(index.arguments["filler"])
