"""Reading one page: the lines that a person sees on it, and what else it has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium

from frameind.formats.documents.pdf.annotations import Annotations, flatten_annotations
from frameind.formats.documents.pdf.characters import Characters
from frameind.formats.documents.pdf.drawing import Box, Drawing
from frameind.formats.documents.pdf.initials import join_initials
from frameind.formats.documents.pdf.lines import Line, find_lines
from frameind.formats.documents.pdf.visibility import SCANNED, see_characters
from frameind.formats.documents.pdf.words import find_words, turn
from frameind.formats.documents.prose import HIDDEN, ends_sentence

DAMAGED, PICTURED = "a damaged page", "a page with a picture and little or no text"

_MOST_DOTS = 500
_LONGEST_STAMP = 7
"""In different words."""


class Page(NamedTuple):
    left_out: list[tuple[str, str]]
    """The reason and the text of each passage that is not read. Later steps add to it."""
    lines: Sequence[Line] = ()
    sideways: Sequence[Line] = ()
    """Lines that run in another direction than most, or have no place."""
    top: float = 0
    bottom: float = 0


def read_page(document: pdfium.PdfDocument, index: int, language: str) -> Page:
    left_out: list[tuple[str, str]] = []
    try:
        with closing(document[index]) as page:
            annotations = flatten_annotations(page, left_out)
            if not annotations.is_flattened:
                return _read(page, annotations, language, left_out)
        with closing(document[index]) as page:
            return _read(page, annotations, language, left_out)
    except pdfium.PdfiumError:
        return Page([(DAMAGED, "")])


def _read(
    page: pdfium.PdfPage, annotations: Annotations, language: str, left_out: list[tuple[str, str]]
) -> Page:
    characters, drawing = Characters(page), Drawing(page)
    words = find_words(characters, see_characters(characters, drawing, annotations.fields))
    seen = [word for word in words if word.text]
    if len(seen) < len(words):
        left_out.append((HIDDEN, ""))
    # A scanner may stamp a few words on its picture.
    is_stamped = drawing.pictured > SCANNED and len(seen) < 8 and not any(word.is_recognised for word in seen)
    if is_stamped or (drawing.pictured > 0.05 and not seen):
        left_out.append((PICTURED, ""))
    slanting = [word.text for word in seen if word.is_slanting]
    words = join_initials([word for word in words if not word.is_slanting], language)
    counts = Counter(word.turns for word in words if word.text)
    turns = max(counts, key=counts.__getitem__, default=0)
    dots = [box for box in (turn(path.box, turns) for path in drawing.paths) if _is_dot(box)][:_MOST_DOTS]
    upright = find_lines([word for word in words if word.turns == turns], characters, dots)
    sideways = find_lines([word for word in words if word.turns != turns], characters, ())
    _, top, _, bottom = turn(drawing.box, turns)
    unplaced = list(annotations.texts)
    if len(set(slanting)) > _LONGEST_STAMP and any(map(ends_sentence, slanting)):
        unplaced.append(" ".join(slanting))
    elif slanting:
        left_out.append(("a slanting stamp or watermark", " ".join(slanting)))
    sideways += [Line(text, 0, 1, bottom + 9 * n, 1, len(sideways) + n) for n, text in enumerate(unplaced)]
    if marks := [mark for line in (*upright, *sideways) for mark in line.note_marks]:
        left_out.append(("the marks of footnotes", " ".join(marks)))
    return Page(left_out, upright, sideways, top, bottom)


def _is_dot(box: Box) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    return 1.5 < width < 8 and abs(width - height) < 0.5
