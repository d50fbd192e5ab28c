"""Hydra's side of the product: finding conf/, composing it, and building objects from it."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from inspect import formatannotation, signature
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

_PACKAGE = Path(__file__).parents[1]
# A wheel holds conf/ inside the package, and a checkout has it alongside.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
MISTAKES = (HydraException, OmegaConfBaseException)
_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "int": ((int,), "a whole number from 0"),
    "float": ((int, float), "a number"),
    "bool": ((bool,), "true or false"),
    "str": ((str, int, float), "a name"),
}
_ESSENTIAL = ("data", "encoder", "trainer", "logger", "frames", "task", "analysis")
_FREE_FORMS = {"encoder": "encoder.name=ID, for a hub id or folder", "pattern": "'pattern.text=T or _'"}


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
        config = loader.load_configuration(name, typed, RunMode.RUN, from_shell=False)
        if not config.cache_dir:
            config.cache_dir = str(default_cache_dir())
    except (*MISTAKES, ValueError) as error:
        raise InputError(explain(error)) from error
    return config


def build(config: DictConfig, key: str) -> Any:
    """The object that a key describes, or None if it is switched off."""
    if not config.get(key):
        if key in _ESSENTIAL:
            raise InputError(f"{key} cannot be left out. --help lists its options.")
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
    hints = _hints(str(node.get("_target_")))
    for key in map(str, node):
        value = node[key]
        _check_types(value, f"{path}.{key}")
        kind, optional, _ = hints.get(key, "").partition(" | None")
        if not (value is None and optional):
            _check_part(value, f"{path}.{key}", kind)
        if kind in _KINDS and not (value is None and optional):
            types, words = _KINDS[kind]
            if type(value) not in types or (kind == "int" and not 0 <= value < 2**32):
                raise InputError(f"{path}.{key} must be {words}, not {value!r}")


def _hints(target: str) -> dict[str, str]:
    """The annotation of each parameter of one of our own classes, with full names."""
    if target.startswith("frameind."):
        with suppress(ImportError, AttributeError, NameError):  # Hydra names a missing target better.
            parameters = signature(resolve_name(target), eval_str=True).parameters
            return {key: formatannotation(found.annotation) for key, found in parameters.items()}
    return {}


def _check_part(value: Any, path: str, kind: str) -> None:
    """A plain value where an object belongs: one of ours, or a clusterer, which may be of any class."""
    is_clusterer = kind in ("Any", "typing.Any")
    mapping = re.fullmatch(r"[\w.]*Mapping\[str, (frameind\.[\w.]+)\]", kind)
    if not (is_clusterer or mapping or re.fullmatch(r"frameind\.[\w.]+", kind)):
        return
    if isinstance(value, DictConfig):
        for key in map(str, value) if mapping else ():
            _check_part(value[key], f"{path}.{key}", kind.rpartition(" ")[2].rstrip("]"))
        return
    group = "clusterer" if is_clusterer else "features"
    if isinstance(value, str) and (is_clusterer or kind.endswith(".Features")):
        raise InputError(f"To choose the {group}, write {group}@{path}={value}")
    raise InputError(f"{path} has keys of its own, and cannot be {value!r}. `--cfg job` lists them.")


def explain(error: Exception) -> str:
    """Hydra's message in two lines at most."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    if isinstance(error, MissingConfigException) and error.options:
        group, _, option = (error.missing_cfg_file or "").rpartition("/")
        if (first := group.partition("/")[0]) in _FREE_FORMS:  # A hub id has a slash of its own.
            group, _, option = (error.missing_cfg_file or "").partition("/")
        options = ", ".join(name for name in error.options if not name.startswith("_"))
        other = f"\nOr write {_FREE_FORMS[first]}." if first in _FREE_FORMS else ""
        return f"There is no {group}={option}. Choose from: {options}{other}"
    if isinstance(error, OverrideParseException):
        return f"{error.override} is not understood: {lines[-2 if len(lines) > 1 else 0]}"
    if lines[0].startswith("Config group override must be"):
        return "A group takes the name of an option, such as roles=none, and not a number or null."
    if lines[0].startswith("Ambiguous value for argument"):
        return f"{lines[0].partition('argument ')[2]} has several values. Add -m to run a job for each."
    if match := re.match(r"In 'experiment/(\w+)': Could not override '(\w+)", lines[0]):
        command = "analyse" if match[2] == "analysis" else "induce"
        return f"experiment={match[1]} is a preset for another command. Run it with `frameind {command}`."
    if match := re.match(r"Could not override '(clusterer|features)'", lines[0]):
        return f"Say whose {match[1]} to choose, as in frames=cluster {match[1]}@frames.{match[1]}=NAME"
    if lines[0].startswith("Could not override") and "append" in str(error):
        refusal = lines[0].partition(". ")[0].rstrip(".")
        return f"{refusal}: the chosen options have no such key. `--cfg job` lists them."
    return "\n".join(lines[:2])


def warn_of_ignored(config: DictConfig, typed: Iterable[str], stages: Sequence[str]) -> None:
    """Warn of each key that the user set and that reaches none of the stages."""
    keys = {re.split("[.=]", key.lstrip("+~"))[0] for key in typed}
    built = {*stages, "data", "encoder", "trainer", "logger"}
    for key in sorted(keys.intersection(map(str, config)) - built - {"cache_dir", "lexicon", "hydra"}):
        if not refers_to(config, built, key):
            log.warning("%s has no effect: the chosen methods do not use it", key)


def refers_to(config: DictConfig, stages: Iterable[str], key: str) -> bool:
    """Whether any of the stages takes a value from this key."""
    return any("${" + key in OmegaConf.to_yaml(config[stage]) for stage in stages if config.get(stage))
