"""A lexicon's folder: lexicon.json, vectors.safetensors and corrections.yaml, never a pickle."""

from __future__ import annotations

import hashlib
import itertools
import json
import logging
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from frameind.corpus import Realisation, Span
from frameind.errors import InputError
from frameind.lexicon import corrections
from frameind.lexicon.corrections import Correction
from frameind.lexicon.prototypes import Space
from frameind.lexicon.provenance import Origin
from frameind.lexicon.senses import Example, Phrase, Sense, Valence
from frameind.storage.atomic import atomically

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
INDEX, VECTORS, CORRECTIONS = "lexicon.json", "vectors.safetensors", "corrections.yaml"

_Kind = TypeVar("_Kind")


class Contents(NamedTuple):
    senses: Sequence[Sense]
    space: Space
    origin: Origin


def write(folder: Path, contents: Contents, steps: Sequence[Correction]) -> None:
    """Other files in the folder stay. Ours are all drafted before any replaces its former self."""
    senses, space, origin = contents
    vectors = save({"centre": space.centre, "prototypes": space.prototypes.astype(np.float16)})
    header = {"format_version": FORMAT_VERSION, "sha256": hashlib.sha256(vectors).hexdigest(), **vars(origin)}
    lines = (json.dumps(_record(sense), ensure_ascii=False) for sense in senses)
    index = json.dumps(header)[:-1] + ', "senses": [\n' + ",\n".join(lines) + "\n]}\n"
    files = {INDEX: index.encode(errors="backslashreplace"), VECTORS: vectors}
    if not _has_corrections(folder / CORRECTIONS, steps):
        files[CORRECTIONS] = corrections.dump(steps).encode()
        _keep_edits(folder / CORRECTIONS, files[CORRECTIONS])
    with ExitStack() as drafts:
        for name, content in files.items():
            drafts.enter_context(atomically(folder / name)).write_bytes(content)


def _has_corrections(path: Path, steps: Sequence[Correction]) -> bool:
    with suppress(InputError):
        return path.exists() and corrections.read(path) == list(steps)
    return False


def _keep_edits(path: Path, replacement: bytes) -> None:
    if path.exists() and not replacement.startswith(former := path.read_bytes()):
        copies = (path.with_name(f"corrections.{number}.yaml") for number in itertools.count(1))
        copy = next(copy for copy in copies if not copy.exists())
        copy.write_bytes(former)
        log.warning("%s is replaced. What it held is in %s", path, copy.name)


def locate(name: str | Path) -> Path:
    """The lexicon's folder, given that or the run's folder."""
    folder = Path(name).expanduser()
    for candidate in (folder, folder / "lexicon"):
        if (candidate / INDEX).is_file():
            return candidate
    raise InputError(
        f"{folder} is not a lexicon: " + (f"it has no {INDEX}" if folder.is_dir() else "no such folder")
    )


def read(folder: Path) -> Contents:
    try:
        index = json.loads((folder / INDEX).read_bytes())
        if (version := _a(int, index["format_version"])) > FORMAT_VERSION:
            raise InputError(f"{folder} has format {version}, which needs a newer frameind")
        content = (folder / VECTORS).read_bytes()
        if hashlib.sha256(content).hexdigest() != index["sha256"]:
            raise InputError(f"{folder} is damaged: {VECTORS} does not match its checksum")
        arrays = load(content)
        space = Space(arrays["centre"].astype(np.float32), arrays["prototypes"].astype(np.float32))
        senses = [_sense(record) for record in index["senses"]]
        rows, width = space.prototypes.shape
        if space.centre.shape != (width,) or not senses or not all(0 <= sense.row < rows for sense in senses):
            raise ValueError("its senses and vectors do not match")
        encoder = {key: _name(value) for key, value in index["encoder"].items()}
        identity, language = _a(str, index["identity"]), _a(str, index["language"])
        return Contents(
            senses, space, Origin(encoder, identity, language, _name(index["parser"]), index["parse"] is True)
        )
    except InputError:
        raise
    except FileNotFoundError as error:
        raise InputError(f"{folder} is incomplete: {error.filename} is missing") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, SafetensorError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{folder / INDEX} is damaged: {cause}") from error


def _record(sense: Sense) -> dict[str, Any]:
    return vars(sense) | {
        "examples": [
            {"text": e.text, "spans": e.spans, "arguments": [[a.spans, a.slot, a.role] for a in e.arguments]}
            for e in sense.examples
        ]
    }


def _sense(record: dict[str, Any]) -> Sense:
    verb = _a(str, record["verb"])
    examples = tuple(_example(verb, example) for example in record["examples"])
    if record["pinned"] and not examples:
        raise ValueError(f"a moved use of {verb} has no sentence")
    return Sense(
        verb,
        _name(record["frame"]),
        _count(record["uses"]),
        examples,
        tuple(_valence(*valence) for valence in record["valences"]),
        {word: _a(float, weight) for word, weight in record["substitutes"].items()},
        _a(int, record["row"]),
        _a(bool, record["pinned"]),
    )


def _example(verb: str, record: dict[str, Any]) -> Example:
    text, phrases = _a(str, record["text"]), []
    for given, slot, role in record["arguments"]:
        spans = _spans(given, text)
        phrases.append(
            Phrase(" ".join(text[start:end] for start, end in spans), spans, _name(slot), _name(role))
        )
    return Example(text, verb, _spans(record["spans"], text), tuple(phrases))


def _valence(slot: Any, role: Any, way: Any, uses: Any, fillers: Any) -> Valence:
    words = {word: _count(count) for word, count in fillers.items()}
    return Valence(
        _name(slot), _name(role), Realisation(*map(_a, (str, str, str, bool, bool), way)), _count(uses), words
    )


def _spans(given: Any, text: str) -> tuple[Span, ...]:
    spans = tuple((_a(int, start), _a(int, end)) for start, end in given)
    if not spans or not all(0 <= start < end <= len(text) for start, end in spans):
        raise ValueError(f"the spans {given} lie outside their sentence")
    return spans


def _count(value: Any) -> int:
    if not 0 < _a(int, value) < 1 << 40:
        raise ValueError(f"{value} is not a count")
    return int(value)


def _name(value: Any) -> str | None:
    return None if value is None else _a(str, value)


def _a(kind: type[_Kind], value: Any) -> _Kind:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value
