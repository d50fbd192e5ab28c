"""Whether a noun names an event here. docs/events.md gives the method."""

from __future__ import annotations

import re

from frameind.parsing.languages import english_nouns as words
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.cues import find_first_conjunct, list_cues
from frameind.parsing.nouns.model import shipped_nouns
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.tree import Tree

# What is added to the model's log odds, and the least sum of an event. Chosen on the dev splits.
AS_MODIFIER, WITH_VERB, WITH_ARGUMENT = -3.0, 1.0, 1.5
IN_EVENT_CONTEXT, IN_THING_CONTEXT = 2.5, -2.0
THRESHOLD = -1.0
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_THINGS = ("animal", "artifact", "body", "food", "location", "object", "person", "plant", "substance", "time")


def names_event(phrases: NounPhrases, word: int) -> bool:
    return _is_noun(phrases.clauses, word) and weigh_noun(phrases, word) > THRESHOLD


def weigh_noun(phrases: NounPhrases, word: int) -> float:
    """Above ``THRESHOLD`` for a noun that names an event here."""
    tree, model = phrases.clauses, shipped_nouns()
    lemma = lemmatise_noun(tree, word)
    if (
        (noun := model.look_up(lemma)) is None
        or _is_set_phrase(tree, word, lemma)
        or _is_time(tree, word, lemma)
    ):
        return -float("inf")
    cues = list_cues(tree, word, lemma, noun)
    is_selected = not words.EVENT_CONTEXTS.isdisjoint(cues)
    is_supported = (
        word in phrases.supports and phrases.name_verb(phrases.supports[word]) in words.SURE_SUPPORTS
    )
    return (
        noun.odds
        + sum(model.weights.get(cue, 0.0) for cue in cues)
        # In "cooling system", an -ing form tells a purpose.
        + AS_MODIFIER * (tree.relation[word] in ("compound", "amod")) * (1 + lemma.endswith("ing"))
        + WITH_VERB * bool(noun.verb and noun.rival not in _THINGS)
        + WITH_ARGUMENT * bool(noun.verb and ("with of" in cues or "with by" in cues))
        + IN_EVENT_CONTEXT * (is_selected or is_supported)
        + IN_THING_CONTEXT * (noun.rival in _THINGS and not words.THING_CONTEXTS.isdisjoint(cues))
    )


def _is_noun(tree: Tree, word: int) -> bool:
    """Taggers take the first word of "Burns covered his arms" for a name, but Burns may also have said so."""
    if word or tree.pos[word] != "PROPN" or tree.relation[word] in ("compound", "flat"):
        return tree.pos[word] == "NOUN"
    noun, head = shipped_nouns().look_up(lemmatise_noun(tree, word)), tree.head[word]
    speaks = head is not None and tree.lemma[head] in tree.language.grammar.reporting_verbs
    return bool(noun and noun.verb and noun.odds > 1) and not speaks and not tree.below(word, "flat", "appos")


def _is_set_phrase(tree: Tree, word: int, lemma: str) -> bool:
    is_bare = not tree.below(word, "amod", "compound", "nmod:poss")
    return lemma in words.IN_PREPOSITIONS and tree.marker(word) in words.OPENING_PREPOSITIONS and is_bare


def _is_time(tree: Tree, word: int, lemma: str) -> bool:
    """A season, as in "last fall" or "opened in the fall", but not in "hurt in the fall"."""
    if lemma not in words.TIMES_OR_EVENTS:
        return lemma in tree.language.times.nouns
    dating = {tree.form[child] for child in tree.below(word, "amod", "det", "compound")}
    if dating & words.DATING or tree.relation[word] == "compound":
        return True
    if any(_YEAR.fullmatch(tree.form[child]) for child in tree.below(word, "nmod", "nummod")):
        return True
    head = tree.head[find_first_conjunct(tree, word)]
    is_harm = head is not None and tree.lemma[head] in words.HARMS
    is_plain = dating <= words.DEFINITE and not tree.below(word, "nmod") and tree.form[word] == lemma
    return tree.marker(word) in words.DATING_PREPOSITIONS and is_plain and not is_harm
