"""Frames and uses as the report and the workbench hand them to their page."""

from __future__ import annotations

from typing import Any

import polars as pl

from frameind.corpus import Realisation, Sentence, Use
from frameind.corpus.operations import map_distinct
from frameind.corpus.tables import REALISATION, Part
from frameind.induction.notes import berkeley_page
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame, list_families


def document_name(sentence: Sentence, position: int) -> str:
    """A sentence that has no document is one by itself."""
    return str(sentence.doc or sentence.id or f"#{position + 1}")


def find_page(use: Use) -> Any:
    """A predicate has a page of its own only where its sentence began on an earlier one."""
    return (use.predicate.extra or {}).get("page", (use.sentence.extra or {}).get("page"))


def name_realisations(part: Part) -> pl.Series:
    """For each argument, how it is expressed."""
    return map_distinct(part.arguments.select(*REALISATION), lambda *fields: Realisation(*fields).name)


def former_names(edition: Edition) -> dict[str, str | None]:
    """What became of each frame's name that is gone. None if the frame was dropped."""
    draft = edition.draft
    return {name: now for name, now in draft.successors.items() if name not in draft.frames}


def frame_record(frame: Frame, edition: Edition) -> dict[str, Any]:
    """What the lexicon knows of a frame, without any counts."""
    entries = edition.draft.frames
    return {
        "frame": frame.name,
        "id": frame.id,
        "known": frame.known,
        "framenet": frame.framenet,
        "framenet_url": frame.framenet and berkeley_page(frame.framenet),
        "runners_up": [[name, chance, berkeley_page(name)] for name, chance in frame.runners_up.items()],
        "title": frame.title,
        "definition": frame.definition,
        "definition_source": frame.definition_source,
        "families": list(list_families(entries, frame.name)),
        "relations": list(map(list, frame.relations)),
        "neighbours": list(map(list, frame.neighbours.items())),
        "substitutes": list(frame.substitutes),
        "added": entries[frame.name].added if frame.name in entries else 0,
    }


def use_record(use: Use, use_id: str, gold: str | None = None) -> dict[str, Any]:
    position, sentence, predicate = use
    page = find_page(use)
    return {
        "id": use_id,
        "doc": document_name(sentence, position),
        "page": page if type(page) in (int, str) else None,
        "text": sentence.text,
        "spans": list(map(list, predicate.spans)),
        "verb": predicate.lemma,
        "pos": predicate.pos,
        "frame": predicate.frame,
        "confidence": predicate.confidence,
        "negated": predicate.negated,
        "hypothetical": predicate.hypothetical,
        "gold": gold,
        "own": not predicate.induced,
        "arguments": [
            {
                "spans": list(map(list, argument.spans)),
                "text": sentence.words(argument.spans),
                "slot": argument.slot,
                "role": argument.role,
                "realisation": argument.realisation.name,
                "filler": argument.filler or None,
                "referent": argument.referent,
            }
            for argument in predicate.arguments
        ],
    }
