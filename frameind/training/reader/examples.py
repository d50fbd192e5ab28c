"""A sentence that the reader learns from, with whichever labels its corpus has.

Words are named by keys and not by their places, so that others can be added and dropped freely.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate
from types import MappingProxyType
from typing import NamedTuple

from frameind.corpus import Span
from frameind.parsing.reader.words import find_words

_RELATIVE_PRONOUNS = ("who", "whom", "which", "that", "where", "when")
_CLINGS_LEFT = re.compile(r"[.,;:!?)\]%”’]+|''|n['’]t|['’](s|m|d|re|ve|ll)", re.IGNORECASE)
_CLINGS_RIGHT = ("(", "[", "$", "£", "“", "‘", "``", "`")
_QUOTES = {"``": '"', "''": '"', "`": "'"}


class Word(NamedTuple):
    key: int
    form: str
    is_spaced: bool = True
    """A space follows it."""
    tag: str = ""
    """UD's part of speech, then a space and its features. Without the space, the features are unknown."""
    head: int | None = None
    """A key. A root has its own."""
    relation: str = ""
    lemma: str = ""
    is_event: Mapping[str, bool] = MappingProxyType({})
    """By those of the network's ``JUDGES`` that say."""

    @property
    def pos(self) -> str:
        return self.tag.partition(" ")[0]


class Phrase(NamedTuple):
    words: Collection[int]
    label: str
    """A frame element, or a PropBank role."""


class Event(NamedTuple):
    word: int
    phrases: Sequence[Phrase] | None = None
    """None where the arguments are not marked."""
    frame: str = ""
    sense: str = ""
    """PropBank's."""


class Example(NamedTuple):
    words: Sequence[Word]
    events: Sequence[Event] = ()
    style: str = "mixed"
    masked: Collection[int] = ()

    def spell(self) -> tuple[str, list[Span]]:
        """The text, and each word's span in it."""
        written = [word.form + " " * word.is_spaced for word in self.words]
        starts = accumulate(map(len, written), initial=0)
        return "".join(written), [(at, at + len(w.form)) for at, w in zip(starts, self.words, strict=False)]

    def keep(self, words: Iterable[Word]) -> Example:
        """With these words in place of its own. A word takes over the space of those dropped after it."""
        kept, following = list(words), {a.key: b for a, b in zip(self.words, self.words[1:], strict=False)}
        keys = {word.key for word in kept}
        for place, word in enumerate(kept):
            if (after := following.get(word.key)) and after.key not in keys:
                kept[place] = word._replace(
                    is_spaced=after.is_spaced and (word.is_spaced or not after.form.isalpha())
                )
                if place + 1 < len(kept) and kept[place + 1].form[0].isalnum() and word.form[-1].isalnum():
                    kept[place] = word._replace(is_spaced=True)
        return self._replace(words=kept, events=[event for event in self.events if event.word in keys])


def cut_words(text: str) -> tuple[list[Word], list[Span]]:
    """As the reader cuts it. The keys are the words' places."""
    spans = find_words(text)
    return [Word(n, text[a:b], not text[b : b + 1].strip()) for n, (a, b) in enumerate(spans)], spans


def cover(spans: Sequence[Span], span: Span) -> list[int]:
    """The places of the words that overlap a span."""
    return [place for place, (start, end) in enumerate(spans) if start < span[1] and span[0] < end]


def make_phrases(
    words: Sequence[Word], marked: Iterable[tuple[Sequence[int], str]], event: int
) -> list[Phrase]:
    """Without marks at their edges, a relative pronoun after its noun, or a phrase with the event."""
    phrases: list[Phrase] = []
    for places, label in marked:
        inner = [place for place in places if not _is_mark(words[place].form)]
        if not inner or inner[0] <= event <= inner[-1]:
            continue
        first, last = inner[0], inner[-1]
        is_relative = first == last < event and words[first].form.lower() in _RELATIVE_PRONOUNS
        if not (is_relative and any(p.label == label for p in phrases)):
            phrases.append(Phrase(range(first, last + 1), label))
    return phrases


def close_up(example: Example) -> Example:
    """A corpus's spaced punctuation as people write it."""
    words, is_quoted = list(example.words), False
    for place, word in enumerate(example.words):
        is_quoted ^= word.form == '"'
        if place and (_CLINGS_LEFT.fullmatch(word.form) or (word.form == '"' and not is_quoted)):
            words[place - 1] = words[place - 1]._replace(is_spaced=False)
        elif word.form in _CLINGS_RIGHT or word.form == '"':
            words[place] = word._replace(is_spaced=False)
    return example._replace(
        words=[w._replace(form=_QUOTES[w.form]) if w.form in _QUOTES else w for w in words]
    )


def _is_mark(form: str) -> bool:
    return not any(letter.isalnum() or letter in "$£€%#" for letter in form)
