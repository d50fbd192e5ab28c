"""Capitals, and English title case, put into the case of ordinary prose."""

from __future__ import annotations

import re

from frameind.parsing.styles.readings import has_verb
from frameind.parsing.styles.words import FUNCTION_WORDS, as_verb, is_common, look_up
from frameind.plain.dictionary import has_dictionary, is_lower_case
from frameind.plain.lines import is_title

_SENTENCE = re.compile(r"""\S.*?(?:(?<!\b[A-Z])(?<!\b[DM][RrSs])(?<!\bM[Rr][Ss])[.!?]+["'”’)]*(?= |$)|$)""")
_WORD = re.compile(r"(?<![\w@/\\])(?<!\w\.)([^\W\d_]+)((?:['’][^\W\d_]{1,2})?)(?![\w@]|\.\w|://)")
_CAPITALS = re.compile(r"\b[A-Z][A-Z'’]*(?:[^A-Za-z.!?]+[A-Z][A-Z'’]*){0,60}\b(?<=[A-Z][A-Z'’])")
_TWO_CAPITALS = re.compile(r"[A-Z][A-Z]")
_LOWER_CASE_WORDS = re.compile(r" [a-z]{6}|(?: [a-z]+){4} ")
_COMMON_ENDING = re.compile(r"...(?:ed|ing|ly|i[sz]es?|tions?|ments?|ness|able)$")
_ACRONYM = re.compile(r".{1,3}|[^aeiouy]+")
_TITLES = frozenset({"mr", "mrs", "ms", "dr", "prof"})


def recase(text: str, start: int = 0) -> str:
    """The text from ``start`` on, sentence by sentence. Its length stays the same."""
    return text[:start] + _SENTENCE.sub(lambda sentence: _recase_sentence(sentence[0]), text[start:])


def recase_by_dictionary(text: str, start: int, language: str) -> str:
    """As ``recase``, for sentences in capitals in another language. Nouns in German keep a capital."""

    def spell(word: re.Match[str]) -> str:
        lower = word[0].lower()
        spelt = lower if word.start() and is_lower_case(word[1].lower(), language) else lower.capitalize()
        return spelt if len(spelt) == len(word[0]) else word[0]

    def mend(sentence: re.Match[str]) -> str:
        is_shouted = sentence[0].isupper() and " " in sentence[0] and has_dictionary(language)
        return _WORD.sub(spell, sentence[0]) if is_shouted else sentence[0]

    return text[:start] + _SENTENCE.sub(mend, text[start:])


def is_headline(sentence: str) -> bool:
    return sentence.isupper() or (not _LOWER_CASE_WORDS.search(sentence) and is_title(sentence))


def _recase_sentence(sentence: str) -> str:
    if sentence.isupper():
        return _recase_words(sentence, opening=True)
    if is_headline(sentence):
        words = [word[0].lower() for word in _WORD.finditer(sentence)]
        # A name or a heading without a verb is parsed best as it is.
        return _recase_words(sentence, opening=True) if has_verb(words) else sentence
    return _CAPITALS.sub(_recase_run, sentence) if _TWO_CAPITALS.search(sentence) else sentence


def _recase_run(run: re.Match[str]) -> str:
    """Capitals inside ordinary text are an acronym, unless they are several words or clearly a verb."""
    words = [word[1].lower() for word in _WORD.finditer(run[0])]
    verbs = (verb for word in words if len(word) > 3 and (verb := as_verb(word)))
    shouted = sum(map(is_common, words)) >= 3 or any(verb.odds > 0.5 for verb in verbs)
    return _recase_words(run[0], opening=run.start() == 0) if shouted else run[0]


def _recase_words(text: str, *, opening: bool) -> str:
    matches = list(_WORD.finditer(text))
    words = ["", *(match[1].lower() for match in matches), ""]
    letters, capitals = list(text), text.isupper()
    for n, match in enumerate(matches):
        ending = match[2].lower()
        word = match[1].lower() if ending[1:] == "t" else _spell(match[1], words[n : n + 3], capitals)
        if opening and n == 0 and not any(map(str.isalnum, text[: match.start()])):
            word = word[0].upper() + word[1:]
        if len(word + ending) == len(match[0]):
            letters[match.start() : match.end()] = word + ending
    return "".join(letters)


def _spell(written: str, around: list[str], capitals: bool) -> str:
    before, word, after = around
    if word == "i" or (word == "us" and before == "the"):
        return word.upper()
    if not capitals and (not written.istitle() or len(word) == 1) and word != "a":
        return written
    if word in _TITLES or before in _TITLES:
        return word.title()
    if word in FUNCTION_WORDS:
        return word
    if look_up(f"{before} {word}").name or look_up(f"{word} {after}").name:
        return word.title()
    if is_common(word):
        return word
    if name := look_up(word).name:
        return name if capitals else written
    if _COMMON_ENDING.search(word):
        return word
    return written if _ACRONYM.fullmatch(word) else word.title()
