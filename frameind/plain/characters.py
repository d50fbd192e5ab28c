"""Words as they are spelt, without the ligatures and invisible characters that a PDF or a web page has."""

from __future__ import annotations

import re
from collections.abc import Callable
from unicodedata import normalize

from frameind.plain.view import View

INVISIBLE = "".join(
    map(chr, [0xAD, 0x34F, 0x61C, 0x180E, *range(0x200B, 0x2010), *range(0x202A, 0x202F)])
) + "".join(map(chr, [*range(0x2060, 0x2070), 0xFEFF, 0xFFFC]))
_CONTROLS = r"\x00-\x08\x0e-\x1b\x7f"
# Ligatures, full-width letters and digits, and the bold and italic letters of social media.
_VARIANTS = r"\ufb00-\ufb06\uff10-\uff19\uff21-\uff3a\uff41-\uff5a\U0001d400-\U0001d7ff"
_TYPESET = re.compile(
    rf"(?=[{INVISIBLE}{_CONTROLS}{_VARIANTS}\u2010\u2011])"
    r"(?:\x1b\[[\d;]*[mK]"  # A terminal's colours.
    rf"|\xad[ \t]*(?:\r\n?|\n)[ \t]*(?=\w)|(?P<hidden>[{INVISIBLE}{_CONTROLS}]+)|(?P<variant>.))"
)
_CONTROL = re.compile(f"[{_CONTROLS}]")
_LETTERS = re.compile(r"[^\W\d_]*")
_LONGEST_WORD = 40
_END_OF_ALPHABETS = "\u058f"
"""Latin, Greek, Cyrillic and Armenian come before it. Later scripts, and emoji, need their joiners."""

IsOneWord = Callable[[str, str], bool]
"""Whether the letters on the two sides of a break make one word."""
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")


def spell_out(view: View, is_one_word: IsOneWord | None = None) -> View:
    """A zero-width space between letters is dropped, unless ``is_one_word`` says that it parts two words."""
    if view.text.isascii() and not _CONTROL.search(view.text):
        return view
    return view.sub(_TYPESET, lambda mark: _spelling(mark, is_one_word))


def spelt(text: str) -> str:
    """A word's plain spelling. One that is all invisible stays."""
    return spell_out(View(text)).text or text


def _spelling(mark: re.Match[str], is_one_word: IsOneWord | None) -> str:
    if mark["variant"]:
        return "-" if mark[0] in "\u2010\u2011" else normalize("NFKC", mark[0])
    if not mark["hidden"]:
        return ""
    before = mark.string[max(mark.start() - _LONGEST_WORD, 0) : mark.start()]
    after = mark.string[mark.end() : mark.end() + _LONGEST_WORD]
    alphabetic = before[-1:] < _END_OF_ALPHABETS or before[-1:].isspace()
    if mark[0] in ("\u200c", "\u200d") and not alphabetic:
        return mark[0]
    if not ("\u200b" in mark[0] or "\ufeff" in mark[0]) or not after[:1].isalpha():
        return ""
    left, right = _first_letters(before[::-1])[::-1], _first_letters(after)
    if not left:
        return " " if before.endswith((".", ",", ";", ":", "!", "?")) else ""
    # Some pages put one after every letter.
    letters = len(left) == len(right) == 1
    return "" if alphabetic and (letters or is_one_word is None or is_one_word(left, right)) else " "


def _first_letters(text: str) -> str:
    return str(_LETTERS.findall(text)[0])


def straighten_quotes(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES)
