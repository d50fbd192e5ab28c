"""Telling a word that was broken at a line end from two words that a hyphen links."""

from __future__ import annotations

import re
from collections.abc import Container
from unicodedata import normalize

from frameind.plain.dictionary import has_dictionary, is_word

CONJUNCTIONS = frozenset({"and", "or", "und", "oder", "bzw", "sowie", "en", "of", "og", "och", "eller"})
"""What follows a hyphen that stands for the end of a later word: "pre- and post-war"."""

_CLOSED_COMPOUNDS = frozenset({"da", "de", "et", "fi", "hu", "is", "nb", "nl", "nn", "sv"})
_PREFIXES = frozenset(
    {"co", "de", "dis", "in", "inter", "mis", "out", "over", "pre", "re", "sub", "to", "un"}
)
_LAST_PART = re.compile(r"([-‐])?([^\W\d_]+)$")
_FIRST_PART = re.compile(r"([^\W\d_]+)([-‐])?")
_LONGEST_WORD = 80


def is_one_word(left: str, right: str, language: str = "en", seen: Container[str] = ()) -> bool:
    """Whether the hyphen goes: true of "in" and "spected", false of "well" and "known".

    ``left`` is the text before the hyphen and ``right`` the text on the next line. Only the words that touch
    the break count. ``seen`` has the document's other words in lower case, which outweigh the dictionary.
    """
    before = _LAST_PART.search(normalize("NFKC", left[-_LONGEST_WORD:]))
    after = _FIRST_PART.match(normalize("NFKC", right[:_LONGEST_WORD]))
    if not before or not after:
        return False
    head, tail = before[2], after[1]
    closed, hyphenated = (head + tail).lower(), f"{head}-{tail}".lower()
    if (closed in seen) != (hyphenated in seen):
        return closed in seen
    if len(head) == 1 or head.isupper() != tail.isupper() or tail.istitle():  # X-ray, DNA-based, non-EU
        return tail.istitle() and head in ("Mc", "Mac")
    are_words = all(len(part) > 1 and _is_known(part, language) for part in (head, tail))
    if are_words and (before[1] or after[2]):
        # "day-to-" and "day", but not "well-estab-" and "lished".
        return _is_known(closed, language) and len(closed) > 6 and not _is_known(hyphenated, language)
    if _is_known(closed, language):
        # Of two spellings, a prefix takes the closed one (re-cover) and a word the other (long-term).
        return head.lower() in _PREFIXES or not (are_words and _is_known(hyphenated, language))
    if _is_known(hyphenated, language) or tail.lower() in CONJUNCTIONS:
        return False
    return not are_words or language in _CLOSED_COMPOUNDS


def _is_known(word: str, language: str) -> bool:
    return has_dictionary(language) and is_word(word.lower(), language)
