"""Whether a sentence says that a noun's event happened."""

from __future__ import annotations

from frameind.parsing.factuality import Factuality
from frameind.parsing.languages import english_nouns as words
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.tree import Tree


def judge_noun(phrases: NounPhrases, factuality: Factuality, noun: int) -> tuple[bool, bool]:
    """Whether it is negated ("no leak", "prevented a fire"), and hypothetical ("the risk of a fall").

    "May cause a fire" leaves the fire open, but "may investigate the fire" takes it for granted.
    """
    tree, negation = phrases.clauses, phrases.clauses.language.negation
    first = _find_first_conjunct(tree, noun)
    determiners = {tree.form[word] for word in tree.below(noun, "det") or tree.below(first, "det")}
    negated = not determiners.isdisjoint(negation.determiners) or tree.marker(first) in negation.markers
    unsure = any(tree.form[word] in words.UNSURE_ADJECTIVES for word in tree.below(noun, "amod"))
    if (governor := phrases.supports.get(noun, tree.head[first])) is None:
        return negated, unsure
    lemma = tree.lemma[governor]
    above_negated, above_unreal = (
        factuality.judge(governor) if tree.pos[governor] in ("VERB", "AUX") else (False, False)
    )
    is_given = bool(determiners & words.DEFINITE or tree.below(noun, "nmod:poss"))
    if noun in phrases.supports or (
        lemma in words.BRINGING_ABOUT and not is_given and not tree.marker(first)
    ):
        return negated or above_negated, unsure or above_unreal
    is_object = tree.marker(first) == words.PATIENT_MARKER or (
        first in (found := tree.dependents(governor)) and found[first].relation == "obj"
    )
    if lemma in words.DENYING and is_object:
        return not above_negated, unsure or above_unreal
    is_prospect = lemma in words.PROSPECTS and (is_object or tree.pos[governor] == "NOUN")
    return negated, unsure or is_prospect or (above_unreal and is_object and not is_given)


def _find_first_conjunct(tree: Tree, word: int) -> int:
    """Of nouns that are joined by "and", the first has the preposition and the relation of them all."""
    for _ in range(20):  # A longer list says nothing of its first member.
        if tree.relation[word] != "conj" or (head := tree.head[word]) is None:
            break
        word = head
    return word
