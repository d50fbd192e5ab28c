"""Dropping HTML and Markdown from text that may or may not have any. A block ends in a blank line.

A parser of either language would take every text for its own, and gives no offsets inside a line. So each
rule here asks for more than the language does: ``a < b``, ``2*3*4`` and ``snake_case`` stay.
"""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from html.entities import html5

from frameind.plain.passages import BREAK, is_mention
from frameind.plain.view import Edit, View

_BLOCKS = """
    address article aside blockquote body br caption center dd details div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main nav ol option p pre section summary table
    tbody td tfoot th thead title tr ul
"""
_INLINE = """
    a abbr b bdi bdo big button cite code col colgroup del dfn em font i iframe img input ins kbd label link
    mark meta nobr q s samp small span strike strong sub sup time tt u var wbr o:p
"""
_BLOCK_TAGS, _INLINE_TAGS = frozenset(_BLOCKS.split()), frozenset(_INLINE.split())
_CODE = r"(?<![`\w])`(?P<code>[^`\s](?:[^`\n]{0,200}[^`\s])?)`(?![`\w])"
_ATTRIBUTE = r"""\s+(?:[\w:.-]+\s*=\s*(?:"[^"]{0,5000}"|'[^']{0,5000}'|[^\s"'<>]+)|hidden|nowrap|checked)"""
_TAG = re.compile(
    rf"{_CODE}|<(?P<closing>/)?(?P<name>[a-z][\w:-]*+)(?P<attributes>(?:{_ATTRIBUTE})*+)\s*(?P<empty>/)?>"
    r"|&lt;/?(?P<escaped>p|br|b|i|u|em|strong|div|span|li|ul|ol) ?/?&gt;"
    r"|<!doctype[^<>]*>|<\?xml[^<>]*>|<!\[CDATA\[",
    re.IGNORECASE,
)
_CLOSING_TAG = re.compile(r"</([\w:-]+)>")
BEFORE_NOTE_MARK = r"(?:(?<=[^\W\d_]{4})|(?<=[a-z][.,;]))"
"""A raised number here marks a footnote. After a digit or a unit it is a power."""
_NOTE_MARK = re.compile(rf"(?=<sup>){BEFORE_NOTE_MARK}<sup>[\d,–-]{{1,9}}</sup>")
_ESCAPED_LINE_END = re.compile(r"(?<=[.!?]) ?(?:\\r|\\n)+(?= ?[A-Z])")
_ENTITY = re.compile(r"&(?:amp;)*(#\d{1,7};|#[xX][0-9a-fA-F]{1,6};|[a-zA-Z][a-zA-Z0-9]{1,30};)|_x000D_")

_LINE = re.compile(
    r"^[ \t]*+(?=[-=*_~#>|:\[])(?:"
    r"(?P<rule>(?:[-=*_~][ \t]*){3,}+"
    r"""|\[[^\]\n]+\]:[ \t]+<?(?:https?:|[/#])\S*+(?:[ \t]+["'(].*["')])?[ \t]*)(?=\r?$)"""
    r"|(?P<heading>#{1,6}[ \t]+)(?=[^\s\d]|\d+[.)]|\d+[ \t]+[A-Z])(?P<title>[^\r\n]*)"
    r"|(?P<quote>(?:>[ \t]?)++)(?![\d=]))",
    re.MULTILINE,
)
_ROWS = re.compile(r"(?:^[^|\n]*+\|.*(?:\n|\Z))++", re.MULTILINE)
_TABLE_RULE = re.compile(r"^[ \t|:]*+-[-:| \t]*+\r?$", re.MULTILINE)
_CELL_EDGE = re.compile(r"^[ \t|:]*+-[-:| \t]*+(?=\r?$)|(?<!\\)\||\n", re.MULTILINE)
_TARGET = r"""\((?:[^\s()]|\([^\s()]*+\))*+(?:\s+"[^"\n]*")?\)"""
_LINK = re.compile(
    rf"{_CODE}|!\[[^\[\]]*+\]{_TARGET}"
    rf"|(?<![\w\]])\[(?P<text>[^\[\]]++|(?=\]\())\](?:{_TARGET}|\[[\w -]*+\])"
    r"|\[\^\w+\]:?|(?<=[a-z][.,;])(?:\[\d{1,3}\])+|\[/?[biu]\](?<!\w\[[biu]\])|\[/[biu]\]"
)
_WRAPPED = r"(?:(?!(?P=mark)|\n[ \t\r]*\n).){0,1000}+"
_EMPHASIS = re.compile(
    rf"{_CODE}|://[^\s*]+"
    rf"|(?<![\w*\\/])(?P<mark>\*{{1,3}}|_{{1,3}}|~~)(?P<text>[^\s*_.,)]{_WRAPPED}|[*_][^\W_]{_WRAPPED})"
    r"(?<![\s\\(])(?P=mark)(?![\w*])"
    r"|\*\*(?P<part>[^\W\d_]{2,}+:?)\*\*",
    re.DOTALL,
)
_LITERAL = re.compile(rf"{_CODE}|\\(?P<escaped>[*_#\[\]|`])")
_OPENING = re.compile(r"[<&*_~`!:\[\\]")
_MARKS = re.compile(r"[<&*_#>|\[`~\\]|--|==")


