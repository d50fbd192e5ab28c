"""Logging to Weights & Biases. It never prompts, and its failures never cost a result.

It gets only the settings and figures that ``tracking.public`` selects, unless the user asks for text.
"""

from __future__ import annotations

import logging
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from omegaconf import DictConfig

from frameind.errors import InputError
from frameind.evaluation.table import Table
from frameind.tracking.public import select_figures, select_settings
from frameind.tracking.tracker import Tracker, flatten

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

log = logging.getLogger(__name__)

_NOTHING_COLLECTED: dict[str, Any] = {
    "console": "off",
    "disable_code": True,
    "disable_git": True,
    "disable_job_creation": True,
    "docker": "",
    "host": "",
    "program": "frameind",
    "sagemaker_disable": True,
    "save_code": False,
    "x_disable_machine_info": True,
    "x_disable_meta": True,
    "x_disable_stats": True,
    "x_save_requirements": False,
}
"""Left to itself, W&B records the command line, the host, the user, the git remote, the packages and more."""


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
        # A sweep is named after its folder, which is the user's.
        group = self.group or (sweep and f"sweep-{sha256(os.fsencode(sweep)).hexdigest()[:8]}")
        with _harmless():
            self._run = self._start(config, folder, group, self.name or name)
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

        def start(mode: Any) -> Any:
            settings = wandb.Settings(
                init_timeout=self.timeout,
                finish_timeout=self.timeout,
                finish_timeout_raises=True,
                **_NOTHING_COLLECTED,
            )
            return wandb.init(
                project=self.project,
                entity=self.entity,
                group=group,
                name=name,
                dir=folder,
                config=select_settings(config),
                mode=mode,
                settings=settings,
                reinit="create_new",
            )

        usual = wandb.setup().settings  # It knows what `wandb offline` and `wandb login --host` have stored.
        mode = self.mode or os.environ.get("WANDB_MODE") or usual.mode
        if mode in ("offline", "dryrun", "disabled"):
            return start(mode)
        if not WandbTracker._refusal:
            try:
                if wandb.login(prompt=False, verify=False):
                    self._announce(usual.base_url, self.entity or usual.entity)
                    return start("online")
            except (wandb.Error, TimeoutError) as error:
                WandbTracker._refusal = f"W&B did not take the run ({type(error).__name__})"
        run, reason = start("offline"), WandbTracker._refusal or "No W&B login"
        log.info("%s, so the log is offline. To upload it: wandb sync '%s'", reason, Path(run.dir).parent)
        return run

    def _announce(self, server: str, entity: str | None) -> None:
        """It is printed, since a Python program that has not set up logging would not show it."""
        what = "settings, figures, words and example sentences" if self.sentences else "settings and figures"
        where = f"the project {self.project} of {entity or 'your default W&B entity'}, at {server}"
        print(f"Uploading this run's {what} to {where}. logger=none turns that off.", file=sys.stderr)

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
                if self.sentences:
                    shown = {name: wandb.Table(list(t.columns), t.rows) for name, t in tables.items()}
                    self._run.log(flatten(metrics) | shown)
                else:
                    self._run.log(select_figures(metrics))

    def curves(self) -> Logger | None:
        from pytorch_lightning.loggers import WandbLogger

        return None if self._run is None else WandbLogger(experiment=self._run)


@contextmanager
def _harmless() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log.warning("W&B failed, which leaves the results as they are: %s", str(error).partition("\n")[0])
