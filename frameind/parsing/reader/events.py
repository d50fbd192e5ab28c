"""The reader's events as predicates, whose arguments are not yet aligned with the tree."""

from __future__ import annotations

from dataclasses import replace

from frameind.corpus import Argument, Predicate
from frameind.parsing.clauses import Clauses
from frameind.parsing.extents import trim_marks
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.predicates import make_verb
from frameind.parsing.reader.readings import Event
from frameind.parsing.spans import find_spans


def make_predicate(clauses: Clauses, event: Event) -> Predicate:
    word, tokens = event.word, clauses.tokens
    if event.pos == "VERB":
        predicate = make_verb(clauses, word)
    else:
        predicate = Predicate((tokens[word].span,), lemmatise_noun(clauses, word), word, pos="NOUN")

    def is_mark(place: int) -> bool:
        return 0 <= place < len(tokens) and clauses.pos[place] == "PUNCT"

    arguments = []
    for first, last in event.arguments:
        # The network leaves out the marks at a phrase's edges, and one may close a bracket.
        run = trim_marks(clauses, list(range(first - is_mark(first - 1), last + 1 + is_mark(last + 1))))
        spans = tuple(find_spans(clauses.sentence, run))
        if spans and not set(spans) <= set(predicate.spans):
            arguments.append(Argument(spans))
    return replace(predicate, arguments=tuple(arguments))
