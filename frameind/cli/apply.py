"""``frameind apply``."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from omegaconf import DictConfig

from frameind import parsing
from frameind.cli.config import build, warn_of_ignored
from frameind.cli.launch import Job, launch
from frameind.cli.results import finish
from frameind.encoders import Encoder, Extractor, Transformer
from frameind.errors import InputError
from frameind.hardware import is_first_rank
from frameind.induction.pipeline import Stopwatch
from frameind.lexicon import Lexicon
from frameind.lexicon.labelling import label
from frameind.lexicon.lexicon import corrected
from frameind.runs import Induction

log = logging.getLogger(__name__)


def main(arguments: Sequence[str]) -> None:
    # Hydra would take a bare lexicon= for a choice among conf/lexicon's options.
    overrides = [re.sub("^lexicon=", "lexicon.path=", argument) for argument in arguments]
    launch("apply", apply, overrides, paths=["lexicon.path"])


def apply(job: Job) -> None:
    config = job.config
    if not config.lexicon.path:
        raise InputError("Name a lexicon: frameind apply lexicon=RUN/lexicon data.path=new.txt")
    contents = corrected(Path(str(config.lexicon.path)))
    source, tracker = contents.origin.complete(build(config, "data")), build(config, "logger")
    cache_dir = Path(str(config.cache_dir)).expanduser()
    encoder = _chosen_encoder(config) or contents.origin.load_encoder(cache_dir)
    extractor = Extractor(encoder, cache_dir, build(config, "trainer"))
    warn_of_ignored(config, job.typed, [])
    if source.dev is not None:
        log.warning("data.dev has no effect: a lexicon is applied as it is")

    watch = Stopwatch(extractor)
    with watch.stage("read"):
        corpus = parsing.load(source, extractor.cache_dir)
    with watch.stage("apply"):
        annotated = label(corpus, contents, extractor)
    if is_first_rank():
        finish(
            job,
            Induction(corpus, annotated.labels(), annotated, Lexicon(contents), extractor, watch),
            tracker,
        )


def _chosen_encoder(config: DictConfig) -> Encoder | None:
    if "_target_" in config.encoder:
        return build(config, "encoder")
    return Transformer(str(config.encoder.name)) if config.encoder.name else None
