"""The reader's events as predicates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from frameind.corpus import Argument, Predicate
from frameind.parsing.answers import find_answers
from frameind.parsing.clauses import Clauses
from frameind.parsing.extents import trim_marks
from frameind.parsing.lemmas import lemmatise_noun
from frameind.parsing.nouns.finding import names_purpose, names_season
from frameind.parsing.predicates import make_verb
from frameind.parsing.reader.readings import Event
from frameind.parsing.spans import find_spans
from frameind.parsing.styles import measure_prefix

_FUNCTION_WORDS = ("aux", "case", "cc", "cop", "det", "expl", "fixed", "mark", "punct")


def mend_events(clauses: Clauses, events: Sequence[Event]) -> list[Event]:
    """Drop seasons and the purposes of things, and add a verb that labels a field, as in "Bleeding: no"."""
    found = {event.word for event in events}
    kept = [
        e for e in events if not names_purpose(clauses, e.word, found) and not names_season(clauses, e.word)
    ]
    labels = (word for word in find_answers(clauses) if clauses.pos[word] == "VERB" and word not in found)
    return [*kept, *(Event(word, "VERB", ()) for word in labels)]


def make_predicates(clauses: Clauses, events: Sequence[Event]) -> list[Predicate]:
    """A bullet or a log's prefix has no events or arguments."""
    prefix = measure_prefix(clauses.sentence.text) if events else 0
    start = sum(token.start < prefix for token in clauses.tokens)
    return [_make_predicate(clauses, event, start) for event in events if event.word >= start]


def _make_predicate(clauses: Clauses, event: Event, start: int) -> Predicate:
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
        run = trim_marks(
            clauses, list(range(max(first - is_mark(first - 1), start), last + 1 + is_mark(last + 1)))
        )
        if len(run) > 1 and clauses.relation[run[-1]] == "case" and clauses.pos[run[-1]] == "PART":
            run.pop()  # The subject of "the city's inspection" is the city.
        head = min(
            run,
            key=lambda place: (_is_function_word(clauses, place), len([*clauses.above(place)])),
            default=word,
        )
        if head != word and not _is_function_word(clauses, head):
            arguments.append(Argument(tuple(find_spans(clauses.sentence, run)), head))
    return replace(predicate, arguments=tuple(arguments))


def _is_function_word(clauses: Clauses, word: int) -> bool:
    """A phrase that is no subtree may have one of these nearest the root."""
    return clauses.relation[word] in _FUNCTION_WORDS or clauses.label[word] == "compound:prt"
