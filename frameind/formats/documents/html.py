"""The prose of an HTML page, parsed as a browser would by Lexbor. Nothing is fetched and no script runs."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape
from itertools import accumulate
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.dom import Note, find_blocks
from frameind.formats.documents.prose import Extract, assemble
from frameind.left_out import leave_out
from frameind.plain.passages import MARGIN

_NESTING = re.compile(r"<(/?)(?:div|span|[uod]l|table|blockquote|section|article)[\s>]", re.IGNORECASE)
_XHTML = re.compile(r"<\?xml|http://www\.w3\.org/1999/xhtml")
_EMPTY = re.compile(r"""<([a-z][\w:-]*+)(?:"[^"<]*+"|'[^'<]*+'|[^<>"'])*+(?<=/)>""", re.IGNORECASE)
_CDATA = re.compile(r"<!\[CDATA\[((?:(?!\]\]>|<!\[CDATA).)*+)\]\]>", re.DOTALL)
_SWALLOWING = frozenset(
    re.findall(
        r"\w+",
        "script style title textarea iframe noscript noframes object template video audio canvas select",
    )
)
"""Were one of these left open, the rest of the page would be taken for its content."""


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    markup = files.read_text(path, encoding, limits.MAX_MARKUP_BYTES)
    blocks, notes = find_blocks(page := parse(path, markup), language, path.parent)
    title = " ".join(node.text().split()) if (node := page.css_first("head > title")) else ""
    if title and not any(title in block.text for block in blocks):
        leave_out(path, "the title", MARGIN, title)
    list_notes(path, notes)
    return assemble(block.text for block in blocks)


def parse(path: Path, markup: str) -> LexborHTMLParser:
    """HTML's parser ignores the slash of ``<script/>``, so empty elements get their end tags first."""
    # HTML's parsing algorithm takes a time that is quadratic in the depth.
    if any(n > limits.MAX_NESTING for n in accumulate(-1 if m[1] else 1 for m in _NESTING.finditer(markup))):
        raise InputError(f"{path}: its elements are nested deeper than the limit of {limits.MAX_NESTING:,}.")
    is_xhtml = files.extension(path) == ".xhtml" or bool(_XHTML.search(markup, 0, 1024))

    def close(tag: re.Match[str]) -> str:
        if (name := tag[1].lower()) in _SWALLOWING:
            following = re.compile(rf"<(/?){name}[\s>/]", re.IGNORECASE).search(tag.string, tag.end())
            is_empty = not (following and following[1])
        else:
            is_empty = is_xhtml and name not in ("br", "body", "html")  # "</br>" would be a second break.
        return f"{tag[0][:-2]}></{name}>" if is_empty else tag[0]

    if is_xhtml:
        markup = _CDATA.sub(lambda section: section[1].replace("<", escape("<")), markup)
    return LexborHTMLParser(_EMPTY.sub(close, markup))


def list_notes(path: Path, notes: Iterable[Note]) -> None:
    """A page has no numbered lines or pages, so a place is given by the paragraphs that were read."""
    for note in notes:
        place = {None: "throughout", 0: "at the start"}.get(note.number, f"after paragraph {note.number}")
        leave_out(path, place, note.reason, note.text)
