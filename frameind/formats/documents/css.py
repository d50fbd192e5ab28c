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
from tinycss2.color3 import parse_color

Style = dict[str, str]
"""Values by property, in lower case."""

_PROPERTIES = re.compile(
    r"display|visibility|opacity|font-size|(?:max-)?(?:height|width)|overflow(?:-y)?|clip(?:-path)?|left|top"
    r"|text-indent|float|initial-letter|transition|animation(?:-name)?|transform|position|text-shadow"
    r"|color|background(?:-color|-image)?"
)
# What a browser does by itself, and the classes that frameworks give to text for screen readers.
_DEFAULTS = "[hidden], dialog:not([open]), [popover], .sr-only, .visually-hidden, .screen-reader-text"
# Another file may be missing, and a page may ask the browser for dark paper.
_UNKNOWN_COLOURS = """link[rel~=stylesheet i], style:lexbor-contains('@import'),
    meta[name=color-scheme], style:lexbor-contains('color-scheme')"""
_HINTS = (("font", "color", "color"), ("body", "text", "color"), ("", "bgcolor", "background-color"))
"""Each element, its attribute, and the property that this sets."""
_STATE = re.compile(
    r"(?<!not\():(?:hover|focus(?:-within|-visible)?|active|checked|target)\b|(?<!not\()\[open\]"
    r"""|(?<!not\()\[aria-(?:expanded|selected)=["']?true["']?\]"""
    r"|(?<=[\w\]])\.(?:is-)?(?:active|open|opened|show|expanded|current|selected)(?![\w-])"
)
_PSEUDO_ELEMENT = re.compile(r"::|:(?:before|after|first-letter|first-line)")
_ZERO = re.compile(r"0*\.?0+(?:[a-z]+|%)?")
_ILLEGIBLE = re.compile(rf"{_ZERO.pattern}|(?:0?\.\d+|1)p[xt]")
_FAR_OFF = re.compile(r"-(?:\d{4,}|999)(?:\.\d+)?[a-z]+")
_CLIPPED = re.compile(r"rect\((?:[01](?:px)?[, ]*){4}\)|inset\((?:50|100)%\)")
_CLEAR = parse_color("transparent")
_LARGEST_SHEET = 5_000_000


class _Rule(NamedTuple):
    selector: str
    declarations: list[tuple[str, str, bool]]
    """Each property, its value, and whether it is important."""


class Ink(NamedTuple):
    """What an element inherits that may make its own text invisible. A colour is None if it is not known."""

    colour: object = None
    background: object = None
    is_invisible: bool = False
    is_tiny: bool = False

    @property
    def is_blank(self) -> bool:
        is_camouflaged = self.background is not None and self.colour in (self.background, _CLEAR)
        return self.is_invisible or self.is_tiny or is_camouflaged


class Styles:
    """The properties that are declared for each element of a page, after the cascade."""

    def __init__(self, page: LexborHTMLParser, folder: Path | None) -> None:
        self._declared: dict[int, list[tuple[tuple[Any, ...], str, str]]] = defaultdict(list)
        self.revealed: set[int] = set()
        """The ``mem_id`` of each element that a rule shows when something is clicked or pointed at."""
        for node in page.css(_DEFAULTS):
            self._declare([node], [("display", "none", False)], ())
        for node in page.css("a[href], button, input, textarea, mark, svg, [background]"):
            self._declare([node], [("color", "unknown", False), ("background-color", "unknown", False)], ())
        for tag, attribute, name in _HINTS:
            for node in page.css(f"{tag}[{attribute}]:not([background])"):
                self._declare([node], [(name, node.attributes[attribute] or "", False)], ())
        self._is_whole = not page.css_first(_UNKNOWN_COLOURS)
        for selector, declarations in (rule for sheet in _find_sheets(page, folder) for rule in sheet):
            self._declare(_select(page, selector), declarations, (0, *_count_specificity(selector)))
            if _STATE.search(selector) and any(_shows(name, value) for name, value, _ in declarations):
                self.revealed.update(node.mem_id for node in _select(page, _STATE.sub(":not(_)", selector)))
        for node in page.css("[style]"):
            self._declare([node], _parse_declarations(node.attributes["style"] or ""), (1,))

    def compute(self, node: LexborNode) -> Style:
        declared = sorted(self._declared.get(node.mem_id, ()), key=lambda declaration: declaration[0])
        return {name: value for _, name, value in declared}

    def find_ink(self, node: LexborNode, style: Style, inherited: Ink) -> Ink:
        """Text is on another element's background only if no picture or positioned box can lie between."""
        colour, background, is_invisible, is_tiny = inherited
        if node.tag == "html":
            colour, background = parse_color("black"), parse_color("white")
        if (visibility := style.get("visibility", "inherit")) != "inherit":
            is_invisible = visibility in ("hidden", "collapse")
        if (size := style.get("font-size", "inherit")) != "inherit":
            is_tiny = bool(_ILLEGIBLE.fullmatch(size))
        if not self._is_whole and not inherited.is_blank:
            colour = background = None
        if style.get("color", "inherit") != "inherit":
            colour = parse_color(style["color"])
        if "position" in style or style.get("display") == "grid":
            background = None
        if (own := style.get("background-color", "none")) != "none" and parse_color(own) != _CLEAR:
            background = parse_color(own)
        if "background-image" in style or "text-shadow" in style:
            background = None
        return Ink(colour, background, is_invisible, is_tiny)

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
            has(_ZERO, "height", "max-height", "width", "max-width")
            and "hidden" in (style.get("overflow"), style.get("overflow-y"))
        )
        or has(_FAR_OFF, "left", "top", "text-indent")
        or has(_CLIPPED, "clip", "clip-path")
    )


def _shows(name: str, value: str) -> bool:
    if name in ("display", "visibility"):
        return value not in ("none", "hidden", "collapse")
    return name in ("opacity", "height", "max-height", "width", "max-width") and not _ZERO.fullmatch(value)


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
    declarations = []
    for found in tinycss2.parse_blocks_contents(content, skip_comments=True):
        if found.type == "declaration" and _PROPERTIES.fullmatch(name := found.lower_name):
            value = tinycss2.serialize(found.value).strip().lower()
            if name == "background":
                name += "-color" if value == "none" or parse_color(value) else "-image"
            declarations.append((name, value, found.important))
    return declarations


def _is_for_screen(media: str) -> bool:
    wide = r"(?:only )?(?:screen|all)?(?: and )?(?:\( ?(?:min-width ?:|width ?>=?)[^()]*\))?|not print"
    return any(re.fullmatch(wide, " ".join(query.lower().split())) for query in media.split(","))
