"""``frameind induce``."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from omegaconf import DictConfig

from frameind import runs
from frameind.cli.config import build
from frameind.cli.launch import Job, launch
from frameind.cli.overwriting import protect_lexicon
from frameind.cli.results import Result, finish, frame_table
from frameind.cli.sharing import Sharing, share, without_own_keys
from frameind.cli.wiring import run_induction
from frameind.corpus import Corpus
from frameind.evaluation.scores import evaluate
from frameind.formats import Source
from frameind.outputs.labelled_parts import label_parts
from frameind.parsing.parts import Parts, read_parts
from frameind.parsing.sampling import draw_sample


def main(arguments: Sequence[str]) -> None:
    launch("induce", share(induce), arguments)


def induce(job: Job, sharing: Sharing) -> None:
    """A corpus with too many uses is induced from a sample, and then labelled part by part."""
    team, sizes, chosen = sharing
    tracker, large = build(job.config, "logger"), list[Parts]()
    protect_lexicon(Path(str(job.config.get("known"))), job.folder, "known")

    def read(source: Source, cache_dir: Path) -> Corpus:
        if isinstance(text := read_parts(source, cache_dir, sizes, team), Corpus):
            return text
        if text.words.total() <= sizes.uses or not job.config.get("lexicon"):
            return text.join()
        large.append(text)
        return draw_sample(text, sizes.uses)

    found = run_induction(job.config, without_own_keys(job.typed), read, print, team)
    if not large:
        return finish(job, Result.of(found, chosen), tracker)
    print(
        f"The frames come from a sample of {len(found.corpus.uses):,} of the {large[0].words.total():,} uses."
    )
    edition, extractor, watch = found.lexicon, found.extractor, found.watch
    assert edition is not None
    del found
    with ExitStack() as stack:
        with watch.stage("apply"):
            text = stack.enter_context(label_parts(large[0], edition, extractor, team, chosen, counted=True))
        finish(job, Result(text, text.edition, extractor, watch, chosen), tracker)


def log_from_python(config: DictConfig, result: runs.Induction) -> None:
    """For ``frameind.induce``, which has no run folder: the logger's files go in the current one."""
    tracker = build(config, "logger")
    timing = {"seconds": result.watch.seconds, "encoding": result.extractor.usage.summary()}
    with tracker.run(config, Path.cwd(), None):
        tables = {"clusters": frame_table(result.annotated, tracker.sentences)}
        tracker.log(evaluate(result.corpus, result.labels) | timing, tables)
