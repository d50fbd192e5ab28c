"""Lemmas for the predicates that came without one."""

from __future__ import annotations

import logging
from functools import cache
from sys import intern
from unicodedata import normalize

from frameind.corpus import Predicate, Sentence
from frameind.parsing.languages.english import ENGLISH
from frameind.parsing.tree import Tree
from frameind.plain.characters import spelt

log = logging.getLogger(__name__)


def find_lemma(sentence: Sentence, predicate: Predicate, language: str) -> str:
    """A ligature is spelt out and a separate accent composed, or they would make two verbs of one."""
    return intern(_plain(predicate.lemma or _lemma(sentence, predicate, language)))


def lemmatise_verb(tree: Tree, verb: int, particles: list[int]) -> str:
    """With its particles. Empty if its token has no lemma."""
    if not (lemma := tree.tokens[verb].lemma.lower()):
        return ""
    if any(tree.tokens[particle].relation == "svp" for particle in particles):
        return tree.form[particles[0]] + lemma  # "stieg an" is a form of "ansteigen".
    return " ".join([lemma, *(tree.form[particle] for particle in particles)])


def lemmatise_noun(tree: Tree, word: int) -> str:
    """Singular and in lower case, also where the tagger took the word for a verb or a name."""
    if tree.pos[word] == "NOUN" and tree.tokens[word].lemma:
        return _plain(tree.lemma[word])
    return _singular(tree.form[word], "en") if tree.language is ENGLISH else _plain(tree.lemma[word])


def _singular(noun: str, language: str) -> str:
    """The dictionary knows no parts of speech, and would take "building" and "thought" for verbs."""
    if language != "en":
        return _look_up(noun.capitalize() if language == "de" else noun, language)
    if not noun.endswith("s"):
        return _plain(noun)
    return _plain(noun[:-1]) if noun.endswith("ings") else _look_up(noun, language)


def _plain(word: str) -> str:
    return word if word.isascii() else normalize("NFC", spelt(word))


def _lemma(sentence: Sentence, predicate: Predicate, language: str) -> str:
    """The head word's lemma, then the other words as they stand: "carry out"."""
    head, tokens = sentence.head_of(predicate), sentence.tokens
    if predicate.pos == "NOUN":
        return _noun_lemma(sentence, predicate, head, language)
    if head is None or tokens is None:
        first, *others = sentence.words(predicate.spans).lower().split()
        return " ".join([_look_up(first, language), *others])
    lemma = tokens[head].lemma or _look_up(sentence.words([tokens[head].span]).lower(), language)
    rest = [tokens[i].span for i in sentence.covered(predicate.spans) if tokens[i].span != tokens[head].span]
    return f"{lemma} {sentence.words(rest)}".strip().lower()


def _noun_lemma(sentence: Sentence, predicate: Predicate, head: int | None, language: str) -> str:
    """The words in their order, with the head or else the last one in the singular: "heart attack"."""
    if head is None or not sentence.tokens:
        *others, last = sentence.words(predicate.spans).lower().split()
        return " ".join([*others, _singular(last, language)])
    token = sentence.tokens[head]
    is_noun = token.pos in ("NOUN", "NN", "NNS")
    lemma = (is_noun and token.lemma) or _singular(sentence.words([token.span]).lower(), language)
    spans = sorted({sentence.tokens[word].span for word in (head, *sentence.covered(predicate.spans))})
    return " ".join(lemma if span == token.span else sentence.words([span]) for span in spans).lower()


def _look_up(word: str, language: str) -> str:
    import simplemma

    return simplemma.lemmatize(_plain(word), lang=language).lower() if _has_dictionary(language) else word


@cache
def _has_dictionary(language: str) -> bool:
    import simplemma

    try:
        simplemma.lemmatize("a", lang=language)
    except ValueError:
        log.warning(
            "There is no lemmatiser for data.language=%s, so words stand in for missing lemmas.", language
        )
        return False
    return True
