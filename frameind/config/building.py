"""Configs from Python values, objects from configs, and the keys that reach no object."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hydra.errors import InstantiationException
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf

from frameind.config.composing import compose_overrides, default_cache_dir, quote
from frameind.config.mistakes import MISTAKES, explain
from frameind.config.validation import validate
from frameind.errors import InputError
from frameind.runs.upgrades.targets import upgrade_target

log = logging.getLogger(__name__)

_ESSENTIAL = ("data", "encoder", "trainer", "logger", "frames", "task", "analysis")
_OF_THE_RUN = {"cache_dir", "cache_limit", "engine", "hydra", "known", "lexicon", "outputs", "parts"}
"""Keys that are no method's."""


def compose(name: str, overrides: Mapping[str, Any]) -> DictConfig:
    """conf/NAME.yaml with these keys set. A program's own Hydra is left as it was."""

    def literal(value: Any) -> str:
        if isinstance(value, Mapping):
            return "{" + ",".join(f"{key}:{literal(item)}" for key, item in value.items()) + "}"
        if isinstance(value, list | tuple):
            return "[" + ",".join(map(literal, value)) + "]"
        return "null" if value is None else quote(str(value)) if isinstance(value, str | Path) else str(value)

    typed = [f"{key}={literal(value)}" for key, value in overrides.items()]
    try:
        config = compose_overrides(name, typed)
        if not config.cache_dir:
            config.cache_dir = str(default_cache_dir())
    except (*MISTAKES, ValueError) as error:
        raise InputError(explain(error, name, typed)) from error
    return config


def list_values(config: Any, prefix: str = "") -> dict[str, Any]:
    """Each value by its dotted key, with interpolations as they are written."""
    node: Any = OmegaConf.to_container(config, resolve=False) if OmegaConf.is_config(config) else config
    values: dict[str, Any] = {}
    for key, value in node.items():
        is_node = isinstance(value, dict)
        values |= list_values(value, f"{prefix}{key}.") if is_node else {f"{prefix}{key}": value}
    return values


def upgrade_targets(config: DictConfig) -> None:
    """Rewrite, in place, the path of each class and reader that has moved."""
    for key, path in list_values(config).items():
        if key.endswith(("._target_", ".reader.path")) and (new := upgrade_target(str(path))) != str(path):
            OmegaConf.update(config, key, new)


def build(config: DictConfig, key: str) -> Any:
    """The object that a key describes, or None if it is switched off."""
    if not config.get(key):
        if key in _ESSENTIAL:
            raise InputError(f"{key} cannot be left out. --help lists its options.")
        return None
    validate(config[key], key)
    try:
        return instantiate(config[key], _convert_="all")
    except InstantiationException as error:
        cause = error.__cause__ or error
        if isinstance(cause, InputError):
            raise cause from None
        raise InputError(f"{key}: {str(cause).splitlines()[0]}") from error


def warn_of_ignored(config: DictConfig, typed: Iterable[str], stages: Sequence[str]) -> None:
    """Warn of each key that the user set and that reaches none of the stages."""
    keys = {re.split("[.=]", key.lstrip("+~"))[0] for key in typed}
    built = {*stages, "data", "encoder", "trainer", "logger"}
    for key in sorted(keys.intersection(map(str, config)) - built - _OF_THE_RUN):
        if not refers_to(config, built, key):
            log.warning("%s has no effect: the chosen methods do not use it", key)


def refers_to(config: DictConfig, stages: Iterable[str], key: str) -> bool:
    """Whether any of the stages takes a value from this key."""
    return any("${" + key in OmegaConf.to_yaml(config[stage]) for stage in stages if config.get(stage))
