"""``frameind grow``."""

import logging
from collections.abc import Mapping, Sequence
from typing import Any

from frameind.cli.display import print_table
from frameind.cli.launch import Job
from frameind.cli.results import FRAMES_SHOWN, finish, print_scores
from frameind.cli.reuse import launch_with_lexicon, prepare
from frameind.cli.sharing import Sharing, share
from frameind.config.building import build
from frameind.induction.pipeline import Stopwatch
from frameind.outputs.choice import ANNOTATIONS
from frameind.runs import growing
from frameind.runs.exporting import warn_of_edits
from frameind.runs.identity import list_names
from frameind.runs.stages import Result
from frameind.tracking.results import list_verbs

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("grow", share(grow), arguments)


def grow(job: Job, sharing: Sharing) -> None:
    lexicon, source, extractor = prepare(job, "grow")
    tracker, watch = build(job.config, "logger"), Stopwatch(extractor)
    with watch.stage("read"):
        old = lexicon.read_text()
        text = sharing.read_new_text(source, extractor)
    if old is None or not old.counted:
        log.warning(
            "The text that %s was made from is not beside it. The lexicon keeps its counts, "
            "but the new run's annotations, report and tables have only the new text.",
            lexicon.home,
        )
    elif old.edited:
        warn_of_edits(old, lexicon.home.parent / ANNOTATIONS)
    with watch.stage("grow"):
        result = growing.grow(lexicon.edition, old, text, extractor, sharing.engine)
    finish(job, sharing, result, watch, tracker, _print_growth)


def _print_growth(result: Result, metrics: Mapping[str, Any]) -> None:
    assert result.growth and result.lexicon
    growth, frames = result.growth, result.lexicon.frames
    print(
        f"Added {_count(growth.documents, 'document')} with {_count(growth.uses, 'use')}, "
        f"{_count(len(growth.verbs), 'verb')} and {_count(len(growth.frames), 'frame')}."
    )
    if names := growth.replaced:
        print(f"Replaced the earlier version of {_count(len(names), 'document')}: {list_names(names)}")
    if names := growth.skipped:
        print(f"Left out {_count(len(names), 'document')} that it already had: {list_names(names)}")
    joined: dict[str, list[str]] = {}
    for verb, frame in growth.verbs.items():
        if frame not in growth.frames:
            joined.setdefault(frame or "(no frame)", []).append(verb)
    if joined:
        print_table(
            ["old frame", "added verbs"],
            [(f, list_names(verbs)) for f, verbs in joined.items()][:FRAMES_SHOWN],
        )
    if growth.frames:
        rows = (
            (name, frames[name].uses, list_verbs(frames[name].verbs)) for name in growth.frames[:FRAMES_SHOWN]
        )
        print_table(["added frame", "uses", "verbs"], rows)
    if max(len(joined), len(growth.frames)) > FRAMES_SHOWN:
        print("metrics.json lists them all.")
    if any("bcubed_f1" in metrics[task] for task in ("frames", "slots", "roles")):
        print_scores(metrics)


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
