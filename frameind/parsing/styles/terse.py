"""A second parse for an instruction or a headline whose verb the parser missed.

The parser is shown "You should grease bearings" or "Court will block permit", which it can read only one way.
"""

from __future__ import annotations

from dataclasses import dataclass

from frameind.corpus import Token
from frameind.formats.tokens import features_of, with_features
from frameind.parsing.parser import Parse
from frameind.parsing.styles.readings import Reading, Style, find_readings, read_instruction
from frameind.parsing.styles.showing import Shown, changed
from frameind.parsing.styles.words import DETERMINERS, PARTICLES, PREPOSITIONS, PRONOUNS
from frameind.plain.view import Edit

LONGEST = 24
"""A longer sentence gives the parser enough to go by."""
_PARSERS_SAY = 2.0
"""What a reading gains if the parser chose it."""
_PARTICIPLE_ENDINGS = ("ed", "en", "wn", "t", "ld", "nd", "ck")
_FINITE = {
    "base": "Tense=Pres|VerbForm=Fin",
    "s": "Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
    "past": "Tense=Past|VerbForm=Fin",
}


@dataclass
class Retry:
    shown: Shown
    offset: int
    verbs: dict[int, str]
    """Where each word starts that must come out as a verb, and the features that it then gets."""

    def accept(self, parse: Parse) -> list[Token] | None:
        tokens = self.shown.restore(parse)[0]
        if not any(token.pos == "VERB" and token.start in self.verbs for token in tokens):
            return None
        for n, token in enumerate(tokens):
            if token.pos == "VERB" and (features := self.verbs.get(token.start)):
                tokens[n] = with_features(token, features)
        return [changed(t, start=t.start + self.offset, end=t.end + self.offset) for t in tokens]


def may_be_terse(text: str, tokens: list[Token]) -> bool:
    """Most prose starts with an article or a pronoun and has a verb, and so needs no dictionary."""
    if len(tokens) > LONGEST or text[tokens[-1].start] == "?":
        return False
    first = text[tokens[0].start : tokens[0].end].lower()
    if first in PRONOUNS:
        return False
    for token in tokens:
        if token.head is None:
            return token.pos != "AUX" and not (token.pos == "VERB" and first in DETERMINERS)
    return False


def plan_retry(text: str, tokens: list[Token], style: Style) -> Retry | None:
    words = [text[token.start : token.end].lower().replace("’", "'") for token in tokens]
    root = next(n for n, token in enumerate(tokens) if token.head is None)
    main = root if tokens[root].pos == "VERB" else None
    readings = [
        reading._replace(score=reading.score + _PARSERS_SAY * (reading.word == main))
        for reading in find_readings(words, style)
    ]
    best = max(readings, default=None)
    if best is None or (best.score <= 0 and best.word != main):
        return None
    if main is not None and all(reading.word != main for reading in readings) and _is_sound(tokens, main):
        return None
    passive = _is_passive(words, tokens, best, style.headline)
    forced = _find_further_instructions(words, tokens, best)
    if not (best.word != main or passive or forced):
        return None
    offset, end = tokens[0].start, tokens[-1].end
    edits: list[Edit] = [(end, end, " .")] if words[-1][-1].isalnum() else []
    verbs = {}
    for reading in (best, *forced):
        start, stop = tokens[reading.word].span
        verb, before, features = reading.verb, "should ", ""
        if passive:
            before = "was "
        elif reading.has_subject:
            before, features = "did " if verb.form == "past" else "will ", _FINITE[verb.form]
        elif reading is best:
            before = "We " if verb.form == "past" else "You should "
        edits += [(start, start, before), (start, stop, verb.lemma if features else words[reading.word])]
        verbs[start - offset] = features
    return Retry(
        Shown(text[offset:end], [(a - offset, b - offset, new) for a, b, new in edits]), offset, verbs
    )


def _is_sound(tokens: list[Token], verb: int) -> bool:
    """Whether the parser's verb has an auxiliary, or a tense that a noun could not be mistaken for."""
    features = features_of(tokens[verb])
    below = [token for token in tokens if token.head == verb]
    if any(token.pos == "AUX" or (token.pos == "PRON" and token.relation == "nsubj") for token in below):
        return True
    return "VerbForm=Fin" in features and ("Tense=Past" in features or "Person=3" in features)


def _is_passive(words: list[str], tokens: list[Token], reading: Reading, headline: bool) -> bool:
    """As in "Valve replaced" and "Man Arrested After Crash", where a verb that needs an object has none."""
    n, verb = reading.word, reading.verb
    if not (reading.has_subject and verb.form == "past" and words[n].endswith(_PARTICIPLE_ENDINGS)):
        return False
    if not headline and ((tokens[n - 1].pos == "PROPN" and n > 1) or not DETERMINERS.isdisjoint(words[:n])):
        return False
    after = next((word for word in words[n + 1 :] if word not in PARTICLES), ".")
    relations = {token.relation for token in tokens if token.head == n}
    if relations & {"dobj", "ccomp", "xcomp", "auxpass", "aux"} or not (
        after in PREPOSITIONS or after in ".!"
    ):
        return False
    return verb.transitive >= (40 if after == "by" else 75)


def _find_further_instructions(words: list[str], tokens: list[Token], first: Reading) -> list[Reading]:
    """The second verb of "Drain pasta and season with salt"."""
    if first.has_subject or first.verb.form != "base":
        return []
    readings = (
        read_instruction(words, n, 3 if words[n - 1] == "then" else 1)
        for n in range(first.word + 2, len(words) - 1)
        if words[n - 1] in ("and", "then", ",", ";") and tokens[n].pos not in ("VERB", "AUX")
    )
    return [reading for reading in readings if reading and reading.score > 0 and reading.verb.form == "base"]
