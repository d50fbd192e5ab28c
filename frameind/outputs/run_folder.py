"""Reading and writing a run's folder: its annotations, its lexicon, and all that is made from them.

Every file is drafted before any takes its place, so a command that fails or is killed leaves a whole run.
"""

from __future__ import annotations

import filecmp
import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from frameind.corpus import Corpus
from frameind.errors import InputError
from frameind.evaluation.scores import Scores, evaluate
from frameind.formats import Source, jsonl, parquet, semeval
from frameind.formats.reading import without_collector
from frameind.lexicon import store
from frameind.lexicon.contents import Contents
from frameind.lexicon.edition import Edition
from frameind.lexicon.saved_steps import warn_of_erased
from frameind.lexicon.senses import tidy
from frameind.outputs import original_labels
from frameind.outputs.choice import ALL, OUTPUTS, Chosen
from frameind.outputs.exports.conll import require_own_parts
from frameind.outputs.exports.framenet import require_own_folder
from frameind.outputs.groups import FILLERS, read_similar, write_similar
from frameind.outputs.left_out import LEFT_OUT, read_left_out, write_left_out
from frameind.outputs.run_text import ReadText, RunText, UseFinder
from frameind.outputs.views import CONLL_PARTS, FRAMENET, VIEWS, write_views
from frameind.parsing import analyse_sentences
from frameind.storage.atomic import atomically, finish, keep_copy, together, write_bytes

log = logging.getLogger(__name__)

ANNOTATIONS, LABELS, METRICS = "annotations.jsonl", "labels.json", "metrics.json"
(PARQUET,) = OUTPUTS["parquet"]
_CHECKSUM = ".annotations.sha256"
"""Of annotations.jsonl, for as long as it holds nothing of a user's."""
_EXPORTED = ".corrections.sha256"
"""Of the corrections that the annotations and the exports follow."""
_ANSWERS = tuple(f"task-{task}.txt" for task in semeval.TASK_KEYS)
_FILES = (
    *store.FILES_IN_RUN,
    LABELS,
    ANNOTATIONS,
    FILLERS,
    _CHECKSUM,
    *_ANSWERS,
    PARQUET,
    *VIEWS,
    LEFT_OUT,
    _EXPORTED,
    METRICS,
)


class Opened(NamedTuple):
    home: Path
    """The lexicon's folder."""
    edition: Edition
    read_text: ReadText


class Drafted(NamedTuple):
    annotated: Corpus
    scores: Scores


def is_run(folder: Path) -> bool:
    """Whether it is the folder of a run that has a lexicon."""
    with suppress(OSError):  # A table may be open in a spreadsheet. What a reader needs comes before it.
        finish(folder, _FILES)
    return (folder / LABELS).is_file() and (folder / store.FOLDER).is_dir()


def is_exported(folder: Path, edition: Edition) -> bool:
    """Whether a run's files are known to follow these corrections."""
    return (folder / _EXPORTED).is_file() and (folder / _EXPORTED).read_bytes() == _hash_steps(edition)


def locate(name: Path) -> tuple[Path, Path | None]:
    """A lexicon's folder, and that of the run that it lies in, if any."""
    name = name.expanduser()
    if is_run(name) and (name / store.INDEX).is_file():
        log.warning("%s is not the run's lexicon, which is in %s", name / store.INDEX, name / store.FOLDER)
        name = name / store.FOLDER
    home = store.locate(name)
    whole = home.absolute() if home.name == store.FOLDER else home.resolve()
    return home, whole.parent if whole.name == store.FOLDER and is_run(whole.parent) else None


def open_lexicon(name: Path) -> Opened:
    """A lexicon, with the text of the run that it lies in, if any."""
    home, run = locate(name)
    contents = store.read_contents(home)
    read_text = cache(lambda: _read_text(run, contents) if run and (run / ANNOTATIONS).is_file() else None)
    edition = store.read_edition(home, contents, UseFinder(read_text) if run else None)
    warn_of_erased(home, edition.steps)
    return Opened(home, edition, read_text)


@contextmanager
def replacing(folder: Path, *, keeps_edits: bool = False) -> Iterator[Path]:
    """Yield a folder to draft a run's files in. They replace those of ``folder``, all or none.

    Annotations that a user has edited are copied first, unless the drafts keep the edits.
    metrics.json goes first and comes back last: a folder that has it is complete.
    """
    with together(folder, _FILES) as drafts, without_collector():
        yield drafts
        old, new = folder / ANNOTATIONS, drafts / ANNOTATIONS
        is_edited = new.exists() and old.is_file() and _read_checksum(folder) != _hash_file(old)
        if is_edited and not keeps_edits and not filecmp.cmp(old, new, shallow=False):
            log.warning(
                "%s is replaced. It may have been edited, so it is kept as %s", old, keep_copy(old).name
            )
        if new.exists():
            write_bytes(drafts / _CHECKSUM, b"" if is_edited and keeps_edits else _hash_file(new))
        if (drafts / METRICS).exists():
            (folder / METRICS).unlink(missing_ok=True)


