"""Starts a command's job, or a sweep of them, under Hydra."""

import gc
import logging
import os
import re
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf

from frameind.cli import EXPECTED, message_of
from frameind.cli.messages import show_warnings
from frameind.config.composing import CONF, VERSION_BASE, default_cache_dir, quote
from frameind.config.mistakes import MISTAKES, explain
from frameind.config.resources import using
from frameind.errors import InputError
from frameind.hardware import is_first_rank

log = logging.getLogger(__name__)

_FREE_TEXT = re.compile(
    r"data\.(path|dev|column|id_column|sheet|parser|sentences|task_.*)|encoder\.(name|options|weights)"
    r"|\w+\.(model|resume|base|companion)|pattern\.text|known|cache_dir|hydra\.(run|sweep)\.dir"
    r"|engine\.(address|host|queue|account)"
)
_FOLDERS = ("hydra.run.dir", "hydra.sweep.dir")
# Hydra would answer any other flag with its whole usage. It also takes the start of a long one.
_SHORT_FLAGS = ("-c", "-cd", "-cn", "-cp", "-i", "-m", "-p", "-r", "-sc")
_LONG_FLAGS = (
    *("--cfg", "--config-dir", "--config-name", "--config-path", "--experimental-rerun", "--hydra-help"),
    *("--info", "--multirun", "--package", "--resolve", "--run", "--shell-completion", "--version"),
)


@dataclass(frozen=True)
class Job:
    config: DictConfig
    folder: Path
    typed: Sequence[str]
    """The user's overrides."""
    sweep: str | None
    """The name that the jobs of a multirun share."""


def launch(
    name: str, work: Callable[[Job], None], arguments: Sequence[str], paths: Sequence[str] = ()
) -> None:
    """Run ``work`` on conf/NAME.yaml. ``paths`` are further keys whose values are taken as typed."""
    # Parses and imports make millions of lasting objects, which the collector would keep walking.
    gc.set_threshold(200_000)
    sweeping = bool({"-m", "--multirun"} & set(arguments))
    flags, overrides = _split(arguments)
    overrides = [as_typed(override, sweeping, paths) for override in overrides]
    places = {override.partition("=")[0] for override in overrides}.intersection(_FOLDERS)
    overrides = ["hydra/job_logging=none", f"hydra.job.name={name}", *overrides]
    scratch = ExitStack()
    if not is_first_rank():
        folder = quote(scratch.enter_context(tempfile.TemporaryDirectory()))
        overrides += [f"hydra.run.dir={folder}", f"hydra.sweep.dir={folder}"]
    sys.argv = [sys.argv[0], *overrides, *flags]
    os.environ["HYDRA_FULL_ERROR"] = "1"  # Hydra then raises errors, instead of printing their tracebacks.

    failures: list[Exception] = []

    def job(config: DictConfig) -> None:
        show_warnings()
        if not is_first_rank():  # Under submitit, that is known only now.
            config.logger = {"_target_": "frameind.tracking.tracker.Tracker"}
        run = HydraConfig.get()
        sweep = "-".join(Path(run.sweep.dir).resolve().parts[-2:]) if run.mode == RunMode.MULTIRUN else None
        typed: Any = OmegaConf.to_container(run.overrides.task, resolve=False)
        unused, used = _FOLDERS if sweep else _FOLDERS[::-1]
        if places == {unused} and not (sweep and run.job.num):
            log.warning("%s has no effect: %s writes to %s", unused, "a sweep" if sweep else "one run", used)
        try:
            _explained(work, Job(config, Path(run.runtime.output_dir), typed, sweep))
        except Exception as error:
            failures.append(error)  # Raised through Hydra, it would get a line that lists the overrides.
            if sweep is not None:  # The other jobs go on, and the comparison shows the gap.
                log.error("%s", message_of(error), exc_info=not isinstance(error, EXPECTED))

    try:
        with scratch:
            hydra.main(config_path=str(CONF), config_name=name, version_base=VERSION_BASE)(job)()
    except (*MISTAKES, ValueError) as error:
        raise InputError(explain(error, name, overrides, sweeping)) from error
    except OSError as error:  # Hydra saves the config before the job starts, and a full disk names no file.
        error.filename = error.filename or ".hydra/config.yaml"
        raise
    if failures:
        raise failures[0]


def _explained(work: Callable[[Job], None], job: Job) -> None:
    """Interpolations are resolved only when they are used, and so fail inside the job."""
    try:
        if not job.config.cache_dir:
            job.config.cache_dir = str(default_cache_dir())
        with using(job.config):
            work(job)
    except MISTAKES as error:
        raise InputError(explain(error)) from error


def as_typed(override: str, sweeping: bool = False, paths: Sequence[str] = ()) -> str:
    """Quote a path or a name, so that Hydra's grammar leaves its commas, brackets and accents alone."""
    key, equals, value = override.partition("=")
    if key == "outputs" and "," in value and not (sweeping or value.startswith(("[", "'", '"'))):
        return f"{key}=[{value}]"
    is_text = _FREE_TEXT.fullmatch(key.lstrip("+")) or key in paths
    is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
    if not (equals and is_text) or value == "null":
        return override
    if key in _FOLDERS:
        if not value:
            raise InputError(f"{key}= is empty. Name a folder, or leave the key out.")
        value = os.path.expanduser(value)  # noqa: PTH111 (it keeps an unknown user's name as it is)
    if os.path.exists(value):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return f"{key}={quote(value)}"
    if is_quoted or (key.startswith("hydra.") and "${" in value):
        return f"{key}={value}"
    return f"{key}={','.join(map(quote, value.split(',') if sweeping else [value]))}"


def _split(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Hydra's parser takes overrides only if no flag stands between them."""
    flags: list[str] = []
    overrides: list[str] = []
    takes_value = False
    for argument in arguments:
        if argument.startswith("-") or (takes_value and "=" not in argument):
            flags.append(argument)
            takes_value = argument.startswith("-") and argument not in ("-m", "--multirun", "--resolve")
        elif "=" in argument or argument.startswith("~"):
            overrides.append(argument)
        else:
            raise InputError(f"{argument!r} is not KEY=VALUE. For a corpus, write data.path={argument}")
    if unknown := [flag for flag in flags if flag.startswith("-") and not _is_hydras(flag)]:
        raise InputError(f"There is no option {unknown[0]}. Options are written KEY=VALUE; see --help.")
    return flags, overrides


def _is_hydras(flag: str) -> bool:
    name = flag.partition("=")[0]
    return name in _SHORT_FLAGS or any(known.startswith(name) for known in _LONG_FLAGS)