def drop_markup(view: View) -> View:
    if not _MARKS.search(view.text):
        return view
    if "<" in view.text or "&lt;" in view.text:
        view = view.sub(_NOTE_MARK, "")
        view = view.edited(_tags(view.text))
    view = view.edited(_lines(view.text))
    if "|" in view.text:
        view = view.edited(_tables(view.text))
    for pattern, marks in ((_LINK, "["), (_EMPHASIS, "*_~")):
        for _ in range(2):  # An image may stand in a link, and italics in bold.
            if any(mark in view.text for mark in marks):
                view = view.edited(_around_text(pattern, view.text))
    if "`" in view.text or "\\" in view.text:
        view = view.edited(_literals(view.text)).sub(_ESCAPED_LINE_END, BREAK)
    return view.sub(_ENTITY, _character) if "&" in view.text or "_x" in view.text else view


def _find(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """As ``finditer``, which is slow on prose because it tries these patterns at every character."""
    done = 0
    for mark in _OPENING.finditer(text):
        if mark.start() >= done and (match := pattern.match(text, mark.start())):
            done = match.end()
            yield match


def _tags(text: str) -> Iterator[Edit]:
    """A name that HTML lacks needs attributes or a closing tag, or it may be a placeholder: ``<name>``."""
    closed = {name.lower() for name in _CLOSING_TAG.findall(text)}
    for tag in _find(_TAG, text):
        name = (tag["name"] or tag["escaped"] or "html").lower()
        if tag["code"] or (name not in closed and _is_mention(text, tag)):
            continue
        if name == "br" and _continues(text, tag):
            yield *tag.span(), " "
        elif name in _BLOCK_TAGS:
            yield *tag.span(), BREAK
        elif name in closed or tag["attributes"] or tag["empty"] or tag["escaped"]:
            # The fields of an XML record touch each other.
            fields = name not in _INLINE_TAGS and tag["closing"] and text.startswith("<", tag.end())
            yield *tag.span(), BREAK if fields else ""
        elif name in _INLINE_TAGS and (tag["name"].islower() or len(name) > 1):
            yield *tag.span(), ""


def _is_mention(text: str, tag: re.Match[str]) -> bool:
    is_bare = tag["name"] and not (tag["attributes"] or tag["empty"]) and tag["name"].lower() != "br"
    return bool(is_bare) and is_mention(text, *tag.span())


def _continues(text: str, tag: re.Match[str]) -> bool:
    """Mail that was turned into HTML has a ``<br>`` wherever a line was wrapped."""
    before, after = text[max(tag.start() - 9, 0) : tag.start()], text[tag.end() : tag.end() + 9]
    return after.lstrip()[:1].islower() and not before.rstrip().endswith((".", "!", "?", ">"))


def _lines(text: str) -> Iterator[Edit]:
    for line in _LINE.finditer(text):
        if line["heading"]:
            yield line.start(), line.end("heading"), BREAK
            title = line["title"].rstrip()
            bare = title.rstrip("#")
            yield line.start("title") + len(bare if bare.endswith(" ") else title), line.end(), BREAK
        else:
            yield *line.span(), BREAK if line["rule"] else ""


def _tables(text: str) -> Iterator[Edit]:
    """Rows make a table if a rule is among them, or if bars close them at both ends."""
    for rows in _ROWS.finditer(text):
        bare = rows[0].strip()
        if _TABLE_RULE.search(bare) or (bare[0] == bare[-1] == "|" and bare.startswith("| ")):
            yield rows.start(), rows.start(), BREAK
            for edge in _CELL_EDGE.finditer(text, *rows.span()):
                yield *edge.span(), BREAK


def _around_text(pattern: re.Pattern[str], text: str) -> Iterator[Edit]:
    for match in _find(pattern, text):
        kept = next((group for group in ("text", "part") if match.groupdict().get(group)), None)
        if kept:
            yield match.start(), match.start(kept), ""
            yield match.end(kept), match.end(), ""
        elif not match["code"] and not match[0].startswith("://"):
            yield *match.span(), ""


def _literals(text: str) -> Iterator[Edit]:
    for match in _find(_LITERAL, text):
        yield match.start(), match.start() + 1, ""
        if match["code"]:
            yield match.end() - 1, match.end(), ""


def _character(entity: re.Match[str]) -> str:
    if not (name := entity[1]):  # Excel's way to write a carriage return.
        return ""
    return html.unescape(f"&{name}") if name.startswith("#") or name in html5 else entity[0]
