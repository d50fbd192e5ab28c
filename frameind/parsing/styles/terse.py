"""A second parse for an instruction or a headline whose verb the parser missed, or a heading that has none.

The parser is shown "You should check bearings" or "Court will block permit", which it can read only one way.
"""

from __future__ import annotations

from dataclasses import dataclass

from frameind.corpus import Token
from frameind.formats.tokens import features_of, with_features
from frameind.parsing.parser import Parse
from frameind.parsing.styles.readings import Reading, Style, find_readings, is_nominal, read_instruction
from frameind.parsing.styles.showing import Shown, changed
from frameind.parsing.styles.words import (
    DETERMINERS,
    FUNCTION_WORDS,
    PARTICLES,
    PREPOSITIONS,
    PRONOUNS,
    as_noun,
    as_verb,
    look_up,
)
from frameind.plain.view import Edit

LONGEST = 24
"""A longer sentence gives the parser enough to go by."""
_PARSERS_SAY = 1.5
"""What a reading gains if the parser chose it."""
_STAND_IN = "move"
"""Shown for a word that is mostly a noun. It goes with an object, a particle, a preposition or nothing."""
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
    verbs: dict[int, tuple[str, str]]
    """Where each word starts that must come out as a verb, with its lemma and any features that it gets."""

    def accept(self, parse: Parse) -> list[Token] | None:
        """The sentence's new tokens, unless the parser still reads it otherwise."""
        tokens = self.shown.restore(parse)[0]
        tokens = [changed(t, start=t.start + self.offset, end=t.end + self.offset) for t in tokens]
        forced = [n for n, token in enumerate(tokens) if token.start in self.verbs]
        if len(forced) != len(self.verbs) or any(tokens[n].pos != "VERB" for n in forced):
            return None
        for n in forced:
            lemma, features = self.verbs[tokens[n].start]
            tokens[n] = with_features(changed(tokens[n], lemma=lemma), features or features_of(tokens[n]))
        return tokens


def may_be_terse(text: str, tokens: list[Token]) -> bool:
    """Most prose starts with an article or a pronoun and has a verb, and so needs no dictionary."""
    if len(tokens) > LONGEST or text[tokens[-1].start] == "?":
        return False
    first = text[tokens[0].start : tokens[0].end].lower()
    root = next((token.pos for token in tokens if token.head is None), "AUX")
    return not (first in PRONOUNS or root == "AUX" or (root == "VERB" and first in DETERMINERS))


def plan_retry(text: str, tokens: list[Token], style: Style) -> Retry | None:
    """None if the first parse will do."""
    sentence = _Sentence(text, tokens, style)
    readings = list(find_readings(sentence.words, style))
    if sentence.is_heading(readings):
        sentence.insert(0, "See the ")
        sentence.edits.append((*tokens[0].span, sentence.words[0]))
        return sentence.retry()
    best = sentence.choose(readings)
    sentence.mark_nouns(best)
    if best is not None:
        further, passive = sentence.find_further_instructions(best), sentence.is_passive(best)
        if passive or further or sentence.edits or not sentence.agrees(best):
            sentence.force(best, "was " if passive else _lead_in(best))
            for reading in further:
                sentence.force(reading, "should ")
    return sentence.retry() if sentence.edits else None


def _lead_in(reading: Reading) -> str:
    if reading.has_subject:
        return {"past": "did ", "ing": "is "}.get(reading.verb.form, "will ")
    return {"past": "We ", "ing": "We are "}.get(reading.verb.form, "You should ")


