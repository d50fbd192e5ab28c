"""A run of induction, from its config to its result. Commands and the Python API share it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from omegaconf import DictConfig, OmegaConf

from frameind import formats
from frameind.config import build, warn_of_ignored
from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats import Source
from frameind.pipeline import Pipeline, Stopwatch

if TYPE_CHECKING:
    from frameind.lexicon import Lexicon

log = logging.getLogger(__name__)

METHODS = ("frames", "roles", "slots")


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
        return formats.load_dev(source, cache_dir)
    try:
        return formats.load_dev(replace(source, dev="dev"), cache_dir)
    except InputError as error:
        raise InputError(
            "This method tunes on labelled examples, and the corpus has no split `dev`. "
            "Name them with data.dev=FILE."
        ) from error


def induce(
    config: DictConfig, typed: Sequence[str], read: Callable[[Source, Path], Corpus] = formats.load
) -> Induction:
    """``typed`` has the keys that the user set."""
    source, extractor = build(config, "data"), extractor_of(config)
    pipeline = Pipeline(*(build(config, key) for key in METHODS))
    describer = build(config, "lexicon")
    warn_of_ignored(config, typed, [*METHODS, "lexicon"])

    watch = Stopwatch(extractor)
    with watch.stage("read"):
        corpus = read(source, extractor.cache_dir)
        dev = load_dev(source, extractor.cache_dir, pipeline.needs_labels) if pipeline.takes_labels else None
    if source.dev is not None and not pipeline.takes_labels:
        log.warning("data.dev has no effect: the chosen methods use no labels")
    _warn_of_language(config, corpus)

    later = describer.requests(corpus.unlabelled(), extractor) if describer else ()
    labels = pipeline(corpus, extractor, dev, watch, later)
    annotated, lexicon = corpus.labelled(labels), None
    if describer:
        with watch.stage("describe"):
            lexicon = describer(annotated, extractor, source)
    if not extractor.usage.asked and any(key.startswith("encoder") for key in typed):
        log.warning("encoder has no effect: the chosen methods do not use it")
    return Induction(corpus, labels, annotated, lexicon, extractor, watch)


def _warn_of_language(config: DictConfig, corpus: Corpus) -> None:
    used = any("${pattern" in OmegaConf.to_yaml(config[key]) for key in METHODS if config.get(key))
    if used and config.pattern.language not in (None, corpus.language):
        log.warning(
            "The pattern %r is in %s and the text in %s. "
            "Use pattern=mask, or set pattern.text and pattern.language.",
            config.pattern.text,
            config.pattern.language,
            corpus.language,
        )
