"""Hydra's side of the product: finding conf/, composing it, and building objects from it."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import platformdirs
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.errors import HydraException, InstantiationException, MissingConfigException
from hydra.types import RunMode
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from frameind.errors import InputError

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parent
# A wheel holds conf/ inside the package, and a checkout has it alongside.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
MISTAKES = (HydraException, OmegaConfBaseException)


def default_cache_dir() -> Path:
    return platformdirs.user_cache_path("frameind")


OmegaConf.register_new_resolver("user_cache", lambda: str(default_cache_dir()), replace=True)


def quote(text: str) -> str:
    """Any text as one value of Hydra's override grammar."""
    from hydra.core.override_parser.types import Quote, QuotedString

    return QuotedString(text.replace("${", r"\${"), Quote.single).with_quotes()


def compose(name: str, overrides: Mapping[str, Any]) -> DictConfig:
    """Unlike ``hydra.compose``, this leaves alone the global Hydra of a program that has its own."""

    def literal(value: Any) -> str:
        if isinstance(value, Mapping):
            return "{" + ",".join(f"{key}:{literal(item)}" for key, item in value.items()) + "}"
        if isinstance(value, list | tuple):
            return "[" + ",".join(map(literal, value)) + "]"
        return "null" if value is None else quote(str(value)) if isinstance(value, str | Path) else str(value)

    loader = ConfigLoaderImpl(create_config_search_path(str(CONF)))
    typed = [f"{key}={literal(value)}" for key, value in overrides.items()]
    try:
        return loader.load_configuration(name, typed, RunMode.RUN, from_shell=False)
    except MISTAKES as error:
        raise InputError(explain(error)) from error


def build(config: DictConfig, key: str) -> Any:
    """The object that a key describes, or None if it is switched off."""
    if not config.get(key):
        return None
    try:
        return instantiate(config[key], _convert_="all")
    except InstantiationException as error:
        cause = error.__cause__ or error
        if isinstance(cause, InputError):
            raise cause from None
        raise InputError(f"{key}: {str(cause).splitlines()[0]}") from error


def explain(error: Exception) -> str:
    """Hydra's message in two lines at most."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    if isinstance(error, MissingConfigException) and error.options:
        group, _, option = (error.missing_cfg_file or "").rpartition("/")
        options = ", ".join(name for name in error.options if not name.startswith("_"))
        return f"There is no {group}={option}. Choose from: {options}"
    if lines[0].startswith("Could not override") and "append" in str(error):
        return f"{lines[0].partition('. ')[0].rstrip('.')}: the chosen options have no such key. `--cfg job` lists them."
    return "\n".join(lines[:2])


def warn_of_ignored(config: DictConfig, typed: Iterable[str], stages: Sequence[str]) -> None:
    """Warn of each key that the user set and that reaches none of the stages."""
    text = "".join(OmegaConf.to_yaml(config[stage]) for stage in stages if config.get(stage))
    keys = {key.lstrip("+~").partition("=")[0].partition(".")[0] for key in typed}
    for key in sorted(keys & {"pattern", "seed"}):
        if "${" + key not in text:
            log.warning("%s has no effect: the chosen methods do not use it", key)
