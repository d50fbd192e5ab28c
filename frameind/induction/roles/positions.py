"""Each argument's position: its syntax, less the differences that seldom change what it means."""

import weakref
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.features.syntax import Signature
from frameind.induction.roles.word_order import find_markers, guess_links
from frameind.parsing import Link, circumstance, content_head, link

SUBJECT, OBJECT = Signature("nsubj", ""), Signature("obj", "")
# A quotation hangs beside its verb of saying, or above it.
_CLAUSES = ("ccomp", "parataxis", "root")
_NOMINALS = ("obl", "iobj", "nmod")


class Placed(NamedTuple):
    position: Signature
    link: Link
    word: str
    """The lemma of its head or, without a parse, its last word."""
    transitive: bool
    """Its verb has an object or a finite clause in this use."""


_by_corpus: dict[int, list[Placed]] = {}


def placed(corpus: Corpus) -> list[Placed]:
    """One for each filler. Roles and slots both ask twice, so it is kept while the corpus lives."""
    if id(corpus) not in _by_corpus:
        markers = find_markers(use for use in corpus.uses if not use.sentence.tokens)
        shared: dict[Placed, Placed] = {}
        _by_corpus[id(corpus)] = [
            shared.setdefault(found, found)
            for _, sentence, predicate in corpus.uses
            for found in _place(sentence, predicate, markers)
        ]
        weakref.finalize(corpus, _by_corpus.pop, id(corpus))
    return _by_corpus[id(corpus)]


def _place(sentence: Sentence, predicate: Predicate, markers: frozenset[str]) -> Iterator[Placed]:
    links = [link(sentence, predicate, argument) for argument in predicate.arguments]
    if not all(found.relation for found in links):
        guesses = guess_links(sentence, predicate, markers)
        links = [found if found.relation else guess for found, guess in zip(links, guesses, strict=True)]
    relations = ["ccomp" if found.relation in _CLAUSES else found.relation for found in links]
    transitive = "obj" in relations or "ccomp" in relations
    for argument, found, relation in zip(predicate.arguments, links, relations, strict=True):
        word, is_verb = _head(sentence, argument)
        position = _position(relation, found.preposition, is_verb, relations)
        if position not in (SUBJECT, OBJECT) and (kind := circumstance(sentence, argument)):
            position = Signature(kind, "")
        yield Placed(position, found, word, transitive)


def _position(relation: str, marker: str, is_verb: bool, others: Sequence[str]) -> Signature:
    if relation in ("nsubj", "csubj"):
        return SUBJECT
    if relation == "ccomp":
        return OBJECT
    if relation == "obj":
        return Signature("iobj", "") if "ccomp" in others else OBJECT  # "told her that it leaks"
    if relation == "xcomp":
        # In "let him go", the object and the bare verb are the two halves of one clause.
        alone = "obj" not in others and "ccomp" not in others
        return OBJECT if alone or (is_verb and not marker) else Signature("xcomp", "")
    return Signature("obl" if marker and relation in _NOMINALS else relation, marker)


def _head(sentence: Sentence, argument: Argument) -> tuple[str, bool]:
    """Its word, and whether that is a verb."""
    head = content_head(sentence, argument)
    if head is None or not sentence.tokens:
        return "".join(sentence.words(argument.spans).lower().split()[-1:]), False
    token = sentence.tokens[head]
    return (token.lemma or sentence.words([token.span])).lower(), token.pos.startswith(("VERB", "VB"))
