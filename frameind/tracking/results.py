"""What a finished run gives its logger: its metrics and a table of its frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from omegaconf import DictConfig

from frameind.config.building import build
from frameind.evaluation.scores import score_parts
from frameind.evaluation.table import Table
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon.senses import Sense
from frameind.runs.stages import Result

VERBS_LISTED = 8


def log_from_python(config: DictConfig, result: Result, watch: Stopwatch) -> None:
    """For ``frameind.induce``, which has no run folder: the logger's files go in the current one."""
    tracker = build(config, "logger")
    timing = {"seconds": watch.seconds, "encoding": result.extractor.usage.summary()}
    with tracker.run(config, Path.cwd(), None):
        tables = {"clusters": frame_table(result.senses, tracker.sentences)}
        tracker.log(score_parts(result.text.parts) | timing, tables)


def frame_table(senses: Sequence[Sense], sentences: bool) -> Table:
    """Each frame with its verbs and their counts, largest first."""
    verbs: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[str, str] = {}
    for sense in senses:
        verbs[frame := sense.frame or "(no frame)"][sense.verb] += sense.uses
        examples.setdefault(frame, sense.examples[0].text)
    rows = []
    for frame, counts in sorted(verbs.items(), key=lambda item: -item[1].total()):
        listed = list_verbs(dict(counts.most_common()))
        rows.append([frame, counts.total(), listed, *([examples[frame]] if sentences else [])])
    return Table(["frame", "uses", "verbs", *(["example"] if sentences else [])], rows)


def list_verbs(counts: Mapping[str, int]) -> str:
    listed = ", ".join(f"{verb} {count}" for verb, count in islice(counts.items(), VERBS_LISTED))
    return listed + (f" and {len(counts) - VERBS_LISTED} more" if len(counts) > VERBS_LISTED else "")
