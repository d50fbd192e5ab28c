"""From a page's lines to its blocks: paragraphs, headings, list items and table cells."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median_low

from frameind.formats.documents.pdf.lines import Line
from frameind.formats.documents.prose import ends_sentence, is_unfinished, starts_in_lower_case, starts_item

NARROWEST_COLUMN = 11
"""In ems. Narrower text is taken for a table's."""

_WIDEST_SPACING = 2.7
_LEADER = re.compile(r"(?:\. ?){5}$")
_PAGES = re.compile(r"[\divx]+(?:, \d+)*")
_ENTRY = re.compile(rf"(?:\. ?){{5}}\s*{_PAGES.pattern}$")
_FULL_STOP = re.compile(r"(?<!etc)[.!?。][\"”’)]?(?: [^a-z]|$)")


@dataclass(frozen=True)
class Block:
    lines: Sequence[Line]

    @cached_property
    def left(self) -> float:
        return min(line.left for line in self.lines)

    @cached_property
    def right(self) -> float:
        return max(line.right for line in self.lines)

    @property
    def top(self) -> float:
        return self.lines[0].baseline - 0.7 * self.size

    @property
    def bottom(self) -> float:
        return self.lines[-1].baseline + 0.1 * self.size

    @property
    def size(self) -> float:
        return self.lines[0].size

    @property
    def ems(self) -> float:
        return (self.right - self.left) / self.size


def find_blocks(lines: Sequence[Line]) -> list[Block]:
    stacks = _find_stacks(lines)
    in_rows = {line for pair in pairwise(lines) if _are_in_one_row(*pair) for line in pair}
    runs = [run for stack in stacks for run in _split_at_gaps(stack)]
    return [block for run in runs for block in _split_at_ends(run, not in_rows.isdisjoint(run))]


def find_contents(lines: Sequence[Line]) -> set[Line]:
    """The entries of a table of contents, whose dots lead to a page's number. A form's dots lead to none."""
    found = {line for line in lines if _ENTRY.search(line.text[-40:])}
    for line, following in pairwise(lines):
        is_level = abs(line.baseline - following.baseline) < 0.5 * line.size
        if is_level and _LEADER.search(line.text[-12:]) and _PAGES.fullmatch(following.text):
            found |= {line, following}
    return found


def have_one_size(upper: Line, lower: Line) -> bool:
    """A typewriter's font is often set smaller than the text around it."""
    return abs(upper.size - lower.size) < (0.06 if upper.fixed == lower.fixed else 0.2) * upper.size


def has_room(upper: Line, lower: Line, edge: float) -> bool:
    """The next word would have fitted, so that the line was ended on purpose."""
    word = (lower.right - lower.left) * (len(lower.text.split()[0]) + 1) / len(lower.text)
    return upper.right + 1.3 * word + 0.1 * (edge - upper.left) < edge


def opens_item(upper: Line, lower: Line) -> bool:
    """A dash or a number may also come first in a line by chance."""
    if lower.is_item or not starts_item(lower.text):
        return lower.is_item
    is_doubtful = lower.text[0].isalnum() or lower.text[0] in "-–(["
    return (
        not is_doubtful
        or starts_item(upper.text)
        or upper.text.endswith((".", ":", ";"))
        or 2 < upper.left - lower.left < 4 * lower.size
    )


def _are_in_one_row(left: Line, right: Line) -> bool:
    """Of two lines that are drawn one after the other: they end one cell and begin the next."""
    return left.right < right.left and -8 < (right.baseline - left.baseline) / left.size < 0.7


