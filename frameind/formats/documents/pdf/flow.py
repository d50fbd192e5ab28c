"""Joining the blocks of a paragraph that runs over a column or page break, past footnotes and captions."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from frameind.formats.documents import prose
from frameind.formats.documents.pdf.blocks import NARROWEST_COLUMN, Block, has_room, have_one_size, opens_item
from frameind.formats.documents.prose import PAGE_BREAK, ends_sentence, is_unfinished, starts_in_lower_case

_MOST_ASIDES = 60
_CAPTION = re.compile(
    r"(?:Fig(?:ure|\.)|Table|Abbildung|Tabelle|Figura|Tabla|Figuur|Tabel) [\d.]+(?:[:.]| [A-Z–—-])"
)
_BETWEEN_SENTENCES = re.compile(r"(?<=[a-z]{4}[.!?]) (?=[A-Z])")


@dataclass
class _Paragraph:
    lines: list[tuple[int, str]]
    """Each after the index of its page."""
    last: Block
    edge: float
    """The right edge of its last block's column."""
    is_cell: bool


def join_blocks(pages: Sequence[Sequence[Block]], language: str) -> Iterator[str]:
    """The paragraphs, with a page break wherever a page starts."""
    paragraphs: list[_Paragraph] = []
    for page, blocks in enumerate(pages):
        cells = _find_cells(blocks)
        for block in blocks:
            lines = [(page, line.text) for line in block.lines]
            is_cell = block.lines[0].number in cells
            index = _find_beginning(paragraphs, block, page, is_cell)
            if index is not None:
                lines = _take_beginning(paragraphs, index) + lines
            paragraphs.append(_Paragraph(lines, block, _find_edge(block, blocks), is_cell))
    seen = prose.find_words(text for paragraph in paragraphs for _, text in paragraph.lines)
    reached = 0
    for paragraph in paragraphs:
        texts: list[str] = []
        for page, text in paragraph.lines:
            texts.append(PAGE_BREAK * (page - reached) + (text if texts else prose.without_bullet(text)))
            reached = max(reached, page)
        yield prose.join_lines(texts, language, seen)


def _find_cells(blocks: Sequence[Block]) -> set[int]:
    """Short blocks that are drawn side by side, as a row's cells are, by the numbers of their first lines."""
    cells = set()
    for left, right in pairwise(sorted(blocks, key=lambda block: block.lines[0].number)):
        is_level = left.right < right.left and left.top < right.bottom and right.top < left.bottom
        is_small = min(left.ems, right.ems) < NARROWEST_COLUMN or max(len(left.lines), len(right.lines)) < 3
        goes_on = is_unfinished(left.lines[-1].text) and starts_in_lower_case(right.lines[0].text)
        if is_level and is_small and not goes_on and len(left.lines) < 12:
            cells |= {left.lines[0].number, right.lines[0].number}
    return cells


def _find_edge(block: Block, blocks: Sequence[Block]) -> float:
    if len(block.lines) > 1 or ends_sentence(block.lines[0].text):
        return block.right
    return max(other.right for other in blocks if abs(other.left - block.left) < 3 * block.size)


def _find_beginning(paragraphs: Sequence[_Paragraph], block: Block, page: int, is_cell: bool) -> int | None:
    """The index of the paragraph that the block goes on with."""
    first = block.lines[0]
    is_lower = starts_in_lower_case(first.text)
    if _CAPTION.match(first.text):
        return None
    has_passed = False
    for index in range(len(paragraphs) - 1, max(len(paragraphs) - _MOST_ASIDES, 0) - 1, -1):
        paragraph = paragraphs[index]
        last = paragraph.last.lines[-1]
        if not have_one_size(last, first) or _CAPTION.match(paragraph.lines[0][1]):
            if last.size > 1.1 * first.size and not is_lower:
                return None
        elif paragraph.is_cell or is_cell:
            is_under = abs(paragraph.last.left - block.left) < 2
            if is_under and paragraph.is_cell and _goes_on_in_cell(paragraph, block, page):
                return index
            if not is_lower or (is_cell and (is_under or not paragraph.is_cell)):
                return None
            has_passed = True
        elif _goes_on(paragraph, block, page, has_passed):
            return index
        elif is_lower and len(paragraph.last.lines) == 1 and page - paragraph.lines[-1][0] < 2:
            has_passed = True  # It may be a header that occurs only once.
        else:
            return None
    return None


def _goes_on(paragraph: _Paragraph, block: Block, page: int, has_passed: bool) -> bool:
    above = paragraph.last
    last, first = above.lines[-1], block.lines[0]
    if ends_sentence(last.text) or opens_item(last, first):
        return False
    is_new_page = page > paragraph.lines[-1][0]
    is_new_column = block.left > above.right and block.top < above.bottom
    is_full = above.ems > NARROWEST_COLUMN and not has_room(last, first, paragraph.edge)
    is_wrapped = is_full and len(above.lines) > 1
    is_sentence = len(block.lines) > 1 or ends_sentence(first.text)
    if is_new_column and not is_new_page:
        if not is_unfinished(last.text) and not is_full:
            return False
    elif not is_new_page:
        is_below = block.left < above.right and above.left < block.right and block.top > above.bottom
        return is_below and starts_in_lower_case(first.text) and is_sentence and is_wrapped and not has_passed
    if has_passed:
        return is_sentence and (is_wrapped or is_unfinished(last.text))
    if is_unfinished(last.text):
        return starts_in_lower_case(first.text) or first.bold == last.bold
    if first.bold or last.bold:
        return starts_in_lower_case(first.text) and is_wrapped
    if starts_in_lower_case(first.text):
        return is_full or is_sentence
    return is_full and is_sentence and (is_wrapped or above.ems > 20 or ". " in last.text)


def _goes_on_in_cell(cell: _Paragraph, block: Block, page: int) -> bool:
    last = cell.last.lines[-1].text
    if page == cell.lines[-1][0] or ends_sentence(last) or not starts_in_lower_case(block.lines[0].text):
        return False
    return is_unfinished(last) or len(cell.lines) > 1 or cell.lines[0][1][0].isupper()


def _take_beginning(paragraphs: list[_Paragraph], index: int) -> list[tuple[int, str]]:
    """Remove its lines. What it had on earlier pages stays before any footnotes, which so keep their page."""
    lines = paragraphs[index].lines
    if index < len(paragraphs) - 1 and lines[0][0] < lines[-1][0]:
        for number in reversed(range(len(lines))):
            page, text = lines[number]
            if len(parts := _BETWEEN_SENTENCES.split(text, maxsplit=1)) > 1:
                paragraphs[index].lines = [*lines[:number], (page, parts[0])]
                return [(page, parts[1]), *lines[number + 1 :]]
    return paragraphs.pop(index).lines
