"""Lemmas for the predicates that came without one."""

from __future__ import annotations

import logging
import re
from collections.abc import Sequence
from functools import cache
from sys import intern
from unicodedata import normalize

from frameind.corpus import Predicate, Sentence
from frameind.parsing.languages import find_language, infinitives
from frameind.parsing.languages.english import ENGLISH
from frameind.parsing.languages.english_verbs import find_verb
from frameind.parsing.tree import Tree
from frameind.plain.characters import spelt
from frameind.plain.dictionary import has_dictionary, look_up

log = logging.getLogger(__name__)

_NOUNS = ("NOUN", "NN", "NNS")
_FUNCTION_WORDS = {
    "'d": "would", "'ll": "will", "an": "a", "ca": "can", "could": "could", "gon": "go", "him": "he",
    "i": "I", "me": "I", "might": "might", "n't": "not", "na": "to", "sha": "shall", "should": "should",
    "ta": "to", "them": "they", "us": "we", "wan": "want", "wo": "will", "would": "would",
}  # fmt: skip
# The dictionary takes these for forms of "leave", "live" and so on.
_PLURAL_OF_F = re.compile(r"(cal|hal|lea|loa|shel|thie)ves$")


def find_lemma(sentence: Sentence, predicate: Predicate, language: str) -> str:
    """A ligature is spelt out and a separate accent composed, or they would make two verbs of one."""
    find = _noun_lemma if predicate.pos == "NOUN" else _verb_lemma
    return intern(_plain(predicate.lemma or find(sentence, predicate, language)))


def lemmatise_verb(tree: Tree, verb: int, particles: list[int]) -> str:
    """With its particles. Empty if its token has no lemma."""
    if not (lemma := tree.tokens[verb].lemma.lower()):
        return ""
    joined = tree.language.grammar.joins_particles or any(tree.tokens[p].relation == "svp" for p in particles)
    return _with_particles(lemma, tree.form[verb], [tree.form[word] for word in particles], joined)


def lemmatise_noun(tree: Tree, word: int) -> str:
    """Singular and in lower case, also where the tagger took the word for a verb or a name."""
    if tree.tokens[word].pos in _NOUNS and tree.tokens[word].lemma:
        return _plain(tree.lemma[word])
    return _singular(tree.form[word], "en") if tree.language is ENGLISH else _plain(tree.lemma[word])


def lemmatise_word(form: str, pos: str, features: str) -> str:
    """An English word's lemma, from its form and UD's tags. Only a name keeps its capitals."""
    if pos == "PROPN":
        return _plain(form)
    word = _plain(form).lower().replace("’", "'")
    if pos == "NOUN":
        return _singular(word, "en", is_plural=True) if "Number=Plur" in features else word
    if word in _FUNCTION_WORDS:
        return _FUNCTION_WORDS[word]
    if pos not in ("VERB", "AUX"):
        return word
    # Which verb "found", "saw" and "lay" are depends on their tense.
    is_base = "VerbForm=Inf" in features or "Mood=Imp" in features or (word == "lay" and "Pres" in features)
    return find_verb(word, before="to" if is_base else "it")


def lemmatise_form(form: str, language: str, guess: str = "", before: str = "", after: str = "") -> str:
    """A verb's lemma, from its form, a parser's guess at the lemma, and the words on either side."""
    if language == "en":
        return find_verb(_plain(form), guess, before, after)
    if language in infinitives.ENDINGS:
        return infinitives.find_infinitive(_plain(form), language, guess)
    return guess or _look_up(form, language)


def _plain(word: str) -> str:
    return word if word.isascii() else normalize("NFC", spelt(word))


def _with_particles(lemma: str, form: str, particles: Sequence[str], joined: bool) -> str:
    if not joined:
        return " ".join([lemma, *particles])
    prefix = "".join(particles)
    # Dutch treebanks give "belt" the whole lemma "opbellen".
    return lemma if lemma.startswith(prefix) and not form.startswith(prefix) else prefix + lemma


def _verb_lemma(sentence: Sentence, predicate: Predicate, language: str) -> str:
    """The head word's lemma, with the other words as they stand: "carry out"."""
    head, tokens = sentence.head_of(predicate), sentence.tokens
    if head is None or tokens is None:
        form, *others = sentence.words(predicate.spans).lower().split()
        start, given = predicate.spans[0][0], ""
    else:
        start, given, span = tokens[head].start, tokens[head].lemma.lower(), tokens[head].span
        rest = [tokens[word].span for word in sentence.covered(predicate.spans) if tokens[word].span != span]
        form, others = sentence.words([span]).lower(), sentence.words(rest).lower().split()
    before = sentence.text[max(start - 20, 0) : start].lower().split()[-1:]
    after = sentence.text[start : start + 40].lower().split()[1:2]
    lemma = given or lemmatise_form(form, language, "", "".join(before), "".join(after))
    separable = len(others) == 1 and find_language(language).grammar.joins_particles
    return _with_particles(lemma, form, others, separable and others[0] not in ("sich", "zich"))


def _noun_lemma(sentence: Sentence, predicate: Predicate, language: str) -> str:
    """The words in their order, with the head or else the last one in the singular: "heart attack"."""
    if (head := sentence.head_of(predicate)) is None or not sentence.tokens:
        *others, last = sentence.words(predicate.spans).lower().split()
        return " ".join([*others, _singular(last, language)])
    token = sentence.tokens[head]
    lemma = (token.pos in _NOUNS and token.lemma) or _singular(sentence.words([token.span]).lower(), language)
    spans = sorted({sentence.tokens[word].span for word in (head, *sentence.covered(predicate.spans))})
    return " ".join(lemma if span == token.span else sentence.words([span]) for span in spans).lower()


def _singular(noun: str, language: str, *, is_plural: bool = False) -> str:
    """The dictionary knows no parts of speech, and would take "building" and "thought" for verbs."""
    if language != "en":
        return _look_up(noun.capitalize() if language == "de" else noun, language)
    if not noun.endswith("s") and (not is_plural or noun.endswith("ing")):
        return _plain(noun)
    if noun == "lives" or _PLURAL_OF_F.search(noun):
        return noun[:-3] + ("fe" if noun == "lives" else "f")
    if noun[:1].isdigit():  # The dictionary spells out "1990s".
        return _plain(noun)
    return _plain(noun[:-1]) if noun.endswith("ings") else _look_up(noun, language)


def _look_up(word: str, language: str) -> str:
    return look_up(_plain(word), language) if _can_lemmatise(language) else word


@cache
def _can_lemmatise(language: str) -> bool:
    if not (found := has_dictionary(language)):
        log.warning(
            "There is no lemmatiser for data.language=%s, so words stand in for missing lemmas.", language
        )
    return found
