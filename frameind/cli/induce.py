"""``frameind induce``."""

import logging
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from frameind.cli.config import build
from frameind.cli.launch import Job, launch
from frameind.cli.overwriting import protect_inputs, protect_lexicon
from frameind.cli.results import Result, finish
from frameind.cli.sharing import Sharing, share, without_own_keys
from frameind.cli.wiring import run_induction
from frameind.corpus import Corpus
from frameind.formats import Source
from frameind.lexicon.confidences import list_ratings
from frameind.outputs.choice import ALL
from frameind.outputs.labelled_parts import label_parts
from frameind.parsing.parts import Parts, read_parts
from frameind.parsing.sampling import draw_sample

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    launch("induce", share(induce), arguments)


def induce(job: Job, sharing: Sharing) -> None:
    """A corpus with too many uses is induced from a sample, and then labelled part by part."""
    engine, sizes, chosen = sharing
    tracker, large = build(job.config, "logger"), list[tuple[Parts, list[int]]]()
    protect_inputs(job.config.get("data") or {}, job.folder)
    protect_lexicon(Path(str(job.config.get("known"))), job.folder, "known")
    if not job.config.get("lexicon") and chosen != ALL and (idle := chosen - {"annotations", "parquet"}):
        log.warning("lexicon=none writes only annotations and parquet, so no %s.", ", ".join(sorted(idle)))

    def read(source: Source, cache_dir: Path) -> Corpus:
        if isinstance(text := read_parts(source, cache_dir, sizes, engine), Corpus):
            return text
        if text.words.total() <= sizes.uses or not job.config.get("lexicon"):
            return text.join()
        sample = draw_sample(text, sizes.uses)
        large.append((text, sample.numbers))
        return sample.corpus

    found = run_induction(job.config, without_own_keys(job.typed), read, print, engine)
    if not large:
        return finish(job, Result.of(found, chosen), tracker)
    ((parts, numbers),) = large
    print(f"The frames come from a sample of {len(numbers):,} of the {parts.words.total():,} uses.")
    ratings = dict(zip(numbers, list_ratings(found.annotated), strict=True))
    edition, extractor, watch = found.lexicon, found.extractor, found.watch
    left_out = found.left_out
    assert edition is not None
    del found
    with ExitStack() as stack:
        with watch.stage("apply"):
            text = stack.enter_context(label_parts(parts, edition, extractor, engine, chosen, ratings))
        finish(job, Result(text._replace(left_out=left_out), text.edition, extractor, watch, chosen), tracker)
