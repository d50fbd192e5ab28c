"""The passages of a raw text that have no prose: code, scripts, styles, pictures and comments."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from frameind.plain.code import CODE, find_code, is_code
from frameind.plain.view import View

BREAK = "\n\n"

COMMENT, SCRIPT, PICTURE = "a comment", "a script or style sheet", "a picture"
MARGIN = "a page header or footer"
UNQUOTED = frozenset({COMMENT, SCRIPT, PICTURE})
"""The reasons whose passages are not shown where the markup is rendered, so that no list may quote them."""

_FENCE = re.compile(r"^[ \t]*+(`{3,}+|~{3,}+)[ \t]*+([\w+#-]*+)[ \t]*+\r?$", re.MULTILINE)
_ELEMENT = r"!--|(?P<name>script|style|pre|svg)(?=[\s>])"
_OPENING = re.compile(rf"(?<!`)<(?:{_ELEMENT}[^<>]*+(?<!/)>)", re.IGNORECASE)
_ESCAPED = re.compile(rf"<(?=/?(?:{_ELEMENT}))", re.IGNORECASE)
_TAG = re.compile(r"</?(?:code|span|b|i|a|em|strong|br)\b[^<>]*>", re.IGNORECASE)
_LABEL = re.compile(r"\blang(?:uage)?-([\w+#]+)")


class Passage(NamedTuple):
    start: int
    end: int
    reason: str


def find_fenced_code(text: str) -> Iterator[Passage]:
    """Lines of tildes also part scenes and underline headings, so what lies between two may be prose."""
    opening = None
    for fence in _FENCE.finditer(text) if _has_fences(text) else ():
        if opening is None:
            opening = fence
        elif fence[1] == fence[0].strip() == opening[1]:
            first = opening.end() + 1
            for start, end in find_code(text[first : fence.start()], opening[2]):
                yield Passage(first + start, first + end, CODE)
            opening = None


def drop_fences(view: View) -> View:
    """A word with a capital after tildes is a heading, and no language's name, so it stays."""

    def replace(fence: re.Match[str]) -> str:
        return f"{BREAK}{fence[2]}{BREAK}" if fence[2].istitle() and fence[1][0] == "~" else BREAK

    return view.sub(_FENCE, replace) if _has_fences(view.text) else view


def _has_fences(text: str) -> bool:
    return "```" in text or "~~~" in text


def find_elements(text: str) -> Iterator[Passage]:
    """HTML's comments, scripts, styles, pictures without words, and ``<pre>`` with code."""
    done, unclosed = 0, set()
    for opening in _OPENING.finditer(text) if "<" in text else ():
        name = (opening["name"] or "").lower()
        end = f"</{name}>" if name else "-->"
        if opening.start() < done or end in unclosed or (name and is_mention(text, *opening.span())):
            continue
        if not (closing := re.compile(end, re.IGNORECASE).search(text, opening.end())):
            unclosed.add(end)
        elif reason := _find_reason(name, opening[0], text[opening.end() : closing.start()]):
            yield Passage(opening.start(), (done := closing.end()), reason)


def _find_reason(name: str, tag: str, content: str) -> str | None:
    if name == "pre":
        return CODE if is_code(html.unescape(_TAG.sub("", content)), find_label(tag + content[:80])) else None
    if name == "svg":
        return None if "<text" in content else PICTURE
    return SCRIPT if name else COMMENT


def find_label(markup: str) -> str:
    """The language that a class names, as in ``<code class="language-python">``."""
    return label[1] if (label := _LABEL.search(markup)) else ""


def is_mention(text: str, start: int, end: int) -> bool:
    """Whether a tag is spoken of, as in "Use the <table> tag"."""
    after_article = text[max(start - 5, 0) : start].endswith((" the ", " a ", " an ", "The "))
    return after_article and text.startswith(" ", end)


def escape_elements(text: str) -> str:
    """Keep ``find_elements`` from finding any in a document's text, where a reader sees them as they stand.

    A word joiner follows the ``<``. It is invisible, and the plain text does not have it.
    """
    return _ESCAPED.sub("<\u2060", text)
