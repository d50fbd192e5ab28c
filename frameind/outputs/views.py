"""The report, tables and exports of a labelled corpus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame, describe_frame, group_senses
from frameind.lexicon.senses import Sense, number_senses, tally_senses
from frameind.outputs.exports.arguments import write_arguments
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.framenet import write_framenet
from frameind.outputs.exports.tables import write_events, write_frames
from frameind.outputs.report import write_report
from frameind.outputs.run_text import RunText

REPORT, FRAMES, EVENTS, ARGUMENTS, CONLL, CONLL_PARTS, FRAMENET = VIEWS = (
    "report.html",
    "frames.csv",
    "events.csv",
    "arguments.csv",
    "annotations.conll09",
    "conll09",
    "framenet",
)


def write_views(folder: Path, edition: Edition, annotated: Corpus, text: RunText, scores: Scores) -> None:
    """``annotated`` is ``text`` after the corrections."""
    gold = text.gold.gold().frames
    frames, senses = (
        (list(edition.frames.values()), edition.senses) if text.described else _recount(annotated, edition)
    )
    has_elements = any(note.known for note in edition.notes.values())
    write_report(
        folder / REPORT,
        frames,
        senses,
        edition,
        annotated=annotated,
        gold=gold,
        scores=scores,
        similar=text.similar,
    )
    write_frames(folder / FRAMES, frames)
    write_events(folder / EVENTS, annotated, senses, has_elements=has_elements)
    write_arguments(folder / ARGUMENTS, annotated)
    write_conll(folder / CONLL, annotated, folder / CONLL_PARTS)
    write_framenet(folder / FRAMENET, frames, annotated)


def _recount(annotated: Corpus, edition: Edition) -> tuple[Sequence[Frame], Sequence[Sense]]:
    """The lexicon's frames with this corpus's counts and examples. Those that it never uses come last."""
    own = edition.senses
    ranks = {(e.text, e.spans): 2 - rank / 10 for sense in own for rank, e in enumerate(sense.examples)}
    confidences = ((use.predicate.extra or {}).get("confidence") for use in annotated.uses)
    merit = [
        ranks.get(
            (use.sentence.text, use.predicate.spans), confidence if isinstance(confidence, float) else 0.0
        )
        for use, confidence in zip(annotated.uses, confidences, strict=True)
    ]
    substitutes = {sense.key: sense.substitutes for sense in own}
    tallies = tally_senses(annotated, number_senses(annotated), merit)
    senses = [replace(sense, substitutes=substitutes.get(sense.key, {})) for sense in tallies]
    unused, frames = dict(edition.frames), []
    for name, group in group_senses(senses).items():
        known = unused.pop(name, None)
        words, neighbours = (known.substitutes, known.neighbours) if known else ((), {})
        frames.append(describe_frame(name, group, edition.entries, words, neighbours))
    frames += [replace(frame, uses=0, verbs=dict.fromkeys(frame.verbs, 0)) for frame in unused.values()]
    return frames, senses
