"""What a spaCy pipeline is shown of logs, lists and capitals."""

import re

import pytest

from frameind.corpus import Token
from frameind.parsing.styles import Repairing


class Splitting:
    """Hangs each word on the first."""

    language = "de"

    def parse(self, texts, whole=False):
        self.seen = list(texts)
        return {text: [list(map(self._make_token, re.finditer(r"\S+", text)))] for text in self.seen}

    def _make_token(self, word):
        return Token(*word.span(), word[0], "NOUN", *((0, "dep") if word.start() else (None, "ROOT")))


@pytest.mark.parametrize(
    ("text", "shown", "root"),
    [
        ("Der Hund war alt", "Der Hund war alt", "Der"),
        ("Die Gift Tag Hat Not", "Die Gift Tag Hat Not", "Die"),
        ("DER HUND WAR ALT", "Der Hund war alt .", "DER"),
        ("Die NATO tagt. SIE IST ALT.", "Die NATO tagt. Sie ist alt.", "Die"),
        ("• Pumpe prüfen", "Pumpe prüfen", "Pumpe"),
        ("2030-01-02 08:15:02 INFO Dienst startet", "Dienst startet .", "Dienst"),
    ],
)
def test_the_parser_sees_prose_and_the_tokens_are_those_of_the_text(text, shown, root):
    (tokens,) = Repairing(parser := Splitting()).parse([text])[text]
    words = [text[slice(*token.span)] for token in tokens]
    assert (parser.seen, words) == ([shown], text.split())
    assert [token.head for token in tokens] == [None if word == root else words.index(root) for word in words]
