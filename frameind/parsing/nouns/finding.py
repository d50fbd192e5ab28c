"""Making predicates of the nouns that name events. docs/nouns.md gives the method and its scores."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from frameind.corpus import Argument, Predicate
from frameind.parsing.extents import find_extent
from frameind.parsing.languages import english_nouns as words
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.cues import find_first_conjunct, list_cues
from frameind.parsing.nouns.model import shipped_nouns
from frameind.parsing.nouns.phrases import NounPhrases
from frameind.parsing.tree import Tree

# What is added to the model's log odds, and the least sum of an event. Chosen on the dev splits.
AS_MODIFIER, WITH_VERB, WITH_ARGUMENT = -3.0, 1.0, 1.5
IN_EVENT_CONTEXT, IN_THING_CONTEXT = 2.5, -2.0
THRESHOLD = -1.0
_THINGS = ("animal", "artifact", "body", "food", "location", "object", "person", "plant", "substance", "time")


def add_nouns(phrases: NounPhrases, verbs: Sequence[Predicate]) -> tuple[Predicate, ...]:
    """The verbs and the event nouns in their order. A noun takes the place of its support verb."""
    tree = phrases.clauses
    nouns = [
        word
        for word in range(len(tree.pos))
        if _is_noun(tree, word) and weigh_noun(phrases, word) > THRESHOLD
    ]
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


def weigh_noun(phrases: NounPhrases, word: int) -> float:
    """Above ``THRESHOLD`` for a noun that names an event here."""
    tree, model = phrases.clauses, shipped_nouns()
    lemma = lemmatise_noun(tree, word)
    if (
        (noun := model.look_up(lemma)) is None
        or _is_set_phrase(tree, word, lemma)
        or _is_time(tree, word, lemma)
    ):
        return -float("inf")
    cues = list_cues(tree, word, lemma, noun)
    is_selected = not words.EVENT_CONTEXTS.isdisjoint(cues)
    is_supported = (
        word in phrases.supports and phrases.name_verb(phrases.supports[word]) in words.SURE_SUPPORTS
    )
    return (
        noun.odds
        + sum(model.weights.get(cue, 0.0) for cue in cues)
        + AS_MODIFIER * (tree.relation[word] in ("compound", "amod"))
        + WITH_VERB * bool(noun.verb and noun.rival not in _THINGS)
        + WITH_ARGUMENT * bool(noun.verb and ("with of" in cues or "with by" in cues))
        + IN_EVENT_CONTEXT * (is_selected or is_supported)
        + IN_THING_CONTEXT * (noun.rival in _THINGS and not words.THING_CONTEXTS.isdisjoint(cues))
    )


def _is_noun(tree: Tree, word: int) -> bool:
    """Taggers take the first word of "Burns covered his arms" for a name, but Burns may also have said so."""
    if word or tree.pos[word] != "PROPN" or tree.relation[word] in ("compound", "flat"):
        return tree.pos[word] == "NOUN"
    noun, head = shipped_nouns().look_up(lemmatise_noun(tree, word)), tree.head[word]
    speaks = head is not None and tree.lemma[head] in tree.language.grammar.reporting_verbs
    return bool(noun and noun.verb and noun.odds > 1) and not speaks and not tree.below(word, "flat", "appos")


def _is_set_phrase(tree: Tree, word: int, lemma: str) -> bool:
    is_bare = not tree.below(word, "amod", "compound", "nmod:poss")
    return lemma in words.IN_PREPOSITIONS and tree.marker(word) in words.OPENING_PREPOSITIONS and is_bare


def _is_time(tree: Tree, word: int, lemma: str) -> bool:
    """A season, as in "last fall" or "opened in the fall", but not in "hurt in the fall"."""
    if lemma not in words.TIMES_OR_EVENTS:
        return lemma in tree.language.times.nouns
    dating = {tree.form[child] for child in tree.below(word, "amod", "det", "compound")}
    if dating & words.DATING or tree.relation[word] == "compound":
        return True
    if any(
        tree.pos[child] == "NUM"
        for child in tree.below(word, "nmod", "nummod")
        if tree.form[child].isdigit() and len(tree.form[child]) == 4
    ):
        return True
    head = tree.head[find_first_conjunct(tree, word)]
    is_harm = head is not None and tree.lemma[head] in words.HARMS
    is_plain = dating <= words.DEFINITE and not tree.below(word, "nmod") and tree.form[word] == lemma
    return tree.marker(word) in words.DATING_PREPOSITIONS and is_plain and not is_harm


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
