"""LitBank's coreference, as running text with the places of its mentions."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from frameind.errors import InputError

DEV_EVERY = 6
"""Every sixth novel is held out."""
_CLINGS = re.compile(r"[.,;:!?)\]”’]+|n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)


class Marked(NamedTuple):
    """A sentence, with the start, end and entity of each mention."""

    text: str
    mentions: list[tuple[int, int, str]]


def read_novels(folder: Path, split: str) -> Iterator[list[Marked]]:
    """``split`` is ``train`` or ``dev``."""
    if not (paths := sorted(folder.glob("coref/conll/*.conll"))):
        raise InputError(f"There is no {folder / 'coref/conll/*.conll'}.")
    for number, path in enumerate(paths):
        if (number % DEV_EVERY == 0) == (split == "dev"):
            yield list(_read_sentences(path))


def _read_sentences(path: Path) -> Iterator[Marked]:
    is_quoted = False
    for block in path.read_text("utf-8").split("\n\n"):
        text, gap, mentions, starts = "", "", [], defaultdict(list)
        for row in (line.split("\t") for line in block.splitlines() if line and not line.startswith("#")):
            form = row[3]
            is_quoted ^= form == '"'
            text += form if _CLINGS.fullmatch(form) or (form == '"' and not is_quoted) else gap + form
            gap = "" if form in "([“‘" or (form == '"' and is_quoted) else " "
            for opens, entity, closes in re.findall(r"(\(?)(\d+)(\)?)", row[-1]):
                if opens:
                    starts[entity].append(len(text) - len(form))
                if closes:
                    mentions.append((starts[entity].pop(), len(text), entity))
        if text:
            yield Marked(text, mentions)