class _Sentence:
    """A first parse, and the edits for a second."""

    def __init__(self, text: str, tokens: list[Token], style: Style) -> None:
        self.text, self.tokens, self.style = text, tokens, style
        self.words = [text[token.start : token.end].lower().replace("’", "'") for token in tokens]
        self.main = next((n for n, t in enumerate(tokens) if t.head is None and t.pos == "VERB"), None)
        self.edits: list[Edit] = []
        self.verbs: dict[int, tuple[str, str]] = {}

    def is_heading(self, readings: list[Reading]) -> bool:
        """As "TEST PLAN" is, in which the parser sees an order."""
        if (
            self.main is None
            or self.style.closed
            or self.style.listed
            or self.style.logged
            or len(self.words) > 4
        ):
            return False
        verb = as_verb(self.words[self.main])
        is_lone_noun = len(self.words) == 1 and look_up(self.words[0]).noun > 0
        doubtful = verb is not None and (verb.odds < 1 or verb.form == "ing" or is_lone_noun)
        return doubtful and FUNCTION_WORDS.isdisjoint(self.words) and all(r.score < 0 for r in readings)

    def choose(self, readings: list[Reading]) -> Reading | None:
        best = max(readings, key=lambda r: r.score + _PARSERS_SAY * (r.word == self.main), default=None)
        if best is None or best.word == self.main:
            return best
        unrivalled = all(reading.word != self.main for reading in readings)
        is_sound = unrivalled and self._is_sound() and not self._mistakes_subject(best)
        return None if best.score <= 0 or is_sound else best

    def _mistakes_subject(self, reading: Reading) -> bool:
        """The parser has two verbs in "Valve stuck open"."""
        is_clear = reading.has_subject and reading.word == 1 and reading.score > 1
        return is_clear and self.tokens[0].pos == "VERB" and look_up(self.words[0]).noun > 0

    def _is_sound(self) -> bool:
        """Whether the parser's verb has an auxiliary, or a tense that a noun could not be mistaken for."""
        if self.main is None or (look_up(word := self.words[self.main]).noun and not as_verb(word)):
            return False
        below = [token for token in self.tokens if token.head == self.main]
        if any(token.pos == "AUX" or (token.pos == "PRON" and token.relation == "nsubj") for token in below):
            return True
        features = features_of(self.tokens[self.main])
        return "VerbForm=Fin" in features and ("Tense=Past" in features or "Person=3" in features)

    def _relations(self, word: int) -> set[str]:
        return {token.relation for token in self.tokens if token.head == word}

    def agrees(self, reading: Reading) -> bool:
        lacks_subject = reading.has_subject and self._relations(reading.word).isdisjoint(
            ("nsubj", "nsubjpass", "csubj")
        )
        return reading.word == self.main and not (lacks_subject and reading.score > 0)

    def is_passive(self, reading: Reading) -> bool:
        """As in "Valve replaced" and "Man Arrested After Crash": a verb that needs an object has none."""
        n, verb, words = reading.word, reading.verb, self.words
        if not (reading.has_subject and verb.form == "past" and words[n].endswith(_PARTICIPLE_ENDINGS)):
            return False
        named = self.tokens[n - 1].pos == "PROPN" and n > 1
        if not DETERMINERS.isdisjoint(words[:n]) or (named and not self.style.headline):
            return False
        if self._relations(n) & {"dobj", "obj", "ccomp", "xcomp", "auxpass", "aux"}:
            return False
        after = next((word for word in words[n + 1 :] if word not in PARTICLES), ".")
        return (after in PREPOSITIONS or after in ".!") and verb.transitive >= (40 if after == "by" else 75)

    def find_further_instructions(self, first: Reading) -> list[Reading]:
        """The second verb of "Drain pasta and season with salt"."""
        if first.has_subject or first.verb.form != "base":
            return []
        terse = DETERMINERS.isdisjoint(self.words)
        readings = (
            read_instruction(self.words, n, 3 if self.words[n - 1] == "then" else 1)
            for n in range(first.word + 2, len(self.words) - 1)
            if self.words[n - 1] == "then" or self.words[n + 1] in DETERMINERS - {"that"} or terse
            if self.words[n - 1] in ("and", "then", ",", ";") and self.tokens[n].pos not in ("VERB", "AUX")
        )
        return [found for found in readings if found and found.score > 0 and found.verb.form == "base"]

    def mark_nouns(self, best: Reading | None) -> None:
        """Give back its article to a noun that was taken for a verb: "Returned to gate"."""
        if best is not None and self._mistakes_subject(best):
            self.insert(0, "The ")
            self.edits.append((*self.tokens[0].span, self.words[0]))
        if not DETERMINERS.isdisjoint(self.words):
            return
        for n, word in enumerate(self.words[1:], 1):
            follows = self.words[n - 1] == "to" or (best is not None and best.word == n - 1)
            if follows and self.tokens[n].pos == "VERB" and look_up(word).noun:
                verb = as_verb(word)
                if (verb is None or verb.odds < -1.5) and "dobj" not in self._relations(n):
                    self.insert(n, "the ")

    def insert(self, word: int, words: str) -> None:
        if (edit := (self.tokens[word].start, self.tokens[word].start, words)) not in self.edits:
            self.edits.append(edit)

    def force(self, reading: Reading, lead_in: str) -> None:
        verb, token, word = reading.verb, self.tokens[reading.word], self.words[reading.word]
        if lead_in.endswith(("will ", "did ", "should ")):
            word = verb.lemma if (base := as_verb(verb.lemma)) and base.odds > 0.3 else _STAND_IN
        self.insert(reading.word, lead_in)
        self.edits.append((token.start, token.end, word))
        after = "".join(self.words[reading.word + 1 : reading.word + 2]) or "."
        if is_nominal(after) and as_noun(after).noun > as_noun(after).modifier and verb.transitive > 20:
            self.insert(reading.word + 1, "the ")
        self.verbs[token.start] = verb.lemma, _FINITE[verb.form] if lead_in in ("will ", "did ") else ""

    def retry(self) -> Retry:
        start, end = self.tokens[0].start, self.tokens[-1].end
        edits = self.edits + [(end, end, " .")] * self.words[-1][-1].isalnum()
        shown = Shown(self.text[start:end], [(a - start, b - start, new) for a, b, new in edits])
        return Retry(shown, start, self.verbs)
