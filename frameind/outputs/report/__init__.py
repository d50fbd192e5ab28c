"""report.html: the workbench's pages in one offline file, with a run's data in place of the server."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import polars as pl

from frameind.corpus.tables import Part
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.outputs.report.bundle import WEB
from frameind.outputs.report.catalogue import describe_lexicon, group_fillers, list_forms
from frameind.outputs.report.page import dump, write_page
from frameind.outputs.report.stand_ins import make_stand_ins
from frameind.outputs.report.tables import Survey, describe_kind, spool_tables
from frameind.storage.scratch import Scratch

__all__ = ["WEB", "write_lexicon_report", "write_report"]


def write_report(
    path: Path,
    parts: Iterable[Part],
    frames: Sequence[Frame],
    catalogue: Mapping[str, Any],
    similar: Mapping[str, int],
    *,
    stand_ins: int | None = None,
) -> None:
    """``catalogue`` is from ``describe_lexicon``, and ``similar`` has the groups of similar head words.

    If the first so many uses are ``stand_ins``, only they are counted, and only the others are shown.
    """
    typical = pl.Series([example.id for frame in frames for example in frame.examples], dtype=pl.String)
    survey = Survey(stand_ins is None, typical)
    survey.names["frame"].update(frame.name for frame in frames)
    for part in parts:
        survey.add(part)
    if stand_ins is not None:
        held = pl.concat(part.uses["sentence"] for part in parts).slice(stand_ins)
    elif survey.is_whole:
        held = pl.int_range(survey.sentences, dtype=pl.UInt32, eager=True)
    else:
        held = survey.chosen["sentence"]
    names = survey.sort_names()
    rest = {
        **catalogue,
        "counted": survey.uses if stand_ins is None else stand_ins,
        "columns": [describe_kind(name, names) for name in survey.columns],
        "omitted_columns": survey.omitted,
        "groups": group_fillers(names["filler"], similar),
        "forms": list_forms(survey.forms),
    }
    scratch = Scratch()
    texts, tables = spool_tables(scratch.path, parts, survey, names, held)
    write_page(path, names, texts, chain([dump(rest)[:-1].encode(errors="replace"), b","], tables, [b"}"]))


def write_lexicon_report(path: Path, frames: Sequence[Frame], edition: Edition) -> None:
    """For a lexicon without its text: the counts and examples of its senses, and no documents."""
    counted, catalogue = sum(sense.uses for sense in edition.senses), describe_lexicon(frames, edition, {})
    write_report(path, [make_stand_ins(edition.senses)], frames, catalogue, {}, stand_ins=counted)
