"""What the report says of the lexicon itself, apart from any counts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

import polars as pl

from frameind.corpus import Use
from frameind.corpus.tables import Part
from frameind.evaluation.scores import Scores
from frameind.induction.notes import CREDIT
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import Example, tidy
from frameind.outputs.groups import group_words
from frameind.outputs.history import describe_edition, list_steps
from frameind.outputs.records import frame_record, use_record
from frameind.outputs.report.overview import overview
from frameind.outputs.report.stand_ins import restore_sentence

SUBSTITUTES_SHOWN = 8


def describe_lexicon(
    frames: Sequence[Frame],
    edition: Edition,
    scores: Scores,
    left_out: Mapping[str, int] = MappingProxyType({}),
) -> dict[str, Any]:
    provenance = edition.draft.contents.provenance
    return {
        "facts": {
            "language": provenance.language,
            "encoder": Path(provenance.encoder.get("name") or "").name,
            "credit": CREDIT if any(note.framenet for note in edition.notes.values()) else None,
            "scores": {task: figures for task, figures in scores.items() if "bcubed_f1" in figures} or None,
            **describe_edition(edition),
            "left_out": dict(left_out),
        },
        "corrections": list_steps(edition),
        "frames": [_describe_frame(frame, edition) for frame in frames],
        "map": [[frames[number].name for number in group] for group in overview(frames, edition)],
        "senses": [
            (s.verb, s.frame, [word for word in s.substitutes if word != s.verb][:SUBSTITUTES_SHOWN])
            for s in sorted(edition.senses, key=lambda sense: -sense.uses)
        ],
    }


def group_fillers(names: Sequence[Any], similar: Mapping[str, int]) -> list[int | None]:
    """The group of each head word. The first name stands for none."""
    return [None, *map(group_words(names[1:], similar).get, names[1:])]


def _describe_frame(frame: Frame, edition: Edition) -> dict[str, Any]:
    def describe(example: Example) -> dict[str, Any]:
        sentence = restore_sentence(example, frame.name)
        (predicate,) = sentence.predicates or ()
        return use_record(Use(0, sentence, predicate), example.id) | {"doc": None}

    own = [] if frame.uses else list(map(describe, frame.examples))
    slots = [(slot.name, (slot.core_type, slot.definition, slot.definition_source)) for slot in frame.slots]
    return frame_record(frame, edition) | {"own_examples": own, "slots": slots}


def pair_forms(part: Part) -> set[tuple[str, str]]:
    """The forms that predicates and head words have in the text, with their lemmas where those differ."""
    sentences = part.of_uses("sentence")
    heads = part.tokens.select("start", "end").select(
        pl.all().gather(part.locate_tokens().gather(sentences) + part.arguments["content_head"])
    )
    forms = part.sentences["text"].gather(sentences).str.slice(heads["start"], heads["end"] - heads["start"])
    fillers = pl.DataFrame({"words": forms, "lemma": part.arguments["filler"]})
    pairs = pl.concat([part.uses.select("words", "lemma"), fillers])
    return set(pairs.filter(pl.col("words") != pl.col("lemma"), pl.col("words") != "").unique().iter_rows())


def list_forms(pairs: set[tuple[str, str]]) -> list[tuple[str, list[str]]]:
    """Each form in lower case, with its lemmas."""
    forms = defaultdict(list)
    for form, lemma in sorted({(tidy(form).lower(), lemma.lower()) for form, lemma in pairs}):
        if lemma and form != lemma:
            forms[form].append(lemma)
    return list(forms.items())
