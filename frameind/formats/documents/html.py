"""The prose of an HTML page, parsed as a browser would by Lexbor. Nothing is fetched and no script runs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from frameind.errors import InputError
from frameind.formats import files, limits
from frameind.formats.documents.prose import Extract, assemble, split_at_line_breaks
from frameind.plain.markup import BEFORE_NOTE_MARK

_BLOCKS = frozenset(
    re.findall(
        r"\w+",
        """address article aside blockquote body caption center dd details dialog div dl dt fieldset
        figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre
        section summary table td th tr ul""",
    )
)
_NO_PROSE = """script, style, template, noscript, noframes, iframe, object, canvas, audio, video, svg, title,
    pre, xmp, select, datalist, button, textarea, annotation, rt, rp, del, s, strike,
    [role=doc-noteref], [role=doc-backlink], [role=doc-pagebreak], .headerlink, .mw-editsection, .skip-link"""
_HIDDEN = "[hidden], [aria-hidden=true]"
_NAVIGATION = """nav, [role=navigation], [role=menu], [role=menubar], [role=search], [role=banner],
    [role=contentinfo], [role=doc-toc], """ + ", ".join(
    f".{name}, :is(div, ul, table, td)#{name}"
    for name in (
        *("nav", "navbar", "navigation", "navheader", "navfooter", "menu", "toc", "footer"),
        *("breadcrumb", "breadcrumbs", "cookie-banner", "cookie-notice", "cookie-consent"),
    )
)
_CONTENT = "main, article, [role=main]"
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_BROKEN = re.compile(r"(?<=\w[-‐\xad]) *\n\s*(?=\w)")
_NOTE_MARK = re.compile(r"\s*(?:\[[^\]]{1,20}\]|[*†‡])\s*")
_NOTE_NUMBER = re.compile(BEFORE_NOTE_MARK + r"[\d,–-]{1,9}")
# Browsers take a page that declares ISO-8859-1 for Windows-1252. selectolax gives control characters.
_WINDOWS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
_NESTING = re.compile(rb"<(/?)(?:div|span|[uod]l|table|blockquote|section|article)[\s>]", re.IGNORECASE)


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    """``encoding`` is for a page that is neither UTF-8 nor declares what it is."""
    files.check_size(path, limits.MAX_MARKUP_BYTES)
    markup = path.read_bytes()
    # HTML's parsing algorithm takes a time that is quadratic in the depth.
    if any(n > limits.MAX_NESTING for n in accumulate(-1 if m[1] else 1 for m in _NESTING.finditer(markup))):
        raise InputError(f"{path}: its elements are nested deeper than the limit of {limits.MAX_NESTING:,}.")
    page = LexborHTMLParser(markup, encoding=True)
    if not _is_utf8(page.raw_html):
        page = LexborHTMLParser("".join(line for _, line in files.numbered_lines(path, encoding)))
    return assemble(find_blocks(page, language))


def find_blocks(page: LexborHTMLParser, language: str) -> list[str]:
    return [block for paragraph in _paragraphs(page) for block in split_at_line_breaks(paragraph, language)]


def _is_utf8(markup: bytes) -> bool:
    try:
        return "\0" not in markup.decode()
    except UnicodeError:
        return False


def _paragraphs(page: LexborHTMLParser) -> Iterator[str]:
    """Each with a line feed for a ``<br>``. One that has nothing but code is left out."""
    left_out = {node.mem_id for node in _find_no_prose(page)}
    pieces: list[str] = []
    has_prose = False
    # None stands for the edge of a block. The flag says that the node is within code.
    pending: list[tuple[LexborNode | None, bool]] = [(None, False), (page.body, False)]
    while pending:
        node, is_code = pending.pop()
        if node is None:
            if has_prose:
                yield "".join(pieces)
            pieces, has_prose = [], False
        elif node.is_text_node:
            pieces.append(_collapse(node.text_content or ""))
            has_prose |= not is_code and bool(pieces[-1].strip())
        elif node.tag == "br":
            pieces.append("\n")
        elif node.is_element_node:
            edge = [(None, False)] if node.tag in _BLOCKS else []
            children = [] if node.mem_id in left_out else list(node.iter(include_text=True))
            pending += [*edge, *((child, is_code or node.tag == "code") for child in children[::-1]), *edge]


def _collapse(text: str) -> str:
    """White space becomes one space, but a line end after a hyphen stays: it may have broken a word."""
    return "\n".join(re.sub(r"\s+", " ", line) for line in _BROKEN.split(text.translate(_WINDOWS)))


def _find_no_prose(page: LexborHTMLParser) -> Iterator[LexborNode]:
    if (body := page.body) is None:
        return
    yield from body.css(_NO_PROSE)
    hidden = [node for node in body.css("[style]") if _UNSEEN.search(node.attributes["style"] or "")]
    own = {node.mem_id for node in body.css(f":is({_CONTENT}, section, blockquote) :is(header, footer)")}
    margins = [node for node in body.css("header, footer") if node.mem_id not in own]
    for node in (*hidden, *body.css(_HIDDEN), *body.css(_NAVIGATION), *margins):
        if node.tag == "header" and node.css_first("h1"):
            yield from (child for child in node.iter() if not child.css_first("h1"))
        elif node.tag != "body" and not node.css_first(_CONTENT):  # A script may reveal a whole page.
            yield node
    for node in body.css("sup"):
        in_link = node.parent is not None and node.parent.tag == "a" and node.parent.text() == node.text()
        before = (node.prev.text() if node.prev else "")[-4:]
        is_number = _NOTE_NUMBER.fullmatch(before + node.text(), len(before))
        if in_link or is_number or node.css_first("a") or _NOTE_MARK.fullmatch(node.text()):
            yield node
