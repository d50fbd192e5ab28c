"""Finding the verbs of a parsed sentence, and their arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from frameind.corpus import Argument, Predicate, Realisation
from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.clauses import SUBJECTS, Clauses
from frameind.parsing.extents import find_extent
from frameind.parsing.lemmas import lemmatise_verb
from frameind.parsing.tree import Tree

__all__ = ["find_extent", "find_predicates", "make_verb"]

_ARGUMENTS = (*SUBJECTS, "obj", "iobj", "obl", "ccomp", "xcomp")
_FUNCTION_WORDS = ("aux", "cop", "case", "mark", "fixed", "compound", "flat", "goeswith")
# Taggers guess at addresses and file names, which would then name frames.
_ADDRESS = re.compile(r"://|\w@\w|\w\.[a-z]{2}")


def find_predicates(clauses: Clauses) -> tuple[Predicate, ...]:
    """Every verb but the auxiliaries. A predicate's lemma is empty if its token's is."""
    return tuple(_predicate(clauses, word) for word in range(len(clauses.tokens)) if _is_verb(clauses, word))


def _is_verb(tree: Tree, word: int) -> bool:
    if tree.pos[word] != "VERB" or tree.relation[word] in _FUNCTION_WORDS:
        return False
    # The old Stanford scheme makes a copula the head of "is in the box", and Penn tags call it a verb.
    copula = tree.tokens[word].pos != "VERB" and tree.lemma[word] in tree.language.grammar.copulas
    if copula and not tree.below(word, "expl"):
        return False
    return any(map(str.isalpha, tree.form[word])) and not _ADDRESS.search(tree.form[word])


def make_verb(clauses: Clauses, verb: int) -> Predicate:
    """With its particles, and without arguments."""
    grammar = clauses.language.grammar
    particles = clauses.below(verb, "compound:prt")
    lemma = lemmatise_verb(clauses, verb, particles)
    if grammar.existential and lemma in grammar.copulas and clauses.below(verb, "expl"):
        lemma = grammar.existential
    spans = tuple(sorted({clauses.tokens[word].span for word in (verb, *particles)}))
    return Predicate(spans, lemma, verb)


def _predicate(clauses: Clauses, verb: int) -> Predicate:
    arguments = (
        Argument(find_extent(clauses, word, verb), word) for word in sorted(_argument_heads(clauses, verb))
    )
    return replace(make_verb(clauses, verb), arguments=tuple(a for a in arguments if a.spans))


def _argument_heads(clauses: Clauses, verb: int) -> Iterator[int]:
    for word, found in clauses.dependents(verb).items():
        if word == verb or word in clauses.antecedent or (verb, word) in clauses.guessed:
            continue
        if clauses.pos[word] in ("ADP", "PUNCT", "SPACE") and not clauses.children[word]:
            continue
        if _is_argument(clauses, word, verb, found):
            yield word


def _is_argument(tree: Tree, word: int, verb: int, found: Realisation) -> bool:
    grammar = tree.language.grammar
    if found.relation == "obl":
        return (
            found.marker not in grammar.asides and f"{found.marker} {tree.form[word]}" not in grammar.asides
        )
    if found.relation == "advmod":
        return tree.form[word] in grammar.adverbial_complements or bool(find_circumstance(tree, word))
    if found.relation == "advcl":
        gerund = word > verb and found.marker in grammar.gerund_markers
        return gerund or bool(find_circumstance(tree, word))
    return found.relation in _ARGUMENTS
