"""A run's lexicon, report and exports: writing them, and rebuilding them after corrections."""

from __future__ import annotations

import logging
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from frameind.corpus import Corpus, Labels, Use
from frameind.errors import InputError
from frameind.evaluation.scores import Scores, evaluate
from frameind.files import atomically
from frameind.formats import Source, jsonl, semeval
from frameind.lexicon import baseline
from frameind.lexicon.exports.conll import write_conll
from frameind.lexicon.exports.framenet import write_framenet
from frameind.lexicon.exports.tables import write_events, write_frames
from frameind.lexicon.frames import Frame, by_frame, frame_of
from frameind.lexicon.lexicon import Lexicon
from frameind.lexicon.moves import relabel
from frameind.lexicon.report import write_report
from frameind.lexicon.report.errors import Comparison
from frameind.lexicon.senses import Sense, tally, tidy
from frameind.lexicon.store import Contents

log = logging.getLogger(__name__)

ANNOTATIONS = "annotations.jsonl"
LABELS = "labels.json"


def write_outputs(folder: Path, lexicon: Lexicon, annotated: Corpus, gold: Corpus, scores: Scores) -> None:
    """``annotated`` has the labels of ``lexicon``, which has no corrections yet."""
    lexicon.save(folder / "lexicon")
    answers = gold.gold()
    baseline.write(folder / LABELS, baseline.Baseline(labels_of(annotated), answers), annotated)
    write_views(folder, lexicon, annotated, answers.frames, scores)


def write_views(
    folder: Path, lexicon: Lexicon, annotated: Corpus, gold: Sequence[str | None], scores: Scores
) -> None:
    frames, senses = _frames_in(annotated, lexicon)
    comparison = Comparison(annotated, gold, scores)
    write_report(folder / "report.html", frames, senses, lexicon._contents, comparison)
    write_frames(folder / "frames.csv", frames)
    write_events(folder / "events.csv", annotated, senses)
    write_conll(folder / "annotations.conll09", annotated)
    write_framenet(folder / "framenet", frames, annotated)


def write_all(folder: Path, lexicon: Lexicon, annotated: Corpus, gold: Corpus) -> Scores:
    """The annotations, and all that is made from them."""
    scores = evaluate(gold, labels_of(annotated))
    with atomically(folder / ANNOTATIONS) as draft:
        jsonl.write(annotated, draft)
    semeval.write_answers(annotated, folder)
    write_views(folder, lexicon, annotated, gold.gold().frames, scores)
    return scores


def rebuild(folder: Path) -> Scores:
    """Bring a run's folder into line with its lexicon's corrections. No encoder or parser is needed."""
    for name in ("lexicon", ANNOTATIONS, LABELS):
        if not (folder / name).exists():
            raise InputError(f"{folder} is not the folder of a run with a lexicon: it has no {name}")
    lexicon = Lexicon.load(folder / "lexicon")
    written = jsonl.read(Source(path=folder / ANNOTATIONS))
    original, edited = baseline.read(folder / LABELS, written)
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
    baseline.write(folder / LABELS, original, annotated)
    return scores


def corrected(folder: Path) -> Contents:
    """A saved lexicon as if it had been induced the way that it was corrected."""
    return Lexicon.load(folder)._contents


def labels_of(annotated: Corpus) -> Labels:
    arguments = [argument for use in annotated.uses for argument in use.predicate.arguments]
    frames = [use.predicate.frame for use in annotated.uses]
    return Labels(frames, [a.slot for a in arguments], [a.role for a in arguments])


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


def _frames_in(annotated: Corpus, lexicon: Lexicon) -> tuple[Sequence[Frame], Sequence[Sense]]:
    """The lexicon's frames with this corpus's counts and examples. Those that it never uses come last."""
    own = lexicon._contents.senses
    if lexicon._described and lexicon._described() is annotated:
        return lexicon.frames, own
    ranks = {(e.text, e.spans): 2 - rank / 10 for sense in own for rank, e in enumerate(sense.examples)}
    confidences = ((use.predicate.extra or {}).get("confidence") for use in annotated.uses)
    merit = [
        ranks.get(
            (use.sentence.text, use.predicate.spans), confidence if isinstance(confidence, float) else 0.0
        )
        for use, confidence in zip(annotated.uses, confidences, strict=True)
    ]
    substitutes = {(sense.verb, sense.frame): sense.substitutes for sense in own}
    senses = [replace(s, substitutes=substitutes.get((s.verb, s.frame), {})) for s in tally(annotated, merit)]
    unused, frames = {frame.name: frame for frame in lexicon.frames}, []
    for name, group in by_frame(senses).items():
        known = unused.pop(name, None)
        frames.append(
            frame_of(name, group, known.substitutes if known else (), known.neighbours if known else {})
        )
    frames += [replace(frame, uses=0, verbs=dict.fromkeys(frame.verbs, 0)) for frame in unused.values()]
    return frames, senses
