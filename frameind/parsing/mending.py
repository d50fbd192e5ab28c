"""Mending a parser's words before the rules read them. Tokens that the input gives never come this way."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from sys import intern

from frameind.corpus import Token
from frameind.formats.tokens import extended, with_features
from frameind.parsing.languages.infinitives import split_enclitics, unaccent
from frameind.parsing.lemmas import lemmatise_form
from frameind.parsing.parser import Parse, Parser


class Mended:
    """A ``Parser`` whose verbs have dictionary lemmas, and whose Spanish enclitics are words of their own."""

    def __init__(self, parser: Parser) -> None:
        self._parser, self.language = parser, parser.language

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> Mapping[str, Parse]:
        parses = self._parser.parse(texts, whole=whole)
        return {text: [self._mend(text, tokens) for tokens in parse] for text, parse in parses.items()}

    def _mend(self, text: str, tokens: list[Token]) -> list[Token]:
        def form(word: int) -> str:
            return text[tokens[word].start : tokens[word].end].lower() if 0 <= word < len(tokens) else ""

        mended, parts = list(tokens), {}
        for word, token in enumerate(tokens):
            if self.language == "es" and token.relation == "xcomp" and len(split_enclitics(form(word))) > 1:
                mended[word] = token = changed(token, pos="VERB")  # The tagger may see an adjective.
            if token.pos not in ("VERB", "AUX") or (token.pos, self.language) == ("AUX", "en"):
                continue
            verb = form(word)
            if self.language == "es" and len(split := split_enclitics(verb)) > 1:
                parts[word], verb = split, unaccent(split[0])
            before = form(word - 2) if form(word - 1) in ("not", "n't", "n’t") else form(word - 1)
            lemma = lemmatise_form(verb, self.language, token.lemma.lower(), before, form(word + 1))
            if lemma != token.lemma.lower():
                mended[word] = changed(token, lemma=intern(lemma))
        return _split(mended, parts) if parts else mended


def changed(token: Token, **fields: str | int | None) -> Token:
    """As ``_replace``, but the token's further keys stay."""
    return extended(Token(*token._replace(**fields)), getattr(token, "extra", None))  # type: ignore[arg-type]


def _split(tokens: list[Token], parts: Mapping[int, list[str]]) -> list[Token]:
    """``parts`` has, by a verb's index, its stem and its pronouns."""
    places = [
        word + sum(len(p) - 1 for verb, p in parts.items() if verb < word) for word in range(len(tokens))
    ]
    result = []
    for word, token in enumerate(tokens):
        pronouns = parts.get(word, [])[1:]
        start = token.end - sum(map(len, pronouns))
        result.append(changed(token, end=start, head=None if token.head is None else places[token.head]))
        verb = token.head if token.relation.startswith(("aux", "cop")) and token.head is not None else word
        for number, pronoun in enumerate(pronouns, 1):
            relation = "obj" if number == len(pronouns) else "iobj"
            clitic = Token(start, start + len(pronoun), pronoun, "PRON", places[verb], relation)
            result.append(with_features(clitic, "PronType=Prs"))
            start += len(pronoun)
    return result
