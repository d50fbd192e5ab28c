"""Making predicates of the nouns that name events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from frameind.corpus import Argument, Predicate
from frameind.parsing.extents import find_extent
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.nouns.weighing import names_event


def add_nouns(phrases: NounPhrases, verbs: Sequence[Predicate]) -> tuple[Predicate, ...]:
    """The verbs and the event nouns in their order. A noun takes the place of its support verb."""
    tree = phrases.clauses
    nouns = [word for word in range(len(tree.pos)) if names_event(phrases, word)]
    if not nouns:
        return tuple(verbs)
    by_head = {verb.head: verb for verb in verbs}
    found = [
        Predicate(
            (tree.tokens[noun].span,),
            lemmatise_noun(tree, noun),
            noun,
            arguments=_find_arguments(phrases, noun, by_head.get(phrases.supports.get(noun))),
            pos="NOUN",
        )
        for noun in nouns
    ]
    absorbed = {phrases.supports.get(noun) for noun in nouns}
    return tuple(sorted([*found, *(v for v in verbs if v.head not in absorbed)], key=lambda p: p.head or 0))


def _find_arguments(phrases: NounPhrases, noun: int, support: Predicate | None) -> tuple[Argument, ...]:
    found = [*_of_noun(phrases, noun)]
    if support is not None:
        objects = [
            phrases.clauses.tokens[w].start for w, verb in phrases.supports.items() if verb == support.head
        ]
        found += (a for a in support.arguments if not any(_holds(a, start) for start in objects))
    return tuple(sorted((a for a in found if a.spans), key=lambda argument: argument.spans))


def _of_noun(phrases: NounPhrases, noun: int) -> Iterator[Argument]:
    tree = phrases.clauses
    for word in phrases.dependents(noun):
        if tree.head[word] != noun and noun in phrases.supports:
            continue
        spans = find_extent(tree, word, noun if (head := tree.head[word]) is None else head)
        if spans and tree.relation[word] == "compound":
            # Parsers often hang both "gas" and "pipe" on "explosion".
            first = word
            while (
                first
                and tree.relation[first - 1] == "compound"
                and tree.head[first - 1] in (noun, first, word)
            ):
                first -= 1
            spans = ((min(tree.tokens[first].start, spans[0][0]), tree.tokens[word].end),)
        elif spans and tree.label[word] == "nmod:poss" and tree.below(word, "case"):
            spans = ((spans[0][0], tree.tokens[word].end),)
        yield Argument(spans, word)


def _holds(argument: Argument, offset: int) -> bool:
    return any(start <= offset < end for start, end in argument.spans)
