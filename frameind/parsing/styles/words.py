"""What an English word can be, and how often it is so, by a table that ``derive.py`` makes of WordNet."""

from __future__ import annotations

import gzip
import re
from functools import cache, lru_cache
from math import log
from pathlib import Path
from typing import NamedTuple

from frameind.parsing.languages.base import words

TABLE = Path(__file__).parent / "wordnet" / "words.tsv.gz"

# WordNet has no function words.
DETERMINERS = words("""
    the a an this that these those my your his her its our their each every all any some both no another
""")
PRONOUNS = words("""
    i you he she it we they me him us them myself yourself himself herself itself ourselves themselves someone
    anyone everyone somebody anybody everybody nobody something anything everything nothing mine yours ours
""")
AUXILIARIES = words("""
    am is are was were be been being has have had do does did will would can cannot could shall should may
    might must ca wo n't 'm 're 've 'll 'd
""")
SUBORDINATORS = words("""
    if when whenever while until till unless because although though whether since once so that which who whom
    whose what where why how as than but
""")
PARTICLES = words("up down out off away aside together")
PREPOSITIONS = words("""
    about above across after against along amid among around at before behind below beneath beside between
    beyond by despite during except for from in inside into near of on onto outside over per through
    throughout to toward towards under upon versus via vs with within without
""")
FUNCTION_WORDS = (DETERMINERS | PRONOUNS | AUXILIARIES | SUBORDINATORS | PARTICLES | PREPOSITIONS) | words(
    "and or nor not there else please like etc others gonna wanna gotta lemme gimme dunno dont didnt cant im"
)

# "Taped" is no form of "tap", which doubles its consonant. WordNet lists the forms that do.
_NOT_SHORT = r"^(?![^aeiou]+[aeiou][^aeiouwxy](?:ed|ing)$)(.*)"
_RULES = {
    "s": (("s$", ""), ("(?<=[sxzho])es$", ""), ("ies$", "y")),
    "past": (("ed$", "e"), (f"{_NOT_SHORT}ed$", r"\1"), ("ied$", "y")),
    "ing": (("ing$", "e"), (f"{_NOT_SHORT}ing$", r"\1")),
    "degree": (("e(?:r|st)$", ""), ("e(?:r|st)$", "e")),
}
_ENDINGS = {form: [(re.compile(ending), new) for ending, new in rules] for form, rules in _RULES.items()}


class Entry(NamedTuple):
    """The weights count a word's senses and their tagged uses."""

    name: str = ""
    """Its spelling with capitals, if it mostly has them."""
    noun: int = 0
    verb: int = 0
    modifier: int = 0
    kind: str = ""
    """As a noun: ``stuff`` (food and materials), ``thing`` (also a person), ``event`` or empty."""
    transitive: int = 0
    """The percentage of its uses as a verb that take an object."""


class Verb(NamedTuple):
    lemma: str
    form: str
    """``base``, ``s``, ``past`` or ``ing``."""
    odds: float
    """The log odds that the word is this verb, and no noun or adjective."""
    transitive: int


@cache
def _table() -> dict[str, str]:
    return dict(line.split("\t", 1) for line in gzip.decompress(TABLE.read_bytes()).decode().split("\n"))


@lru_cache(maxsize=2**15)
def look_up(word: str) -> Entry:
    """The entry of a lower-case word, or of two that make a name or a compound noun."""
    if "/" in word or (row := _table().get(word)) is None:
        return Entry()
    name, noun, verb, modifier, kind, transitive = row.split("\t")
    return Entry(name, int(noun), int(verb), int(modifier), kind, int(transitive))


def _stems(word: str, form: str) -> list[str]:
    if len(word) <= 3:
        return []
    return [ending.sub(new, word) for ending, new in _ENDINGS[form] if ending.search(word)]


@lru_cache(maxsize=2**15)
def singular(word: str) -> str | None:
    """Of a noun that is more likely a plural than not."""
    stems = [_table().get(f"{word}/noun", ""), *(() if word.endswith("ss") else _stems(word, "s"))]
    stem = max(stems, key=lambda stem: look_up(stem).noun)
    return stem if look_up(stem).noun > look_up(word).noun / 2 else None


@lru_cache(maxsize=2**15)
def as_verb(word: str) -> Verb | None:
    own = look_up(word)
    readings = [(word, "base")] + [(stem, f) for f in ("s", "past", "ing") for stem in _stems(word, f)]
    if base := _table().get(f"{word}/verb"):
        readings.append((base, "ing" if word.endswith("ing") else "s" if word.endswith("s") else "past"))
    lemma, form = max(readings, key=lambda reading: look_up(reading[0]).verb)
    if not (entry := look_up(lemma)).verb:
        return None
    rivals = own.noun + own.modifier + (entry.noun if form == "s" else 0) + (entry.verb if own.name else 0)
    return Verb(lemma, form, max(-3.5, min(3, log(entry.verb / (rivals + 0.2)))), entry.transitive)


def as_noun(word: str) -> Entry:
    return look_up(singular(word) or word)


def is_compound(first: str, second: str) -> bool:
    return any(look_up(f"{first} {last}")[:2] != ("", 0) for last in (second, singular(second)))


def is_common(word: str) -> bool:
    """Whether a word is usually written in lower case."""
    if word in FUNCTION_WORDS:
        return True
    entry, verb = look_up(word), as_verb(word)
    if entry.name:  # "Sung" and "Burns" are names, but far more often verbs.
        return verb is not None and verb.form != "base" and look_up(verb.lemma).verb > 20
    return bool(entry.noun or entry.modifier or verb or singular(word)) or is_modifier(word)


def is_modifier(word: str) -> bool:
    """Whether a word is mostly an adjective or an adverb."""
    if any(entry := as_noun(word)):
        return entry.modifier > 2 * entry.noun and not entry.name
    return f"{word}/adj" in _table() or any(look_up(stem).modifier for stem in _stems(word, "degree"))
