"""Event nouns among the verbs."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from dataclasses import replace

from frameind.corpus import Argument, Predicate
from frameind.parsing.languages import english_nouns as words
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.tree import Tree

_YEAR = re.compile(r"(1[5-9]|20)\d\d")


def names_purpose(tree: Tree, word: int, events: Container[int]) -> bool:
    """Whether it tells what a thing is for: "mixing paddles", but not "the mixing operation"."""
    is_gerund = tree.form[word].endswith(tree.language.grammar.present_participle_endings)
    head = tree.head[word]
    # As a verb, it is often a clause that the parse has missed: "of pouring concrete".
    if not is_gerund or tree.label[word] != "compound" or tree.pos[word] == "VERB" or head is None:
        return False
    return head not in events and tree.lemma[head] not in words.HAPPENINGS


def names_season(tree: Tree, noun: int) -> bool:
    """It does in "last fall" and "the fall of 2019", but not in "his last fall" or "this fall killed him"."""
    if tree.form[noun] not in words.SEASONS or tree.below(noun, "nmod:poss"):
        return False
    if any(
        _YEAR.fullmatch(tree.form[child]) and tree.marker(child) in ("", "of")
        for child in tree.children[noun]
    ):
        return True
    before = tree.form[max(noun - 2, 0) : noun]
    if before[-1:] == ["this"]:
        return tree.relation[noun] == "obl" and not tree.marker(noun)
    return not words.SEASON_MODIFIERS.isdisjoint(before[-1:]) and not tree.below(noun, "det")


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
