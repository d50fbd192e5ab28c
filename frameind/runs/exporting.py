"""``export``: bringing a run's files into line with its corrections."""

from __future__ import annotations

import json
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

from frameind.engine import Engine
from frameind.errors import InputError
from frameind.lexicon import store
from frameind.lexicon.edition import Edition
from frameind.outputs.choice import ALL, ANNOTATIONS, LABELS, Chosen
from frameind.runs.folder import METRICS, is_run, open_lexicon, replacing, write_metrics
from frameind.runs.text import RunText, UseFinder
from frameind.runs.writing import DraftTable, draft_run
from frameind.storage.atomic import keep_copy

log = logging.getLogger(__name__)


def export(
    folder: Path, chosen: Chosen = ALL, engine: Engine | None = None, table: DraftTable | None = None
) -> dict[str, Any]:
    """Bring a run's folder into line with its corrections, and return its metrics. No model is needed."""
    if not folder.exists():
        raise InputError(f"{folder}: no such folder")
    if not is_run(folder) or not (folder / ANNOTATIONS).is_file():
        missing = next((n for n in (store.FOLDER, ANNOTATIONS) if not (folder / n).exists()), LABELS)
        raise InputError(
            f"{folder} is not the folder of a run with a lexicon: it has no {missing}. "
            "A run needs `lexicon` and `annotations` among its outputs."
        )
    _, edition, read_text = open_lexicon(folder)
    text = read_text()
    assert text is not None
    log_remarks(edition)
    _warn_of_absent(text, edition)
    metrics: dict[str, Any] = {}
    with suppress(FileNotFoundError, ValueError, TypeError):
        metrics = dict(json.loads((folder / METRICS).read_bytes()))
    with replacing(folder, keeps_edits=True) as drafts:
        # The uses that new corrections name are kept in the lexicon, so that it still works by itself.
        if edition.holds_more:
            store.draft_contents(drafts / store.FOLDER, edition)
        chosen |= {"annotations"}
        metrics |= draft_run(
            drafts, folder, text, edition, chosen=chosen, engine=engine, save=False, table=table
        )
        write_metrics(drafts, metrics)
        if text.edited:
            warn_of_edits(text, keep_copy(folder / ANNOTATIONS))
    return metrics


def log_remarks(edition: Edition) -> None:
    for step, remarks in zip(edition.steps, edition.remarks, strict=True):
        for remark in remarks:
            log.info("%s%s", step.where.rpartition(store.FOLDER)[2].lstrip("/\\"), remark)


def warn_of_edits(text: RunText, kept: Path) -> None:
    log.warning(
        'Labels that were edited by hand but still say "induced": true are replaced: %d, as in %r. '
        "Remove that mark to keep one. The edited file is %s",
        len(text.edited),
        text.edited[0][:60],
        kept,
    )


def _warn_of_absent(text: RunText, edition: Edition) -> None:
    for sentence in sorted({move.sentence for move in edition.own_moves if move.sentence}):
        if not UseFinder(lambda: text)(sentence):
            log.warning("This run has no use in %r, so that correction counts only in new text", sentence)
