"""Finding conf/ and composing it, with Hydra's public API alone."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path

import hydra
import platformdirs
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.core.utils import JobRuntime
from hydra.version import VersionBase
from omegaconf import DictConfig, OmegaConf

_PACKAGE = Path(__file__).parents[1]
# A wheel holds conf/ inside the package, and a checkout has it alongside.
CONF = _PACKAGE / "conf" if (_PACKAGE / "conf").is_dir() else _PACKAGE.parent / "conf"
VERSION_BASE = "1.3"
_LOCK = threading.Lock()


def default_cache_dir() -> Path:
    return platformdirs.user_cache_path("frameind")


OmegaConf.register_new_resolver("user_cache", lambda: str(default_cache_dir()), replace=True)


def quote(text: str) -> str:
    """Any text as one value of Hydra's override grammar."""
    return QuotedString(text.replace("${", r"\${"), Quote.single).with_quotes()


def compose_overrides(name: str, overrides: Sequence[str]) -> DictConfig:
    """conf/NAME.yaml with overrides in Hydra's grammar. Hydra's errors pass through."""
    with _own_hydra():
        return hydra.compose(name, list(overrides), return_hydra_config=True)


@contextmanager
def _own_hydra() -> Iterator[None]:
    """Hydra's state is global. That of a program with its own Hydra is set aside, and put back as it was."""
    with _LOCK:
        theirs, their_version = GlobalHydra.instance(), VersionBase.instance()
        GlobalHydra.set_instance(copy(theirs))
        VersionBase.set_instance(copy(their_version))
        try:
            GlobalHydra.instance().clear()
            hydra.initialize_config_dir(str(CONF.absolute()), JobRuntime().get("name"), VERSION_BASE)
            yield
        finally:
            GlobalHydra.set_instance(theirs)
            VersionBase.set_instance(their_version)
