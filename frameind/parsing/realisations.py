"""How an argument is tied to its predicate, and which word fills it."""

from __future__ import annotations

import re
from itertools import takewhile

from frameind.corpus import Argument, Predicate, Realisation, Sentence, Token
from frameind.formats.tokens import form_of
from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.clauses import SUBJECTS, Clauses
from frameind.parsing.heads import find_phrase_head

_WORD = re.compile(r"\w+(?:[-.,'’]\w+)*")
_BEFORE_SUBJECTS = ("", "by", "for", "of")
"""As in "an attempt by him to leave"."""


def find_realisation(
    clauses: Clauses, predicate: Predicate, argument: Argument, verb: int | None, word: int | None
) -> Realisation:
    """``verb`` is the predicate's head token and ``word`` the argument's content head, given a parse."""
    if word is not None:
        word = find_phrase_head(clauses.sentence, argument, word)
    circumstance = "" if word is None else find_circumstance(clauses, word)
    if verb is None or word is None or verb == word:
        first = "".join(clauses.sentence.words(argument.spans).lower().split(maxsplit=1)[:1])
        marker = first if first in clauses.language.grammar.prepositions else ""
        return Realisation("", marker, circumstance, False, min(argument.spans) < min(predicate.spans))
    relation, marker, borrowed, *_ = _find_relation(clauses, verb, word, argument)
    if relation in (*SUBJECTS, "obj") or word in clauses.above(verb):
        circumstance = borrowed  # The noun's own tie to another verb tells nothing here.
    return Realisation(relation, marker, circumstance, verb in clauses.passive, word < verb)


def _find_relation(clauses: Clauses, verb: int, word: int, argument: Argument) -> Realisation:
    if clauses.relation[verb] == "cop" and (complement := clauses.head[verb]) is not None:
        if word == complement:
            return Realisation("xcomp", clauses.marker(word) if clauses.below(word, "case") else "")
        verb = complement
    found = clauses.dependents(verb)
    while word not in found and clauses.relation[word] in ("conj", "appos", "flat", "compound"):
        head = clauses.head[word]
        if head is None or head == verb:
            break
        word = head
    if word in found:
        return found[word]
    # The parser may have cut the phrase otherwise than its annotator.
    for other in clauses.sentence.covered(argument.spans):
        if other in found and found[other].relation in (*SUBJECTS, "obj", "iobj", "obl", "ccomp", "xcomp"):
            return found[other]
    if clauses.pos[word] in ("VERB", "AUX") and word in clauses.above(verb):
        return Realisation("ccomp")  # "It leaks, as she said."
    relation = clauses.relation[word]
    if relation == "advmod" or (relation == "obl" and _is_adverbial(clauses, word)):
        return clauses.realise(word, passive=False)  # It hangs on a verb above: "On Monday we began to dig."
    marker, covered = clauses.marker(word), clauses.sentence.covered(argument.spans)
    if (
        relation in ("obl", "nmod")
        and marker not in _BEFORE_SUBJECTS
        and covered[:1] == clauses.below(word, "case")[:1]
    ):
        return Realisation("obl", marker)  # "In the shed he slipped and fell."
    if word < verb and (relation in SUBJECTS or not clauses.below(verb, *SUBJECTS)):
        return Realisation("obj" if verb in clauses.passive else "nsubj")
    return Realisation("obl" if relation == "nmod" else relation or "dep", marker)


def _is_adverbial(clauses: Clauses, word: int) -> bool:
    """A dative, or a noun after "for" or "by", may be a subject in meaning."""
    return bool(find_circumstance(clauses, word)) or clauses.feature(word, "Case") not in (
        "",
        "Dat",
        "Nom",
        "Acc",
    )


def find_filler(sentence: Sentence, argument: Argument, word: int | None) -> str:
    """The lemma of the argument's content head, ``word``, or without a parse its last word."""
    if word is None or not sentence.tokens:
        words = sentence.words(argument.spans).lower()
        return str((_WORD.findall(words) or [words])[-1])
    token = sentence.tokens[word]
    if token.relation == "compound":  # Of "President Bush", the last word says most.
        token = sentence.tokens[find_phrase_head(sentence, argument, word)]
    elif token.pos == "PROPN":
        rest = takewhile(lambda other: _continues_name(other, word), sentence.tokens[word + 1 :])
        *_, token = token, *rest
    if form_of(sentence, token) == "#":  # "Driver #2" is a driver.
        before = sentence.tokens[max(sentence.tokens.index(token) - 1, 0)]
        token = before if before.pos in ("NOUN", "PROPN") else token
    form = form_of(sentence, token)
    # The object of "give me" would otherwise be listed as "I".
    return (
        form.lower() if token.pos == "PRON" and form.lower() != token.lemma.lower() else token.lemma or form
    )


def _continues_name(token: Token, first: int) -> bool:
    return token.head == first and token.pos == "PROPN" and token.relation.startswith("flat")
