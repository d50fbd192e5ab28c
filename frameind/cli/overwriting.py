"""Keeps a run from writing over the files that it reads."""

import os
from collections.abc import Mapping
from itertools import permutations
from pathlib import Path
from typing import Any

from frameind.errors import InputError
from frameind.outputs.choice import OUTPUTS, Chosen

_READABLE_OUTPUTS = (
    "annotations.jsonl",
    "annotations.parquet",
    "annotations.conll09",
    "events.csv",
    "frames.csv",
    "task-1.txt",
    "task-2.1.txt",
    "task-2.2.txt",
)
_INPUTS = ("path", "dev", "sentences", "task_1", "task_2_1", "task_2_2")


def protect_inputs(data: Mapping[Any, Any], folder: Path) -> None:
    """Their gold labels and corrections would be replaced by induced ones."""
    present = [path for name in _READABLE_OUTPUTS if (path := folder / name).is_file()]
    place = Path(os.path.realpath(folder))
    # Within an input folder, files of these names are an earlier run's or else the user's own.
    holders = [str(path) for path in (place, *(() if (place / "metrics.json").exists() else place.parents))]
    splits = [str(data[key]) for key in ("split", "dev") if data.get(key)]
    for key in filter(data.get, _INPUTS):
        given = Path(os.path.expanduser(str(data[key])))  # noqa: PTH111 (it keeps an unknown user's name)
        read = {os.path.realpath(path) for path in (given, *(given / split for split in splits))}
        for path in present:
            if read & {os.path.realpath(path), *holders}:
                raise InputError(f"The run would replace {path} (data.{key}). Choose another hydra.run.dir.")


def refuse_mixing(chosen: Chosen, folder: Path) -> None:
    """One run's lexicon beside another's annotations would pass for a run."""
    for written, kept in permutations(("lexicon", "annotations")):
        if written in chosen and kept not in chosen and (path := folder / OUTPUTS[kept][0]).exists():
            raise InputError(
                f"{path} is an earlier run's, and would not match this run's {written}. "
                f"Add {kept} to outputs, or choose another hydra.run.dir."
            )


def protect_lexicon(given: Path, folder: Path, key: str = "lexicon") -> None:
    """``given`` names a lexicon that is read: its folder, one of its files, or its run's folder."""
    given, folder = (Path(os.path.realpath(os.path.expanduser(path))) for path in (given, folder))  # noqa: PTH111
    homes = {given, given.parent if given.is_file() else Path(os.path.realpath(given / "lexicon"))}
    written = {folder, Path(os.path.realpath(folder / "lexicon"))}
    if any((home / "lexicon.json").is_file() for home in homes & written):
        raise InputError(
            f"The run would replace what it reads in {folder} ({key}=). Choose another hydra.run.dir."
        )