def draft_run(
    drafts: Path, folder: Path, text: RunText, edition: Edition, *, save: bool = True, chosen: Chosen = ALL
) -> Drafted:
    """All of a run but its metrics. Without ``save``, the lexicon that is in ``folder`` stays."""
    draft_lexicon(drafts, folder, edition, chosen, save=save)
    if save:
        write_left_out(drafts, text.left_out)
    annotated = text.correct(edition)
    if "annotations" in chosen:
        original_labels.write(drafts / LABELS, text, annotated)
    return _draft_views(drafts, folder, text, edition, annotated, chosen)


def draft_lexicon(drafts: Path, folder: Path, edition: Edition, chosen: Chosen, *, save: bool = True) -> None:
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
    if chosen >= {"lexicon", "annotations"} or not save or (folder / _EXPORTED).exists():
        write_bytes(drafts / _EXPORTED, b"" if stale else _hash_steps(edition))


def draft_views(drafts: Path, folder: Path, text: RunText, edition: Edition) -> Drafted:
    """The annotations and all that is made from them, without a lexicon."""
    write_left_out(drafts, text.left_out)
    return _draft_views(drafts, folder, text, edition, text.correct(edition), ALL)


def draft_annotations(drafts: Path, annotated: Corpus, gold: Corpus, chosen: Chosen = ALL) -> Scores:
    if "annotations" in chosen:
        with atomically(drafts / ANNOTATIONS) as draft:
            jsonl.write(annotated, draft)
        semeval.write_answers(annotated, drafts)
    if "parquet" in chosen:
        with atomically(drafts / PARQUET) as draft:
            parquet.write(annotated, draft)
    return evaluate(gold, annotated.labels())


def prepare_views(drafts: Path, folder: Path, similar: Mapping[str, int], chosen: Chosen) -> None:
    if "framenet" in chosen:
        require_own_folder(folder / FRAMENET)
    if "conll" in chosen:
        require_own_parts(folder / CONLL_PARTS)
    if "annotations" in chosen and (similar or (folder / FILLERS).exists()):
        write_similar(drafts / FILLERS, similar)


def write_metrics(folder: Path, metrics: Mapping[str, Any]) -> None:
    write_bytes(folder / METRICS, json.dumps(metrics, indent=2).encode() + b"\n")


def rebuild(folder: Path, chosen: Chosen = ALL) -> dict[str, Any]:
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
        if len(edition.contents.held) > len(edition.draft.contents.held):
            store.draft_contents(drafts / store.FOLDER, edition)
        chosen |= {"annotations"}
        metrics |= draft_run(drafts, folder, text, edition, save=False, chosen=chosen).scores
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
        text.edited[0].sentence.text[:60],
        kept,
    )


def _draft_views(
    drafts: Path, folder: Path, text: RunText, edition: Edition, annotated: Corpus, chosen: Chosen
) -> Drafted:
    prepare_views(drafts, folder, text.similar, chosen)
    scores = draft_annotations(drafts, annotated, text.gold, chosen)
    write_views(drafts, edition, annotated, text, scores, chosen)
    return Drafted(annotated, scores)


@without_collector()
def _read_text(folder: Path, contents: Contents) -> RunText:
    language = contents.provenance.language
    sentences = analyse_sentences(jsonl.read(Source(path=folder / ANNOTATIONS)).sentences, language)
    text = original_labels.read(folder / LABELS, Corpus(sentences, language), contents)
    return replace(text, similar=read_similar(folder / FILLERS), left_out=read_left_out(folder))


def _warn_of_absent(text: RunText, edition: Edition) -> None:
    if moved := {move.sentence for move in edition.own_moves if move.sentence}:
        for sentence in sorted(moved - {tidy(use.sentence.text) for use in text.corpus.uses}):
            log.warning("This run has no use in %r, so that correction counts only in new text", sentence)


def _hash_steps(edition: Edition) -> bytes:
    return hashlib.sha256(json.dumps([step.values for step in edition.steps]).encode()).hexdigest().encode()


def _hash_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _read_checksum(folder: Path) -> bytes | None:
    return (folder / _CHECKSUM).read_bytes() if (folder / _CHECKSUM).is_file() else None
