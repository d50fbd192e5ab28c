"""The prose of a Markdown file: CommonMark with GitHub's tables, parsed by markdown-it-py.

It is turned into one web page, since the HTML within it may hide the Markdown between its tags.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from html import escape
from itertools import accumulate
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt

from frameind.formats import text
from frameind.formats.documents import html
from frameind.formats.documents.dom import POSITION, find_blocks
from frameind.formats.documents.prose import Extract, ends_sentence
from frameind.formats.paragraphs import paragraphs
from frameind.left_out import leave_out
from frameind.plain.code import PARAGRAPH, is_code
from frameind.plain.passages import escape_elements

FRONT_MATTER = "front matter"

_BETWEEN_RULES = re.compile(r"\A\s*(---|\+\+\+) *\n(?P<lines>(?:.*\n)*?)(?:\1|\.\.\.) *(?:\n|\Z)")
_SETTING = re.compile(
    r"""(?P<key>[\w.-]+(?: [\w-]+)?|"[^"]+") ?(?::(?: |$)|=)(?P<value>.*)|\[[\w.\[\]-]+\]"""
)
# Beyond CommonMark: footnotes' marks, check boxes, alerts, admonitions and headings' ids.
_EXTENSIONS = re.compile(
    r"""\[\^[^\]\s]+\]:?|^\[(?:[ xX]|![A-Z]+)\]\s|^(?:!!!|\?\?\?\+?) [a-z]+(?= "|\n|$)"""
    r"|^:::+(?:[a-z]+| ?\{.*\}| [a-z]+$)?|\{#[\w-]+\}$",
    re.MULTILINE,
)
_FORMULA = re.compile(r"\$\$[^$]*\$\$")
_BARE_TAG = re.compile(r"<(?!br>|hr>)(\w+)>", re.IGNORECASE)


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    """Each block keeps the offset at which it starts in the file."""
    source = text.decode(path, encoding)
    if (front := _BETWEEN_RULES.match(source)) and _is_front_matter(front["lines"]):
        leave_out(path, "line 1", FRONT_MATTER)
        source = re.sub(".", " ", front[0]) + source[front.end() :]
    starts = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=0))
    markup = "".join(f"<span {POSITION}={at}></span>{piece}" for at, piece in _render(source, starts))
    blocks, notes = find_blocks(html.parse(path, markup), language)
    for note in notes:
        place = "throughout" if note.number is None else f"line {bisect_right(starts, note.position)}"
        leave_out(path, place, note.reason, note.text)
    parts, done = [], 0
    for block in blocks:
        parts.append((max(block.position, done), escape_elements(block.text)))
        done = parts[-1][0] + len(block.text) + 1
    return Extract(parts)


def _is_front_matter(lines: str) -> bool:
    """Whether they are all settings, and not a dialogue or a note, such as "Ann: It leaked."."""
    outer = [line for line in lines.splitlines() if line.strip() and line[0] not in " \t#-]}"]
    settings = [setting for line in outer if (setting := _SETTING.fullmatch(line.rstrip()))]
    if not outer or len(settings) < len(outer):
        return False
    is_named = any(not (setting["key"] or "x")[0].isupper() for setting in settings)
    return is_named or not any(ends_sentence(s["value"]) or len(s["value"].split()) > 8 for s in settings)


def _render(source: str, starts: list[int]) -> Iterator[tuple[int, str]]:
    """The HTML of each heading, paragraph, cell and block of code, after its offset."""
    blocks, inline = (MarkdownIt("js-default", {"html": True}) for _ in range(2))
    links: dict[str, Any] = {}
    done = end = 0

    def locate(piece: str) -> int:
        nonlocal done
        first_line = piece.partition("\n")[0]
        offset = max(source.find(first_line, done, end), done)
        done = offset + len(first_line)
        return offset

    for token in blocks.disable("inline").parse(source, links):
        if not token.map or not token.content:
            continue
        done, end, content = max(done, starts[token.map[0]]), starts[token.map[1]], token.content
        label = "latex" if _FORMULA.fullmatch(content) else "".join(token.info.split()[:1])
        if token.type == "html_block":
            yield done, content
        elif token.type != "inline" or label:
            is_whole = is_code(content, label)
            for piece in [content] if is_whole else map(str.strip, PARAGRAPH.findall(content)):
                attribute = f' class="language-{escape(label)}"' if is_whole else ""
                yield locate(piece), f"<pre{attribute}>{escape(piece)}</pre>"
        else:
            # People also end a line to start a new item, as they do in plain text.
            for span in paragraphs(content) if "<!--" not in content else [(0, len(content))]:
                piece = content[slice(*span)].strip()
                markup = inline.renderInline(_EXTENSIONS.sub("", piece), links)
                yield locate(piece), f"<p>{_escape_mentions(markup)}</p>"
    if any(link["href"] in ("#", "") for link in links.get("references", {}).values()):
        yield done, "<!---->"  # "[//]: # (text)" is a way to write a comment.


def _escape_mentions(markup: str) -> str:
    """A tag that its paragraph does not close is spoken of, and must not take in the rest of the file."""
    lower = markup.lower()
    return _BARE_TAG.sub(lambda tag: tag[0] if f"</{tag[1].lower()}>" in lower else escape(tag[0]), markup)
