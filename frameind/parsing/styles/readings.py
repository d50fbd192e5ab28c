"""Which word is the verb of an instruction or a headline, where no article tells nouns from verbs.

Each candidate starts from the log odds that its word is a verb, and gains or loses by its neighbours. A line
in which none scores above 0 is a noun phrase, such as "Water pump" or "Test Results".
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from frameind.parsing.languages.base import words as word_set
from frameind.parsing.styles.words import (
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    PARTICLES,
    PREPOSITIONS,
    PRONOUNS,
    SUBORDINATORS,
    Verb,
    as_noun,
    as_verb,
    is_common,
    is_compound,
    is_modifier,
    look_up,
    singular,
)

_OPENERS = word_set("please then first next now always never also just")
_PLURALS = word_set("police people staff crew media")
_PLURAL_MODIFIERS = word_set("sales operations systems rights sports arts parts goods services news savings")
_UNCHANGED_PASTS = word_set(
    "beat burst cast cost cut hit hurt put quit reset set shed shut slit split spread upset"
)
_NUMBERS = word_set("one two three four five six seven eight nine ten")
_IN_NOUN_PHRASES = word_set("- 's ' \" & $ % and")
_CLAUSE_ENDS = SUBORDINATORS | word_set(", ; : and or to before after (")
_OBJECT_BONUS = {"stuff": 2.0, "thing": 1.3, "event": -0.7, "": 0.0}


class Style(NamedTuple):
    headline: bool = False
    """In capitals or in title case."""
    listed: bool = False
    """After a bullet."""
    closed: bool = False
    """With a full stop, which a heading lacks."""
    logged: bool = False
    """After a log's time stamp or level."""


class Reading(NamedTuple):
    score: float
    word: int
    verb: Verb
    has_subject: bool


def find_readings(words: Sequence[str], style: Style) -> Iterator[Reading]:
    """The words are in lower case, and punctuation marks are words too."""
    start = words.index(":") + 1 if ":" in words[:3] else 0
    while start < len(words) - 1 and _is_opener(words[start]):
        start += 1
    clause = list(takewhile(lambda word: word not in _CLAUSE_ENDS, words[start + 1 :]))
    if start >= len(words) or not AUXILIARIES.isdisjoint(clause):
        return
    heading = style.headline and FUNCTION_WORDS.isdisjoint(words)
    bonus = 1.5 if style.closed else 0.7 if style.listed else -1.2 if heading else -0.3 * (len(words) < 4)
    if found := read_instruction(words, start, bonus):
        yield found
    elif style.logged and (verb := as_verb(words[start])) and verb.form == "ing":
        yield Reading(min(verb.odds, 1), start, verb, has_subject=False)
    # "The pump leaks." is a sentence, since a heading has neither the article nor the full stop.
    bonus = 2.5 if style.closed and words[start] in DETERMINERS and style.headline else 0.7 * style.headline
    bonus += 0.4 * (style.headline and len(words) > 3)
    last: Reading | None = None
    for n in range(start + 1, min(len(words), start + 9)):
        before = words[n - 1]
        if before in PREPOSITIONS and before != "to":
            bonus -= 0.7
        elif not (_is_content(before) or before in DETERMINERS or before in _IN_NOUN_PHRASES):
            return
        elif found := _read_statement(words, n, bonus, style):
            # In "Town Marks Flood Anniversary", "marks" is rather the verb than the subject of "flood".
            outdone = last and last.word == n - 1 and last.verb.form == "s" and last.score > 1.5
            yield (last := found._replace(score=found.score - 2.5) if outdone else found)


def has_verb(words: Sequence[str]) -> bool:
    if any(word in AUXILIARIES or word in PRONOUNS or "'" in word or word == "to" for word in words):
        return True
    verbs = [verb for word in words if (verb := as_verb(word))]
    if any(verb.odds > 1 and verb.form != "ing" for verb in verbs[: len(words) - 1]) or len(words) > 7:
        return True
    return any(reading.score > 0 for reading in find_readings(words, Style(headline=True)))


