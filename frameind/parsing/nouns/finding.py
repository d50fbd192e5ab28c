"""Event nouns among the verbs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from frameind.corpus import Argument, Predicate
from frameind.parsing.nouns.phrases import NounPhrases


def absorb_supports(phrases: NounPhrases, predicates: Sequence[Predicate]) -> tuple[Predicate, ...]:
    """In "he suffered a fall", the noun takes the place of its support verb, and that verb's arguments."""
    verbs = {p.head: p for p in predicates if p.pos == "VERB"}
    nouns = [p.head for p in predicates if p.pos == "NOUN" and p.head is not None]
    supports = {n: verb for n, verb in phrases.supports.items() if n in nouns and verb in verbs}

    def absorb(noun: Predicate, verb: int) -> Predicate:
        starts = [phrases.clauses.tokens[word].start for word, own in supports.items() if own == verb]
        given = [a for a in verbs[verb].arguments if not any(_holds(a, start) for start in starts)]
        own = [a for a in noun.arguments if not any(_overlap(a, other) for other in given)]
        return replace(noun, arguments=tuple(sorted([*own, *given], key=lambda argument: argument.spans)))

    kept = (p for p in predicates if p.head not in supports.values())
    return tuple(
        absorb(p, supports[p.head]) if p.head is not None and p.head in supports else p for p in kept
    )


def _holds(argument: Argument, offset: int) -> bool:
    return any(start <= offset < end for start, end in argument.spans)


def _overlap(one: Argument, other: Argument) -> bool:
    return any(start < stop and begin < end for start, end in one.spans for begin, stop in other.spans)
