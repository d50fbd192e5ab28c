"""Telling times and places from other arguments, by the language's word lists."""

from __future__ import annotations

import re

from frameind.parsing.tree import Tree

_CLOCK = re.compile(
    r"\d{1,2}:\d\d(:\d\d)?([ap]m)?|\d{1,2}[ap]m|\d{4}-\d\d-\d\d|\d{1,2}[./]\d{1,2}[./]\d{2,4}"
)
_YEAR = re.compile(r"(1[5-9]|20)\d\ds?")


def find_circumstance(tree: Tree, word: int) -> str:
    """``time``, ``place`` or empty, for the phrase under a word. Objects, sources and goals are neither."""
    relation, times, places = tree.relation[word], tree.language.times, tree.language.places
    if relation == "advcl":
        openers = {tree.marker(word), *(tree.form[child] for child in tree.below(word, "advmod"))}
        return "time" if openers & times.subordinators else "place" if openers & places.subordinators else ""
    if relation == "advmod":
        if tree.form[word] in times.adverbs:
            return "time"
        return "place" if tree.lemma[word] in places.adverbs else ""
    if relation not in ("obl", "nmod"):
        return ""
    marker = tree.marker(word)
    if tree.label[word].endswith(":tmod") or marker in times.sure_prepositions:
        return "time"
    if (not marker or marker in times.prepositions) and _names_a_time(tree, word, marker):
        return "time"
    if marker in places.sure_prepositions:
        return "place"
    return "place" if marker in places.prepositions and _names_a_place(tree, word, marker) else ""


def _names_a_time(tree: Tree, word: int, marker: str) -> bool:
    form, times = tree.form[word], tree.language.times
    if _is_among(tree, word, times.nouns) or _CLOCK.fullmatch(form):
        return True
    if _YEAR.fullmatch(form):
        return bool(marker) and marker not in times.not_before_names  # "rose to 2000"
    parts = tree.below(word, "compound", "nmod", "flat") if tree.pos[word] == "NUM" else ()
    return any(tree.lemma[part] in times.nouns for part in parts)


def _names_a_place(tree: Tree, word: int, marker: str) -> bool:
    places = tree.language.places
    named = tree.pos[word] == "PROPN" and marker not in places.not_before_names
    numbered = tree.pos[word] == "NUM" and any(tree.lemma[c] in places.nouns for c in tree.children[word])
    return named or numbered or _is_among(tree, word, places.nouns)


def _is_among(tree: Tree, word: int, nouns: frozenset[str]) -> bool:
    singular = tree.form[word].removesuffix(tree.language.grammar.plural_ending)
    return tree.lemma[word] in nouns or singular in nouns
