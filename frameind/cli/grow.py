"""``frameind grow``."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from frameind.cli.config import build
from frameind.cli.display import print_table
from frameind.cli.launch import Job
from frameind.cli.results import (
    FRAMES_SHOWN,
    Result,
    add_similar,
    print_places,
    print_scores,
    write_run,
)
from frameind.cli.reuse import build_parts, launch_with_lexicon
from frameind.cli.run_log import list_verbs, log_run
from frameind.cli.sharing import Sharing, share
from frameind.corpus import Corpus
from frameind.induction.pipeline import Stopwatch
from frameind.left_out import collect
from frameind.lexicon.growing import Grown, grow_lexicon
from frameind.outputs.run_folder import ANNOTATIONS, warn_of_edits
from frameind.outputs.run_text import extend_text, read_counted
from frameind.parsing.parts import Parts, read_parts

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("grow", share(grow), arguments)


def grow(job: Job, sharing: Sharing) -> None:
    engine, sizes, chosen = sharing
    lexicon, source, extractor = build_parts(job, "grow", engine)
    tracker, watch = build(job.config, "logger"), Stopwatch(extractor)
    with watch.stage("read"):
        old = lexicon.read_text()
        with collect() as left_out:
            read = read_parts(source, extractor.cache_dir, sizes, engine, allow_empty=True)
        corpus = read.join() if isinstance(read, Parts) else read
    if old is None or not old.counted:
        log.warning(
            "The text that %s was made from is not beside it. The lexicon keeps its counts, "
            "but the new run's annotations, report and tables have only the new text.",
            lexicon.home,
        )
    elif old.edited:
        warn_of_edits(old, lexicon.home.parent / ANNOTATIONS)
    with watch.stage("grow"):
        grown = grow_lexicon(
            lexicon.edition,
            corpus,
            extractor,
            by_name=bool(source.id_column),
            read_old=lambda: read_counted(lexicon.read_text),
        )
        text = add_similar(extend_text(old, grown, left_out), extractor, chosen)
    if old is not None and old.counted:
        _warn_of_namesakes(old.corpus, grown.source)
    result = Result(text, grown.edition, extractor, watch, chosen)
    metrics, annotated = write_run(job.folder, result, {"growth": asdict(grown.growth)})
    _print_growth(grown)
    if any("bcubed_f1" in metrics[task] for task in ("frames", "slots", "roles")):
        print_scores(metrics)
    print_places(job, result)
    # The names of documents and verbs are the user's text, so the logger gets only their numbers.
    counts = {
        key: value if isinstance(value, int) else len(value) for key, value in metrics["growth"].items()
    }
    log_run(job, tracker, metrics | {"growth": counts}, annotated)


def _warn_of_namesakes(old: Corpus, new: Corpus) -> None:
    """It may be a new version of a document, whose unchanged sentences now count twice."""
    had = {sentence.doc for sentence in old.sentences}
    if names := dict.fromkeys(s.doc for s in new.sentences if s.doc is not None and s.doc in had):
        log.warning("The run already had other text under the same name: %s. Both are kept.", _list(names))


def _print_growth(grown: Grown) -> None:
    growth, frames = grown.growth, grown.edition.frames
    print(
        f"Added {_count(growth.documents, 'document')} with {_count(growth.uses, 'use')}: "
        f"{_count(len(growth.verbs), 'new verb')} and {_count(len(growth.frames), 'new frame')}."
    )
    if growth.skipped:
        print(
            f"Left out {_count(len(growth.skipped), 'document')} that it already had: {_list(growth.skipped)}"
        )
    joined: dict[str, list[str]] = {}
    for verb, frame in growth.verbs.items():
        if frame not in growth.frames:
            joined.setdefault(frame or "(no frame)", []).append(verb)
    if joined:
        print_table(
            ["old frame", "new verbs"], [(f, _list(verbs)) for f, verbs in joined.items()][:FRAMES_SHOWN]
        )
    if growth.frames:
        rows = (
            (name, frames[name].uses, list_verbs(frames[name].verbs)) for name in growth.frames[:FRAMES_SHOWN]
        )
        print_table(["new frame", "uses", "verbs"], rows)
    if max(len(joined), len(growth.frames)) > FRAMES_SHOWN:
        print("metrics.json lists them all.")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _list(names: Iterable[str], most: int = 6) -> str:
    names = ["".join(c if c.isprintable() else "?" for c in name) for name in names]
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
