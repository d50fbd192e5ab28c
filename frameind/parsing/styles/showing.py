"""Showing the parser a mended text, and carrying its parse back to the text as it was."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from frameind.corpus import Span, Token
from frameind.formats.tokens import extended
from frameind.parsing.parser import Parse
from frameind.plain.view import Edit, View

_WORD = re.compile(r"\S+")
_TAGS = {"label": ("X", "dep"), "prefix": ("X", "parataxis"), "bullet": ("PUNCT", "punct")}


class Aside(NamedTuple):
    """Words that the parser does not see, and that are hung on its tree afterwards."""

    span: Span
    anchor: int
    """An offset in the word that they depend on."""
    kind: str
    """A ``label`` ("#1") depends on that word, and a ``prefix`` or a ``bullet`` on its sentence's root."""


@dataclass
class Shown:
    text: str
    """With the offsets of the text as it was; only its case may differ."""
    edits: list[Edit] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)

    @cached_property
    def view(self) -> View:
        return View(self.text).edited(sorted([*self.edits, *((*aside.span, "") for aside in self.asides)]))

    def restore(self, parse: Parse) -> Parse:
        """The parse of the view without the inserted words, and with the asides."""
        if not self.edits and not self.asides:
            return parse
        sentences = [kept for tokens in parse if (kept := self._without_insertions(tokens))]
        starts = [tokens[0].start for tokens in sentences]
        asides: list[list[Aside]] = [[] for _ in sentences]
        for aside in self.asides:
            asides[max(bisect_right(starts, aside.anchor) - 1, 0)].append(aside)
        return [self._with_asides(*pair) for pair in zip(sentences, asides, strict=True)]

    def _without_insertions(self, tokens: list[Token]) -> list[Token]:
        spans = [self.view.origin(token.span) for token in tokens]
        placed = [changed(t, start=start, end=end) for t, (start, end) in zip(tokens, spans, strict=True)]
        return _reordered(placed, [n for n, (start, end) in enumerate(spans) if start < end])

    def _with_asides(self, tokens: list[Token], asides: list[Aside]) -> list[Token]:
        if not asides:
            return tokens
        starts, extra = [token.start for token in tokens], []
        root = next(n for n, token in enumerate(tokens) if token.head is None)
        for span, anchor, kind in asides:
            head = max(bisect_right(starts, anchor) - 1, 0) if kind == "label" else root
            for word in _WORD.finditer(self.text, *span):
                number = kind == "label" and any(map(str.isdigit, word[0]))
                pos, relation = ("NUM", "nummod") if number else _TAGS[kind]
                extra.append(Token(*word.span(), word[0], pos, head, relation))
        tokens = tokens + extra
        return _reordered(tokens, sorted(range(len(tokens)), key=lambda n: tokens[n].start))


def changed(token: Token, **fields: str | int | None) -> Token:
    """As ``_replace``, but the token's further keys stay."""
    return extended(Token(*token._replace(**fields)), getattr(token, "extra", None))  # type: ignore[arg-type]


def _reordered(tokens: list[Token], order: Sequence[int]) -> list[Token]:
    """These of the tokens. A word whose head is left out depends on the next one above, or on the root."""
    numbers = {old: new for new, old in enumerate(order)}
    heads = []
    for old in order:
        head = tokens[old].head
        while head is not None and head not in numbers:
            head = tokens[head].head
        heads.append(None if head is None else numbers[head])
    roots = [new for new, head in enumerate(heads) if head is None]
    root = min(roots, key=lambda new: tokens[order[new]].pos != "VERB", default=None)
    return [
        changed(tokens[old], head=None, relation="ROOT")
        if new == root
        else changed(tokens[old], head=root if head is None else head)
        for new, (old, head) in enumerate(zip(order, heads, strict=True))
    ]
