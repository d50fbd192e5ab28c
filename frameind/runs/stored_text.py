"""A run's stored text: parts/ has its tables before any correction, and labels.json says what they are.

Users may edit annotations.jsonl. If they have, its lines take the place of the stored sentences.
"""

from __future__ import annotations

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from frameind.corpus.tables import SCHEMAS, Parts
from frameind.errors import InputError
from frameind.lexicon.contents import Contents
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.outputs.choice import LABELS, PARTS
from frameind.runs.annotations import is_edited, take_edits
from frameind.runs.text import RunText, UseFinder
from frameind.runs.upgrades.text import upgrade_text
from frameind.storage.atomic import write_bytes

FORMAT_VERSION = 2


class _Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    parts: int
    counted: bool
    steps: list[dict[str, Any]]
    """The corrections that annotations.jsonl follows."""


def write_text(drafts: Path, text: RunText, edition: Edition, *, with_parts: bool = True) -> None:
    for number, folder in enumerate(text.parts.folders if with_parts else ()):
        (place := _locate_part(drafts, number)).mkdir(parents=True)
        for name in SCHEMAS:
            shutil.copyfile(folder / f"{name}.parquet", place / f"{name}.parquet")
    steps = [step.record() for step in edition.steps]
    manifest = _Manifest(parts=len(text.parts), counted=text.counted, steps=steps)
    write_bytes(drafts / LABELS, json.dumps(manifest.model_dump()).encode())


def has_parts(folder: Path) -> bool:
    """Whether the run is in today's format."""
    return _load(folder / LABELS)["format_version"] == FORMAT_VERSION


def date_parts(folder: Path) -> int | None:
    """When the parts were written, in nanoseconds. Exporting leaves them as they are."""
    with suppress(OSError):
        return (_locate_part(folder, 0) / "uses.parquet").stat().st_mtime_ns
    return None


def read_exported_steps(folder: Path) -> list[Correction]:
    """The corrections that annotations.jsonl follows. Format 1 did not list them."""
    with suppress(InputError):  # The lexicon opens even if its run is damaged. Reading the text says so.
        return list(map(Correction.of, _load(folder / LABELS).get("steps", ())))
    return []


def read_text(folder: Path, contents: Contents) -> RunText:
    """``contents`` are those of the run's lexicon."""
    language, record = contents.provenance.language, _load(folder / LABELS)
    try:
        if record["format_version"] < FORMAT_VERSION:
            return upgrade_text(folder, record, contents)
        manifest = _Manifest.model_validate(record)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{folder / LABELS} is damaged ({fault['loc'][0]}: {fault['msg']})") from error
    parts = Parts([_locate_part(folder.absolute(), number) for number in range(manifest.parts)], language)
    text = RunText(parts, manifest.counted, len(contents.built_in))
    if not is_edited(folder):
        return text
    exported = Edition.of(contents, map(Correction.of, manifest.steps), find_in_text=UseFinder(lambda: text))
    edited: list[str] = []
    changed = RunText.of_parts(take_edits(folder, parts, exported, edited), language, counted=text.counted)
    return replace(changed, built_in=text.built_in, edited=edited)


def _locate_part(folder: Path, number: int) -> Path:
    return folder / PARTS / f"{number:05}"


def _load(path: Path) -> dict[str, Any]:
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
        is_newer = record["format_version"] > FORMAT_VERSION
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged ({error})") from error
    if is_newer:
        raise InputError(f"{path} has format {record['format_version']}, which needs a newer frameind")
    return record
