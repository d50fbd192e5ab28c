"""Adding steps to the text of corrections.yaml and taking them out, leaving the user's comments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from datetime import datetime

from frameind.errors import InputError
from frameind.formats.yaml_text import MAX_BYTES
from frameind.lexicon.corrections import Correction, dump_step, parse

_DASH = re.compile(r"([ \t\xa0]*)-(\s|$)")
_LABEL = re.compile(r"\s*# Workbench, change (\d{1,9}), ")
"""It stands above each step that the workbench wrote. Steps with the same one are undone together."""
_COMMENT = re.compile(r"(?:^|\s)(#.*)", re.MULTILINE)
_UNUSUAL = re.compile(r"^\.\.\.|[ \[]&([\w-]+)\s.*[ \[]\*\1\b", re.MULTILINE | re.DOTALL)
"""The end of a document, or an anchor with its alias: what keeps a step from standing by itself."""


class StepLines:
    def __init__(self, text: str, steps: Sequence[Correction]) -> None:
        """``steps`` are those of ``text``. If it is laid out unusually, its comments move to the top."""
        self._split(text)
        before = self._lines[: self._starts[0]] if self._starts else self._lines
        has_more = any(_has_content(line) and line.strip() != "---" for line in before)
        if len(self._starts) != len(steps) or has_more or _UNUSUAL.search(text):
            comments = (f"{comment}\n" for comment in _COMMENT.findall(text))
            self._split("".join([*comments, *map(dump_step, steps)]))

    def add(self, steps: Sequence[Correction]) -> str:
        """The text with these steps at its end, as one change."""
        change = 1 + max((int(found[1]) for found in map(_LABEL.match, self._lines) if found), default=0)
        label = f"# Workbench, change {change}, {datetime.now():%Y-%m-%d %H:%M}\n"
        lines = "".join(label + dump_step(step) for step in steps).split("\n")[:-1]
        more = "".join(f"{self._indent}{line}\n" for line in lines)
        if parse(more) != list(steps):
            raise InputError("A name has spaces or signs that corrections.yaml cannot keep.")
        text = "".join(f"{line}\n" for line in self._lines) + more
        if len(text.encode()) + text.count("\n") > MAX_BYTES:
            raise InputError(
                f"corrections.yaml would be larger than {MAX_BYTES >> 20} MB, which is its limit."
            )
        return text

    def remove(self, numbers: Iterable[int]) -> str:
        """The text without these steps, given in their order. A comment on a line of its own stays."""
        ends, kept = [*self._starts[1:], len(self._lines)], dict(enumerate(self._lines))
        for number in numbers:
            if self._find_label(number):
                del kept[self._starts[number] - 1]
            for n in range(self._starts[number], ends[number]):
                if _has_content(kept[n]):
                    del kept[n]
                elif comment := kept[n].strip():  # Indented, it could continue a text in the step above.
                    kept[n] = self._indent + comment
        return "".join(f"{line}\n" for line in kept.values())

    def find_last_change(self) -> range:
        """The numbers of its steps. One that was written by hand is a change by itself."""
        first = len(self._starts) - 1
        label = self._find_label(first)
        while label and first and self._find_label(first - 1) == label:
            first -= 1
        return range(first, len(self._starts))

    def _find_label(self, number: int) -> str | None:
        above = self._lines[self._starts[number] - 1] if self._starts[number] else ""
        return above if _LABEL.match(above) else None

    def _split(self, text: str) -> None:
        self._lines = text.removesuffix("\n").split("\n") if text else []
        dashes = [(n, found[1]) for n, line in enumerate(self._lines) if (found := _DASH.match(line))]
        self._indent = dashes[0][1] if dashes else ""
        self._starts = [n for n, indent in dashes if indent == self._indent]


def remove_undone(text: str, steps: Sequence[Correction]) -> str:
    """The text with only those of its steps that ``steps`` still starts with."""
    old, undone = parse(text), list[int]()
    for number, step in enumerate(old):
        if (place := number - len(undone)) >= len(steps) or steps[place] != step:
            undone.append(number)
    return StepLines(text, old).remove(undone) if undone else text


def _has_content(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")
