"""Rebuilding a run's folder after its lexicon was corrected."""

from __future__ import annotations

import logging
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from frameind.corpus import Corpus, Labels, Use
from frameind.errors import InputError
from frameind.evaluation.scores import Scores
from frameind.formats import Source, jsonl
from frameind.lexicon.lexicon import Lexicon
from frameind.lexicon.moves import relabel
from frameind.lexicon.senses import tidy
from frameind.outputs import original_labels
from frameind.outputs.run_folder import ANNOTATIONS, LABELS, write_all
from frameind.parsing import analyse_sentences

log = logging.getLogger(__name__)


def rebuild(folder: Path) -> Scores:
    """Bring a run's folder into line with its lexicon's corrections. No encoder or parser is needed."""
    for name in ("lexicon", ANNOTATIONS, LABELS):
        if not (folder / name).exists():
            raise InputError(f"{folder} is not the folder of a run with a lexicon: it has no {name}")
    lexicon = Lexicon.load(folder / "lexicon")
    language = lexicon._induced.origin.language
    written = Corpus(
        analyse_sentences(jsonl.read(Source(path=folder / ANNOTATIONS)).sentences, language), language
    )
    original, edited = original_labels.read(folder / LABELS, written)
    if edited:
        _keep_edits(folder / ANNOTATIONS, edited)
    moves = lexicon._editor.moves
    if moved := {(move.verb, move.sentence) for move in moves if move.sentence}:
        for verb, sentence in moved - {(u.predicate.lemma, tidy(u.sentence.text)) for u in written.uses}:
            log.warning(
                "This run has no use of %r in %r, so that correction counts only in new text", verb, sentence
            )
    annotated = _with_labels(written, relabel(written, original.induced, moves), gold=False)
    scores = write_all(folder, lexicon, annotated, _with_labels(written, original.gold, gold=True))
    original_labels.write(folder / LABELS, original, annotated)
    return scores


def _keep_edits(path: Path, edited: Sequence[Use]) -> None:
    copies = (path.with_name(f"annotations.{number}.jsonl") for number in count(1))
    copy = shutil.copyfile(path, next(copy for copy in copies if not copy.exists()))
    log.warning(
        'Labels that were edited by hand but still say "induced": true are replaced: %d, as in %r. '
        "Remove that mark to keep one. The edited file is now %s",
        len(edited),
        edited[0].sentence.text[:60],
        copy,
    )


def _with_labels(written: Corpus, labels: Labels, gold: bool) -> Corpus:
    """A predicate whose ``induced`` mark was removed is the user's own work, and stays as it is."""
    sentences = []
    for old, new in zip(written.sentences, written.labelled(labels, corrected=True).sentences, strict=True):
        pairs = zip(old.predicates or (), new.predicates or (), strict=True)
        kept = (replace(ours, induced=False) if gold else ours if p.induced else p for p, ours in pairs)
        sentences.append(replace(new, predicates=tuple(kept)))
    return Corpus(sentences, written.language)
