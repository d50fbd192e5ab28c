"""The report, tables and exports of a labelled corpus."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores
from frameind.lexicon.frames import Frame, by_frame, frame_of
from frameind.lexicon.lexicon import Lexicon
from frameind.lexicon.senses import Sense, tally
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.framenet import write_framenet
from frameind.outputs.exports.tables import write_events, write_frames
from frameind.outputs.report import write_report
from frameind.outputs.report.errors import Comparison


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
