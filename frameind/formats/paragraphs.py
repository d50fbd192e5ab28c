"""Telling the line ends that part paragraphs or records from those that only wrap a line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from frameind.corpus import Span
from frameind.plain import make_plain
from frameind.plain.lines import BULLET, LOG_PREFIX, OPEN_END, SENTENCE_END, WEAK_BULLET, is_title

WIDEST_WRAP = 200

_LINE = re.compile(r"[^\n\r\u2028\u2029]*(?:\r\n|.|$)", re.DOTALL)
_LINE_END = re.compile(r"[\n\r\u2028\u2029]")
_WRAP = re.compile(r"(?<!-)(?<!- )\n")
_INNER_END = re.compile(r"\w\w[.!?] ")
_INITIALS = re.compile(r"\b[A-Z]\.[A-Z]\.$")
_OPENER = re.compile(r"(?:The|An?|This|These|There|He|She|It|We|They|You) [a-z]|(?:He|She|It|We|They)['’]")


def paragraphs(text: str) -> Iterator[Span]:
    """Stretches that no sentence crosses. A line end inside one is taken for a hard wrap."""
    if not _LINE_END.search(text):
        yield from [(0, len(text))] if text.strip() else ()
        return
    block: list[re.Match[str]] = []
    for line in _LINE.finditer(text):  # The last match is empty.
        if line[0].strip():
            block.append(line)
        elif block:
            start, lines = block[0].start(), [member[0].rstrip() for member in block]
            for number in _Block(lines).breaks() if len(lines) > 1 else ():
                yield start, (start := block[number].start())
            yield start, block[-1].end()
            block = []


class _Block:
    """Lines with no blank one between them."""

    def __init__(self, lines: list[str]) -> None:
        self.lines, self.width = lines, max(map(len, lines))
        pairs = [(upper, lower.lstrip()) for upper, lower in pairwise(lines) if not upper.endswith("-")]
        # In wrapped prose, most lines start in lower case and in the middle of a sentence.
        wraps = sum(
            not _has_ended(upper) and bool(lower[0].islower() or _is_open(upper) or _INNER_END.search(upper))
            for upper, lower in pairs
        )
        self.unpunctuated = not any(_has_ended(line) or _INNER_END.search(line) for line in lines)
        cased = all(lower[0].isupper() or lower.isascii() for _, lower in pairs)
        self.unwrapped = cased and 3 * wraps < len(pairs)
        # A short paragraph may start each line with a name by chance.
        self.listed = self.unwrapped and (len(pairs) >= 5 or not _has_ended(lines[-1]))
        self.lower_case_list = (
            all(line.lstrip()[0].islower() for line in lines)
            and (self.unpunctuated or not wraps)
            and not any(_is_open(line) for line in lines)
        )

    def breaks(self) -> Iterator[int]:
        """The lines that start a new paragraph."""
        return (n for n in range(1, len(self.lines)) if self._is_deliberate(*self.lines[n - 1 : n + 1]))

    def _is_deliberate(self, upper: str, lower: str) -> bool:
        upper, lower = upper.lstrip(), lower.lstrip()
        if BULLET.match(lower) or self.lower_case_list:
            return True
        if WEAK_BULLET.match(lower) and (WEAK_BULLET.match(upper) or upper.endswith((":", "."))):
            return True
        # Wrapping never ends a line that has room for the next word. The margin is for proportional fonts.
        word, ended = lower.split(maxsplit=1)[0], _has_ended(upper)
        room = len(upper) + len(word) < 0.8 * self.width
        if (prefix := LOG_PREFIX.match(lower)) and (len(prefix[0]) > 16 or ended or LOG_PREFIX.match(upper)):
            return LOG_PREFIX.match(upper) is not None or not _is_open(upper)
        if word[0].islower():
            return room and (ended or bool(self.listed and LOG_PREFIX.match(upper)))
        if _is_open(upper) and not (upper.endswith(",") and room):
            return False
        if room or self.width > WIDEST_WRAP or (self.listed and LOG_PREFIX.match(upper)):
            return True
        if upper.isupper() and not any(map(str.islower, lower)):
            return ended or self.unpunctuated
        if (self.unwrapped or _OPENER.match(lower)) and (upper.isupper() or is_title(upper, 3)):
            return True
        return self.listed or (self.unwrapped and (ended or _OPENER.match(lower) is not None))


def _has_ended(line: str) -> bool:
    return SENTENCE_END.search(line[-9:]) is not None and not (_is_open(line) or _INITIALS.search(line[-5:]))


def _is_open(line: str) -> bool:
    return OPEN_END.search(line, max(len(line) - 9, 0)) is not None


def unwrap(text: str) -> str:
    """A space for each line feed inside a paragraph, so that offsets stay as they are.

    A line feed stays where it still has a meaning: after a hyphen, beside markup, and at a page's edge.
    """
    view, parts, done = make_plain(text), [], 0
    for start, end in paragraphs(view.text):
        for feed in _WRAP.finditer(view.text, start, start + len(view.text[start:end].rstrip())):
            at, stop = view.origin(feed.span())
            if text[at:stop] == "\n" and not text[stop : stop + 9].lstrip(" ").startswith(">"):
                parts += [text[done:at], " "]
                done = stop
    return "".join([*parts, text[done:]])
