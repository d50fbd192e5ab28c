"""The lexicon's side of a run: its frames and verbs, with the counts of the run's text."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np

from frameind.corpus import Corpus
from frameind.corpus.codes import mark
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.frames import Frame, describe_frame, describe_frames, list_families
from frameind.lexicon.ids import make_id
from frameind.outputs.records import former_names, frame_record, use_record
from frameind.outputs.report.overview import overview
from frameind.outputs.report.stand_ins import restore_sentence
from frameind.workbench.questions.counts import Tally, find_dimension
from frameind.workbench.selection import Selection
from frameind.workbench.table import NotFound, Row, Table
from frameind.workbench.view import View

VERBS_SHOWN = SUBSTITUTES_SHOWN = 8
_COLUMNS = (
    "frame",
    "id",
    "uses",
    "known",
    "framenet",
    "families",
    "title",
    "definition",
    "definition_source",
    "verbs",
    "verb_count",
)


def list_frames(selection: Selection) -> Table:
    view = selection.view
    entries, glossary = view.edition.entries, view.edition.glossary
    verbs = Tally(selection, find_dimension(view, "frame"), find_dimension(view, "verb"))
    counts = Counter(dict.fromkeys(() if selection.filters else view.frames, 0))
    listed: dict[str, list[list[Any]]] = {}
    everything = slice(None)
    for frame, verb, uses in zip(
        verbs.name(0, everything), verbs.name(1, everything), verbs.uses.tolist(), strict=True
    ):
        if frame is not None:
            counts[frame] += uses
            listed.setdefault(frame, []).append([verb, uses])
    names = sorted(counts, key=lambda name: (-counts[name], name))

    def describe(name: str) -> Row:
        entry, own = entries.get(name) or FrameEntry(make_id("f", name)), listed.get(name, [])
        note, families = entry.note, list(list_families(entries, name))
        cells = name, entry.id, counts[name], note.known, note.nearest, families
        explained = glossary.title_frame(name), *glossary.define_frame(name)
        return dict(zip(_COLUMNS, (*cells, *explained, own[:VERBS_SHOWN], len(own)), strict=True))

    return Table(_COLUMNS, len(names), lambda rows: list(map(describe, names[rows])))


def read_frame(view: View, wanted: str) -> dict[str, Any]:
    edition = view.edition
    if (name := view.find_frame(wanted)) is None:
        is_dropped = wanted in former_names(edition)
        raise NotFound(
            f"The frame {wanted} is gone: a correction dropped it, or moved its last verb."
            if is_dropped
            else f"There is no frame {wanted!r:.80}."
        )
    # Its slots are counted from the text, and summing the lexicon's fillers as well would be slow.
    senses = [sense if sense.frame != name else replace(sense, valences=()) for sense in edition.senses]
    described = describe_frames(
        senses, edition.draft.frames, edition.glossary, edition.draft.contents.prototypes, {name}
    )
    frame = described[0] if described else describe_frame(name, (), edition.entries, edition.glossary, (), {})
    selection = Selection(view, {"frame": [name]})
    verbs = Tally(selection, find_dimension(view, "verb"))
    counts = dict(zip(verbs.name(0, slice(None)), verbs.uses.tolist(), strict=True))
    return frame_record(frame, edition) | {
        "uses": len(selection.uses),
        "documents": int(np.count_nonzero(mark(view.uses["doc"][selection.uses], len(view.names["doc"])))),
        "verbs": list(map(list, counts.items()))
        + [[verb, 0] for verb in sorted(frame.verbs.keys() - counts)],
        "own_examples": [] if len(selection.uses) else _list_examples(frame),
    }


def _list_examples(frame: Frame) -> list[Row]:
    """The lexicon's own, for a frame that this text lacks."""
    uses = Corpus([restore_sentence(example, frame.name) for example in frame.examples]).uses
    return [use_record(use, e.id) | {"doc": None} for use, e in zip(uses, frame.examples, strict=True)]


def read_verb(view: View, verb: str) -> dict[str, Any]:
    frames = Tally(Selection(view, {"verb": [verb]}), find_dimension(view, "frame"))
    counts = dict(zip(frames.name(0, slice(None)), frames.uses.tolist(), strict=True))
    words: dict[str | None, list[str]] = {}
    for sense in sorted(
        (sense for sense in view.edition.senses if sense.verb == verb), key=lambda s: -s.uses
    ):
        words.setdefault(
            sense.frame, [word for word in sense.substitutes if word != verb][:SUBSTITUTES_SHOWN]
        )
    if not counts and not words:
        raise NotFound(f"There is no verb {verb!r:.80}.")
    senses = [
        {"frame": frame, "uses": counts.get(frame, 0), "substitutes": words.get(frame, [])}
        for frame in {**counts, **words}
        if frame in counts or frame is not None
    ]
    return {"verb": verb, "uses": sum(counts.values()), "senses": senses}


def draw_map(view: View) -> dict[str, Any]:
    counts = sorted(view.frames.items(), key=lambda pair: (-pair[1], pair[0]))
    frames = [Frame(name, uses, {}, (), (), (), {}) for name, uses in counts]
    return {"groups": [[frames[number].name for number in group] for group in overview(frames, view.edition)]}
