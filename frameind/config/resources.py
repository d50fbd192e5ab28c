"""What a job holds while it runs: its entries of the cache, and its GPUs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from omegaconf import DictConfig

from frameind.config.building import build
from frameind.hardware.placement import searching_on
from frameind.storage.cache_limit import running


@contextmanager
def using(config: DictConfig) -> Iterator[None]:
    root = Path(str(config.cache_dir)).expanduser()
    with searching_on(build(config, "trainer")), running(root, config.get("cache_limit")):
        yield
