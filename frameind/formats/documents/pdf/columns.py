"""The order in which a page's blocks are read: a recursive XY cut that keeps columns whole."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from frameind.formats.documents.pdf.blocks import NARROWEST_COLUMN, Block


def in_reading_order(blocks: Sequence[Block]) -> list[Block]:
    if columns := _find_columns(blocks):
        return [block for column in columns for block in in_reading_order(column)]
    # A gap across the page parts two sections, unless the same columns go on below it.
    sections: list[list[Block]] = []
    for band in _split(blocks, lambda block: (block.top, block.bottom)):
        while sections and _find_columns(sections[-1] + band):
            band = sections.pop() + band
        sections.append(band)
    if len(sections) > 1:
        return [block for section in sections for block in in_reading_order(section)]
    return sorted(blocks, key=lambda block: block.lines[0].number)


def _find_columns(blocks: Sequence[Block]) -> list[list[Block]]:
    """None, unless there are several of running text side by side. A table is read row by row."""
    columns: list[list[Block]] = []
    narrow: list[Block] = []
    for strip in _split(blocks, lambda block: (block.left, block.right)):
        if any(block.ems > NARROWEST_COLUMN for block in strip):
            columns.append(strip)
        else:
            narrow += strip
    if len(columns) < 2 or len(narrow) > len(blocks) / 4:
        return []
    if not any(len(block.lines) > 1 for column in columns for block in column):
        return []
    lowest_top = max(min(block.top for block in column) for column in columns)
    highest_bottom = min(max(block.bottom for block in column) for column in columns)
    return [*columns, *([narrow] if narrow else [])] if lowest_top < highest_bottom else []


def _split(blocks: Sequence[Block], extent: Callable[[Block], tuple[float, float]]) -> list[list[Block]]:
    """Groups with a gap between them along one axis."""
    groups: list[list[Block]] = []
    reach = float("-inf")
    for block in sorted(blocks, key=extent):
        start, end = extent(block)
        if start > reach:
            groups.append([])
        groups[-1].append(block)
        reach = max(reach, end)
    return groups
