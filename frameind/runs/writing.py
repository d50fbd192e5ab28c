"""Writing a run's folder from its text and its lexicon."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from frameind.corpus.tables import SCHEMAS
from frameind.engine import Engine
from frameind.errors import InputError
from frameind.evaluation.scores import Scores, score_parts
from frameind.induction.pipeline import Stopwatch
from frameind.left_out import count_reasons
from frameind.lexicon import store
from frameind.lexicon.counting import count_senses, prefer_examples
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame, describe_frame, group_senses
from frameind.lexicon.senses import Sense
from frameind.outputs.choice import ALL, FILLERS, OUTPUTS, PARTS, Chosen
from frameind.outputs.exports.conll import require_own_parts
from frameind.outputs.exports.events import list_slots
from frameind.outputs.exports.framenet import require_own_folder
from frameind.outputs.groups import write_similar
from frameind.outputs.left_out import write_left_out
from frameind.outputs.report.catalogue import describe_lexicon
from frameind.outputs.writing import CONLL_PARTS, FRAMENET, REPORT, WRITTEN, Writer
from frameind.runs import stored_text
from frameind.runs.folder import EXPORTED, hash_steps, replacing, write_metrics
from frameind.runs.stages import Result
from frameind.runs.text import RunText
from frameind.storage.atomic import write_bytes

log = logging.getLogger(__name__)

DraftTable = Callable[[Path, Path, RunText, Edition], None]
"""Given the drafts' folder and the run's, it drafts documents.csv. That takes the workbench's filters."""

_WITHOUT_LEXICON = frozenset({"annotations", "parquet"})
_WITH_FRAMES = ("report", "frames", "events", "arguments", "parquet", "framenet")
_OWN_PART = re.compile(rf"\d{{5,}}(/({'|'.join(SCHEMAS)})\.parquet)?|(.*/)?\.(DS_Store|_.*|nfs.*|directory)")
"""A part's folder, one of its tables, or what a desktop or a network drive leaves."""


def write_run(
    folder: Path,
    result: Result,
    watch: Stopwatch,
    chosen: Chosen = ALL,
    engine: Engine | None = None,
    figures: Mapping[str, Any] | None = None,
    table: DraftTable | None = None,
) -> dict[str, Any]:
    """Replace the folder's files, all or none. Returns the metrics, which include the ``figures``."""
    if result.lexicon and not result.text.similar and chosen & {"report", "annotations"}:
        with watch.stage("describe"):
            result = result.with_similar()
    text, edition, extractor, senses, growth = result
    with replacing(folder) as drafts:
        with watch.stage("write"):
            scores = draft_run(
                drafts, folder, text, edition, chosen=chosen, senses=senses, engine=engine, table=table
            )
        metrics = {
            **scores,
            **(figures or {}),
            "seconds": watch.seconds,
            "encoding": extractor.usage.summary(),
        }
        metrics |= {"left_out": len(text.left_out)} | ({"growth": asdict(growth)} if growth else {})
        write_metrics(drafts, metrics)
    if edition is None and (folder / REPORT).exists():
        log.warning("The lexicon, report and tables in %s are an earlier run's", folder)
    return metrics


def draft_run(
    drafts: Path,
    folder: Path,
    text: RunText,
    edition: Edition | None,
    *,
    chosen: Chosen = ALL,
    senses: Sequence[Sense] | None = None,
    engine: Engine | None = None,
    save: bool = True,
    table: DraftTable | None = None,
) -> Scores:
    """All of a run but its metrics. Without ``save``, the lexicon and the parts in ``folder`` stay.

    ``senses`` are the text's counts after the corrections, if those are at hand.
    """
    if save:
        write_left_out(drafts, text.left_out)
    if edition is None:
        return draft_views(drafts, folder, text, None, chosen & _WITHOUT_LEXICON)
    _draft_lexicon(drafts, folder, edition, chosen, save=save)
    if "annotations" in chosen:
        _require_own_parts(folder)
        stored_text.write_text(drafts, text, edition, with_parts=save or not stored_text.has_parts(folder))
    return draft_views(drafts, folder, text, edition, chosen, senses, engine, table)


def draft_views(
    drafts: Path,
    folder: Path,
    text: RunText,
    edition: Edition | None,
    chosen: Chosen = ALL,
    senses: Sequence[Sense] | None = None,
    engine: Engine | None = None,
    table: DraftTable | None = None,
) -> Scores:
    """The annotations, the report and the exports."""
    if "framenet" in chosen:
        require_own_folder(folder / FRAMENET)
    if "conll" in chosen:
        require_own_parts(folder / CONLL_PARTS)
    if edition and "annotations" in chosen and (text.similar or (folder / FILLERS).exists()):
        write_similar(drafts / FILLERS, text.similar)
    if table and edition and "documents" in chosen:
        table(drafts, folder, text, edition)
    parts = text.correct(edition)
    writer, scores = Writer(drafts.absolute(), parts), score_parts(parts)
    if edition and not chosen.isdisjoint(_WITH_FRAMES):
        senses = count_senses(parts, prefer_examples(edition.senses)) if senses is None else senses
        frames = (
            list(edition.frames.values()) if senses is edition.senses else _recount_frames(senses, edition)
        )
        left_out = count_reasons(text.left_out)
        writer = replace(
            writer,
            frames=frames,
            slots=list_slots(senses),
            has_elements=any(note.known or note.framenet for note in edition.notes.values()),
            catalogue=describe_lexicon(frames, edition, scores, left_out=left_out)
            if "report" in chosen
            else {},
            similar=text.similar,
        )
    local = engine.local if engine and len(text.parts) > 1 else Engine()
    list(local.map(writer, [name for name in WRITTEN if name in chosen], "Writing"))
    return scores


def _require_own_parts(folder: Path) -> None:
    place = folder / PARTS
    inside = (path.relative_to(place).as_posix() for path in place.rglob("*"))
    if place.is_file() or not all(map(_OWN_PART.fullmatch, inside)):
        raise InputError(f"{place} holds files that frameind did not write, so it is not replaced")


def _draft_lexicon(drafts: Path, folder: Path, edition: Edition, chosen: Chosen, *, save: bool) -> None:
    if save and "lexicon" in chosen:
        store.draft_edition(drafts / store.FOLDER, edition, folder / store.FOLDER)
    left_out = ALL - chosen - (set() if save else {"lexicon"})
    stale = [
        file for name in OUTPUTS for file in OUTPUTS[name] if name in left_out and (folder / file).exists()
    ]
    if stale:
        log.warning(
            "These in %s are not among the outputs, and stay as they were: %s", folder, ", ".join(stale)
        )
    if chosen >= {"lexicon", "annotations"} or not save or (folder / EXPORTED).exists():
        write_bytes(drafts / EXPORTED, b"" if stale else hash_steps(edition))


def _recount_frames(senses: Sequence[Sense], edition: Edition) -> list[Frame]:
    """The lexicon's frames with a text's counts and examples. Those that it never uses come last."""
    unused, frames = dict(edition.frames), []
    for name, group in group_senses(senses).items():
        known = unused.pop(name, None)
        words, neighbours = (known.substitutes, known.neighbours) if known else ((), {})
        frames.append(describe_frame(name, group, edition.entries, edition.glossary, words, neighbours))
    return frames + [replace(frame, uses=0, verbs=dict.fromkeys(frame.verbs, 0)) for frame in unused.values()]
