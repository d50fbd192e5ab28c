"""A lexicon's folder: lexicon.json, vectors.safetensors and corrections.yaml, never a pickle."""

from __future__ import annotations

import hashlib
import json
import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from datetime import date
from pathlib import Path

import numpy as np
import platformdirs
from pydantic import TypeAdapter, ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load, save

from frameind.errors import InputError
from frameind.formats.reading import without_collector
from frameind.induction.notes import CREDIT
from frameind.lexicon import corrections
from frameind.lexicon.contents import Contents
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.held_sentences import FindUses
from frameind.lexicon.prototypes import VECTOR_KINDS
from frameind.lexicon.saved_steps import SAVED_STEPS, encode_saved, read_saved, update_saved
from frameind.lexicon.schema import FORMAT_VERSION, Index, NamedUses, dump_index
from frameind.lexicon.step_lines import remove_undone
from frameind.storage.atomic import finish, keep_copy, together, write_bytes, write_durably

log = logging.getLogger(__name__)

FOLDER = "lexicon"
"""Its name within a run's folder."""
CORRECTIONS, VECTORS, INDEX = FILES = "corrections.yaml", "vectors.safetensors", "lexicon.json"
USES = "uses.json"
"""The uses that the workbench's corrections name. Rewriting lexicon.json for each would take too long."""
LOCK = ".lock"
"""The workbench makes it with its first correction. From then on, writers of corrections take turns."""
LOCK_SECONDS = 10
_DRAFTED = (*FILES, USES, SAVED_STEPS)
FILES_IN_RUN = tuple(f"{FOLDER}/{name}" for name in _DRAFTED)


def locate(name: str | Path) -> Path:
    """The lexicon's folder, given that, one of its files or the run's folder."""
    folder = Path(name).expanduser()
    if folder.name in FILES and folder.is_file():
        folder = folder.parent
    for candidate in (folder, folder / FOLDER):
        finish_saving(candidate)
        if (candidate / INDEX).is_file():
            return candidate
    cause = (
        f"it has no {INDEX}" if folder.is_dir() else "it is a file" if folder.exists() else "no such folder"
    )
    raise InputError(f"{folder} is not a lexicon: {cause}")


def make_lasting_folder() -> Path:
    """A new folder for a run, which only this user can open. It is not in the cache, which cleaners wipe."""
    home = platformdirs.user_data_path("frameind", appauthor=False)
    try:
        (home / "runs").mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{date.today()}-", dir=home / "runs"))
    except OSError as error:
        raise InputError(f"The run cannot be kept in {home}: {error.strerror}. Use serve(folder).") from None
    log.warning("The run and its corrections are kept in %s. To choose, use serve(folder).", folder)
    return folder


def finish_saving(folder: Path) -> None:
    """Complete a save that was killed after its commit, whether of the lexicon alone or of its whole run."""
    finish(folder, _DRAFTED)
    if (whole := folder.absolute()).name == FOLDER:
        finish(whole.parent, FILES_IN_RUN)


def read_edition(
    folder: Path, contents: Contents | None = None, find_in_text: FindUses | None = None
) -> Edition:
    """A saved lexicon with its corrections. ``contents`` spares reading them again."""
    return Edition.of(
        contents or read_contents(folder), *corrections.read(folder / CORRECTIONS), find_in_text
    )


