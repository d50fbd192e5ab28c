"""From the lines and blocks of any format to a document's text.

A block is a paragraph, heading, list item or table cell. Blank lines part blocks, so no sentence crosses one.
"""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from frameind.formats.hyphens import CONJUNCTIONS, is_one_word
from frameind.formats.paragraphs import unwrap
from frameind.plain.code import find_code
from frameind.plain.lines import BULLET_SIGNS
from frameind.plain.passages import MARGIN as MARGIN
from frameind.plain.passages import escape_elements

# Reasons for the list of what is left out.
HIDDEN, DELETED, CONTENTS, EMBEDDED = "hidden text", "deleted text", "a table of contents", "an embedded file"

PAGE_BREAK = "\f"
"""Stands in a block where a new page starts."""

_SENTENCE_END = re.compile(r"[.!?:…。！？।؟][\"'”’»)\]]*$")
_BULLET = re.compile(rf"[{BULLET_SIGNS}]\s*|[*–-]\s+")
_NUMBER = re.compile(r"(?:\(?(?:\d{1,3}|[a-z]|[ivx]{2,4})\)|(?:\d{1,2}|[a-z]|[ivx]{2,4})\.|\[\d+\])(?:\s+|$)")
_NEVER_LAST = re.compile(
    r"(?:[,(&]|\w[-‐\xad]|\b(?:a|an|the|and|or|but|of|to|by|with|from|for|at|that|than|was|were|is|are|has|had"
    r"|its|their|his|Mrs?\.|Ms\.|Dr\.|der|die|das|den|dem|des|und|von|de|het|een|van|el|la|los|las|y|le|et))$"
)
_BROKEN = re.compile(r"\w[-‐]$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")


class Extract(NamedTuple):
    parts: Sequence[tuple[int, str]]
    """Stretches of text, each after its offset in the document."""
    pages: tuple[int, ...] = ()


def assemble(blocks: Iterable[str], *, paged: bool = False) -> Extract:
    """``paged`` says that a text without a page break is known to be one page."""
    pieces, breaks = [], ""
    for block in blocks:
        if block.strip():
            pieces.append(breaks + escape_elements(block))
            breaks = ""
        else:
            breaks += PAGE_BREAK * block.count(PAGE_BREAK)
    pages = "\n\n".join(pieces).split(PAGE_BREAK)
    starts = tuple(accumulate(map(len, pages[:-1]), initial=0))
    return Extract([(0, "".join(pages))], starts if paged or len(pages) > 1 else ())


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-8:])) and not is_unfinished(line)


def is_unfinished(line: str) -> bool:
    """It ends as no heading, item or sentence does, as with a comma or an article."""
    return bool(_NEVER_LAST.search(line[-12:]))


def starts_item(line: str) -> bool:
    return bool(_BULLET.match(line) or _NUMBER.match(line))


def starts_in_lower_case(line: str) -> bool:
    return line.lstrip("\f\"'“‘([")[:1].islower()


def without_bullet(block: str) -> str:
    return block[bullet.end() :] if (bullet := _BULLET.match(block)) else block


def find_words(lines: Iterable[str]) -> set[str]:
    """The spellings that a document uses, for deciding on its hyphens."""
    return set(_WORD.findall(" ".join(lines).lower().replace("‐", "-")))


def join_lines(lines: Sequence[str], language: str, seen: Container[str] = ()) -> str:
    """One line of them all, in which the words that were broken at a line end are whole."""
    pieces = []
    for upper, lower in pairwise(lines):
        lower = lower.lstrip(PAGE_BREAK)
        if upper.endswith("\xad"):
            pieces.append(upper[:-1])
        elif not _BROKEN.match(upper[-2:]):
            pieces.append(upper if upper.endswith("—") and not upper.endswith(" —") else upper + " ")
        elif is_one_word(upper[:-1], lower, language, seen):
            pieces.append(upper[:-1])
        else:
            pieces.append(upper + " " if lower.partition(" ")[0] in CONJUNCTIONS - {"of"} else upper)
    return "".join([*pieces, *lines[-1:]]).replace("\xad", "")


def split_preformatted(passage: str, label: str = "") -> Iterator[tuple[str, bool]]:
    """The stretches of a passage that is set as code, and whether each is. Prose is unwrapped."""
    done = 0
    for start, end in (*find_code(passage, label), (len(passage), len(passage))):
        if before := passage[done:start].strip(" \t\n"):
            yield unwrap(before), False
        if start < end:
            yield passage[start:end], True
        done = end


def split_at_line_breaks(paragraph: str, language: str) -> list[str]:
    """The blocks of a paragraph. A typed line break ends a block unless the sentence plainly goes on."""
    blocks: list[list[str]] = []
    upper = ""
    for line in paragraph.split("\n"):
        line = re.sub(r"[^\S\f]+", " ", line).strip(" ")
        goes_on = is_unfinished(upper) or (starts_in_lower_case(line) and not ends_sentence(upper))
        if upper and line and goes_on and not starts_item(line):
            blocks[-1].append(line)
        elif line:
            blocks.append([without_bullet(line)])
        upper = line
    return [join_lines(lines, language) for lines in blocks]
