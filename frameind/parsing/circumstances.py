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
            return "" if _links_clauses(tree, word) else "time"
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


def name_setting(tree: Tree, noun: int) -> str:
    """``time`` for the noun in "the day he died", ``place`` for that in "a place to eat", or else empty."""
    lemma, language = tree.lemma[noun], tree.language
    return (
        "time" if lemma in language.times.settings else "place" if lemma in language.places.settings else ""
    )


def _names_a_time(tree: Tree, word: int, marker: str) -> bool:
    form, times = tree.form[word], tree.language.times
    if _is_among(tree, word, times.nouns) or _CLOCK.fullmatch(form):
        return True
    if _YEAR.fullmatch(form):
        return bool(marker) and marker not in times.not_before_names  # "rose to 2000"
    parts = tree.below(word, "compound", "nmod", "flat") if tree.pos[word] == "NUM" else ()
    return any(tree.lemma[part] in times.nouns for part in parts)


def _links_clauses(tree: Tree, adverb: int) -> bool:
    """As in "if it leaks, then we stop"."""
    verb = tree.head[adverb]
    if verb is None or adverb > verb or tree.form[adverb] not in tree.language.times.linking_adverbs:
        return False
    return any(tree.marker(c) in tree.language.modality.conditions for c in tree.below(verb, "advcl"))


def _names_a_place(tree: Tree, word: int, marker: str) -> bool:
    places = tree.language.places
    named = tree.pos[word] == "PROPN" and marker not in places.not_before_names
    numbered = tree.pos[word] == "NUM" and any(tree.lemma[c] in places.nouns for c in tree.children[word])
    return named or numbered or _is_among(tree, word, places.nouns)


def _is_among(tree: Tree, word: int, nouns: frozenset[str]) -> bool:
    singular = tree.form[word].removesuffix(tree.language.grammar.plural_ending)
    return tree.lemma[word] in nouns or singular in nouns
