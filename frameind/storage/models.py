"""A trained model's folder: ``model.json`` and ``weights.safetensors``, never a pickle."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel, ValidationError
from safetensors.numpy import load, save

from frameind.errors import InputError
from frameind.storage.atomic import atomically

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parents[1] / "models"
"""Saved lexicons hold these models' vectors, so other weights must come under another name."""


class _Version(BaseModel):
    """Read first, since a later format may have other keys."""

    format_version: int


class _Header(_Version):
    task: str
    sha256: str
    settings: dict[str, Any]


class Stored(NamedTuple):
    settings: dict[str, Any]
    weights: dict[str, np.ndarray]


def save_model(
    folder: Path, task: str, settings: Mapping[str, Any], weights: Mapping[str, np.ndarray]
) -> None:
    content = save({name: np.ascontiguousarray(array) for name, array in weights.items()})
    header = {"format_version": FORMAT_VERSION, "task": task, "sha256": hashlib.sha256(content).hexdigest()}
    with atomically(folder) as draft:
        draft.mkdir()
        (draft / "weights.safetensors").write_bytes(content)
        (draft / "model.json").write_text(
            json.dumps({**header, "settings": settings}, indent=2), encoding="utf-8"
        )


def is_model(folder: Path) -> bool:
    return any((folder / name).is_file() for name in ("model.json", "model/model.json"))


def load_model(name: str | Path | None, task: str) -> Stored:
    """``name`` is the model's folder, or the run's folder that holds it."""
    if name is None:
        raise InputError(f"This method needs {task}.model=RUN/model, the result of `train.py task={task}`")
    folder = Path(name).expanduser()
    if (folder / "model" / "model.json").is_file():
        folder /= "model"
    try:
        text = (folder / "model.json").read_bytes()
        if (version := _Version.model_validate_json(text).format_version) > FORMAT_VERSION:
            raise InputError(f"{folder} has format {version}, which needs a newer frameind")
        header = _Header.model_validate_json(text)
        content = (folder / "weights.safetensors").read_bytes()
    except (FileNotFoundError, NotADirectoryError) as error:
        raise InputError(f"{folder} is not a trained model: {error.filename} is missing") from error
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join(map(str, (*first["loc"], first["msg"])))
        raise InputError(f"{folder} is damaged: model.json cannot be read ({cause})") from error
    if header.task != task:
        raise InputError(f"{folder} was trained with task={header.task}, and {task}.model needs task={task}")
    if hashlib.sha256(content).hexdigest() != header.sha256:
        raise InputError(f"{folder} is damaged: weights.safetensors does not match its checksum")
    return Stored(header.settings, load(content))
