"""The prose of a Markdown file: CommonMark with GitHub's tables, parsed by markdown-it-py."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from frameind.formats import text
from frameind.formats.documents.html import find_blocks
from frameind.formats.documents.prose import Extract
from frameind.formats.paragraphs import paragraphs

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+) *\n(?=(?:#.*\n)*[\w\"' -]+[:=])(?:.*\n)*?(?:\1|\.\.\.) *(?:\n|\Z)"
)
# Beyond CommonMark: footnotes' marks, check boxes, alerts, admonitions, headings' ids and displayed formulas.
_EXTENSIONS = re.compile(
    r"\[\^[^\]\s]+\]:?|^\[(?:[ xX]|![A-Z]+)\]\s|^(?:!!!|:::).*|\{#[\w-]+\}$|\$\$[^$]*\$\$"
)


def extract(path: Path, encoding: str | None, language: str) -> Extract:
    """Each block keeps the offset at which it starts in the file."""
    source = text.decode(path, encoding)
    source = _FRONT_MATTER.sub(lambda found: re.sub(".", " ", found[0]), source)
    parts = []
    for offset, markup in _render(source):
        for block in find_blocks(LexborHTMLParser(markup), language):
            parts.append((offset, block))
            offset += len(block) + 1
    return Extract(parts)


def _render(source: str) -> Iterator[tuple[int, str]]:
    """The HTML of each heading, paragraph and cell, after its offset."""
    blocks, inline = (MarkdownIt("js-default", {"html": True}) for _ in range(2))
    starts = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=0))
    links: dict[str, Any] = {}
    done = 0
    for token in blocks.disable("inline").parse(source, links):
        if token.type not in ("inline", "html_block") or not token.map:
            continue
        done, end = max(done, starts[token.map[0]]), starts[token.map[1]]
        if token.type == "html_block":
            yield done, token.content
            continue
        # People also end a line to start a new item, as they do in plain text.
        for span in paragraphs(token.content):
            piece = token.content[slice(*span)].strip()
            first_line = piece.partition("\n")[0]
            offset = max(source.find(first_line, done, end), done)
            done = offset + len(first_line)
            yield offset, inline.renderInline(_EXTENSIONS.sub("", piece), links)
