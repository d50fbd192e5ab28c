"""Each argument's position: its realisation, less the differences that seldom change what it means.

A position is a ``Realisation`` with only a relation and a marker. A time or a place has that for a relation.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from frameind.corpus import Argument, Corpus, Realisation, Sentence
from frameind.induction.roles.word_order import Phrases, find_markers, guess_relations

SUBJECT, OBJECT = Realisation("nsubj"), Realisation("obj")
VERB_TAGS = ("VERB", "VB")
# A quotation hangs beside its verb of saying, or above it.
_CLAUSES = ("ccomp", "parataxis", "root")
_NOMINALS = ("obl", "iobj", "nmod")
_make_realisation = lru_cache(maxsize=1 << 14)(Realisation)


def complete_realisations(corpus: Corpus, *, learns_markers: bool = True) -> list[Sequence[Realisation]]:
    """For each use, its arguments' realisations, with those that have no parse guessed from word order.

    Unless it learns from the corpus which words are prepositions, a use has those that its analysis found.
    """
    fillers = corpus.fillers
    found = [filler.argument.realisation for filler in fillers]
    if unparsed := {filler.owner for filler, own in zip(fillers, found, strict=True) if not own.relation}:
        rows = [row for row, filler in enumerate(fillers) if filler.owner in unparsed]
        phrases = Phrases.of([fillers[row] for row in rows])
        if learns_markers:
            learnt = find_markers(Phrases.of([f for f in fillers if not f.use.sentence.tokens]))
            is_marker = [word in learnt for word in phrases.firsts]
        else:
            marked = {(fillers[row].owner, found[row].marker) for row in rows}
            is_marker = [pair in marked for pair in zip(phrases.owners.tolist(), phrases.firsts, strict=True)]
        for row, relation, marker in zip(rows, *guess_relations(phrases, is_marker), strict=True):
            if not (own := found[row]).relation:
                found[row] = _make_realisation(relation, marker, own.circumstance, False, own.before)
    ends = accumulate([len(use.predicate.arguments) for use in corpus.uses], initial=0)
    return [found[start:end] for start, end in pairwise(ends)]


def find_positions(corpus: Corpus, by_use: Sequence[Sequence[Realisation]]) -> list[Realisation]:
    """One for each filler. ``by_use`` is the result of ``complete_realisations``."""
    positions = []
    for (_, sentence, predicate), found in zip(corpus.uses, by_use, strict=True):
        relations = frozenset([realisation.relation for realisation in found])
        for argument, realisation in zip(predicate.arguments, found, strict=True):
            is_verb = realisation.relation == "xcomp" and _is_verb(sentence, argument)
            positions.append(find_position(realisation, is_verb, relations))
    return positions


@lru_cache(maxsize=1 << 16)
def find_position(realisation: Realisation, is_verb: bool, relations: frozenset[str]) -> Realisation:
    """``is_verb`` says whether a verb heads the argument, and ``relations`` are all those of its use."""
    relation, *others = ("ccomp" if name in _CLAUSES else name for name in (realisation.relation, *relations))
    position = _position(relation, realisation.marker, is_verb, others)
    if realisation.circumstance and position not in (SUBJECT, OBJECT):
        return Realisation(realisation.circumstance)
    return position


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
    return sentence.tokens[argument.content_head].pos.startswith(VERB_TAGS)
