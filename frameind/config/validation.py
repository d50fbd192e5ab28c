"""A config's values against the annotations of the classes that take them, so that a typo stops a run."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from inspect import signature
from pkgutil import resolve_name
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from omegaconf import DictConfig
from pydantic import Field, StrictBool, StrictFloat, StrictInt, StrictStr, TypeAdapter, ValidationError

from frameind.errors import InputError

_PLAIN: dict[Any, tuple[TypeAdapter[Any], str]] = {
    int: (TypeAdapter(Annotated[StrictInt, Field(ge=0, lt=2**32)]), "a whole number from 0"),
    float: (TypeAdapter(StrictFloat), "a number"),
    bool: (TypeAdapter(StrictBool), "true or false"),
    # A command line makes a number of the name 2024.
    str: (TypeAdapter(StrictStr | StrictFloat), "a name"),
}


def validate(node: Any, path: str) -> None:
    """Raise an InputError that names the key of the first value under ``path`` that is of the wrong kind."""
    if isinstance(node, DictConfig):
        annotations = _annotations(str(node.get("_target_")))
        for key in map(str, node):
            validate(node[key], f"{path}.{key}")
            _validate_value(node[key], f"{path}.{key}", annotations.get(key))


def _annotations(target: str) -> dict[str, Any]:
    """Only frameind's own classes are checked: another's annotations may be looser or tighter than it is."""
    if target.startswith("frameind."):
        with suppress(ImportError, AttributeError, NameError):  # Hydra names a missing target better.
            parameters = signature(resolve_name(target), eval_str=True).parameters
            return {key: parameter.annotation for key, parameter in parameters.items()}
    return {}


def _validate_value(value: Any, path: str, kind: Any) -> None:
    if get_origin(kind) in (Union, UnionType):
        kinds = [option for option in get_args(kind) if option is not NoneType]
        if value is not None and len(kinds) == 1:
            _validate_value(value, path, kinds[0])
    elif kind in _PLAIN:
        adapter, words = _PLAIN[kind]
        try:
            adapter.validate_python(value)
        except ValidationError:
            raise InputError(f"{path} must be {words}, not {value!r}") from None
    elif get_origin(kind) is Mapping and _is_ours(part := get_args(kind)[1]):
        _require_keys(value, path, kind)
        for key in map(str, value):
            _require_keys(value[key], f"{path}.{key}", part)
    elif kind is Any or _is_ours(kind):
        _require_keys(value, path, kind)


def _is_ours(kind: Any) -> bool:
    return isinstance(kind, type) and kind.__module__.startswith("frameind.")


def _require_keys(value: Any, path: str, kind: Any) -> None:
    """An object belongs here: one of ours, or a clusterer, which may be of any class."""
    if isinstance(value, DictConfig):
        return
    if isinstance(value, str) and (kind is Any or kind.__name__ == "Features"):
        group = "clusterer" if kind is Any else "features"
        raise InputError(f"To choose the {group}, write {group}@{path}={value}")
    raise InputError(f"{path} has keys of its own, and cannot be {value!r}. `--cfg job` lists them.")
