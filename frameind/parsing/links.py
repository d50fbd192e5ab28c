"""How an argument is tied to its predicate."""

from __future__ import annotations

from typing import NamedTuple

from frameind.corpus import Argument, Predicate, Sentence
from frameind.parsing.clauses import SUBJECTS, Bond, Clauses, analyse


class Link(NamedTuple):
    relation: str
    """UD's name, without a subtype, for the relation that it would have in an active main clause."""
    preposition: str
    """In lower case; also a clause's subordinator. Empty for a passive's agent."""
    passive: bool
    before: bool
    """The argument stands before the predicate."""


def content_head(sentence: Sentence, argument: Argument) -> int | None:
    """The argument's head token or, where that is a preposition, the noun under it."""
    head = sentence.head_of(argument)
    return None if head is None else analyse(sentence).content(head)


def link(sentence: Sentence, predicate: Predicate, argument: Argument) -> Link:
    """Without a parse, the relation is empty and only ``before`` says anything."""
    verb, word = sentence.head_of(predicate), content_head(sentence, argument)
    if verb is None or word is None or verb == word:
        return Link("", "", False, min(argument.spans) < min(predicate.spans))
    clauses = analyse(sentence)
    bond = _bond(clauses, verb, word, argument, sentence)
    return Link(bond.relation, bond.marker, verb in clauses.passive, word < verb)


def _bond(clauses: Clauses, verb: int, word: int, argument: Argument, sentence: Sentence) -> Bond:
    if clauses.relation[verb] == "cop" and (complement := clauses.head[verb]) is not None:
        if word == complement:
            return Bond("xcomp", clauses.marker(word) if clauses.below(word, "case") else "")
        verb = complement
    bonds = clauses.bonds(verb)
    while word not in bonds and clauses.relation[word] in ("conj", "appos", "flat", "compound"):
        head = clauses.head[word]
        if head is None or head == verb:
            break
        word = head
    if word in bonds:
        return bonds[word]
    # The parser may have cut the phrase otherwise than its annotator.
    for other in sentence.covered(argument.spans):
        if other in bonds and bonds[other].relation in (*SUBJECTS, "obj", "iobj", "obl", "ccomp", "xcomp"):
            return bonds[other]
    if clauses.pos[word] in ("VERB", "AUX") and word in clauses.above(verb):
        return Bond("ccomp")  # "It leaks, as she said."
    relation = clauses.relation[word]
    if word < verb and (relation in SUBJECTS or not clauses.below(verb, *SUBJECTS)):
        return Bond("obj" if verb in clauses.passive else "nsubj")
    return Bond("obl" if relation == "nmod" else relation or "dep", clauses.marker(word))
