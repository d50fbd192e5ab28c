"""From a composed config to a run's typed parts, with warnings of the keys that have no effect."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from omegaconf import DictConfig, OmegaConf

from frameind import parsing, runs
from frameind.cli.config import build, refers_to, warn_of_ignored
from frameind.cli.known import build_known_pipeline, choose_known
from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.formats import Source
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.pipeline import Pipeline

log = logging.getLogger(__name__)

METHODS: Sequence[str] = ("frames", "roles", "slots")


def run_induction(
    config: DictConfig,
    typed: Sequence[str],
    read: runs.Read = parsing.load,
    say: Callable[[str], None] = log.info,
    engine: Engine | None = None,
) -> runs.Induction:
    """``typed`` has the user's overrides, as KEY=VALUE. ``say`` is told which frames are known.

    With an ``engine``, which shares the encoding, ``read`` reads the files that ``data`` names.
    """
    source, extractor = build(config, "data"), replace(build_extractor(config), engine=engine)
    (known, choice), describer = choose_known(config, typed), build(config, "lexicon")
    pipeline: Pipeline | KnownPipeline
    if known == "none":
        pipeline, stages = Pipeline(*(build(config, key) for key in METHODS)), METHODS
        warn_of_unweighted_pattern(config, typed)
    else:
        pipeline, stages = build_known_pipeline(config, known, source, extractor.cache_dir), METHODS[1:]
        if any(override.startswith("lexicon.sample") for override in typed):
            log.warning("lexicon.sample has no effect: the known frames' encoder gives no substitutes")
    warn_of_ignored(config, [o for o in typed if not o.startswith(("known", "frames"))], [*stages, "lexicon"])
    if read is not parsing.load and not engine and source.path is None and pipeline.takes_labels:
        runs.require_dev_file(source, pipeline.needs_labels)

    def read_and_warn(source: Source, cache_dir: Path) -> Corpus:
        corpus = read(source, cache_dir)
        warn_of_language(config, corpus, stages)
        return corpus

    result = runs.induce(source, pipeline, extractor, describer, read_and_warn)
    say(choice)
    is_used = known == "none" and result.extractor.usage.asked
    if not is_used and any(key.startswith("encoder") for key in typed):
        log.warning("encoder has no effect: the chosen methods do not use it")
    return result


def build_extractor(config: DictConfig) -> Extractor:
    return Extractor(
        build(config, "encoder"), Path(str(config.cache_dir)).expanduser(), build(config, "trainer")
    )


def warn_of_unweighted_pattern(config: DictConfig, typed: Sequence[str]) -> None:
    if OmegaConf.select(config, "frames.pattern.weight") != 0:
        return
    keys = ("pattern", "pattern.text", "frames.pattern_text", "frames.pattern.sample")
    for key in sorted({override.lstrip("+").partition("=")[0] for override in typed}.intersection(keys)):
        log.warning("%s has no effect on the substitutes: frames.pattern.weight is 0", key)


def warn_of_language(config: DictConfig, corpus: Corpus, stages: Sequence[str]) -> None:
    if refers_to(config, stages, "pattern") and config.pattern.language not in (None, corpus.language):
        log.warning(
            "The pattern %r is in %s and the text in %s. "
            "Use pattern=mask, or set pattern.text and pattern.language.",
            config.pattern.text,
            config.pattern.language,
            corpus.language,
        )
