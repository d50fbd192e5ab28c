"""Fitting: the one step that looks across documents. It clusters a corpus, and makes its lexicon."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from frameind import parsing
from frameind.corpus import Corpus, Labels
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.formats import Source
from frameind.induction.known.pipeline import Findings, KnownPipeline
from frameind.induction.notes import FrameNote
from frameind.induction.pipeline import Pipeline, Stopwatch
from frameind.lexicon.describe import Describer
from frameind.lexicon.edition import Edition
from frameind.lexicon.guessing import keep_labels
from frameind.parsing.pipelines import find_pipeline

log = logging.getLogger(__name__)

_NEEDS_DEV = "This method tunes on labelled examples. Name them with data.dev=FILE."


class Method(NamedTuple):
    """What a config chooses."""

    source: Source
    pipeline: Pipeline | KnownPipeline
    extractor: Extractor
    describer: Describer | None = None
    """None for a run without a lexicon."""


@dataclass
class Fit:
    corpus: Corpus
    """As it was read, with any gold labels."""
    labels: Labels
    annotated: Corpus
    """With a lexicon, as that labels it."""
    lexicon: Edition | None
    notes: Mapping[str, FrameNote]
    extractor: Extractor
    """That of the lexicon's encoder."""


def fit(method: Method, corpus: Corpus, watch: Stopwatch) -> Fit:
    source, pipeline, extractor, describer = method
    extractor = extractor.precise if pipeline.needs_float32 else extractor
    with watch.stage("read"):
        # The user's slots go by realisations, so examples are parsed if the text was.
        was_raw = any(sentence.offset is not None for sentence in corpus.sentences)
        of_dev = replace(source, parse=True) if was_raw and isinstance(pipeline, KnownPipeline) else source
        dev = load_dev(of_dev, extractor, pipeline.needs_labels) if pipeline.takes_labels else None
    if source.dev is not None and not pipeline.takes_labels:
        log.warning("data.dev has no effect: the chosen methods use no labels")
    elif dev is not None and not pipeline.needs_labels and not any(dev.gold().frames):
        log.warning('data.dev has no effect: it has no frame that is not marked "induced"')

    known, vectors = ("framenet", "known") if isinstance(pipeline, KnownPipeline) else (None, "middle")
    if isinstance(pipeline, KnownPipeline):
        extractor = pipeline.extractor_for(corpus, extractor)
    later = describer.requests(corpus, extractor, vectors) if describer else ()
    found = pipeline(corpus, extractor, dev, watch, later)
    labels, notes, seeds = Findings(found, {}, ()) if isinstance(found, Labels) else found
    annotated, lexicon = corpus.labelled(labels), None
    if describer:
        with watch.stage("describe"):
            nouns = _takes_nouns(source, corpus)
            if not source.parser and (source.parse or was_raw):
                source = replace(source, parser=find_pipeline(corpus.language))
            lexicon = describer(
                annotated, extractor, source, notes, seeds=seeds, known=known, nouns=nouns, vectors=vectors
            )
        with watch.stage("label"):
            contents, annotated = keep_labels(lexicon.contents, annotated, extractor)
            lexicon = Edition.of(contents)
    return Fit(corpus, labels, annotated, lexicon, notes, extractor)


def _takes_nouns(source: Source, corpus: Corpus) -> bool:
    """What a lexicon records of ``data.nouns``. Text that came with its parses has them only on request."""
    came_parsed = not source.parse and any(s.tokens and s.offset is None for s in corpus.sentences)
    return corpus.language == "en" and (not came_parsed if source.nouns is None else source.nouns)


def load_dev(source: Source, extractor: Extractor, needed: bool) -> Corpus | None:
    """The examples that ``source.dev`` names or, if some are ``needed``, the split ``dev``."""
    if source.dev is not None or not needed:
        return parsing.load_dev(source, extractor.folder, extractor.hardware)
    try:
        return parsing.load_dev(replace(source, dev="dev"), extractor.folder, extractor.hardware)
    except InputError as error:
        cause = str(error).removeprefix("data.dev=dev: ").splitlines()[0]
        raise InputError(f"{_NEEDS_DEV}\nThe split `dev` is the default, but: {cause}") from error


def require_dev_file(source: Source, needed: bool) -> None:
    """Texts that come from Python have no splits, and a split's name would find the demo's."""
    if source.dev is not None:
        source.location("dev")
    elif needed:
        raise InputError(_NEEDS_DEV)
