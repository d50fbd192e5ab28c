"""Logging to Weights & Biases. It never prompts, and its failures never cost a result."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from omegaconf import DictConfig, OmegaConf

from frameind.cli.tracker import Tracker, flatten
from frameind.errors import InputError
from frameind.evaluation.table import Table

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

log = logging.getLogger(__name__)


@dataclass
class WandbTracker(Tracker):
    project: str = "frameind"
    entity: str | None = None
    group: str | None = None
    name: str | None = None
    mode: str | None = None
    timeout: float = 20
    sentences: bool = False
    _run: Any = field(default=None, init=False, repr=False)
    _refusal: ClassVar[str | None] = None
    """Kept so that a sweep waits for an absent server only once."""

    def __post_init__(self) -> None:
        if self.mode not in (None, "online", "offline", "disabled"):
            raise InputError(f"logger.mode must be online, offline or disabled, not {self.mode!r}")

    @contextmanager
    def run(
        self, config: DictConfig, folder: Path, sweep: str | None, name: str | None = None
    ) -> Iterator[None]:
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        os.environ.setdefault("WANDB_SILENT", "true")
        staging = os.environ.get("WANDB_DATA_DIR")
        os.environ["WANDB_DATA_DIR"] = staging or str(folder.resolve() / "wandb")
        with _harmless():
            self._run = self._start(config, folder, self.group or sweep, self.name or name)
        failed = True
        try:
            yield
            failed = False
        finally:
            # Unless each job finishes its run, the jobs of a multirun share one.
            with _harmless():
                self._finish(failed)
            if staging is None:
                del os.environ["WANDB_DATA_DIR"]

    def _start(self, config: DictConfig, folder: Path, group: str | None, name: str | None) -> Any:
        import wandb

        keys = [str(key) for key in config if key != "hydra"]
        content: Any = OmegaConf.to_container(OmegaConf.masked_copy(config, keys), resolve=True)

        def start(mode: Any) -> Any:
            # The console would carry the user's text, in error messages.
            settings = wandb.Settings(
                console="off",
                init_timeout=self.timeout,
                finish_timeout=self.timeout,
                finish_timeout_raises=True,
                x_disable_stats=True,
            )
            return wandb.init(
                project=self.project,
                entity=self.entity,
                group=group,
                name=name,
                dir=folder,
                config=content,
                mode=mode,
                settings=settings,
                reinit="create_new",
            )

        mode = self.mode or os.environ.get("WANDB_MODE") or "online"
        if mode != "online":
            return start(mode)
        if not WandbTracker._refusal:
            try:
                if wandb.login(prompt=False, verify=False):
                    return start("online")
            except (wandb.Error, TimeoutError) as error:
                WandbTracker._refusal = f"W&B did not take the run ({type(error).__name__})"
        run, reason = start("offline"), WandbTracker._refusal or "No W&B login"
        log.info("%s, so the log is offline. To upload it: wandb sync '%s'", reason, Path(run.dir).parent)
        return run

    def _finish(self, failed: bool) -> None:
        run, self._run = self._run, None
        if run is not None:
            files = Path(run.dir).parent
            try:
                run.finish(exit_code=int(failed))
            except TimeoutError:
                WandbTracker._refusal = "W&B stopped answering"
                log.warning("W&B did not get the whole log. To upload the rest: wandb sync '%s'", files)

    def log(self, metrics: Mapping[str, Any], tables: Mapping[str, Table]) -> None:
        if self._run is not None:
            import wandb

            with _harmless():
                shown = {name: wandb.Table(list(table.columns), table.rows) for name, table in tables.items()}
                self._run.log(flatten(metrics) | shown)

    def curves(self) -> Logger | None:
        from pytorch_lightning.loggers import WandbLogger

        return None if self._run is None else WandbLogger(experiment=self._run)


@contextmanager
def _harmless() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("W&B failed, which leaves the results as they are: %s", str(error).partition("\n")[0])
