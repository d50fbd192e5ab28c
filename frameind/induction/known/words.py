"""Looks up the units that a use may be an instance of."""

from __future__ import annotations

import re
from typing import NamedTuple

from frameind.corpus import Use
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


def find_word(use: Use, inventory: Inventory) -> Word:
    _, sentence, predicate = use
    following = _NEXT_WORDS.match(sentence.text, max(predicate.spans)[1])
    words = [predicate.lemma, *filter(None, following.groups() if following else ())]
    idioms = (" ".join(words[:count]).lower() for count in range(len(words), 1, -1))
    return Word(
        predicate.lemma, predicate.pos, next((i for i in idioms if inventory.units_of(i, predicate.pos)), "")
    )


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
