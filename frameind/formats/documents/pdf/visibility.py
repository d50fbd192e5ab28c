"""Which characters a person sees on a page.

The page is rendered with its text and without it. A character that changes no pixel is hidden, whatever the
cause: a box over it, its background's colour, a clipping path or a layer that is switched off. The exception
is the text that OCR lays over or under a scan, which stands for the writing in the picture.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray
from pypdfium2 import raw

from frameind.formats.documents.pdf.characters import Characters, find_copies
from frameind.formats.documents.pdf.drawing import Box, Drawing, measure_area

SCANNED = 0.7
"""The share of a page that pictures cover if it is a scan."""

_FAINTEST, _INK = 12, 48
"""Out of 255: the least change that shows, and the least step from paper to ink."""
_BLACK, _DARK = 32, 80
"""Out of 255: the lightest black, and the darkest paper."""
_SMALLEST = 1.2
"""In points, of the largest letter in a legible word."""
_THINNEST = 1.6
"""In points, of a box in which to look for a glyph. PDFium moves glyphs to whole pixels."""
_LAYERS = 8
_TWINS = 5
"""PDFium gives no characters for a text object that repeats one of so many before it."""

Flags = NDArray[np.bool_]
Pixels = NDArray[np.uint8]


class Sight(IntEnum):
    HIDDEN = 0
    SEEN = 1
    RECOGNISED = 2
    """It is the OCR of writing that is seen."""
    COPY = 3
    """It repeats another character in its place."""


def see_characters(characters: Characters, drawing: Drawing, fields: Sequence[Box]) -> list[int]:
    """The ``Sight`` of each character. ``fields`` are the boxes of the page's form fields."""
    if not characters.spans:
        return []
    texts = drawing.texts
    background = drawing.render(texts.values())
    unpainted = [address for address, handle in texts.items() if _is_unpainted(handle)]
    _give_to_twins(characters, drawing, unpainted)
    painted = (characters.objects != 0) & ~np.isin(characters.objects, unpainted)
    layers = _find_layers(characters, drawing, painted, background.shape)
    places = drawing.find_pixels(_find_middles(characters), background.shape)
    marked = np.zeros_like(painted)
    # PDFium gives no characters for an object that repeats one just before it, which is then drawn with all.
    for layer in set(layers.values()):
        drawn = [address for address, other in layers.items() if other == layer]
        render = drawing.render([texts[address] for address, other in layers.items() if other != layer])
        members = np.isin(characters.objects, drawn)
        marked[members] = _find_any(_differ(render, background), places[members])
    # What PDFium cannot draw, another viewer can.
    if (undrawn := painted & ~characters.has_glyph).any():
        marked[undrawn] = _find_any(background[..., :3].max(axis=2) > _DARK, places[undrawn])
    marked |= _find_overflow(characters, drawing, marked, fields)
    sights = marked.astype(np.uint8)
    if any(layers.values()) or (layers and unpainted):
        sights[find_copies(characters, marked, painted)] = Sight.COPY
    extents = (characters.boxes[:, 2:] - characters.boxes[:, :2]).max(axis=1).tolist()
    found: list[int] = sights.tolist()
    unseen = []
    for start, end in characters.spans:
        if Sight.HIDDEN in found[start:end]:
            found[start:end] = _smooth(characters.text[start:end], found[start:end])
        if Sight.SEEN not in found[start:end] and Sight.HIDDEN in found[start:end]:
            unseen.append((start, end))
        elif max(extents[start:end]) < _SMALLEST and any(map(str.isalnum, characters.text[start:end])):
            found[start:end] = [Sight.HIDDEN] * (end - start)
    for start, end in _find_recognised(characters, drawing, background, painted, unseen) if unseen else ():
        found[start:end] = [sight or Sight.RECOGNISED for sight in found[start:end]]
    return found


