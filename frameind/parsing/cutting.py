"""Cutting a stream of documents into parts of about one size."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from frameind.corpus import Sentence
from frameind.parsing.sentences import is_raw
from frameind.plain import make_plain

_SLACK = 1.25
"""A part may grow by this much to finish a document."""
_GAPS = tuple(map(re.compile, (r"\n[^\S\n]*\n", r"[.!?]\S?[^\S\n]*\n", r"[.!?]\S?\s(?=[A-Z])", r"\s")))
"""Where to cut a text, the best kind of place first."""


def cut_documents(sentences: Iterable[Sentence], size: int) -> Iterator[Sentence]:
    """Cut each raw text that is too long for a part. One with an id stays, as its sentences are numbered."""
    for sentence in sentences:
        text = sentence.text
        if not is_raw(sentence) or sentence.id is not None or len(text) <= _SLACK * size:
            yield sentence
            continue
        for start, end in pairwise([0, *_find_cuts(text, size), len(text)]):
            if text[start:end].strip():
                yield replace(sentence, text=text[start:end], offset=(sentence.offset or 0) + start)


def _find_cuts(text: str, size: int) -> Iterator[int]:
    """They are sought in the plain text, so that none falls inside markup, such as a block of code."""
    view, start = make_plain(text), 0
    while len(view.text) - start > _SLACK * size:
        gaps = (gap.search(view.text, start + size * 3 // 4, start + size) for gap in _GAPS)
        start = next((gap.end() for gap in gaps if gap), start + size)
        yield view.origin((start - 1, start))[1]


def cut_parts(sentences: Iterable[Sentence], size: int) -> Iterator[list[Sentence]]:
    """``size`` counts characters. A part ends between two documents if it can."""
    part: list[Sentence] = []
    length = 0
    for sentence in sentences:
        length += len(sentence.text)
        is_within = part and sentence.doc is not None and sentence.doc == part[-1].doc
        if part and length > (_SLACK * size if is_within else size):
            yield part
            part, length = [], len(sentence.text)
        part.append(sentence)
    if part:
        yield part
