"""The ways in which arguments are expressed, and the words that fill them."""

import re
from functools import lru_cache
from typing import NamedTuple

from frameind.corpus import Argument, Predicate, Sentence
from frameind.parsing import circumstance, content_head, link

_NAMES = {
    "nsubj": "subject",
    "csubj": "subject clause",
    "obj": "object",
    "iobj": "indirect object",
    "obl": "bare phrase",
    "ccomp": "clause",
    "xcomp": "complement",
    "advcl": "adverbial clause",
    "advmod": "adverb",
}
_PASSIVE_NAMES = {"nsubj": "agent of a passive", "obj": "subject of a passive"}
_WORD = re.compile(r"\w+(?:[-.,'’]\w+)*")
_PREPOSITION = re.compile(
    "about|across|after|against|along|around|as|at|before|between|by|during|for|from|in|into|of|off|on|onto"
    "|out|over|that|through|to|towards?|under|upon|with|within|without"
)


class Way(NamedTuple):
    relation: str
    """As in an active clause. Empty without a parse."""
    marker: str
    circumstance: str
    """``time``, ``place`` or empty."""
    passive: bool
    before: bool

    @property
    def name(self) -> str:
        if self.marker:
            name = f"{self.marker} …"
        elif not self.relation:
            name = "before the verb" if self.before else "after the verb"
        else:
            name = (self.passive and _PASSIVE_NAMES.get(self.relation)) or _NAMES.get(
                self.relation, self.relation
            )
        return f"{name} ({self.circumstance})" if self.circumstance else name

    @property
    def signature(self) -> tuple[str | bool, ...]:
        """What stays the same when a clause is reordered or made passive."""
        return (self.relation, self.marker, self.circumstance) if self.relation else self.surface

    @property
    def surface(self) -> tuple[str | bool, ...]:
        """What can be seen without a parse."""
        return self.marker, self.before and not self.marker


_shared = lru_cache(maxsize=1 << 14)(Way)


def way_of(sentence: Sentence, predicate: Predicate, argument: Argument) -> Way:
    relation, marker, passive, before = link(sentence, predicate, argument)
    if not relation:
        first = sentence.words(argument.spans).split(maxsplit=1)[0].lower()
        marker = first if _PREPOSITION.fullmatch(first) else ""
    return _shared(relation, marker, circumstance(sentence, argument) or "", passive, before)


def filler_of(sentence: Sentence, argument: Argument) -> str:
    """The lemma of the argument's head or, without a parse, its last word."""
    head = content_head(sentence, argument)
    if head is None or not sentence.tokens:
        words = sentence.words(argument.spans).lower()
        return str((_WORD.findall(words) or [words])[-1])
    token = sentence.tokens[head]
    form = sentence.words([token.span])
    # The object of "give me" would otherwise be listed as "I".
    return (
        form.lower() if token.pos == "PRON" and form.lower() != token.lemma.lower() else token.lemma or form
    )
