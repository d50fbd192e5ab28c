"""Naming a command's run, and logging it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from hydra.core.hydra_config import HydraConfig

from frameind.cli.launch import Job
from frameind.lexicon.senses import Sense
from frameind.tracking.public import select_overrides
from frameind.tracking.results import frame_table
from frameind.tracking.tracker import Tracker


def log_run(job: Job, tracker: Tracker, metrics: Mapping[str, Any], senses: Sequence[Sense]) -> None:
    with tracker.run(job.config, job.folder, job.sweep, run_name(job)):
        tracker.log(metrics, {"clusters": frame_table(senses, tracker.sentences)})


def run_name(job: Job) -> str | None:
    """A sweep's job number, and those of the user's options that are public."""
    chosen = [o for o in select_overrides(job.config, job.typed) if not o.startswith(("logger", "trainer"))]
    return " ".join([f"#{HydraConfig.get().job.num}", *chosen] if job.sweep else chosen)[:120] or None
