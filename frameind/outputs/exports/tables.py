"""frames.csv, with a row for each frame, and events.csv, with one for each use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from frameind.corpus import Argument, Corpus, Span, Use
from frameind.features.syntax import name_signature
from frameind.induction.naming import unique
from frameind.induction.roles.positions import complete_realisations, find_positions
from frameind.lexicon.frames import Frame, summed
from frameind.lexicon.ids import find_use_ids
from frameind.lexicon.senses import Sense, tidy
from frameind.outputs.exports.cutting import find_excerpts
from frameind.outputs.records import find_page
from frameind.outputs.spreadsheet import as_cell, write_csv

FRAME_COLUMNS = (
    "frame",
    "uses",
    "verbs",
    "substitutes",
    "slots",
    "neighbours",
    "example",
    "id",
    "known",
    "framenet",
    "runners_up",
    "parent",
    "definition",
)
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


def frame_row(frame: Frame) -> list[Any]:
    return [
        frame.name,
        frame.uses,
        ", ".join(f"{verb} ({uses})" for verb, uses in frame.verbs.items()),
        ", ".join(frame.substitutes),
        "; ".join(f"{slot.name}: {', '.join(list(slot.fillers)[:5])}" for slot in frame.slots),
        ", ".join(frame.neighbours),
        tidy(frame.examples[0].text) if frame.examples else "",
        frame.id,
        frame.known,
        frame.framenet or "",
        ", ".join(frame.runners_up),
        frame.parent or "",
        frame.definition or "",
    ]


def write_frames(path: Path, frames: Iterable[Frame]) -> None:
    write_csv(path, FRAME_COLUMNS, (map(as_cell, frame_row(frame)) for frame in frames))


def write_events(path: Path, annotated: Corpus, senses: Iterable[Sense], *, has_elements: bool) -> None:
    """A row's slots are those of its frame, so one column means different things in different frames.

    Where slots may be frame elements, a filler is also given under its position, such as ``subject``.
    """
    keys = list_keys(annotated)
    if has_elements:
        places = _place_elements(annotated)
        counted = [summed(((p[n], 1) for p in places if p[n]), SLOT_COLUMNS) for n in (1, 0)]
        slots = [name for name in {**counted[0], **counted[1]} if name and name not in _CIRCUMSTANCES]
    else:
        places = [(_place_slot(filler.argument), None) for filler in annotated.fillers]
        core = (v for sense in senses for v in sense.valences if not v.realisation.circumstance)
        slots = list(
            summed(((v.slot, v.uses) for v in core if v.slot and v.slot not in _CIRCUMSTANCES), SLOT_COLUMNS)
        )
    # The first release's columns keep their names, so that a script can rely on them. Later ones give way.
    ours = ["doc", *_EVENT_COLUMNS, *_CIRCUMSTANCES, "other"]
    has_nouns = any(use.predicate.pos != "VERB" for use in annotated.uses)
    names = unique([*ours, *keys, *slots, "use_id", *["pos"] * has_nouns])[len(ours) :]
    theirs, last = names[: len(keys) + len(slots)], names[len(keys) + len(slots) :]
    columns = [ours[0], *theirs[: len(keys)], *ours[1:-1], *theirs[len(keys) :], ours[-1], *last]
    numbers, left = {name: number for number, name in enumerate([*_CIRCUMSTANCES, *slots])}, iter(places)
    rows = (
        [
            *_describe_use(use, keys, excerpt),
            *_fill_slots(use, left, numbers),
            use_id,
            *[use.predicate.pos] * has_nouns,
        ]
        for use, use_id, excerpt in zip(
            annotated.uses, find_use_ids(annotated), find_excerpts(annotated), strict=True
        )
    )
    write_csv(path, columns, rows)


def list_keys(annotated: Corpus) -> list[str]:
    """The user's columns, and ``page`` if the documents have pages."""
    return list(dict.fromkeys(key for sentence in annotated.sentences for key in sentence.extra or ()))


def fill_keys(use: Use, keys: Sequence[str]) -> list[Any]:
    extra = use.sentence.extra or {}
    return [as_cell(find_page(use) if key == "page" else extra.get(key)) for key in keys]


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


def _fill_slots(use: Use, places: Iterator[_Places], numbers: Mapping[str, int]) -> list[Any]:
    """The cells of the columns that ``numbers`` lists, and of ``other``."""
    fillers: dict[int, list[str]] = defaultdict(list)
    for argument in use.predicate.arguments:
        words = tidy(use.sentence.words(argument.spans))
        columns = {numbers[name] for name in next(places) if name is not None and name in numbers}
        for column in columns:
            fillers[column].append(words)
        if not columns:
            fillers[len(numbers)].append(f"{argument.slot or argument.realisation.name}: {words}")
    cells = [""] * (len(numbers) + 1)
    for column, found in fillers.items():
        cells[column] = as_cell("; ".join(found))
    return cells


def _describe_use(use: Use, keys: Sequence[str], excerpt: Span) -> list[Any]:
    (_, sentence, predicate), (start, end) = use, excerpt
    return [
        sentence.doc or sentence.id,
        *fill_keys(use, keys),
        sentence.id,
        (sentence.offset or 0) + start if start else sentence.offset,
        as_cell(sentence.text[start:end]),
        min(predicate.spans)[0] - start,
        max(predicate.spans)[1] - start,
        sentence.words(predicate.spans),
        predicate.lemma,
        predicate.frame,
        as_cell((predicate.extra or {}).get("confidence")),
        *((predicate.negated, predicate.hypothetical) if sentence.tokens else ("", "")),
    ]
