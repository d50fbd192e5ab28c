"""Parsing text that is unlike a parser's training data: logs, lists, capitals, headlines and instructions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from frameind.parsing.parser import Parse, Parser
from frameind.parsing.styles.casing import is_headline, recase, recase_by_dictionary
from frameind.parsing.styles.informal import hide_labels, mark_spoken, spell_degrees, spell_spoken
from frameind.parsing.styles.readings import Style
from frameind.parsing.styles.showing import Aside, Shown
from frameind.parsing.styles.terse import Retry, may_be_terse, plan_retry
from frameind.plain.lines import BULLET, LOG_PREFIX, WEAK_BULLET


@dataclass(frozen=True)
class Repairing:
    """A ``Parser`` that shows another one ordinary prose. Its tokens point into the texts that it was given.

    Only logs, bullets and capitals are mended in a language other than English.
    """

    parser: Parser

    @property
    def language(self) -> str:
        return self.parser.language

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> dict[str, Parse]:
        english = self.language == "en"
        shown = {text: _show(text, self.language) for text in dict.fromkeys(texts)}
        first = self.parser.parse((one.view.text for one in shown.values()), whole=whole)
        parses = {text: list(first[one.view.text]) for text, one in shown.items()}
        if english:
            retries = [
                (text, *retry) for text in shown for retry in _retries(text, shown[text], parses[text])
            ]
            second = self.parser.parse((retry.shown.view.text for *_, retry in retries), whole=True)
            for text, number, retry in retries:
                parses[text][number] = retry.accept(second[retry.shown.view.text]) or parses[text][number]
        for text, one in shown.items():
            parses[text] = one.restore(parses[text])
            if english and one.edits and (spoken := list(spell_spoken(one.text))):
                parses[text] = [mark_spoken(one.text, spoken, tokens) for tokens in parses[text]]
        return parses


def _show(text: str, language: str) -> Shown:
    english = language == "en"
    log = LOG_PREFIX.match(text)
    prefix = log or BULLET.match(text) or WEAK_BULLET.match(text)
    start = prefix.end() if prefix and prefix.end() < len(text) and prefix[0] != "# " else 0
    shown = Shown(recase(text, start) if english else recase_by_dictionary(text, start, language))
    if start:
        shown.asides.append(Aside((0, start), start, "prefix" if log else "bullet"))
    if english:
        shown.edits += (*spell_spoken(shown.text), *spell_degrees(shown.text))
        hide_labels(shown, start)
    if text[-1].isalnum() and ((log and start) or (shown.text != text and is_headline(text[start:]))):
        shown.edits.append((len(text), len(text), " ."))
    return shown


def _retries(text: str, shown: Shown, parse: Parse) -> Iterator[tuple[int, Retry]]:
    prefix = shown.asides[0].kind if shown.asides else ""
    for number, tokens in enumerate(parse):
        if may_be_terse(shown.view.text, tokens):
            written = text[slice(*shown.view.origin((tokens[0].start, tokens[-1].end)))]
            style = Style(is_headline(written), prefix == "bullet", written[-1:] in ".!", prefix == "prefix")
            if retry := plan_retry(shown.view.text, tokens, style):
                yield number, retry