@without_collector()
def read_contents(folder: Path) -> Contents:
    try:
        record = json.loads((folder / INDEX).read_bytes())
        version = TypeAdapter(int).validate_python(record["format_version"], strict=True)
        if version > FORMAT_VERSION:
            raise InputError(f"{folder} has format {version}, which needs a newer frameind")
        index, content = Index.model_validate(record), (folder / VECTORS).read_bytes()
        if index.vectors not in VECTOR_KINDS:
            raise InputError(
                f"{folder} has vectors of the kind {index.vectors!r}, which needs a newer frameind"
            )
        if hashlib.sha256(content).hexdigest() != index.sha256:
            raise InputError(f"{folder} is damaged: {VECTORS} does not match its checksum")
        if (named := _read_named(folder)) and named.sha256 == index.sha256:
            index.held = list({use.id: use for use in (*named.held, *index.held)}.values())
            texts = {sentence.text for sentence in index.sentences}
            index.sentences += [sentence for sentence in named.sentences if sentence.text not in texts]
        return index.build(load(content))
    except InputError:
        raise
    except FileNotFoundError as error:
        raise InputError(f"{folder} is incomplete: {error.filename} is missing") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "format_version"
        raise InputError(f"{folder / INDEX} is damaged: {place}: {first['msg']}") from error
    except (ValueError, KeyError, TypeError, RecursionError, SafetensorError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{folder / INDEX} is damaged: {cause}") from error


def _read_named(folder: Path) -> NamedUses | None:
    if not (folder / USES).is_file():
        return None
    try:
        return NamedUses.model_validate(json.loads((folder / USES).read_bytes()))
    except (ValueError, RecursionError):
        raise InputError(f"{folder / USES} is damaged. In a run's folder, it can be deleted.") from None


def write_named(folder: Path, contents: Contents) -> None:
    """Keep the uses and sentences that corrections name, so that the lexicon works without its run."""
    sha256 = hashlib.sha256((folder / VECTORS).read_bytes()).hexdigest()
    named = NamedUses.dump(sha256, contents.held, contents.sentences)
    write_durably(folder / USES, named.encode(errors="backslashreplace"), folder / INDEX)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """No other process changes the corrections meanwhile. The lock ends with the process, however it ends."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / LOCK, timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise InputError(f"Another process is writing to {folder}. Try again.") from None


def write_edition(folder: Path, edition: Edition, loaded: Sequence[Correction] | None = None) -> None:
    """All or nothing. Other files in the folder stay. ``loaded`` are the steps that were read from there."""
    with guarding(folder, edition, loaded), together(folder, _DRAFTED) as drafts:
        draft_edition(drafts, edition, folder)


@contextmanager
def guarding(folder: Path, edition: Edition, loaded: Sequence[Correction] | None) -> Iterator[None]:
    """The block may write ``edition`` to ``folder`` without losing a correction that the workbench made."""
    is_shared = (folder / LOCK).exists()
    with locked(folder) if is_shared else nullcontext():
        finish_saving(folder)
        expected = (list(loaded), list(edition.steps)) if is_shared and loaded is not None else None
        if expected and (folder / CORRECTIONS).exists() and _read_steps(folder / CORRECTIONS) not in expected:
            raise InputError(
                f"{folder / CORRECTIONS} has changed since this lexicon was loaded, so nothing was saved. "
                "Load it again, or save to another folder."
            )
        yield


def draft_edition(drafts: Path, edition: Edition, folder: Path) -> None:
    """Write into ``drafts`` the files that are to replace those of ``folder``."""
    sha256 = draft_contents(drafts, edition)
    if (folder / USES).exists():  # lexicon.json now has those that are needed.
        write_bytes(drafts / USES, NamedUses.dump(sha256, (), ()).encode())
    if (before := _read_steps(folder / CORRECTIONS)) != list(edition.steps):
        text = corrections.dump(edition.steps, remove_undone(edition.text, edition.steps))
        old = (folder / CORRECTIONS).read_bytes() if (folder / CORRECTIONS).exists() else None
        write_bytes(drafts / CORRECTIONS, corrections.encode_like(text, old))
        _keep_edits(folder / CORRECTIONS, text)
        if saved := read_saved(folder):
            write_bytes(drafts / SAVED_STEPS, encode_saved(update_saved(saved, before or (), edition.steps)))


def draft_contents(drafts: Path, edition: Edition) -> str:
    """The lexicon without its corrections. Returns the checksum of its vectors."""
    contents = edition.contents
    prototypes = contents.prototypes
    arrays: dict[str, np.ndarray] = {
        "centre": prototypes.centre,
        "prototypes": prototypes.vectors.astype(np.float16),
    }
    vectors = save(arrays | (contents.taught.name_arrays() if contents.taught else {}))
    credit = CREDIT if any(entry.note.framenet for entry in contents.frames.values()) else None
    index = dump_index(contents, sha256 := hashlib.sha256(vectors).hexdigest(), credit)
    drafts.mkdir(exist_ok=True)
    write_bytes(drafts / INDEX, index.encode(errors="backslashreplace"))
    write_bytes(drafts / VECTORS, vectors)
    return sha256


def _read_steps(path: Path) -> Sequence[Correction] | None:
    with suppress(InputError):
        return corrections.read(path)[0] if path.exists() else None
    return None


def _keep_edits(path: Path, replacement: str) -> None:
    if not path.exists():
        return
    with suppress(InputError):
        if replacement.startswith(corrections.read(path)[1]):
            return
    log.warning("%s is replaced. What it held is in %s", path, keep_copy(path).name)
