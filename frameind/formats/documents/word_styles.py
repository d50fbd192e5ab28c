"""What a Word file's styles say about its text: whether it is hidden, set as code, or a table of contents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

Element = Any
"""Of lxml. Names are matched in any namespace, since the strict form of the format has its own."""

_CONTENTS = re.compile(r"toc \d|table of figures")
_PREFORMATTED = re.compile(r"html preformatted|preformatted text|macro|(?:source )?code(?: ?block)?")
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
    def __init__(self, part: Element | None) -> None:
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
        styles = list(
            self._follow(self._styles.get(get_attribute(reference, "val"), self._defaults.get(kind)))
        )
        formats = [
            conditional
            for region in regions or ()
            for style in styles
            for conditional in style.iterfind("{*}tblStylePr")
            if get_attribute(conditional, "type") == region
        ]
        switches = (holder.find("{*}rPr/{*}vanish") for holder in (*formats, *styles))
        return next((switch for switch in switches if switch is not None), None)

    def _follow(self, style: Element | None) -> Iterator[Element]:
        seen = set()
        while style is not None and style not in seen:
            seen.add(style)
            yield style
            style = self._styles.get(get_attribute(style.find("{*}basedOn"), "val") or "\0")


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
