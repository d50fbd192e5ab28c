"""The report, tables and exports of a labelled corpus."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores
from frameind.left_out import count_reasons
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame, describe_frame, group_senses
from frameind.lexicon.senses import Sense, number_senses, tally_senses
from frameind.outputs.choice import ALL, OUTPUTS, Chosen
from frameind.outputs.exports.arguments import write_arguments
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.events import write_events
from frameind.outputs.exports.framenet import write_framenet
from frameind.outputs.exports.tables import write_frames
from frameind.outputs.report import write_report
from frameind.outputs.run_text import RunText

REPORT, FRAMES, EVENTS, ARGUMENTS, CONLL, CONLL_PARTS, FRAMENET = VIEWS = tuple(
    file
    for name in ("report", "frames", "events", "arguments", "conll", "framenet")
    for file in OUTPUTS[name]
)


def write_views(
    folder: Path, edition: Edition, annotated: Corpus, text: RunText, scores: Scores, chosen: Chosen = ALL
) -> None:
    """``annotated`` is ``text`` after the corrections."""
    if "arguments" in chosen:
        write_arguments(folder / ARGUMENTS, annotated)
    if "conll" in chosen:
        write_conll(folder / CONLL, annotated, folder / CONLL_PARTS)
    if chosen.isdisjoint(("report", "frames", "events", "framenet")):
        return
    if text.described:
        frames, senses = list(edition.frames.values()), edition.senses
    else:
        examples = {(e.text, e.spans): n for sense in edition.senses for n, e in enumerate(sense.examples)}
        senses = tally_senses(annotated, number_senses(annotated), rate_examples(annotated, examples))
        frames = recount_frames(senses, edition)
    if "report" in chosen:
        of_text: dict[str, Any] = {"gold": text.gold.gold().frames, "scores": scores, "similar": text.similar}
        of_text["left_out"] = count_reasons(text.left_out)
        write_report(folder / REPORT, frames, senses, edition, annotated=annotated, **of_text)
    if "frames" in chosen:
        write_frames(folder / FRAMES, frames)
    if "events" in chosen:
        has_elements = any(note.known for note in edition.notes.values())
        write_events(folder / EVENTS, annotated, senses, has_elements=has_elements)
    if "framenet" in chosen:
        write_framenet(folder / FRAMENET, frames, annotated)


def rate_examples(annotated: Corpus, examples: Mapping[Any, int]) -> list[float]:
    """Each use's merit. The lexicon's own ``examples``, with their ranks by text and spans, come first."""
    merit = []
    for _, sentence, predicate in annotated.uses:
        rank, sure = examples.get((sentence.text, predicate.spans)), (predicate.extra or {}).get("confidence")
        merit.append(2 - rank / 10 if rank is not None else sure if isinstance(sure, float) else 0.0)
    return merit


def recount_frames(senses: Sequence[Sense], edition: Edition) -> list[Frame]:
    """The lexicon's frames with another text's counts and examples. Those that it never uses come last."""
    unused, frames = dict(edition.frames), []
    for name, group in group_senses(senses).items():
        known = unused.pop(name, None)
        words, neighbours = (known.substitutes, known.neighbours) if known else ((), {})
        frames.append(describe_frame(name, group, edition.entries, words, neighbours))
    return frames + [replace(frame, uses=0, verbs=dict.fromkeys(frame.verbs, 0)) for frame in unused.values()]
