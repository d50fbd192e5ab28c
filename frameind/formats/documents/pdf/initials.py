"""Putting a drop cap, the large first letter of a paragraph, back into its line."""

from __future__ import annotations

import re
from collections.abc import Sequence

from frameind.formats.documents.pdf.words import INITIAL, LARGER, Word
from frameind.plain.dictionary import has_dictionary, is_word

_LETTERS = re.compile(r"[^\W\d_]*")
_WORDS = "AÀEÈÉIOUYАВЖИКОСУЯΗΟ"
"""Capitals that are a word in some language. Dictionaries list every letter."""


def join_initials(words: Sequence[Word], language: str) -> list[Word]:
    joined = list(words)
    for initial in words:
        if not INITIAL.fullmatch(initial.text) or not initial.text[-1].isupper():
            continue
        beside = [word for word in joined if _is_beside(initial, word)]
        if not beside or initial not in joined:
            continue
        top = min(word.baseline for word in beside)
        first = min((word for word in beside if word.baseline - top < 0.5 * word.size), key=lambda w: w.left)
        rest = _LETTERS.findall(first.text)[0]
        if rest.istitle() and rest[1:]:  # The letter heads a section, as in a glossary.
            continue
        space = " " * _is_own_word(initial, rest, language)
        joined[joined.index(first)] = first._replace(
            text=initial.text + space + first.text, left=initial.left
        )
        joined.remove(initial)
    return joined


def _is_beside(initial: Word, word: Word) -> bool:
    return (
        initial.size > LARGER * word.size
        and -0.5 * word.size < word.left - initial.right < 1.5 * word.size
        and -0.5 * word.size < initial.baseline - word.baseline < 0.8 * initial.size
        and word.turns == initial.turns
        and word.text != ""
    )


def _is_own_word(initial: Word, rest: str, language: str) -> bool:
    """As in "A storm", but not in "After". Where both are words, as "A long" and "Along", a space decides."""
    if not rest or not has_dictionary(language):
        return bool(rest) and initial.before_space
    is_apart, is_joined = (is_word(word.lower(), language) for word in (rest, initial.text[-1] + rest))
    may_be_name = len(rest) < 5 and initial.text[-1] not in _WORDS
    return is_apart and (initial.before_space or not (is_joined or may_be_name))
