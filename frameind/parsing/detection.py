"""Noticing text that is not in the chosen language.

A text is foreign only on two counts: the language's dictionary lacks many of its words, and py3langid is
sure of another language. The first test is quick, and spares most runs the loading of py3langid's model.
The second clears jargon and misspellings.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from frameind.parsing.languages.codes import normalise_code
from frameind.plain.dictionary import has_dictionary, is_word

WINDOW = 160
"""Characters. A long text is judged by a few windows that are spread over it."""
WINDOWS_OF_CORPUS, WINDOWS_OF_DOCUMENT = 51, 3
UNKNOWN_SHARE = 0.3
"""The share of a window's letters that must be in unknown words."""
UNKNOWN_WORDS = 3
SHORT = 4
CONFIDENCE = 0.8
RULED_OUT = 0.001
WHOLLY = 0.7
"""The share of a document's windows that must be foreign for it to be left out."""

# Addresses, paths, identifiers and anything with a digit belong to no language.
_CODE = re.compile(r"(?<!\S)\S*?(?:[\d_/\\@#=<>|]|[a-z]\.[a-z]|[a-z][A-Z])\S*")
_BREAKS = re.compile(r"[\s\-–—.,;:!?¿¡()\[\]{}\"“”„«»‘’'`*…+&%$~^。、，]+")
_LATIN = re.compile("[A-Za-z]")
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u4e00-\u9fff]{1,2}")
# py3langid often takes one for another, and a user of one would hardly choose the other by mistake.
_ALIKE = ({"nb", "nn", "da"}, {"bs", "hr", "sr"}, {"id", "ms"}, {"el", "grc"})
# Labels that it gives to noise, and dialects that draw confidence from their neighbours.
_DISTRACTING = {"la", "vo", "an", "wa", "oc", "lb", "fy"}


def find_foreign(
    text: str, language: str, windows: int = WINDOWS_OF_DOCUMENT, share: float = 0.5
) -> str | None:
    """The code of the language that most of the text is in, if that is clearly not ``language``."""
    samples = [_words(window) for window in _windows(text, windows)]
    counts = [_count_unknown(words, language) for words in samples]
    odd = [words for words, count in zip(samples, counts, strict=True) if count]
    if sum(counts) < UNKNOWN_WORDS or len(odd) <= share * len(samples):
        return None
    sample = " ".join(map(" ".join, odd))
    chances = {normalise_code(code): chance for code, chance in _load_identifier().rank(sample)}
    alike = next((group for group in _ALIKE if language in group), {language})
    found = max(chances, key=chances.__getitem__)
    if found in alike or alike.isdisjoint(chances):
        return None
    if not _LATIN.search(sample) and chances.get(language, 0) < RULED_OUT:
        return found  # The script alone shows that the text is foreign, even if little tells which it is.
    kin = next((group for group in _ALIKE if found in group), {found})
    return found if sum(chances.get(code, 0) for code in kin) >= CONFIDENCE else None


def find_wholly_foreign(text: str, language: str) -> str | None:
    """As ``find_foreign``, but a document with a good part in ``language`` is not foreign."""
    (middle,) = _windows(text, 1)
    if not _count_unknown(words := _words(middle), language):
        return None
    if middle == text and has_dictionary(language):
        # A short text may be a sentence around a foreign phrase, or around the names of dishes.
        known = [word for word in words if is_word(word, language)]
        is_half_known = 2 * len(known) >= len(words)
        if is_half_known and normalise_code(_load_identifier().classify(" ".join(known))[0]) == language:
            return None
    return find_foreign(text, language, WINDOWS_OF_CORPUS, WHOLLY)


def _windows(text: str, most: int) -> list[str]:
    if len(text) < 2 * WINDOW:
        return [text]
    count = min(most, len(text) // WINDOW)
    starts = ((2 * number + 1) * len(text) // (2 * count) - WINDOW // 2 for number in range(count))
    windows = (text[start : start + WINDOW] for start in starts)
    return [" ".join(window.split()[1:-1]) or window for window in windows]  # Without the words that are cut.


def _words(window: str) -> list[str]:
    prose = _CODE.sub("", window)
    words = [word for word in _BREAKS.split(prose) if word]
    if prose.isupper():  # Here any long word may be a name, so the short ones have to tell.
        return [word.capitalize() if len(word) > SHORT else word.lower() for word in words]
    return words


def _count_unknown(words: list[str], language: str) -> int:
    """How many different words the dictionary lacks, or 0 if they are a small part. Names do not count."""
    plain = [word for word in words if not word[0].isupper()]
    unknown = [word for word in plain if not is_word(word, language)] if has_dictionary(language) else plain
    if sum(map(len, unknown)) < UNKNOWN_SHARE * sum(map(len, plain)):
        return 0
    return len({part for word in unknown for part in _UNSPACED.findall(word) or [word]})


@cache
def _load_identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages(
        [code for code in identifier.labels if len(code) == 2 and code not in _DISTRACTING]
    )
    return identifier
