"""Spoken forms such as "gonna", and numbers that label a noun, such as "Employee #1"."""

from __future__ import annotations

import re
from collections.abc import Iterator

from frameind.corpus import Token
from frameind.formats.tokens import extended
from frameind.parsing.styles.showing import Aside, Shown, changed
from frameind.parsing.styles.words import DETERMINERS, FUNCTION_WORDS, as_verb
from frameind.plain.view import Edit

_SPOKEN = {
    "gon na": "going to",
    "got ta": "got to",
    "wan na": "want to",
    "haf ta": "have to",
    "has ta": "has to",
    "ough ta": "ought to",
    "try na": "trying to",
    "lem me": "let me",
    "gim me": "give me",
    "du n no": "do not know",
    "out ta": "out of",
    "should a": "should have",
    "could a": "could have",
    "would a": "would have",
    "must a": "must have",
}
_PARTS = {written.replace(" ", ""): (written.split(), full.split()) for written, full in _SPOKEN.items()}
_AUXILIARIES = {"gon": "go", "got": "have", "haf": "have", "has": "have"}
_SPOKEN_WORD = re.compile(rf"\b(?:{'|'.join(_PARTS)}|(?<!['‘])[a-z]{{2,}}in['’])(?![\w'’])", re.IGNORECASE)
_MAY_BE_SPOKEN = re.compile(r"[ndt]a\b|mme\b|nno\b|in['’]")
_SHORTHAND = {"w/": "with", "w/o": "without", "b/c": "because"}
_SHORT_WORD = re.compile(r"(?<!\S)(?:w/o?|b/c)(?= )", re.IGNORECASE)
_DEGREES = re.compile(r"(?:(?<=\d\d)|(?<=\d\d )(?=°))(?:° ?)?[CF](?=\. )")
_NUMBER = r"(?:# ?|\b(?:N[Oo]|no)[Ss]?\. ?)[A-Z]?\d+(?:[-.]\d+)*[A-Za-z]?\b"
_LABEL = re.compile(rf"{_NUMBER}(?:(?:,| and| or| &|, and) (?=#){_NUMBER})*")
_MAY_HAVE_LABEL = re.compile(r"#|[OoSs]\. ?\d")
_LAST_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+) ?$")
_NEXT_WORD = re.compile(r" ([^\W\d_]+)")


def spell_degrees(text: str) -> Iterator[Edit]:
    """The parser takes the "C." of "Heat to 180C. Stir." for an initial, and reads on."""
    return (
        (*unit.span(), " " * text[unit.start() - 1].isdigit() + "degrees") for unit in _DEGREES.finditer(text)
    )


def spell_spoken(text: str) -> Iterator[Edit]:
    for word in _SHORT_WORD.finditer(text) if "/" in text else ():
        yield *word.span(), _SHORTHAND[word[0].lower()]
    for word in _SPOKEN_WORD.finditer(text) if _MAY_BE_SPOKEN.search(text) else ():
        start = word.start()
        if word[0].lower() not in _PARTS:
            if (verb := as_verb(word[0][:-1].lower() + "g")) and verb.form == "ing":
                yield start, word.end(), word[0][:-1] + "g"
            continue
        for n, (part, full) in enumerate(zip(*_PARTS[word[0].lower()], strict=True)):
            yield start, start + len(part), f" {full}" if n else text[start] + full[1:]
            start += len(part)


def mark_spoken(text: str, edits: list[Edit], tokens: list[Token]) -> list[Token]:
    """Give the parts of a spoken form their full words. "Gonna" and "gotta" only mark a tense or a duty."""
    words, marked = {start: word for start, _, word in edits}, list(tokens)
    for n, token in enumerate(tokens):
        if (word := words.get(token.start)) is None:
            continue
        if token.pos == "VERB" and (lemma := _AUXILIARIES.get(text[token.start : token.end].lower())):
            token = changed(token, pos="AUX", lemma=lemma)
        gap = "" if not n or (tokens[n - 1].end == token.start and word[0] != " ") else " "
        marked[n] = extended(token, {**getattr(token, "extra", {}), "form": word.strip(), "gap": gap})
    return marked


def hide_labels(shown: Shown, start: int) -> None:
    """The parser ends a sentence at "No.", and parts "#1" from its noun. It does better without them."""
    text = shown.text
    for label in _LABEL.finditer(text, start) if _MAY_HAVE_LABEL.search(text) else ():
        before = _LAST_WORD.search(text, max(label.start() - 40, start), label.start())
        after = _NEXT_WORD.match(text, label.end())
        opening = before is not None and (before.start() == start or text.endswith(". ", 0, before.start()))
        noun_follows = after is not None and _is_noun(after[1])
        if (
            before
            and _is_noun(before[1], labelled=True)
            and not (opening and noun_follows and _is_verb(before))
        ):
            shown.asides.append(Aside((before.end(1), label.end()), before.start(), "label"))
            if opening and as_verb(before[1].lower()):  # Or "Pump No. 3 leaked" would be an order to pump.
                shown.edits += [
                    (before.start(), before.start(), "The "),
                    (*before.span(1), before[1].lower()),
                ]
        elif after and (noun_follows or (before and before[1].lower() in DETERMINERS)):
            shown.asides.append(Aside((label.start(), after.start(1)), after.start(1), "label"))


def _is_verb(word: re.Match[str]) -> bool:
    return (verb := as_verb(word[1].lower())) is not None and verb.odds > 0


def _is_noun(word: str, *, labelled: bool = False) -> bool:
    """A word before a number is a noun even if it is often a verb: "Lift #2"."""
    verb = as_verb(word.lower())
    if word.lower() in FUNCTION_WORDS or (word.endswith("ly") and not labelled):
        return False
    return verb is None or (verb.form != "past" and verb.odds < (2.5 if labelled else 0.5))
