"""``frameind apply``."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack

from frameind.cli.config import build
from frameind.cli.launch import Job
from frameind.cli.results import Result, add_similar, finish
from frameind.cli.reuse import build_parts, launch_with_lexicon
from frameind.cli.sharing import Sharing, share
from frameind.induction.pipeline import Stopwatch
from frameind.left_out import collect
from frameind.lexicon.labelling import apply_lexicon
from frameind.outputs.labelled_parts import LabelledParts, label_parts
from frameind.outputs.run_text import RunText
from frameind.parsing.parts import Parts, read_parts

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch_with_lexicon("apply", share(apply), arguments)


def apply(job: Job, sharing: Sharing) -> None:
    engine, sizes, chosen = sharing
    lexicon, source, extractor = build_parts(job, "apply", engine)
    tracker, watch = build(job.config, "logger"), Stopwatch(extractor)
    with watch.stage("read"), collect() as left_out:
        corpus = read_parts(source, extractor.cache_dir, sizes, engine, allow_empty=True)
    if not (corpus.words if isinstance(corpus, Parts) else corpus.uses):
        log.warning("%s: no verb was found, so there is nothing to label.", source.path or "The input")
    text: RunText | LabelledParts
    with ExitStack() as stack:
        with watch.stage("apply"):
            if isinstance(corpus, Parts):
                text = stack.enter_context(label_parts(corpus, lexicon.edition, extractor, engine, chosen))
                text, edition = text._replace(left_out=left_out), text.edition
            else:
                annotated, edition = apply_lexicon(lexicon.edition, corpus, extractor)
                text = RunText.of(annotated, corpus, counted=False, left_out=left_out)
                text = add_similar(text, extractor, chosen)
        finish(job, Result(text, edition, extractor, watch, chosen), tracker)
