"""What the reader makes of a sentence's words, and the tokens that follow from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from frameind.corpus import Sentence, Token
from frameind.formats.tokens import extended, form_of
from frameind.parsing.lemmas import lemmatise_word


class Event(NamedTuple):
    word: int
    pos: str
    arguments: Sequence[Sequence[int]]
    """The first and last word of each."""


class Reading(NamedTuple):
    tags: Sequence[str]
    heads: Sequence[int]
    """The root is its own."""
    relations: Sequence[str]
    events: Sequence[Event]
    sketches: str = ""
    """Of the words' vectors, for finding referents."""

    def extend(self, other: Reading) -> Reading:
        """With the next words of a sentence that was too long to read at once."""
        shift, root = len(self.tags), self.relations.index("root")
        heads = (root if head == word else head + shift for word, head in enumerate(other.heads))
        relations = ("parataxis" if relation == "root" else relation for relation in other.relations)
        events = (
            Event(word + shift, pos, [(first + shift, last + shift) for first, last in arguments])
            for word, pos, arguments in other.events
        )
        return Reading(
            [*self.tags, *other.tags],
            [*self.heads, *heads],
            [*self.relations, *relations],
            [*self.events, *events],
            self.sketches + other.sketches,
        )


def add_tree(sentence: Sentence, reading: Reading) -> Sentence:
    """Its tokens have only their places so far."""
    tokens = []
    for word, (bare, tag, head, relation) in enumerate(zip(sentence.tokens or (), *reading[:3], strict=True)):
        lemma, pos, keys = _describe(form_of(sentence, bare), tag)
        token = Token(bare.start, bare.end, lemma, pos, None if head == word else head, intern(relation))
        own = getattr(bare, "extra", None)
        tokens.append(extended(token, {**own, **keys} if own else keys))
    return replace(sentence, tokens=tuple(tokens))


@lru_cache(maxsize=1 << 16)
def _describe(form: str, tag: str) -> tuple[str, str, dict[str, str]]:
    pos, _, features = tag.partition(" ")
    keys = {"feats": features} if features not in ("", "Number=Sing") else {}
    return intern(lemmatise_word(form, pos, features)), intern(pos), keys
