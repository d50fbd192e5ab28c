"""Finding the verbs of a parsed sentence, and their arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from frameind.corpus import Argument, Predicate, Span
from frameind.parsing.circumstances import find_circumstance
from frameind.parsing.clauses import SUBJECTS, Clauses
from frameind.parsing.lemmas import lemmatise_verb
from frameind.parsing.tree import Tree

_ARGUMENTS = (*SUBJECTS, "obj", "iobj", "obl", "ccomp", "xcomp")
_FUNCTION_WORDS = ("aux", "cop", "case", "mark", "fixed", "compound", "flat", "goeswith")
# Taggers guess at addresses and file names, which would then name frames.
_ADDRESS = re.compile(r"://|\w@\w|\w\.[a-z]{2}")
_OPENING, _CLOSING = '([{“‘«"', ')]}”’»"'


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


def _predicate(clauses: Clauses, verb: int) -> Predicate:
    particles = clauses.below(verb, "compound:prt")
    lemma = lemmatise_verb(clauses, verb, particles)
    spans = tuple(sorted({clauses.tokens[word].span for word in (verb, *particles)}))
    arguments = (
        Argument(find_extent(clauses, word, verb), word) for word in sorted(_argument_heads(clauses, verb))
    )
    return Predicate(spans, lemma, verb, arguments=tuple(a for a in arguments if a.spans))


def _argument_heads(clauses: Clauses, verb: int) -> Iterator[int]:
    gerund_markers = clauses.language.grammar.gerund_markers
    for word, found in clauses.dependents(verb).items():
        if word == verb or word in clauses.antecedent or (verb, word) in clauses.guessed:
            continue
        if clauses.pos[word] in ("ADP", "PUNCT", "SPACE") and not clauses.children[word]:
            continue
        when_or_where = found.relation in ("advmod", "advcl") and find_circumstance(clauses, word)
        gerund = found.relation == "advcl" and word > verb and found.marker in gerund_markers
        if found.relation in _ARGUMENTS or when_or_where or (gerund and not clauses.below(word, *SUBJECTS)):
            yield word


def find_extent(tree: Tree, head: int, verb: int) -> tuple[Span, ...]:
    """The phrase under a head, without the verb's own clause, as runs of neighbouring words."""
    path = [verb, *tree.above(verb)]
    if head in path:
        # A noun that the verb modifies: its preposition, copula and so on belong to another clause.
        words = set(tree.subtree(head, without=path[path.index(head) - 1]))
        outer = ("case", "mark", "cc", "cop", "aux", "advcl", "parataxis", "conj", "obl", "expl", *SUBJECTS)
        for child in tree.below(head, *outer, *(("advmod",) if tree.below(head, "cop") else ())):
            words.difference_update(tree.subtree(child))
    else:
        words = set(tree.subtree(head))
        if tree.head[head] != verb and tree.relation[head] in ("obl", "nmod", "conj"):
            words.difference_update(tree.below(head, "case", "cc"))
    runs = groupby(enumerate(sorted(words)), key=lambda pair: pair[1] - pair[0])
    trimmed = (_trim(tree, [word for _, word in run]) for _, run in runs)
    return tuple((tree.tokens[run[0]].start, max(tree.tokens[w].end for w in run)) for run in trimmed if run)


def _trim(tree: Tree, run: list[int]) -> list[int]:
    """Drop punctuation from the ends, but not a bracket whose partner stays."""
    inner = [place for place, word in enumerate(run) if tree.pos[word] not in ("PUNCT", "SPACE")]
    if not inner:
        return []
    first, last = inner[0], inner[-1]
    forms = [tree.form[word] for word in run]
    kept = forms[first : last + 1]
    for opening, closing in zip(_OPENING, _CLOSING, strict=True):
        unclosed = kept.count(opening) - kept.count(closing)
        odd = opening == closing and kept.count(opening) % 2
        if (unclosed > 0 or odd) and forms[last + 1 : last + 2] == [closing]:
            last += 1
        elif (unclosed < 0 or odd) and first and forms[first - 1] == opening:
            first -= 1
    return run[first : last + 1]
