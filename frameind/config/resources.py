"""What a job holds while it runs: its entries of the cache, its GPUs and its workers."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from omegaconf import DictConfig

from frameind.config.building import build, upgrade_targets
from frameind.engine import Engine, Machine, open_engine
from frameind.hardware.placement import searching_on
from frameind.parsing.parts import Sizes
from frameind.storage.cache_limit import running

log = logging.getLogger(__name__)


@contextmanager
def using(config: DictConfig) -> Iterator[None]:
    """Every job starts here, so a config that an earlier release saved is upgraded here too."""
    upgrade_targets(config)
    root = _locate_cache(config)
    with searching_on(build(config, "trainer")), running(root, config.get("cache_limit")):
        yield


@contextmanager
def start_engine(config: DictConfig) -> Iterator[Engine]:
    """The engine that ``engine``, ``parts.processes`` and ``trainer`` describe. Its workers end with it."""
    processes = (build(config, "parts") or Sizes()).processes
    machine = Machine(build(config, "trainer"), processes)
    with closing((build(config, "engine") or open_engine)(machine, _locate_cache(config))) as engine:
        if processes not in (None, engine.size):
            log.warning("parts.processes has no effect: this run has %d workers.", engine.size)
        yield engine


def _locate_cache(config: DictConfig) -> Path:
    return Path(str(config.cache_dir)).expanduser()
