"""events.csv, with a row for each use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from frameind.corpus import Argument, Corpus, Span, Use
from frameind.corpus.ids import find_use_ids
from frameind.features.syntax import name_signature
from frameind.induction.naming import unique
from frameind.induction.roles.positions import complete_realisations, find_positions
from frameind.lexicon.frames import summed
from frameind.lexicon.senses import Sense, tidy
from frameind.outputs.exports.cells import encode_keys, fill_keys, join_cells, list_keys, write_lines
from frameind.outputs.exports.cutting import find_excerpts
from frameind.outputs.spreadsheet import as_cell, encode_cell

_CIRCUMSTANCES = ("time", "place")
_EVENT_COLUMNS = (
    "sentence_id",
    "offset",
    "sentence",
    "start",
    "end",
    "verb",
    "lemma",
    "frame",
    "confidence",
    "negated",
    "hypothetical",
)
SLOT_COLUMNS = 100
"""Rarer slots go in the column ``other``."""

_Places = tuple[str | None, str | None]
"""The columns that a filler goes in."""
_Filler = tuple[_Places, str | None, str, str]
"""Its places, its slot, its realisation and its words."""
_Row = tuple[str, Mapping[str, str], str, list[_Filler], str, str]


class _Head(NamedTuple):
    keys: list[str]
    has_nouns: bool
    places: Counter[_Places] | None
    """None if no slot can be a frame element."""


def write_events(path: Path, annotated: Corpus, senses: Iterable[Sense], *, has_elements: bool) -> None:
    head, body = draft_events(annotated, has_elements=has_elements)
    join_events(path, [head], [body], () if has_elements else list_slots(senses))


def list_slots(senses: Iterable[Sense]) -> list[str]:
    core = (v for sense in senses for v in sense.valences if not v.realisation.circumstance)
    return list(
        summed(((v.slot, v.uses) for v in core if v.slot and v.slot not in _CIRCUMSTANCES), SLOT_COLUMNS)
    )


def draft_events(annotated: Corpus, *, has_elements: bool) -> tuple[_Head, list[_Row]]:
    """Where slots may be frame elements, a filler is also given under its position, such as ``subject``."""
    places = (
        _place_elements(annotated)
        if has_elements
        else [(_place_slot(filler.argument), None) for filler in annotated.fillers]
    )
    shared = {place: place for place in places}
    left = map(shared.__getitem__, places)
    columns = annotated.uses, find_use_ids(annotated), encode_keys(annotated), find_excerpts(annotated)
    rows = [_draft_row(*facts, left) for facts in zip(*columns, strict=True)]
    has_nouns = any(use.predicate.pos != "VERB" for use in annotated.uses)
    return _Head(list_keys(annotated), has_nouns, Counter(places) if has_elements else None), rows


def join_events(
    path: Path, heads: Iterable[_Head], bodies: Iterable[list[_Row]], slots: Sequence[str]
) -> None:
    """A row's slots are those of its frame, so one column means different things in different frames.

    ``slots`` are those of ``list_slots``, which count only if there are no frame elements.
    """
    seen, has_nouns, places = dict[str, None](), False, Counter[_Places]()
    for head in heads:
        seen, has_nouns = seen | dict.fromkeys(head.keys), has_nouns or head.has_nouns
        places.update(head.places)
    if places:
        counted = [summed(((p[n], uses) for p, uses in places.items() if p[n]), SLOT_COLUMNS) for n in (1, 0)]
        slots = [name for name in {**counted[0], **counted[1]} if name and name not in _CIRCUMSTANCES]
    # The first release's columns keep their names, so that a script can rely on them. Later ones give way.
    ours, keys = ["doc", *_EVENT_COLUMNS, *_CIRCUMSTANCES, "other"], list(seen)
    names = unique([*ours, *keys, *slots, "use_id", *["pos"] * has_nouns])[len(ours) :]
    theirs, last = names[: len(keys) + len(slots)], names[len(keys) + len(slots) :]
    columns = [ours[0], *theirs[: len(keys)], *ours[1:-1], *theirs[len(keys) :], ours[-1], *last]
    numbers: dict[str | None, int] = {name: number for number, name in enumerate([*_CIRCUMSTANCES, *slots])}
    # A slot whose name was taken has a column, but not one that names it.
    named = {slot: slot for slot, name in zip(slots, theirs[len(keys) :], strict=True) if slot == name}
    named |= {spelling: name for name in _CIRCUMSTANCES for spelling in (name, name.capitalize())}
    lines = (
        f"{doc}{fill_keys(cells, keys)},{facts}{_fill_slots(fillers, numbers, named)},{use_id}"
        + f",{pos}" * has_nouns
        for doc, cells, facts, fillers, use_id, pos in chain.from_iterable(bodies)
    )
    write_lines(path, columns, lines)


def _place_slot(argument: Argument) -> str | None:
    return (
        argument.slot
        if argument.slot in _CIRCUMSTANCES
        else argument.realisation.circumstance or argument.slot
    )


def _place_elements(annotated: Corpus) -> list[_Places]:
    """An induced slot is already named after a position, and needs no second column."""
    found = find_positions(annotated, complete_realisations(annotated))
    names = {position: name_signature(position) for position in set(found)}
    positions = set(names.values())
    places: list[_Places] = []
    for filler, position in zip(annotated.fillers, found, strict=True):
        slot = filler.argument.slot
        if slot is None or slot.rstrip("_0123456789") in positions:
            places.append((None, _place_slot(filler.argument)))
        else:
            places.append((slot.lower() if slot.lower() in _CIRCUMSTANCES else slot, names[position]))
    return places


def _fill_slots(
    fillers: Iterable[_Filler], numbers: Mapping[str | None, int], named: Mapping[str, str]
) -> str:
    """The cells of the columns that ``numbers`` lists, and of ``other``, each after a comma.

    ``named`` has the column that names each slot. A filler that is in no such column is named in ``other``.
    """
    found: dict[int, str] = {}
    for places, slot, realisation, words in fillers:
        cells = {numbers[name]: words for name in places if name in numbers}
        if not cells or (slot and not (slot in named and named[slot] in places)):
            cells[len(numbers)] = f"{slot or realisation}: {words}"
        for column, text in cells.items():
            found[column] = f"{found[column]}; {text}" if column in found else text
    line, last = "", -1
    for column in sorted(found):
        line, last = line + "," * (column - last) + encode_cell(as_cell(found[column])), column
    return line + "," * (len(numbers) - last)


def _draft_row(
    use: Use, use_id: str, cells: Mapping[str, str], excerpt: Span, places: Iterator[_Places]
) -> _Row:
    (_, sentence, predicate), (start, end) = use, excerpt
    facts = join_cells(
        sentence.id,
        (sentence.offset or 0) + start if start else sentence.offset,
        as_cell(sentence.text[start:end]),
        min(predicate.spans)[0] - start,
        max(predicate.spans)[1] - start,
        sentence.words(predicate.spans),
        predicate.lemma,
        predicate.frame,
        predicate.confidence,
        *((predicate.negated, predicate.hypothetical) if sentence.tokens else ("", "")),
    )
    fillers = [
        (next(places), a.slot, a.realisation.name, tidy(sentence.words(a.spans))) for a in predicate.arguments
    ]
    return encode_cell(sentence.doc or sentence.id), cells, facts, fillers, use_id, predicate.pos
