"""Whether a sentence says that a noun's event happened."""

from __future__ import annotations

from frameind.parsing.factuality import Factuality, find_first_conjunct, is_given
from frameind.parsing.languages import english_nouns as words
from frameind.parsing.nouns.phrases import NounPhrases


def judge_noun(phrases: NounPhrases, factuality: Factuality, noun: int) -> tuple[bool, bool]:
    """Whether it is negated ("no leak", "prevented a fire"), and hypothetical ("the risk of a fall").

    "May cause a fire" leaves the fire open, but "may investigate the fire" takes it for granted.
    """
    tree, first = phrases.clauses, find_first_conjunct(phrases.clauses, noun)
    negated, unsure = factuality.judge_mention(noun)
    unsure = unsure or any(tree.form[word] in words.UNSURE_ADJECTIVES for word in tree.below(noun, "amod"))
    if (governor := phrases.supports.get(noun, tree.head[first])) is None:
        return negated, unsure
    lemma = tree.lemma[governor]
    above_negated, above_unreal = (
        factuality.judge(governor) if tree.pos[governor] in ("VERB", "AUX") else (False, False)
    )
    is_new = not is_given(tree, noun)
    if noun in phrases.supports or (lemma in words.BRINGING_ABOUT and is_new and not tree.marker(first)):
        return negated or above_negated, unsure or above_unreal
    is_object = tree.marker(first) == words.PATIENT_MARKER or (
        first in (found := tree.dependents(governor)) and found[first].relation == "obj"
    )
    if lemma in words.DENYING and is_object:
        return not above_negated, unsure or above_unreal
    is_prospect = lemma in words.PROSPECTS and (is_object or tree.pos[governor] == "NOUN")
    return negated, unsure or is_prospect or (above_unreal and is_object and is_new)
