"""The key ``known``: whether a run starts from known frames, and from which."""

import logging
from collections.abc import Iterator
from pathlib import Path

from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from frameind.config.building import build, list_values
from frameind.config.composing import CONF
from frameind.errors import InputError
from frameind.formats import Source, framenet
from frameind.formats.splits import STANDARD
from frameind.induction.known.model import KnownModel, is_model
from frameind.induction.known.pipeline import KnownPipeline
from frameind.lexicon.own_frames import read_own_frames, read_taught
from frameind.lexicon.taught import Taught

log = logging.getLogger(__name__)

_USUAL = {"encoder": "bert", "pattern": "then", "frames": "default", "roles": "default", "slots": "default"}
"""For each part of a method, the option that holds its default values."""
_OPTIONAL = ("roles", "slots")
"""Known frames do without these stages too, and take any keys of their default methods."""


def choose_known(config: DictConfig) -> tuple[str, str]:
    """``framenet``, ``none`` or a path, and a line that says so."""
    # A config that an earlier release saved has no such key.
    chosen, changes = str(config.get("known") or "none"), list(_find_changes(config))
    if chosen == "auto":
        if changes:
            key = changes[0].partition("=")[0]
            return "none", f"known=none, since {key} is set: frames are induced without FrameNet."
        chosen = "framenet"
    if chosen == "none":
        return chosen, "known=none: frames are induced without FrameNet."
    if clash := next((change for change in changes if change.startswith("frames")), None):
        raise InputError(
            f"{clash} is an option of induction without known frames, and does not go with "
            f"known={chosen}. Leave one of them out."
        )
    first = "FrameNet's frames" if chosen == "framenet" else "its frames and FrameNet's"
    return chosen, f"known={chosen}: {first} get their names, and the rest are induced."


def build_known_pipeline(config: DictConfig, known: str, source: Source, cache_dir: Path) -> KnownPipeline:
    path, model, examples = Path(known).expanduser(), None, None
    if known != "framenet":
        if is_model(path):
            model = KnownModel.read(path)
        else:
            examples = read_own_frames(path, source, cache_dir)
    _warn_of_seen(source)
    granularity = build(config, "frames").granularity
    return KnownPipeline(build(config, "roles"), build(config, "slots"), granularity, model, examples)


def find_taught(config: DictConfig) -> Taught | None:
    """What the lexicon that ``known`` names was taught."""
    known = choose_known(config)[0]
    path = Path(known).expanduser()
    return None if known in ("framenet", "none") or is_model(path) else read_taught(path)


def _find_changes(config: DictConfig) -> Iterator[str]:
    """The options and keys that belong to the methods without labels, and are not the defaults."""
    hydra = config.hydra if "hydra" in config else HydraConfig.get()
    for group in ("experiment", *_USUAL):
        option = hydra.runtime.choices.get(group)
        if option not in (None, "default") and not (group in _OPTIONAL and option == "none"):
            yield f"{group}={option}"
    # Jobs are compared with each other, so the one that has the default value goes with the rest.
    swept = [o.partition("=")[0] for o in hydra.overrides.task] if hydra.mode == RunMode.MULTIRUN else []
    for part, option in _USUAL.items():
        if not config.get(part) and part not in _OPTIONAL:
            yield part
        usual = list_values(OmegaConf.load(CONF / part / f"{option}.yaml"), f"{part}.")
        for key, value in list_values(config.get(part) or {}, f"{part}.").items():
            counts = key == f"{part}._target_" if part in _OPTIONAL else key != "frames.granularity"
            if counts and (key in swept or key not in usual or value != usual[key]):
                yield key.removesuffix("._target_")


def _warn_of_seen(source: Source) -> None:
    if source.reader is framenet.read_exemplars:
        log.warning(
            "The known frames were trained on FrameNet's exemplars, so scores on them are too high. "
            "Use known=none."
        )
    elif source.reader is framenet.read_fulltext and source.split not in STANDARD:
        log.warning(
            "The known frames were trained on most of these documents, so scores on them are too high. "
            "Use data.split=standard_test."
        )
