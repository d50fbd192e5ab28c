"""Showing a spaCy pipeline ordinary prose in place of logs, lists and capitals."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from frameind.corpus import Token
from frameind.parsing.mending import changed
from frameind.parsing.parser import Parse, Parser
from frameind.plain.dictionary import has_dictionary, is_lower_case
from frameind.plain.lines import BULLET, LOG_PREFIX, WEAK_BULLET

_SENTENCE = re.compile(r"""\S.*?(?:(?<!\b[A-Z])(?<!\b[DM][RrSs])(?<!\bM[Rr][Ss])[.!?]+["'”’)]*(?= |$)|$)""")
_WORD = re.compile(r"(?<![\w@/\\])(?<!\w\.)([^\W\d_]+)(?:['’][^\W\d_]{1,2})?(?![\w@]|\.\w|://)")


@dataclass(frozen=True)
class Repairing:
    """A ``Parser`` that shows another one ordinary prose. Its tokens point into the given texts."""

    parser: Parser

    @property
    def language(self) -> str:
        return self.parser.language

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> dict[str, Parse]:
        shown = {text: _make_prose(text, self.language) for text in texts}
        parses = self.parser.parse(shown.values(), whole=whole)
        return {
            text: parses[text] if prose == text else _restore(text, parses[prose])
            for text, prose in shown.items()
        }


def measure_prefix(text: str) -> int:
    """The length of the bullet that opens the text, or of a log's time stamp, level and source."""
    prefix = LOG_PREFIX.match(text) or BULLET.match(text) or WEAK_BULLET.match(text)
    return prefix.end() if prefix and prefix.end() < len(text) and prefix[0] != "# " else 0


def _make_prose(text: str, language: str) -> str:
    """Without its prefix or capitals. A log's message and a line in capitals get a full stop."""
    start = measure_prefix(text)
    prose = _SENTENCE.sub(lambda sentence: _recase(sentence[0], language), text[start:])
    is_line = (start and LOG_PREFIX.match(text)) or (prose != text[start:] and text[start:].isupper())
    return f"{prose} ." if is_line and text[-1].isalnum() else prose


def _recase(sentence: str, language: str) -> str:
    """Its length stays the same. Names and German nouns keep a capital."""

    def spell(word: re.Match[str]) -> str:
        lower = word[0].lower()
        spelt = lower if word.start() and is_lower_case(word[1].lower(), language) else lower.capitalize()
        return spelt if len(spelt) == len(word[0]) else word[0]

    is_shouted = sentence.isupper() and " " in sentence and has_dictionary(language)
    return _WORD.sub(spell, sentence) if is_shouted else sentence


def _restore(text: str, parse: Parse) -> Parse:
    """The parse without the added full stop, and with the prefix's words under the first root."""
    start, sentences = measure_prefix(text), list[list[Token]]()
    for tokens in parse:
        if not (kept := [token for token in tokens if start + token.start < len(text)]):
            continue
        prefix = [] if sentences else list(re.finditer(r"\S+", text[:start]))
        heads = [None if t.head is None or t.head >= len(kept) else len(prefix) + t.head for t in kept]
        pos, relation = ("X", "parataxis") if LOG_PREFIX.match(text) else ("PUNCT", "punct")
        root = len(prefix) + heads.index(None)
        words = [Token(*word.span(), word[0], pos, root, relation) for word in prefix]
        words += (
            changed(token, start=start + token.start, end=min(start + token.end, len(text)), head=head)
            for token, head in zip(kept, heads, strict=True)
        )
        sentences.append(words)
    return sentences
