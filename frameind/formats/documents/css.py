"""What a page's style sheets say about whether an element is seen. tinycss2 parses them, and Lexbor selects.

The screen is taken to be wide. Sheets are those in the page, and files in or below the page's folder.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import tinycss2
from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

Style = dict[str, str]
"""Values by property, in lower case."""

_PROPERTIES = re.compile(
    r"display|visibility|opacity|font-size|(?:max-)?height|overflow(?:-y)?|clip(?:-path)?|left|top|text-indent"
    r"|float|initial-letter|transition|animation(?:-name)?|transform|color|background(?:-color)?"
)
# What a browser does by itself, and the classes that frameworks give to text for screen readers.
_DEFAULTS = "[hidden], dialog:not([open]), [popover], .sr-only, .visually-hidden, .screen-reader-text"
_STATE = re.compile(
    r"(?<!not\():(?:hover|focus(?:-within|-visible)?|active|checked|target)\b|(?<!not\()\[open\]"
    r"""|(?<!not\()\[aria-(?:expanded|selected)=["']?true["']?\]"""
    r"|(?<=[\w\]])\.(?:is-)?(?:active|open|opened|show|expanded|current|selected)(?![\w-])"
)
_PSEUDO_ELEMENT = re.compile(r"::|:(?:before|after|first-letter|first-line)")
_ZERO = re.compile(r"0*\.?0+(?:[a-z]+|%)?")
_FAR_OFF = re.compile(r"-(?:\d{4,}|999)(?:\.\d+)?[a-z]+")
_CLIPPED = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)")
_LARGEST_SHEET = 5_000_000


class _Rule(NamedTuple):
    selector: str
    declarations: list[tuple[str, str, bool]]
    """Each property, its value, and whether it is important."""


class Styles:
    """The properties that are declared for each element of a page, after the cascade."""

    def __init__(self, page: LexborHTMLParser, folder: Path | None) -> None:
        self._declared: dict[int, list[tuple[tuple[Any, ...], str, str]]] = defaultdict(list)
        self.revealed: set[int] = set()
        """The ``mem_id`` of each element that a rule shows when something is clicked or pointed at."""
        for node in page.css(_DEFAULTS):
            self._declared[node.mem_id].append(((), "display", "none"))
        for selector, declarations in (rule for sheet in _find_sheets(page, folder) for rule in sheet):
            self._declare(_select(page, selector), declarations, (0, *_count_specificity(selector)))
            if _STATE.search(selector) and any(_shows(name, value) for name, value, _ in declarations):
                self.revealed.update(node.mem_id for node in _select(page, _STATE.sub(":not(_)", selector)))
        for node in page.css("[style]"):
            self._declare([node], _parse_declarations(node.attributes["style"] or ""), (1,))

    def compute(self, node: LexborNode) -> Style:
        declared = sorted(self._declared.get(node.mem_id, ()), key=lambda declaration: declaration[0])
        return {name: value for _, name, value in declared}

    def _declare(
        self, nodes: list[LexborNode], declarations: list[tuple[str, str, bool]], rank: tuple[int, ...]
    ) -> None:
        ranked = [((important, *rank), name, value) for name, value, important in declarations]
        for node in nodes:
            self._declared[node.mem_id] += ranked


def hides_all(style: Style) -> bool:
    """Whether neither the element nor anything within it is seen."""

    def has(pattern: re.Pattern[str], *names: str) -> bool:
        return any(pattern.fullmatch(style.get(name, "")) for name in names)

    fades_in = not style.keys().isdisjoint(("transition", "animation", "animation-name", "transform"))
    return (
        style.get("display") == "none"
        or (has(_ZERO, "opacity") and not fades_in)
        or (
            has(_ZERO, "height", "max-height")
            and "hidden" in (style.get("overflow"), style.get("overflow-y"))
        )
        or has(_FAR_OFF, "left", "top", "text-indent")
        or has(_CLIPPED, "clip", "clip-path")
    )


def find_blanking(style: Style, inherited: frozenset[str]) -> frozenset[str]:
    """The properties that make an element's own text invisible. A child inherits them, or sets them again."""
    blanking = set(inherited)
    if (visibility := style.get("visibility", "inherit")) != "inherit":
        (blanking.add if visibility in ("hidden", "collapse") else blanking.discard)("visibility")
    if (size := style.get("font-size", "inherit")) != "inherit":
        (blanking.add if _ZERO.fullmatch(size) else blanking.discard)("font-size")
    background = style.get("background-color", style.get("background"))
    if background or "color" in style:
        is_same = style.get("color") == background and background not in ("inherit", "initial", "unset")
        (blanking.add if is_same else blanking.discard)("color")
    return frozenset(blanking)


def _shows(name: str, value: str) -> bool:
    if name in ("display", "visibility"):
        return value not in ("none", "hidden", "collapse")
    return name in ("opacity", "height", "max-height") and not _ZERO.fullmatch(value)


def _select(page: LexborHTMLParser, selector: str) -> list[LexborNode]:
    """A browser, too, skips a selector that it does not know."""
    try:
        return page.css(selector)
    except SelectolaxError:
        return []


def _count_specificity(selector: str) -> tuple[int, int, int]:
    bare = re.sub(r"\\.|(?<=\[)[^\]]*|:where\([^()]*\)|:(?:not|is|has)(?=\()", "", selector)
    return bare.count("#"), sum(map(bare.count, ".[:")), len(re.findall(r"(?<![\w#.:-])[A-Za-z]", bare))


def _find_sheets(page: LexborHTMLParser, folder: Path | None) -> Iterator[list[_Rule]]:
    unused = {node.mem_id for node in page.css("noscript style, noscript link")}
    for node in page.css("style, link[rel=stylesheet i][href]"):
        if node.mem_id in unused or not _is_for_screen(node.attributes.get("media") or ""):
            continue
        if node.tag == "style":
            yield list(_find_rules(tinycss2.parse_stylesheet(node.text())))
        elif folder:
            name = unquote(re.split("[?#]", node.attributes["href"] or "")[0])
            # Resolving an absolute name could open a network share.
            if name.lower().endswith(".css") and not re.search(r"^/|[:\\]|\.\./", name):
                with suppress(OSError, ValueError):
                    if (path := folder / name).is_file() and path.stat().st_size <= _LARGEST_SHEET:
                        yield _parse_file(path.read_bytes())


@lru_cache(maxsize=16)
def _parse_file(content: bytes) -> list[_Rule]:
    return list(_find_rules(tinycss2.parse_stylesheet_bytes(content)[0]))


def _find_rules(nodes: Iterable[Any]) -> Iterator[_Rule]:
    for node in nodes:
        if node.type == "qualified-rule" and (declarations := _parse_declarations(node.content)):
            selectors: list[list[Any]] = [[]]
            for token in node.prelude:
                if token == ",":
                    selectors.append([])
                elif token.type != "comment":
                    selectors[-1].append(token)
            for selector in (tinycss2.serialize(tokens).strip() for tokens in selectors):
                if selector and not _PSEUDO_ELEMENT.search(selector):
                    yield _Rule(selector, declarations)
        elif node.type == "at-rule" and node.content:
            is_media = node.lower_at_keyword == "media" and _is_for_screen(tinycss2.serialize(node.prelude))
            if is_media or node.lower_at_keyword == "layer":
                yield from _find_rules(tinycss2.parse_rule_list(node.content))


def _parse_declarations(content: Any) -> list[tuple[str, str, bool]]:
    return [
        (found.lower_name, tinycss2.serialize(found.value).strip().lower(), found.important)
        for found in tinycss2.parse_blocks_contents(content, skip_comments=True)
        if found.type == "declaration" and _PROPERTIES.fullmatch(found.lower_name)
    ]


def _is_for_screen(media: str) -> bool:
    wide = r"(?:only )?(?:screen|all)?(?: and )?(?:\( ?(?:min-width ?:|width ?>=?)[^()]*\))?|not print"
    return any(re.fullmatch(wide, " ".join(query.lower().split())) for query in media.split(","))