def _is_unpainted(text: raw.FPDF_PAGEOBJECT) -> bool:
    mode = raw.FPDFTextObj_GetTextRenderMode(text)
    if mode == raw.FPDF_TEXTRENDERMODE_FILL:
        unused, alpha = ctypes.c_uint(), ctypes.c_uint(255)
        raw.FPDFPageObj_GetFillColor(text, unused, unused, unused, alpha)
        return alpha.value == 0
    return mode in (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


def _give_to_twins(characters: Characters, drawing: Drawing, unpainted: Sequence[int]) -> None:
    """A blurred shadow has an unpainted text, and PDFium gives its characters in place of the real one's."""
    spoken, order = set(characters.objects.tolist()), list(drawing.texts)
    twins = spoken.intersection(unpainted)
    for place, address in enumerate(order if twins else ()):
        if address in spoken or drawing.forms.get(address) or _is_unpainted(drawing.texts[address]):
            continue
        for twin in twins.intersection(order[max(place - _TWINS, 0) : place]):
            shift = np.subtract(drawing.get_bounds(address), drawing.get_bounds(twin))
            if np.allclose(shift[:2], shift[2:], atol=0.01):
                characters.boxes[members := characters.objects == twin] += shift
                characters.objects[members] = address


def _find_layers(
    characters: Characters, drawing: Drawing, painted: Flags, shape: tuple[int, ...]
) -> dict[int, int]:
    """A number for each text object, which differs for those that overlap.

    Layers are rendered one at a time, so that a label on a box does not vouch for the text under the box.
    """
    indices = np.flatnonzero(painted)
    indices = indices[np.argsort(characters.objects[indices], kind="stable")]
    addresses, starts = np.unique(characters.objects[indices], return_index=True)
    lows = np.minimum.reduceat(characters.boxes[indices, :2], starts)
    highs = np.maximum.reduceat(characters.boxes[indices, 2:], starts)
    inset = np.minimum((highs - lows) / 4, 1)  # Neighbours may touch.
    places = drawing.find_pixels(np.hstack([lows + inset, highs - inset]), shape).tolist()
    taken = np.zeros(shape[:2], np.uint8)
    layers = {}
    for address, (top, bottom, left, right) in zip(addresses.tolist(), places, strict=True):
        place = taken[top:bottom, left:right]
        bits = int(np.bitwise_or.reduce(place, axis=None))
        layers[address] = next((layer for layer in range(_LAYERS) if not bits >> layer & 1), _LAYERS - 1)
        place |= 1 << layers[address]
    return layers


def _find_middles(characters: Characters) -> NDArray[np.float64]:
    """The boxes without the letters' tops and tails, which a hastily drawn box leaves showing."""
    boxes = characters.boxes.copy()
    axes = np.ones(len(boxes), np.intp)
    for start, end in characters.spans:
        if round(characters.get_turns(start)) % 2:
            axes[start:end] = 0
    letters = np.flatnonzero([letter.isalnum() for letter in characters.text])
    axes = axes[letters]
    inset = 0.35 * (boxes[letters, axes + 2] - boxes[letters, axes])
    boxes[letters, axes] += inset
    boxes[letters, axes + 2] -= inset
    padding = np.maximum(_THINNEST - (boxes[:, 2:] - boxes[:, :2]), 0) / 2
    return boxes + np.hstack([-padding, padding])


def _differ(one: Pixels, other: Pixels) -> Flags:
    """The eye does not tell a printer's black from a screen's."""
    lighter, darker = np.maximum(one, other), np.minimum(one, other)
    channels = np.maximum(lighter, _BLACK, out=lighter)
    channels -= np.maximum(darker, _BLACK, out=darker)
    differs: Flags = (channels > _FAINTEST).view(np.uint32)[..., 0] != 0
    return differs


def _find_any(flags: Flags, places: NDArray[np.intp]) -> list[bool]:
    return [
        bool(np.count_nonzero(flags[top:bottom, left:right])) for top, bottom, left, right in places.tolist()
    ]


def _find_overflow(characters: Characters, drawing: Drawing, marked: Flags, fields: Sequence[Box]) -> Flags:
    """What was typed beyond a field's edge, which a person scrolls to."""
    overflow = np.zeros_like(marked)
    if fields:
        forms = np.array([drawing.forms.get(address, 0) for address in characters.objects.tolist()])
        for box in fields:
            left, bottom, right, top = characters.boxes.T
            inside = (left >= box[0]) & (bottom >= box[1]) & (right <= box[2]) & (top <= box[3])
            # Fields are drawn last, over any text of the page.
            for form in forms[inside & marked][-1:]:
                if form and inside[np.argmax(forms == form)]:
                    overflow |= (forms == form) & ~inside
    return overflow


def _smooth(word: str, sights: list[int]) -> list[int]:
    """A single letter goes with the rest of its word, since a box's edge or a rule may run through it."""
    letters = [sight for letter, sight in zip(word, sights, strict=True) if letter.isalnum()]
    seen, hidden = letters.count(Sight.SEEN), letters.count(Sight.HIDDEN)
    if hidden < min(seen, 2):
        return [sight or Sight.SEEN for sight in sights]
    if seen < min(hidden, 2):
        pairs = zip(word, sights, strict=True)
        return [
            Sight.HIDDEN if sight == Sight.SEEN and letter.isalnum() else sight for letter, sight in pairs
        ]
    return sights


def _find_recognised(
    characters: Characters,
    drawing: Drawing,
    background: Pixels,
    painted: Flags,
    spans: Sequence[tuple[int, int]],
) -> list[tuple[int, int]]:
    """Of the words that leave no mark, those that are the OCR of a picture."""
    cells = np.array([[characters.get_cell(start), characters.get_cell(end - 1)] for start, end in spans])
    lows, highs = cells[..., :2].min(axis=1), cells[..., 2:].max(axis=1)
    inset = (highs - lows).min(axis=1, keepdims=True) / 4
    ranges = drawing.find_pixels(np.hstack([lows + inset, highs - inset]), background.shape).tolist()
    places = [np.s_[top:bottom, left:right] for top, bottom, left, right in ranges]
    light = np.minimum(np.minimum(background[..., 0], background[..., 1]), background[..., 2])
    inked = [_has_writing(light[place]) for place in places]
    is_most = len(spans) >= len(characters.spans) / 2
    is_under_scan = is_most and drawing.pictured > SCANNED and sum(inked) > len(spans) / 2
    # OCR may place a word beside its ink. It is enough that the scan shows there, and is not blacked out.
    showing = np.zeros(light.shape, bool)
    scans = [picture.handle for picture in drawing.pictures if measure_area(picture.box) > 0.1 * drawing.area]
    if is_most and scans:
        without = drawing.render([*drawing.texts.values(), *scans], paper=(255, 0, 255))
        showing = _differ(without, background) & (light > _DARK)
    return [
        span
        for span, place, has_ink in zip(spans, places, inked, strict=True)
        if (is_under_scan or not painted[span[0]])
        and (has_ink or np.count_nonzero(showing[place]) > showing[place].size / 2)
    ]


def _has_writing(light: Pixels) -> bool:
    """Light and dark alternate often, or both across and down, as they do not at a rule or a box's edge."""
    if min(light.shape) < 2 or np.ptp(light) <= _INK:
        return False
    is_dark = light < (int(light.min()) + int(light.max())) / 2
    changes = [np.diff(is_dark, axis=axis).sum(axis=axis) for axis in (0, 1)]
    return all((counts > 0).mean() > 0.4 for counts in changes) or any(
        counts.mean() > 2.5 for counts in changes
    )
