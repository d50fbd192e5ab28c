"""``frameind teach``."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from frameind.cli.launch import Job
from frameind.cli.overwriting import protect_inputs
from frameind.cli.results import finish
from frameind.cli.reuse import launch_with_lexicon, open_with_extractor
from frameind.cli.sharing import Sharing, share
from frameind.config.building import build
from frameind.errors import InputError
from frameind.formats import jsonl
from frameind.induction.pipeline import Stopwatch
from frameind.runs.teaching import Teacher
from frameind.training.teaching.examples import read_examples


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("teach", share(teach), arguments)


def teach(job: Job, sharing: Sharing) -> None:
    config = job.config
    source, hardware, tracker = (build(config, key) for key in ("data", "trainer", "logger"))
    if not source.path and not config.lexicon.path:
        raise InputError(
            "Name the examples, data.path=labelled.jsonl, or a run with corrections, lexicon=RUN"
        )
    if (
        source.path
        and source.location().is_file()
        and source.location().suffix.lower() not in jsonl.EXTENSIONS
    ):
        raise InputError(f"{source.path}: teach reads labelled sentences from JSON Lines, a .jsonl file")
    protect_inputs(config.data, job.folder)
    examples = read_examples(jsonl.lines(source), source) if source.path else []
    opened = open_with_extractor(job) if config.lexicon.path else None
    shape, is_hidden = (
        "{desc}{percentage:3.0f}%|{bar}| {elapsed}",
        None if hardware.enable_progress_bar else True,
    )
    with tqdm(total=1.0, bar_format=shape, leave=False, disable=is_hidden) as bar:

        def show(stage: str, done: float) -> None:
            bar.n = done
            bar.set_description(stage)

        teacher = Teacher(hardware, config.seed, show)
        if opened:
            lexicon, extractor = opened
            result, assessment = teacher.teach_lexicon(
                lexicon.edition, lexicon.read_text(), extractor, examples
            )
        else:
            result, assessment = teacher.start_lexicon(
                examples, source, Path(str(config.cache_dir)).expanduser()
            )
    figures = {"teaching": asdict(assessment)}
    finish(job, sharing, result, Stopwatch(result.extractor), tracker, lambda *_: print(assessment), figures)
