"""Each argument's position: its realisation, less the differences that seldom change what it means.

A position is a ``Realisation`` with only a relation and a marker. A time or a place has that for a relation.
"""

from collections.abc import Sequence

from frameind.corpus import Argument, Corpus, Realisation, Sentence
from frameind.induction.roles.word_order import find_markers, guess_realisations

SUBJECT, OBJECT = Realisation("nsubj"), Realisation("obj")
# A quotation hangs beside its verb of saying, or above it.
_CLAUSES = ("ccomp", "parataxis", "root")
_NOMINALS = ("obl", "iobj", "nmod")


def complete_realisations(corpus: Corpus) -> list[Sequence[Realisation]]:
    """For each use, its arguments' realisations, with those that have no parse guessed from word order."""
    markers = find_markers(use for use in corpus.uses if not use.sentence.tokens)
    by_use: list[Sequence[Realisation]] = []
    for _, sentence, predicate in corpus.uses:
        found = [argument.realisation for argument in predicate.arguments]
        if not all(realisation.relation for realisation in found):
            guesses = guess_realisations(sentence, predicate, markers)
            found = [own if own.relation else guess for own, guess in zip(found, guesses, strict=True)]
        by_use.append(found)
    return by_use


def find_positions(corpus: Corpus, by_use: Sequence[Sequence[Realisation]]) -> list[Realisation]:
    """One for each filler. ``by_use`` is the result of ``complete_realisations``."""
    shared: dict[Realisation, Realisation] = {}
    positions = []
    for (_, sentence, predicate), found in zip(corpus.uses, by_use, strict=True):
        relations = ["ccomp" if r.relation in _CLAUSES else r.relation for r in found]
        for argument, realisation, relation in zip(predicate.arguments, found, relations, strict=True):
            is_verb = relation == "xcomp" and _is_verb(sentence, argument)
            position = _position(relation, realisation.marker, is_verb, relations)
            if realisation.circumstance and position not in (SUBJECT, OBJECT):
                position = Realisation(realisation.circumstance)
            positions.append(shared.setdefault(position, position))
    return positions


def is_transitive(realisations: Sequence[Realisation]) -> bool:
    """Whether a use with these arguments has an object or a finite clause."""
    return any(found.relation == "obj" or found.relation in _CLAUSES for found in realisations)


def _position(relation: str, marker: str, is_verb: bool, others: Sequence[str]) -> Realisation:
    if relation in ("nsubj", "csubj"):
        return SUBJECT
    if relation == "ccomp":
        return OBJECT
    if relation == "obj":
        return Realisation("iobj") if "ccomp" in others else OBJECT  # "told her that it leaks"
    if relation == "xcomp":
        # In "let him go", the object and the bare verb are the two halves of one clause.
        alone = "obj" not in others and "ccomp" not in others
        return OBJECT if alone or (is_verb and not marker) else Realisation("xcomp")
    return Realisation("obl" if marker and relation in _NOMINALS else relation, marker)


def _is_verb(sentence: Sentence, argument: Argument) -> bool:
    if argument.content_head is None or not sentence.tokens:
        return False
    return sentence.tokens[argument.content_head].pos.startswith(("VERB", "VB"))
