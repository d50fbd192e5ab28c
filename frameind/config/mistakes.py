"""Saying in a line or two why Hydra refused a command's overrides.

The cause is read from the error's type and attributes and from the overrides, never from Hydra's wording.
"""

from __future__ import annotations

from collections.abc import Sequence

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.errors import (
    ConfigCompositionException,
    HydraException,
    MissingConfigException,
    OverrideParseException,
)
from omegaconf.errors import ConfigAttributeError, ConfigKeyError, OmegaConfBaseException

from frameind.config.composing import CONF, compose_overrides

MISTAKES = (HydraException, OmegaConfBaseException)
_FREE_FORMS = {"encoder": "encoder.name=ID, for a hub id or folder", "pattern": "'pattern.text=T or _'"}
_PARTS = ("clusterer", "features")
"""Groups whose options go inside a method."""
_COMMANDS_WITH_PRESETS = ("induce", "analyse", "train")


def explain(error: Exception, name: str = "", overrides: Sequence[str] = (), sweeping: bool = False) -> str:
    """``name`` and ``overrides`` are those that were being composed, if any were."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()] or [type(error).__name__]
    if isinstance(error, MissingConfigException) and error.options:
        return _list_options(error.missing_cfg_file or "", error.options)
    if isinstance(error, OverrideParseException):
        return f"{error.override} is not understood: {lines[-2 if len(lines) > 1 else 0]}"
    if name and (type(error) is ConfigCompositionException or isinstance(error, ValueError)):
        parsed = OverridesParser.create().parse_overrides(list(overrides))
        if (
            found := _check_values(parsed, sweeping)
            or _check_keys(error, parsed)
            or _check_groups(name, parsed)
        ):
            return found
    return "\n".join(lines[:2])


def _list_options(missing: str, options: Sequence[str]) -> str:
    group, _, option = missing.rpartition("/")
    if (first := group.partition("/")[0]) in _FREE_FORMS:  # A hub id has a slash of its own.
        group, _, option = missing.partition("/")
    listed = ", ".join(name for name in options if not name.startswith("_"))
    other = f"\nOr write {_FREE_FORMS[first]}." if first in _FREE_FORMS else ""
    return f"There is no {group}={option}. Choose from: {listed}{other}"


def _chooses(override: Override) -> bool:
    return not override.is_delete() and (CONF / override.key_or_group).is_dir()


def _check_values(overrides: Sequence[Override], sweeping: bool) -> str | None:
    for override in overrides:
        if override.is_sweep_override():
            if not sweeping:
                return f"'{override.input_line}' has several values. Add -m to run a job for each."
        elif _chooses(override) and not isinstance(override.value(), str | list | dict):
            return "A group takes the name of an option, such as roles=none, and not a number or null."
    return None


def _check_keys(error: Exception, overrides: Sequence[Override]) -> str | None:
    cause = error.__cause__
    if isinstance(cause, ConfigAttributeError | ConfigKeyError):
        for override in overrides:
            if f"{override.key_or_group}.".startswith(f"{cause.full_key}."):
                return _no_such_key(override.key_or_group)
    return None


def _check_groups(name: str, overrides: Sequence[Override]) -> str | None:
    """Composes the choices one by one, the methods before their parts, to find the first that fails."""
    accepted: list[str] = []
    for override in sorted(filter(_chooses, overrides), key=lambda override: bool(override.package)):
        key = override.get_key_element()
        value = override.value()
        if override.is_sweep_override():
            value = next(iter(override.sweep_string_iterator()))
        if _composes(name, [*accepted, line := f"{key}={value}"]):
            accepted.append(line)
        elif key == "experiment" and not _composes(name, [line]):
            for command in _COMMANDS_WITH_PRESETS:
                if _composes(command, [line]):
                    return f"{line} is a preset for another command. Run it with `frameind {command}`."
        elif key in _PARTS:
            return f"Say whose {key} to choose, as in frames=cluster {key}@frames.{key}=NAME"
        elif not override.is_add() and key not in compose_overrides(name, accepted).hydra.runtime.choices:
            return _no_such_key(key)
    return None


def _composes(name: str, overrides: Sequence[str]) -> bool:
    try:
        compose_overrides(name, overrides)
    except (*MISTAKES, ValueError):
        return False
    return True


def _no_such_key(key: str) -> str:
    return f"Could not override '{key}': the chosen options have no such key. `--cfg job` lists them."