def _find_stacks(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines of one size that stand under each other."""
    stacks: list[list[Line]] = []
    within_reach: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        within_reach = [
            s for s in within_reach if line.baseline - s[-1].baseline < _WIDEST_SPACING * s[-1].size
        ]
        above = [s for s in within_reach if s[-1].left < line.right and line.left < s[-1].right]
        stack = max(above, key=lambda s: (s[-1].number + 1 == line.number, s[-1].baseline), default=None)
        # A paragraph's short last line may end before its indented first line starts.
        stack = stack or next((s for s in within_reach if _is_indented(s[-1], line)), None)
        if stack and have_one_size(stack[-1], line) and line.baseline - stack[-1].baseline > 0.6 * line.size:
            stack.append(line)
        else:
            stacks.append([line])
            within_reach.append(stacks[-1])
    return stacks


def _is_indented(upper: Line, lower: Line) -> bool:
    return upper.number + 1 == lower.number and 0 < upper.left - lower.left < 4 * lower.size


def _split_at_gaps(stack: Sequence[Line]) -> Iterator[list[Line]]:
    """Where lines are further apart than those within a sentence."""
    steps = [lower.baseline - upper.baseline for upper, lower in pairwise(stack)]
    within = [step for step, pair in zip(steps, pairwise(stack), strict=True) if _goes_on(*pair)]
    spacing = median_low(within) if within else min(steps, default=0)
    run = [stack[0]]
    for step, (upper, lower) in zip(steps, pairwise(stack), strict=True):
        if step > 1.15 * spacing and not (_goes_on(upper, lower) and is_unfinished(upper.text)):
            yield run
            run = []
        run.append(lower)
    yield run


def _split_at_ends(run: Sequence[Line], is_table: bool) -> Iterator[Block]:
    """After a heading, an item, a cell or a paragraph's short last line."""
    whole = Block(run)
    wraps = sum(_goes_on(upper, lower) for upper, lower in pairwise(run))
    has_sentences = any(_FULL_STOP.search(line.text) for line in run)
    is_column = whole.ems > NARROWEST_COLUMN and has_sentences and (len(run) > 2 or whole.ems > 28)
    is_prose = is_column and (wraps > 0.2 * len(run) or whole.ems > 28)
    start = 0
    for index, (upper, lower) in enumerate(pairwise(run), 1):
        edge = max(line.right for line in run[max(index - 4, 0) : index + 3])
        in_item = run[start].is_item or starts_item(run[start].text)
        has_left_item = in_item and lower.left < upper.left - 2 and ends_sentence(upper.text)
        may_wrap = is_column or is_table or (in_item and lower.left > run[start].left - 2)
        if has_left_item or not _is_wrapped(upper, lower, edge, is_prose, may_wrap):
            yield Block(run[start:index])
            start = index
    yield Block(run[start:])


def _is_wrapped(upper: Line, lower: Line, edge: float, is_prose: bool, may_wrap: bool) -> bool:
    """``may_wrap`` says that a full line is no heading or list entry that happens to be the longest."""
    if opens_item(upper, lower):
        return False
    if is_unfinished(upper.text):
        return True
    if upper.number + 1 != lower.number:
        # A table is drawn row by row, so other cells come between these. Few programs draw columns so.
        is_sentence = (
            starts_in_lower_case(lower.text) and ends_sentence(lower.text) and upper.text[0].isupper()
        )
        if has_room(upper, lower, edge) or not (is_prose or (is_sentence and _goes_on(upper, lower))):
            return False
    if upper.fixed != lower.fixed and (has_room(upper, lower, edge) or ends_sentence(upper.text)):
        return False
    if _goes_on(upper, lower):
        return not (upper.bold and not lower.bold and has_room(upper, lower, edge))
    if upper.bold != lower.bold or has_room(upper, lower, edge):
        return False
    is_in_capitals = upper.text.isupper() and lower.text.isupper()
    return may_wrap or upper.bold or is_in_capitals or not lower.text[0].isupper() or _is_last(upper, lower)


def _is_last(upper: Line, lower: Line) -> bool:
    """The lower line ends a sentence that the upper one began, as in a narrow cell."""
    return ends_sentence(lower.text) and not ends_sentence(upper.text) and not upper.text.istitle()


def _goes_on(upper: Line, lower: Line) -> bool:
    return starts_in_lower_case(lower.text) and not ends_sentence(upper.text) and not opens_item(upper, lower)
