"""What a Word file's styles say about its text: whether it is hidden, set as code, or a table of contents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

Element = Any
"""Of lxml. Names are matched in any namespace, since the strict form of the format has its own."""

_CONTENTS = re.compile(r"toc \d|table of figures")
_PREFORMATTED = re.compile(r"html preformatted|preformatted text|macro|(?:source )?code(?: ?block)?")
_WHITE, _BLACK = "FFFFFF", "000000"
# The parts of a table that a style may format, with their bits in ``tblLook``.
_LOOKS = {
    "firstRow": 0x20,
    "lastRow": 0x40,
    "firstColumn": 0x80,
    "lastColumn": 0x100,
    "noHBand": 0x200,
    "noVBand": 0x400,
}


class Styles:
    def __init__(self, part: Element | None, *, is_painted: bool) -> None:
        """``is_painted`` says that a page colour, a picture or a shape may lie behind the text."""
        self._paper = "" if is_painted else _WHITE
        styles = [] if part is None else part.findall("{*}style")
        self._styles = {get_attribute(style, "styleId"): style for style in styles}
        self._defaults = {
            get_attribute(style, "type"): style
            for style in styles
            if get_attribute(style, "default") in ("1", "true", "on")
        }
        self._hides_by_default = part is not None and is_on(
            part.find("{*}docDefaults/{*}rPrDefault/{*}rPr/{*}vanish")
        )
        self._can_hide = part is not None and part.find(".//{*}vanish") is not None

    def is_contents(self, paragraph: Element) -> bool:
        return bool(_CONTENTS.fullmatch(self._name_style(paragraph)))

    def is_preformatted(self, paragraph: Element) -> bool:
        return bool(_PREFORMATTED.fullmatch(self._name_style(paragraph)))

    def is_hidden(self, run: Element) -> bool:
        return self._vanishes(run) or self._is_camouflaged(run)

    def _is_camouflaged(self, run: Element) -> bool:
        """Whether the letters have the colour of their highlighting, their shading or the paper."""
        paragraph = next(run.iterancestors("{*}p"), run)
        holders = [run, *self._follow("character", run.find("{*}rPr/{*}rStyle"))]
        inherited = list(self._follow("paragraph", paragraph.find("{*}pPr/{*}pStyle")))
        ink = _find_value([*holders, *inherited], "color")
        if (highlight := _find_value([*holders, *inherited], "highlight")) not in ("", "NONE"):
            return ink in {"BLACK": (_BLACK, "", "AUTO"), "WHITE": (_WHITE,)}.get(highlight, ())
        if ink in ("", "AUTO"):  # Word makes these letters white on dark shading.
            return False
        for holder in (*holders, paragraph, *inherited, *run.iterancestors("{*}tc")):
            for shading in holder.iterfind("*/{*}shd"):
                if get_attribute(shading, "val") not in ("clear", "nil"):
                    return False
                if (fill := get_attribute(shading, "fill").upper()) not in ("", "AUTO"):
                    return ink == fill
        # A table's style or a text box's shape may have a colour of its own.
        return ink == self._paper and next(run.iterancestors("{*}tbl", "{*}txbxContent"), None) is None

    def _vanishes(self, run: Element) -> bool:
        """A run's own ``vanish`` decides. Otherwise its table's, paragraph's and own style each toggle it."""
        if (own := run.find("{*}rPr/{*}vanish")) is not None or not self._can_hide:
            return is_on(own)
        paragraph = next(run.iterancestors("{*}p"), run)
        cell = next(run.iterancestors("{*}tc", "{*}txbxContent"), None)
        switches = [
            self._find_switch("character", run.find("{*}rPr/{*}rStyle")),
            self._find_switch("paragraph", paragraph.find("{*}pPr/{*}pStyle")),
        ]
        if cell is not None and get_name(cell) == "tc":
            table = next(cell.iterancestors("{*}tbl"), cell)
            switches.append(
                self._find_switch("table", table.find("{*}tblPr/{*}tblStyle"), _find_regions(cell, table))
            )
        toggles = sum(switch is not None and is_on(switch) != self._hides_by_default for switch in switches)
        return self._hides_by_default != bool(toggles % 2)

    def _name_style(self, paragraph: Element) -> str:
        style = self._styles.get(get_attribute(paragraph.find("{*}pPr/{*}pStyle"), "val"))
        return "" if style is None else get_attribute(style.find("{*}name"), "val").lower()

    def _find_switch(
        self, kind: str, reference: Element | None, regions: list[str] | None = None
    ) -> Element | None:
        """The nearest ``vanish`` in a style and in those that it is based on."""
        styles = list(self._follow(kind, reference))
        formats = [
            conditional
            for region in regions or ()
            for style in styles
            for conditional in style.iterfind("{*}tblStylePr")
            if get_attribute(conditional, "type") == region
        ]
        switches = (holder.find("{*}rPr/{*}vanish") for holder in (*formats, *styles))
        return next((switch for switch in switches if switch is not None), None)

    def _follow(self, kind: str, reference: Element | None) -> Iterator[Element]:
        """The style that is referred to, or else the default of its kind, and those that it is based on."""
        style, seen = self._styles.get(get_attribute(reference, "val"), self._defaults.get(kind)), set()
        while style is not None and style not in seen:
            seen.add(style)
            yield style
            style = self._styles.get(get_attribute(style.find("{*}basedOn"), "val") or "\0")


def _find_value(holders: list[Element], name: str) -> str:
    """A property of runs in upper case, from the first of the holders that sets it."""
    found = (element for holder in holders for element in holder.iterfind(f"{{*}}rPr/{{*}}{name}"))
    return get_attribute(next(found, None), "val").upper()


def _find_regions(cell: Element, table: Element) -> list[str]:
    """The parts of its table that a cell is in, the one whose format wins first."""
    look = table.find("{*}tblPr/{*}tblLook")
    bits = get_attribute(look, "val")
    mask = int(bits, 16) if re.fullmatch("[0-9A-Fa-f]+", bits) else 0
    on = {
        name for name, bit in _LOOKS.items() if mask & bit or get_attribute(look, name) in ("1", "true", "on")
    }
    edges, bands = [], []
    for element, axis, short, band, unbanded in (
        (next(cell.iterancestors("{*}tr"), cell), "Row", "Row", "Horz", "noHBand"),
        (cell, "Column", "Col", "Vert", "noVBand"),
    ):
        before = sum(1 for _ in element.itersiblings(element.tag, preceding=True))
        if not before and f"first{axis}" in on:
            edges.append(f"first{short}")
        elif next(element.itersiblings(element.tag), None) is None and f"last{axis}" in on:
            edges.append(f"last{short}")
        elif unbanded not in on:
            bands.append(f"band{(before - (f'first{axis}' in on)) % 2 + 1}{band}")
    return [*edges, *bands, "wholeTable"]


def get_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def get_attribute(element: Element | None, name: str) -> str:
    values = () if element is None else element.items()
    return next((value for key, value in values if key.rpartition("}")[2] == name), "")


def is_on(switch: Element | None) -> bool:
    return switch is not None and get_attribute(switch, "val") not in ("0", "false", "off")
