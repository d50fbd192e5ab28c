"""The settings and figures of a run that may leave the machine.

Only what is listed here does. So a key or a metric that is added elsewhere stays private until it is listed.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from numbers import Real
from typing import Any

from omegaconf import DictConfig, OmegaConf

from frameind.config.composing import CONF
from frameind.encoders.hub import is_hub_model
from frameind.parsing.pipelines import list_pipelines
from frameind.tracking.tracker import flatten

WITHHELD = "(private)"

_CHOICES = {
    *(
        "accelerator",
        "backend",
        "cache_limit",
        "combine",
        "cut",
        "devices",
        "encoding",
        "language",
        "linkage",
    ),
    *(
        "linkages",
        "metric",
        "metrics",
        "of",
        "outputs",
        "pattern_language",
        "precision",
        "quoting",
        "revision",
    ),
    *("subword", "weight", "weighting", "without", "word"),
}
"""Keys whose values come from a fixed list."""
_PATTERNS = {"pattern", "pattern_text", "text"}
_MODELS = {"name", "base", "companion"}
_KEYWORDS = {"auto", "none", "framenet", "train", "dev", "test"}
_KEYS_WITH_KEYWORDS = {*_MODELS, "known", "split"}
_SOURCE = "frameind.formats.Source"
_SOURCE_SETTINGS = {
    "_target_",
    "reader",
    "split",
    "encoding",
    "parser",
    "parse",
    "language",
    "nouns",
    "quoting",
}
"""The other keys of ``data`` name the user's files, sheets and columns, if only by a number such as 2024."""
_FIGURES = {
    *("frames", "slots", "roles", "seconds", "encoding", "growth", "left_out", "teaching"),
    *("examples", "units", "l2", "cut", "best_epoch", "cross_validation", "held_out", "unseen_verbs"),
    *("dev", "all", "best"),
}
"""The sections of metrics.json in which no key is a word or a label of the user's."""


def select_settings(config: DictConfig) -> dict[str, Any]:
    """The resolved config, with ``WITHHELD`` for each value that may be a path, a name or a user's word."""
    keys = [str(key) for key in config if key not in ("hydra", "logger")]
    return _select("", OmegaConf.to_container(OmegaConf.masked_copy(config, keys), resolve=True))


def select_figures(metrics: Mapping[str, Any]) -> dict[str, Any]:
    """The public numbers among the metrics, with flat keys such as ``frames/clusters``."""
    listed = flatten({key: value for key, value in metrics.items() if key in _FIGURES})
    return {key: value for key, value in listed.items() if isinstance(value, Real)}


def select_overrides(config: DictConfig, typed: Sequence[str]) -> Iterator[str]:
    """Those of the user's KEY=VALUE that choose one of frameind's options, or set only public values."""
    settings = flatten(select_settings(config))
    for override in typed:
        key, _, value = override.lstrip("+").partition("=")
        group, path = key.partition("@")[0], key.replace(".", "/")
        if re.fullmatch(r"\w+ \w+", f"{group} {value}") and (CONF / group / f"{value}.yaml").is_file():
            yield override
        elif not (CONF / group).is_dir():
            # The values are the config's, since what was typed may hold more, such as a variable's name.
            found = {name: v for name, v in settings.items() if f"{name}/".startswith(f"{path}/")}
            if found and WITHHELD not in str(found):
                yield from (f"{name.replace('/', '.')}={v}" for name, v in found.items())


def _select(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        if value.get("_target_") == _SOURCE:
            value = {k: v if k in _SOURCE_SETTINGS or v is None else WITHHELD for k, v in value.items()}
        # Beside a _target_, keys are the names of its parameters. Elsewhere they may be any word.
        kept = [name for name in value if "_target_" in value or name in _read_own_names()]
        return {name: _select(name, value[name]) for name in kept}
    if isinstance(value, list):
        return [_select(key, item) for item in value]
    is_public = _is_public(key, value) if isinstance(value, str) else value is None or isinstance(value, Real)
    return value if is_public else WITHHELD


def _is_public(key: str, text: str) -> bool:
    if key in ("_target_", "path"):
        return "." in text and text in _read_own_names()
    return (
        (key in _CHOICES and re.fullmatch(r"[\w.-]+", text) is not None)
        or (key in _PATTERNS and (text == "T" or "_" in text.split()))
        or (key in _KEYS_WITH_KEYWORDS and text in _KEYWORDS)
        or (key in _MODELS and is_hub_model(text))
        or (key == "parser" and text in list_pipelines(text[:2]))
    )


@cache
def _read_own_names() -> frozenset[str]:
    """The keys in frameind's own config files, and the classes and functions that they name."""
    text = "\n".join(path.read_text("utf-8") for path in CONF.rglob("*.yaml"))
    return frozenset(re.findall(r"\w+(?=:)|(?<=_target_: )[\w.]+|frameind(?:\.\w+)+", text))
