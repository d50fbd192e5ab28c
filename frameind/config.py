"""Hydra's side of the product: finding conf/, composing it, and building objects from it."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import platformdirs
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.errors import (
    HydraException,
    InstantiationException,
    MissingConfigException,
    OverrideParseException,
)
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
_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "int": ((int,), "a whole number from 0"),
    "float": ((int, float), "a number"),
    "bool": ((bool,), "true or false"),
    "str": ((str, int, float), "a name"),
}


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
    except (*MISTAKES, ValueError) as error:
        raise InputError(explain(error)) from error


def build(config: DictConfig, key: str) -> Any:
    """The object that a key describes, or None if it is switched off."""
    if not config.get(key):
        return None
    _check_types(config[key], key)
    try:
        return instantiate(config[key], _convert_="all")
    except InstantiationException as error:
        cause = error.__cause__ or error
        if isinstance(cause, InputError):
            raise cause from None
        raise InputError(f"{key}: {str(cause).splitlines()[0]}") from error


def _check_types(node: Any, path: str) -> None:
    """Plain values against the annotations of our own classes, so that a typo stops a run at once."""
    if not isinstance(node, DictConfig):
        return
    target, parameters = str(node.get("_target_")), {}
    if target.startswith("frameind."):
        with suppress(ImportError, AttributeError):  # Hydra names a missing target better.
            parameters = dict(signature(resolve_name(target)).parameters)
    for key in map(str, node):
        value = node[key]
        _check_types(value, f"{path}.{key}")
        hint = parameters[key].annotation if key in parameters else ""
        kind, optional, _ = getattr(hint, "__name__", str(hint)).partition(" | None")
        if key in ("clusterer", "features") and isinstance(value, str):
            raise InputError(f"To choose the {key}, write {key}@{path}.{key}={value}")
        if kind in _KINDS and not (value is None and optional):
            types, words = _KINDS[kind]
            if type(value) not in types or (kind == "int" and not 0 <= value < 2**32):
                raise InputError(f"{path}.{key} must be {words}, not {value!r}")


def explain(error: Exception) -> str:
    """Hydra's message in two lines at most."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    if isinstance(error, MissingConfigException) and error.options:
        group, _, option = (error.missing_cfg_file or "").rpartition("/")
        options = ", ".join(name for name in error.options if not name.startswith("_"))
        return f"There is no {group}={option}. Choose from: {options}"
    if isinstance(error, OverrideParseException):
        return f"{error.override} is not understood: {lines[-2 if len(lines) > 1 else 0]}"
    if lines[0].startswith("Config group override must be"):
        return "A group takes the name of an option, such as roles=none, and not a number or null."
    if lines[0].startswith("Ambiguous value for argument"):
        return f"{lines[0].partition('argument ')[2]} has several values. Add -m to run a job for each."
    if match := re.match(r"In 'experiment/(\w+)': Could not override '(\w+)", lines[0]):
        command = "analyse" if match[2] == "analysis" else "induce"
        return f"experiment={match[1]} is a preset for another command. Run it with `frameind {command}`."
    if lines[0].startswith("Could not override") and "append" in str(error):
        refusal = lines[0].partition(". ")[0].rstrip(".")
        return f"{refusal}: the chosen options have no such key. `--cfg job` lists them."
    return "\n".join(lines[:2])


def warn_of_ignored(config: DictConfig, typed: Iterable[str], stages: Sequence[str]) -> None:
    """Warn of each key that the user set and that reaches none of the stages."""
    text = "".join(OmegaConf.to_yaml(config[stage]) for stage in stages if config.get(stage))
    keys = {key.lstrip("+~").partition("=")[0].partition(".")[0] for key in typed}
    for key in sorted(keys & {"pattern", "seed"}):
        if "${" + key not in text:
            log.warning("%s has no effect: the chosen methods do not use it", key)
