"""Syntax guessed from the order of words, for arguments without a parse. It expects subject, verb, object."""

from collections import Counter
from collections.abc import Iterable

from frameind.corpus import Argument, Predicate, Realisation, Sentence, Use

LEAST_USES = 3
LEAST_PHRASES = 0.7
MOST_AS_SUBJECT = 0.1
LEAST_BEFORE_AN_OPENER = 0.15


def find_markers(uses: Iterable[Use]) -> frozenset[str]:
    """The words that act as prepositions.

    Such a word opens phrases, but unlike an article seldom the one just before the verb. And unlike an
    adjective, it is often followed by a word that opens arguments itself.
    """
    opens: Counter[str] = Counter()
    as_subject: Counter[str] = Counter()
    pairs: Counter[tuple[str, ...]] = Counter()
    for _, sentence, predicate in uses:
        nearest = max((min(a.spans) for a in predicate.arguments if _is_before(a, predicate)), default=None)
        for argument in predicate.arguments:
            if words := _opening(sentence, argument):
                opens[words[0]] += 1
                as_subject[words[0]] += min(argument.spans) == nearest
                pairs[words] += len(words) == 2
    phrases: Counter[str] = Counter()
    before_an_opener: Counter[str] = Counter()
    for words, count in pairs.items():
        phrases[words[0]] += count
        before_an_opener[words[0]] += count * (opens[words[-1]] >= LEAST_USES)
    return frozenset(
        word
        for word, count in opens.items()
        if count >= LEAST_USES
        and phrases[word] > LEAST_PHRASES * count
        and as_subject[word] < MOST_AS_SUBJECT * count
        and before_an_opener[word] >= LEAST_BEFORE_AN_OPENER * count
    )


def guess_realisations(
    sentence: Sentence, predicate: Predicate, markers: frozenset[str]
) -> list[Realisation]:
    """Arguments with no marker are subjects before the verb, and the first after it is the object."""
    openings = (_opening(sentence, argument) for argument in predicate.arguments)
    marked = [
        (
            argument,
            words[0] if len(words) == 2 and words[0] in markers else "",
            _is_before(argument, predicate),
        )
        for argument, words in zip(predicate.arguments, openings, strict=True)
    ]
    first = min((min(a.spans) for a, marker, before in marked if not (marker or before)), default=None)

    def relation(argument: Argument, marker: str, before: bool) -> str:
        return "obl" if marker else "nsubj" if before else "obj" if min(argument.spans) == first else "obl"

    return [
        Realisation(relation(a, marker, before), marker, a.realisation.circumstance, False, before)
        for a, marker, before in marked
    ]


def _opening(sentence: Sentence, argument: Argument) -> tuple[str, ...]:
    return tuple(word.lower() for word in sentence.words(argument.spans).split(maxsplit=2)[:2])


def _is_before(argument: Argument, predicate: Predicate) -> bool:
    return min(argument.spans) < min(predicate.spans)
