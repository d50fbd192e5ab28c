"""Giving sentences their tokens: a parser reads plain passages, whose words go back to the user's text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from frameind.corpus import Sentence, Span, Token
from frameind.formats import hyphens
from frameind.formats.paragraphs import paragraphs
from frameind.formats.tokens import extended
from frameind.parsing.parser import Parse, Parser
from frameind.parsing.passages import passages
from frameind.plain import View, make_plain
from frameind.plain.characters import INVISIBLE
from frameind.plain.dictionary import has_dictionary, is_word

# Text that was copied from a PDF viewer may have a space where the line ended.
_BROKEN_WORD = re.compile(r"-(?<=[^\W\d_]-)(?:[ \t]*(?:\r\n?|\n)[ \t]*|(?P<space> ))(?=(?P<tail>[^\W\d_]+))")
_SPACES = re.compile(r"\s\s+|[^\S ]")


def is_raw(sentence: Sentence) -> bool:
    return sentence.predicates is None and sentence.tokens is None


def lacks_parse(sentence: Sentence) -> bool:
    return bool(sentence.predicates) and sentence.tokens is None


def add_tokens(
    sentences: Sequence[Sentence], parser: Parser | None, *, align: bool
) -> list[tuple[Sentence, bool]]:
    """Replace each raw document with its parsed sentences, and say of each sentence whether it was parsed.

    With ``align``, those that have predicates but no tokens are parsed too, each as one sentence.
    """
    if parser is None:
        return [(sentence, False) for sentence in sentences]
    raw = {i: _Document(s.text, parser.language) for i, s in enumerate(sentences) if is_raw(s)}
    given = {
        i: _Document(s.text, parser.language, whole=True)
        for i, s in enumerate(sentences)
        if align and lacks_parse(s)
    }
    of_raw = parser.parse(text for document in raw.values() for text in document.texts())
    of_given = parser.parse((text for document in given.values() for text in document.texts()), whole=True)
    result: list[tuple[Sentence, bool]] = []
    for index, sentence in enumerate(sentences):
        if index in given:
            tokens: list[Token] = []
            for (start, _), part in given.pop(index).place(of_given):
                first = len(tokens)
                tokens += [_moved(token, start, first) for token in part]
            result.append((replace(sentence, tokens=tuple(tokens)), True))
        elif index in raw and (parts := list(raw.pop(index).place(of_raw))):
            result += ((part, True) for part in _sentences(sentence, parts))
        else:
            result.append((sentence, False))
    return result


class _Document:
    """A text, and the plain passages that the parser reads in its place."""

    def __init__(self, text: str, language: str, *, whole: bool = False) -> None:
        self.text, self.language = text, language
        self.plain = make_plain(text, lambda left, right: hyphens.is_one_word(left, right, language))
        plain = self.plain.text
        self.passages = [
            self._tidy(*passage)
            for paragraph in ([(0, len(plain))] if whole else paragraphs(plain))
            for passage in passages(plain, paragraph)
        ]

    def texts(self) -> Iterator[str]:
        return (view.text for _, view in self.passages)

    def _tidy(self, start: int, end: int) -> tuple[int, View]:
        """spaCy makes tokens of line ends and doubled spaces, and they spoil its parse."""
        text = self.plain.text[start:end]
        view = View(text.strip()).sub(_BROKEN_WORD, self._mend)
        if "  " in view.text or not view.text.isprintable():
            view = view.sub(_SPACES, " ")
        return end - len(text.lstrip()), view

    def _mend(self, gap: re.Match[str]) -> str:
        left, tail = gap.string[max(gap.start() - 80, 0) : gap.start()], gap["tail"]
        if gap["space"]:
            return "" if _is_fragment(left, tail, self.language) else gap[0]
        if hyphens.is_one_word(left, gap.string[gap.end() : gap.end() + 80], self.language):
            return ""
        return "- " if tail in hyphens.CONJUNCTIONS else "-"

    def place(self, parses: Mapping[str, Parse]) -> Iterator[tuple[Span, list[Token]]]:
        """Each sentence's place in the user's text, and its tokens with offsets from its start."""
        done = 0
        for offset, view in self.passages:
            start, end = self._origin(offset, view, (0, len(view.text)))
            untouched = view.text == self.text[start:end]
            for tokens in parses[view.text]:
                words = self._origin(offset, view, (tokens[0].start, tokens[-1].end))
                first, last = self._with_markup(*words)
                first = min(max(first, done), words[0])
                if untouched:
                    placed = [_moved(token, start - first) for token in tokens]
                else:
                    placed = [_moved(token, -first) for token in self._place_tokens(offset, view, tokens)]
                if (first, last) != words:
                    placed[0] = extended(Token(*placed[0]), {**getattr(placed[0], "extra", {}), "gap": ""})
                yield (first, last), placed
                done = last

    def _origin(self, offset: int, view: View, span: Span) -> Span:
        start, end = view.origin(span)
        return self.plain.origin((offset + start, offset + end))

    def _place_tokens(self, offset: int, view: View, tokens: list[Token]) -> Iterator[Token]:
        """Where the user's text is not plain, ``form`` is the word and ``gap`` is what stands before it."""
        read, written = tokens[0].start, None
        for token in tokens:
            start, end = self._origin(offset, view, token.span)
            keys, form = getattr(token, "extra", {}), view.text[token.start : token.end]
            gap = {"gap": view.text[read : token.start]}
            if form != self.text[start:end]:
                keys = {"form": form, **gap, **keys}
            elif written is not None and self.text[written:start].strip():
                keys = {**gap, **keys}
            yield extended(Token(start, end, *token[2:]), keys)
            read, written = token.end, end

    def _with_markup(self, start: int, end: int) -> Span:
        """A sentence takes in the markup that touches it, so that a link is whole, but not a comment."""
        if self.plain.text is self.text:
            return start, end
        first, last = self.plain.place((start, end))
        wide_start = self.plain.origin((first - 1, first))[1] if first else 0
        wide_end = self.plain.origin((last, last + 1))[0] if last < len(self.plain.text) else len(self.text)
        before = self.text[wide_start:start].rpartition("-->")[2]
        after = self.text[end:wide_end].partition("<!--")[0]
        return start - len(before.lstrip(INVISIBLE + "> \t")), end + len(after.rstrip(INVISIBLE))


def _is_fragment(left: str, tail: str, language: str) -> bool:
    """Before a space, a hyphen may be a dash, so it goes only if the two halves make a known word."""
    head = re.split(r"[\W\d_]", left)[-1]
    if not tail.islower() or tail in hyphens.CONJUNCTIONS or len(head) < 2 or not has_dictionary(language):
        return False
    return is_word(head + tail, language) and hyphens.is_one_word(left, tail, language)


def _moved(token: Token, shift: int, first: int = 0) -> Token:
    start, end, lemma, pos, head, relation = token
    moved = Token(start + shift, end + shift, lemma, pos, None if head is None else head + first, relation)
    return extended(moved, getattr(token, "extra", None))


def _sentences(document: Sentence, parts: list[tuple[Span, list[Token]]]) -> Iterator[Sentence]:
    for number, ((start, end), tokens) in enumerate(parts, 1):
        yield replace(
            document,
            text=document.text[start:end],
            id=document.id if document.id is None or len(parts) == 1 else f"{document.id}:{number}",
            offset=(document.offset or 0) + start,
            tokens=tuple(tokens),
        )
