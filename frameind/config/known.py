"""The key ``known``: whether a run starts from known frames, and from which."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

from omegaconf import DictConfig, OmegaConf

from frameind.config.building import build
from frameind.config.composing import CONF
from frameind.errors import InputError
from frameind.formats import Source, framenet
from frameind.induction.known.model import KnownModel, is_model
from frameind.induction.known.pipeline import KnownPipeline
from frameind.lexicon.own_frames import read_own_frames

log = logging.getLogger(__name__)

_OF_FRAMES = re.compile(r"frames=(?!default$)|frames\.(?!granularity(=|$))|\w+@frames\b")
_WITHOUT_LABELS = re.compile(
    rf"(encoder|pattern|experiment)\b(?!=null$)|(roles|slots)=(?!(default|none)$)|{_OF_FRAMES.pattern}"
)


def choose_known(config: DictConfig, typed: Sequence[str]) -> tuple[str, str]:
    """``framenet``, ``none`` or a path, and a line that says so. ``typed`` has overrides, as KEY=VALUE."""
    # A config that an earlier release saved has no such key.
    chosen, keys = str(config.get("known") or "none"), [override.lstrip("+~") for override in typed]
    if chosen == "auto":
        if reason := next(filter(_WITHOUT_LABELS.match, keys), None) or _find_changed_part(config):
            key = reason.partition("=")[0]
            return "none", f"known=none, since {key} is set: frames are induced without FrameNet."
        chosen = "framenet"
    if chosen == "none":
        return chosen, "known=none: frames are induced without FrameNet."
    if (clash := next(filter(_OF_FRAMES.match, keys), None)) or _has_own_method(config):
        raise InputError(
            f"{clash or 'frames'} is an option of induction without known frames, and does not go with "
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


def _find_changed_part(config: DictConfig) -> str | None:
    """A user's own config file may choose what the command line does not."""
    for part, option in (("encoder", "bert"), ("pattern", "then")):
        if config.get(part) != OmegaConf.load(CONF / part / f"{option}.yaml"):
            return part
    return "frames" if _has_own_method(config) else None


def _has_own_method(config: DictConfig) -> bool:
    usual = OmegaConf.select(OmegaConf.load(CONF / "frames" / "default.yaml"), "_target_")
    return not config.get("frames") or config.frames.get("_target_") != usual


def _warn_of_seen(source: Source) -> None:
    if source.reader is framenet.read_exemplars:
        log.warning(
            "The known frames were trained on FrameNet's exemplars, so scores on them are too high. "
            "Use known=none."
        )
    elif source.reader is framenet.read_fulltext and source.split in (None, "dev"):
        log.warning(
            "The known frames count the verbs of FrameNet's dev documents, so scores on those are too high."
        )