def read_instruction(words: Sequence[str], n: int, bonus: float) -> Reading | None:
    """The word as a verb without a subject: "Drain pasta", "Replaced filter"."""
    verb, after = as_verb(words[n]), words[n + 1] if n + 1 < len(words) else "."
    if not verb or verb.form not in ("base", "past") or words[n] in FUNCTION_WORDS or after in ("of", "-"):
        return None
    score = max(verb.odds, -2.7 if not is_modifier(words[n]) else verb.odds) + bonus
    if after in DETERMINERS or after in PRONOUNS:
        score += 2.5
    elif verb.form == "past":
        score = min(score, 2) - (1 if _is_content(after) else 3)
    elif after in PARTICLES:
        score += 2
    elif after == "with" or _is_content(after):
        if after != "with":
            score -= 2.5 * is_compound(words[n], after) + 2 * (verb.transitive < 10)
        score += _judge_object(words, n, verb, bonus)
    else:
        score -= 1 if after in PREPOSITIONS or after in SUBORDINATORS or after == "and" else 2
    return Reading(score, n, verb, has_subject=False)


def _judge_object(words: Sequence[str], n: int, verb: Verb, bonus: float) -> float:
    """Instructions handle things ("Oil hinges"), and noun phrases often name events ("Oil leak")."""
    phrase = list(takewhile(is_nominal, words[n + 1 + (words[n + 1] == "with") :]))
    if not phrase or (verb.odds < -3 and look_up(words[n]).modifier):
        return 0
    if bonus < -1 and not any(is_common(word) or not word.isalpha() for word in phrase):
        return -3  # "Rob Tanaka"
    # Few objects start with a plural or a participle: "Pump leaks oil", "Pump leaking".
    rival = as_verb(words[n + 1])
    if rival and verb.odds < 1.2 and rival.odds > -1:
        if (rival.form == "s" and len(phrase) > 1) or (rival.form in ("past", "ing") and len(phrase) == 1):
            return -3
        if rival.form == "past":
            return 0
    noun = as_noun(phrase[-1])
    if words[n + 1] == "with":
        return 3.2 if noun.kind == "stuff" and verb.transitive > 50 else -1  # "Season with salt"
    if verb.odds < -1 and noun.verb > noun.noun / 2 and not singular(phrase[-1]):
        return 0
    return _OBJECT_BONUS[noun.kind] / (1 if bonus >= 0 else 2)


def _read_statement(words: Sequence[str], n: int, bonus: float, style: Style) -> Reading | None:
    """The word as the verb after a subject: "Court blocks permit", "Prices rise", "Pump leaked"."""
    verb, before, after = as_verb(words[n]), words[n - 1], words[n + 1] if n + 1 < len(words) else "."
    if not verb or words[n] in FUNCTION_WORDS or after == "-":
        return None
    is_report = style.closed or style.logged or (style.listed and after in PREPOSITIONS)
    if verb.form == "ing" and (n > 2 or words[0] in DETERMINERS or not is_report):
        return None
    if not _is_content(before) or (after == "of" and verb.odds < 2):
        return None
    plural = before in _PLURALS or before.endswith("men")
    plural = plural or (singular(before) is not None and before not in _PLURAL_MODIFIERS)
    counted = before in _NUMBERS or before.isdigit()
    if words[n] in _UNCHANGED_PASTS and not plural and (style.closed or _is_content(after)):
        verb = verb._replace(form="past")
    if verb.form == "base" and not (plural or (counted and n == 1 and verb.odds > -1)):
        return None
    score = min(verb.odds, 2) + bonus + (verb.form == "base") - 3 * is_compound(before, words[n])
    score -= 2.5 * (is_modifier(before) and not (counted and n == 1))
    if verb.form == "s":
        score -= 1.5 * plural + 2 * counted
    if after in DETERMINERS or after in PRONOUNS:
        score += 2
    elif is_nominal(after) or after in PARTICLES:
        score += 1.2 - 2 * is_compound(words[n], after)
    elif verb.form == "s":
        score -= 0.8 if after.isalpha() and after != "and" else 2.5
    else:
        score -= 0.5
    return Reading(score, n, verb, has_subject=True)


def _is_opener(word: str) -> bool:
    return word in _OPENERS or (word.endswith("ly") and not as_verb(word) and not look_up(word).noun)


def is_nominal(word: str) -> bool:
    return _is_content(word) and not _is_opener(word) and word not in ("back", "daily", "weekly", "monthly")


def _is_content(word: str) -> bool:
    return word[0].isalnum() and word not in FUNCTION_WORDS
