"""Finding the run in a folder that a user names, and opening it before its corrections."""

from __future__ import annotations

import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from frameind.corpus.views import to_part
from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.lexicon import store
from frameind.lexicon.contents import Contents, FrameEntry
from frameind.lexicon.edition import Edition
from frameind.lexicon.ids import make_id
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.outputs.choice import ANNOTATIONS, FILLERS, PARTS
from frameind.outputs.groups import read_similar
from frameind.runs import folder as run_folder
from frameind.runs.annotations import read_annotations
from frameind.runs.text import RunText
from frameind.workbench.index import Index
from frameind.workbench.view import View

log = logging.getLogger(__name__)

_SLOW_BYTES = 20 << 20


class Place(NamedTuple):
    run: Path
    home: Path | None
    """The lexicon's folder. ``Lexicon.export`` and ``lexicon=none`` write annotations without one."""
    read_only: str | None
    """Why it cannot be corrected."""


def find_place(name: Path) -> Place:
    """Given a run's folder, a file in it, or its lexicon."""
    folder = name.expanduser().absolute()
    if not folder.exists():
        raise InputError(f"{name}: no such folder")
    folder = folder if folder.is_dir() else folder.parent
    if not run_folder.is_run(folder) and (folder / ANNOTATIONS).is_file():
        return Place(
            folder, None, f"{folder} has annotations but no lexicon of its own, so it can only be read."
        )
    if not (folder / store.FOLDER).is_dir() and not (folder / store.INDEX).is_file():
        raise InputError(
            f"{name} is not a run's folder: it has no {ANNOTATIONS}. `frameind induce` prints the folder."
        )
    home, run = run_folder.locate(folder)
    if run is None or not (run / ANNOTATIONS).is_file():
        raise InputError(
            f"{home} is a lexicon without its run's text. Name the run, or make one with `frameind apply`."
        )
    locked = [
        path
        for path in (run, home, home / store.CORRECTIONS)
        if path.exists() and not os.access(path, os.W_OK)
    ]
    advice = "is read-only, so nothing can be corrected. To correct the run, serve a copy of it."
    return Place(run, home, f"{locked[0]} {advice}" if locked else None)


def open_view(place: Place, dates: str | None) -> View:
    contents = store.read_contents(place.home) if place.home else _NO_LEXICON
    run_folder.remove_stored_index(place.run)
    index = Index(_read_text(place, contents), dates)
    if place.home is None:
        notes = _read_links(index)
        frames = {n: FrameEntry(make_id("f", n), notes.get(n, FrameNote())) for n in index.names["frame"][1:]}
        contents = replace(contents, frames=frames)
    return View.of(index, Edition.of(contents, find_in_text=index.find_held), place.run)


def _read_text(place: Place, contents: Contents) -> RunText:
    if not (place.run / PARTS).is_dir() and (place.run / ANNOTATIONS).stat().st_size > _SLOW_BYTES:
        advice = " After an export, this run will open faster." if place.home else ""
        log.info("Reading %s.%s", place.run / ANNOTATIONS, advice)
    if place.home:
        return run_folder.read_text(place.run, contents)
    corpora = read_annotations(place.run, language := contents.provenance.language)
    text = RunText.of_parts(map(to_part, corpora), language, counted=False)
    return replace(text, similar=read_similar(place.run / FILLERS))


def _read_links(index: Index) -> dict[str, FrameNote]:
    """What the annotations say of each frame and FrameNet."""
    columns = pl.DataFrame([index.text.read("uses", key) for key in ("frame", "known", "framenet")])
    rows = columns.drop_nulls(["frame", "known"]).unique("frame", keep="last").iter_rows()
    return {frame: FrameNote(known, {link: 1.0} if link else {}) for frame, known, link in rows}


_NO_LEXICON = Contents(
    (),
    {},
    Prototypes("middle", np.zeros(1, np.float32), np.zeros((0, 1), np.float32)),
    Provenance({}, "", "en", None, False),
)
