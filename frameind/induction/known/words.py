"""Looks up the units that a use may be an instance of."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from frameind.corpus import Corpus, Use
from frameind.features.rows import Numbers, number_distinct
from frameind.induction.known.inventory import Inventory, Unit
from frameind.parsing.nouns.model import find_verb

_NEXT_WORDS = re.compile(r"(?:\s+([^\W\d]+))?(?:\s+([^\W\d]+))?")


class Word(NamedTuple):
    lemma: str
    pos: str = "VERB"
    idiom: str = ""
    """A longer unit that starts with the lemma and goes on as the sentence does, such as "take place"."""

    @property
    def verb(self) -> Word:
        """An English noun's verb, whose lemma is empty if there is none. A verb is its own."""
        return Word(find_verb(self.lemma)) if self.pos == "NOUN" else self._replace(idiom="")


def is_listed(language: str) -> bool:
    return language == "en"


class Words(NamedTuple):
    distinct: list[Word]
    of_use: Numbers
    """Each use's place among them."""
    units: list[list[Unit]]
    """Those that FrameNet lists for each."""


def look_up_words(corpus: Corpus, inventory: Inventory) -> Words:
    listed = is_listed(corpus.language)
    of_use, words = number_distinct(
        find_word(use, inventory) if listed else Word(use.predicate.lemma, use.predicate.pos)
        for use in corpus.uses
    )
    return Words(words, of_use, [list_units(word, inventory) if listed else [] for word in words])


def find_word(use: Use, inventory: Inventory) -> Word:
    _, sentence, predicate = use
    word, opens_idioms = _look_up(predicate.lemma, predicate.pos, inventory)
    if not opens_idioms:
        return word
    following = _NEXT_WORDS.match(sentence.text, max(predicate.spans)[1])
    idiom, longest = word.lemma, ""
    for further in filter(None, following.groups() if following else ()):
        if inventory.units_of(idiom := f"{idiom} {further}".lower(), word.pos):
            longest = idiom
    return Word(word.lemma, word.pos, longest) if longest else word


@lru_cache(maxsize=1 << 15)
def _look_up(lemma: str, pos: str, inventory: Inventory) -> tuple[Word, bool]:
    """The word by itself, and whether a longer unit may start with it."""
    return Word(lemma, pos), inventory.opens_unit(lemma, pos)


def list_units(word: Word, inventory: Inventory) -> list[Unit]:
    """One for each frame. A verb with a particle that FrameNet lacks has the units of the bare verb.

    A noun has its verb's units too, and then none in a frame of things: an event "fall" is no season.
    """
    bare = word.lemma.partition(" ")[0]
    own = inventory.units_of(word.lemma, word.pos) or inventory.units_of(bare, word.pos)
    if word.pos == "NOUN" and (of_verb := list_units(word.verb, inventory)):
        own = [*(unit for unit in own if inventory.verbs[unit.frame]), *of_verb]
    units = sorted(
        [*own, *inventory.units_of(word.idiom, word.pos)], key=lambda unit: unit.running + unit.exemplars
    )
    return list({unit.frame: unit for unit in units}.values())
