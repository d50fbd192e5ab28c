"""Giving sentences their parses: documents are cut into sentences, and given predicates are aligned."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from frameind.corpus import Sentence, Span, Token
from frameind.formats.paragraphs import paragraphs
from frameind.formats.tokens import extended
from frameind.parsing.analysis import Analyser
from frameind.parsing.parser import Parse, Parser
from frameind.parsing.passages import passages
from frameind.parsing.spelling import origins, spelt

# A byte-order mark or a zero-width space would otherwise stick to a verb and spoil its lemma.
_WORD = re.compile(r"[^\s\ufeff\u200b]+")


def is_raw(sentence: Sentence) -> bool:
    return sentence.predicates is None and sentence.tokens is None


def lacks_parse(sentence: Sentence) -> bool:
    return bool(sentence.predicates) and sentence.tokens is None


def split_documents(sentences: Sequence[Sentence], parser: Parser) -> list[Sentence]:
    """Replace each raw document with its parsed sentences."""
    spans = {
        index: [piece for paragraph in paragraphs(raw.text) for piece in passages(raw.text, paragraph)]
        for index, raw in enumerate(sentences)
        if is_raw(raw)
    }
    parses = parser.parse(_tidy(sentences[index].text, span) for index in spans for span in spans[index])
    result: list[Sentence] = []
    for index, sentence in enumerate(sentences):
        if spans.get(index):
            result += _sentences(sentence, _placed(sentence.text, spans[index], parses))
        else:
            result.append(sentence)
    return result


def add_parses(sentences: Sequence[Sentence], parser: Parser, language: str = "") -> list[Sentence]:
    """Parse and analyse the sentences that have predicates but no tokens, naming each phrase's head token.

    The language is the parser's, unless one is given.
    """
    spans = {i: list(passages(s.text, (0, len(s.text)))) for i, s in enumerate(sentences) if lacks_parse(s)}
    parses = parser.parse((_tidy(sentences[i].text, span) for i in spans for span in spans[i]), whole=True)
    result, analyse = list(sentences), Analyser(language or parser.language)
    for index in spans:
        tokens: list[Token] = []
        for part in _placed(sentences[index].text, spans[index], parses):
            first = len(tokens)
            tokens += [_moved(token, token.start, token.end, first) for token in part]
        result[index] = analyse(replace(sentences[index], tokens=tuple(tokens)), align=True)
    return result


def _tidy(text: str, span: Span) -> str:
    """spaCy makes tokens of line ends and doubled spaces, and they spoil its parse."""
    return spelt(" ".join(_WORD.findall(text, *span)))


def _placed(text: str, spans: list[Span], parses: Mapping[str, Parse]) -> Iterator[list[Token]]:
    """Each sentence's tokens, with their offsets in the untidied text."""
    for span in spans:
        places: list[int] = []
        for word in _WORD.finditer(text, *span):
            places += range(*word.span()) if word[0].isascii() else origins(text, *word.span())
            places.append(word.end())
        for tokens in parses[_tidy(text, span)]:
            yield [_moved(token, places[token.start], places[token.end - 1] + 1) for token in tokens]


def _moved(token: Token, start: int, end: int, first: int = 0) -> Token:
    head = None if token.head is None else token.head + first
    return extended(
        Token(start, end, token.lemma, token.pos, head, token.relation), getattr(token, "extra", None)
    )


def _sentences(document: Sentence, parsed: Iterator[list[Token]]) -> Iterator[Sentence]:
    parts = list(parsed)
    for number, tokens in enumerate(parts, 1):
        start, end = tokens[0].start, tokens[-1].end
        yield replace(
            document,
            text=document.text[start:end],
            id=document.id if document.id is None or len(parts) == 1 else f"{document.id}:{number}",
            offset=(document.offset or 0) + start,
            tokens=tuple(_moved(token, token.start - start, token.end - start) for token in tokens),
        )
