"""From a composed config to a run's typed parts, with warnings of the keys that have no effect."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

from omegaconf import DictConfig, OmegaConf

from frameind.config.building import build, refers_to, warn_of_ignored
from frameind.config.known import build_known_pipeline, choose_known, find_taught
from frameind.encoders import Extractor
from frameind.engine import Engine
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.pipeline import Pipeline, Stopwatch
from frameind.parsing.parts import Sizes, Texts, analyse_input
from frameind.runs import stages
from frameind.runs.fitting import Method, require_dev_file
from frameind.runs.rereading import reread
from frameind.runs.stages import Result

log = logging.getLogger(__name__)

METHODS: Sequence[str] = ("frames", "roles", "slots")


def run_induction(
    config: DictConfig,
    typed: Sequence[str],
    engine: Engine,
    *,
    texts: Texts | None = None,
    say: Callable[[str], None] = log.info,
) -> tuple[Result, Stopwatch]:
    """Induce from the files that ``data`` names, or else from ``texts``.

    ``typed`` has the user's overrides, as KEY=VALUE. ``say`` is told which frames are known.
    """
    (method, choice), sizes = build_method(config, typed), build(config, "parts") or Sizes()
    is_known, watch = isinstance(method.pipeline, KnownPipeline), Stopwatch(method.extractor)
    if texts is not None and method.pipeline.takes_labels:
        require_dev_file(method.source, method.pipeline.needs_labels)
    with watch.stage("read"):
        text = analyse_input(
            method.source,
            method.extractor.folder,
            sizes,
            engine,
            texts=texts,
            hardware=method.extractor.hardware,
        )
    warn_of_language(config, text.language, METHODS[is_known:])
    result = stages.induce(method, text, sizes.uses, engine, watch)
    if taught := find_taught(config):
        with watch.stage("label"):
            result = reread(taught, result.lexicon, result.text, result.extractor)
    say(choice)
    if (is_known or not result.extractor.usage.asked) and any(key.startswith("encoder") for key in typed):
        log.warning("encoder has no effect: the chosen methods do not use it")
    return result, watch


def build_method(config: DictConfig, typed: Sequence[str] = ()) -> tuple[Method, str]:
    """The method, and a line that says which frames are known."""
    source, extractor = build(config, "data"), build_extractor(config)
    (known, choice), describer = choose_known(config), build(config, "lexicon")
    pipeline: Pipeline | KnownPipeline
    if known == "none":
        pipeline, used = Pipeline(*(build(config, key) for key in METHODS)), METHODS
        warn_of_unweighted_pattern(config, typed)
    else:
        pipeline, used = build_known_pipeline(config, known, source, extractor.folder), METHODS[1:]
        if any(override.startswith("lexicon.sample") for override in typed):
            log.warning("lexicon.sample has no effect: the known frames' encoder gives no substitutes")
    warn_of_ignored(config, [o for o in typed if not o.startswith("frames")], [*used, "lexicon"])
    return Method(source, pipeline, extractor, describer), choice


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


def warn_of_language(config: DictConfig, language: str, used: Sequence[str]) -> None:
    if refers_to(config, used, "pattern") and config.pattern.language not in (None, language):
        log.warning(
            "The pattern %r is in %s and the text in %s. "
            "Use pattern=mask, or set pattern.text and pattern.language.",
            config.pattern.text,
            config.pattern.language,
            language,
        )
