"""What ``apply``, ``grow`` and ``teach`` share: they start from a saved lexicon."""

import logging
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from omegaconf import DictConfig

from frameind.cli.launch import Job, launch
from frameind.cli.overwriting import protect_inputs, protect_lexicon
from frameind.config.building import build, warn_of_ignored
from frameind.encoders import Encoder, Extractor
from frameind.errors import InputError
from frameind.formats import Source, auto, demo
from frameind.lexicon.provenance import load_encoder, open_encoder
from frameind.runs.folder import Opened, open_lexicon
from frameind.runs.upgrades.lexicon import upgrade_lexicon

log = logging.getLogger(__name__)


class Prepared(NamedTuple):
    lexicon: Opened
    source: Source
    extractor: Extractor


def launch_with_lexicon(command: str, work: Callable[[Job], None], arguments: Sequence[str]) -> None:
    # Hydra would take a bare lexicon= for a choice among conf/lexicon's options.
    overrides = [re.sub("^lexicon=", "lexicon.path=", argument) for argument in arguments]
    typed = {key: value for key, _, value in (override.partition("=") for override in overrides)}
    if typed.get("lexicon.path") and typed.get("hydra.run.dir"):  # Hydra writes there before the job starts.
        protect_lexicon(Path(typed["lexicon.path"]), Path(typed["hydra.run.dir"]))
    launch(command, work, overrides, paths=["lexicon.path"])


def prepare(job: Job, command: str) -> Prepared:
    config, example = job.config, f"frameind {command} lexicon=RUN data.path=new.txt"
    if not config.lexicon.path:
        raise InputError(f"Name a lexicon: {example}")
    protect_inputs(config.data, job.folder)
    opened, extractor = open_with_extractor(job)
    source = opened.edition.contents.provenance.complete(build(config, "data"))
    if (
        source.reader is auto.read
        and not source.path
        and not source.split
        and auto.choose(source) is demo.read
    ):
        raise InputError(f"Name the text, or data=demo for the demo corpus: {example}")
    warn_of_ignored(config, job.typed, [])
    if source.dev is not None:
        log.warning("data.dev has no effect: the lexicon is taken as it is")
    return Prepared(opened, source, extractor)


def open_with_extractor(job: Job) -> tuple[Opened, Extractor]:
    config, path = job.config, Path(str(job.config.lexicon.path))
    protect_lexicon(path, job.folder)
    opened, cache_dir = open_lexicon(path), Path(str(config.cache_dir)).expanduser()
    encoder = _choose_encoder(config) or load_encoder(opened.edition.contents.provenance.encoder, cache_dir)
    extractor = Extractor(encoder, cache_dir, build(config, "trainer"))
    return opened._replace(edition=upgrade_lexicon(opened.edition, opened.read_text, extractor)), extractor


def _choose_encoder(config: DictConfig) -> Encoder | None:
    if "_target_" in config.encoder:
        return build(config, "encoder")
    return open_encoder(str(config.encoder.name)) if config.encoder.name else None
