"""A run of induction, from its config to its result. Commands and the Python API share it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from omegaconf import DictConfig

from frameind import parsing
from frameind.cli.config import build, refers_to, warn_of_ignored
from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats import Source
from frameind.induction.pipeline import Pipeline, Stopwatch

if TYPE_CHECKING:
    from frameind.lexicon import Lexicon

log = logging.getLogger(__name__)

METHODS = ("frames", "roles", "slots")
_NEEDS_DEV = "This method tunes on labelled examples. Name them with data.dev=FILE."


@dataclass
class Induction:
    corpus: Corpus
    """As it was read, with any gold labels."""
    labels: Labels
    annotated: Corpus
    lexicon: Lexicon | None
    extractor: Extractor
    watch: Stopwatch


def extractor_of(config: DictConfig) -> Extractor:
    return Extractor(
        build(config, "encoder"), Path(str(config.cache_dir)).expanduser(), build(config, "trainer")
    )


def load_dev(source: Source, cache_dir: Path, needed: bool) -> Corpus | None:
    if source.dev is not None or not needed:
        return parsing.load_dev(source, cache_dir)
    try:
        return parsing.load_dev(replace(source, dev="dev"), cache_dir)
    except InputError as error:
        cause = str(error).removeprefix("data.dev=dev: ").splitlines()[0]
        raise InputError(f"{_NEEDS_DEV}\nThe split `dev` is the default, but: {cause}") from error


def induce(
    config: DictConfig, typed: Sequence[str], read: Callable[[Source, Path], Corpus] = parsing.load
) -> Induction:
    """``typed`` has the keys that the user set."""
    source, extractor = build(config, "data"), extractor_of(config)
    pipeline = Pipeline(*(build(config, key) for key in METHODS))
    extractor = extractor.precise if pipeline.needs_float32 else extractor
    describer = build(config, "lexicon")
    warn_of_ignored(config, typed, [*METHODS, "lexicon"])
    if read is not parsing.load and source.path is None and pipeline.takes_labels:
        _require_own_dev(source, pipeline.needs_labels)

    watch = Stopwatch(extractor)
    with watch.stage("read"):
        corpus = read(source, extractor.cache_dir)
        dev = load_dev(source, extractor.cache_dir, pipeline.needs_labels) if pipeline.takes_labels else None
    if source.dev is not None and not pipeline.takes_labels:
        log.warning("data.dev has no effect: the chosen methods use no labels")
    elif dev is not None and not pipeline.needs_labels and not any(dev.gold().frames):
        log.warning('data.dev has no effect: it has no frame that is not marked "induced"')
    warn_of_language(config, corpus, METHODS)

    later = describer.requests(corpus, extractor) if describer else ()
    labels = pipeline(corpus, extractor, dev, watch, later)
    annotated, lexicon = corpus.labelled(labels), None
    if describer:
        with watch.stage("describe"):
            lexicon = describer(annotated, extractor, source)
    if not extractor.usage.asked and any(key.startswith("encoder") for key in typed):
        log.warning("encoder has no effect: the chosen methods do not use it")
    return Induction(corpus, labels, annotated, lexicon, extractor, watch)


def _require_own_dev(source: Source, needed: bool) -> None:
    """Texts that come from Python have no splits, and a split's name would find the demo's."""
    if source.dev is not None:
        source.location("dev")
    elif needed:
        raise InputError(_NEEDS_DEV)


def warn_of_language(config: DictConfig, corpus: Corpus, stages: Sequence[str]) -> None:
    if refers_to(config, stages, "pattern") and config.pattern.language not in (None, corpus.language):
        log.warning(
            "The pattern %r is in %s and the text in %s. "
            "Use pattern=mask, or set pattern.text and pattern.language.",
            config.pattern.text,
            config.pattern.language,
            corpus.language,
        )
