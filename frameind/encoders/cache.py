"""Rows of features on disk, found by the hash of their target.

A table holds one output of one model. Its shards are immutable safetensors files named after their own
SHA-256, so writers need no lock, and a damaged shard is noticed and dropped.
"""

import hashlib
import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from frameind.encoders.requests import Output, Target
from frameind.files import atomically

log = logging.getLogger(__name__)

VERSION = 1
"""Raise it when the same model and target come to give another row."""
Keys = NDArray[np.bytes_]
_KEY = "S16"


def keys_of(targets: Iterable[Target]) -> Keys:
    def key(target: Target) -> bytes:
        message = f"{target.start} {target.end} {target.text}".encode(errors="surrogatepass")
        return hashlib.blake2b(message, digest_size=16).digest()

    return np.array([key(target) for target in targets], dtype=_KEY)


def write_shard(folder: Path, keys: Keys, rows: NDArray[np.float32]) -> None:
    content = save({"keys": keys.astype(_KEY).view(np.uint8), "rows": np.ascontiguousarray(rows)})
    with atomically(folder / f"{hashlib.sha256(content).hexdigest()}.safetensors") as draft:
        draft.write_bytes(content)


class Table:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._shards: dict[Path, Keys] = {}
        self._verified: set[Path] = set()

    def missing(self, keys: Keys) -> NDArray[np.bool_]:
        return self._locate(keys)[1] < 0

    def blocks(self, keys: Keys) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]:
        """Positions in ``keys`` and their rows, a shard at a time."""
        paths, shards, rows = self._locate(keys)
        if (shards < 0).any():
            raise FileNotFoundError(f"features vanished from {self.folder} while they were in use")
        order = np.argsort(shards, kind="stable")
        for positions in np.split(order, np.flatnonzero(np.diff(shards[order])) + 1):
            if len(positions):
                with safe_open(paths[shards[positions[0]]], "np") as shard:
                    yield positions, shard.get_tensor("rows")[rows[positions]]

    def _locate(self, keys: Keys) -> tuple[list[Path], NDArray[np.intp], NDArray[np.intp]]:
        """For each key, the index of a sound shard that has it (or -1) and its row there."""
        while True:
            paths = self._scan()
            if not paths:
                return paths, np.full(len(keys), -1), np.zeros(len(keys), np.intp)
            stored = np.concatenate([self._shards[path] for path in paths])
            starts = np.cumsum([0, *(len(self._shards[path]) for path in paths)])
            order = np.argsort(stored, kind="stable")
            found = order[np.searchsorted(stored[order], keys).clip(max=len(stored) - 1)]
            shards = np.where(stored[found] == keys, np.searchsorted(starts, found, side="right") - 1, -1)
            damaged = [paths[i] for i in np.unique(shards[shards >= 0]) if not self._is_sound(paths[i])]
            if not damaged:
                return paths, shards, found - starts[shards]
            for path in damaged:
                self._drop(path)

    def _scan(self) -> list[Path]:
        present = set(self.folder.glob("*.safetensors"))
        self._shards = {path: keys for path, keys in self._shards.items() if path in present}
        for path in present - self._shards.keys():
            try:
                with safe_open(path, "np") as shard:
                    self._shards[path] = shard.get_tensor("keys").view(_KEY)
            except (SafetensorError, ValueError, FileNotFoundError):
                self._drop(path)
        return sorted(self._shards)

    def _is_sound(self, path: Path) -> bool:
        if path not in self._verified and path.exists():
            with path.open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() == path.stem:
                    self._verified.add(path)
        return path in self._verified

    def _drop(self, path: Path) -> None:
        log.warning("%s is damaged, so its features are computed again", path)
        path.unlink(missing_ok=True)


class FeatureCache:
    """The tables and the vocabulary of one model at one precision."""

    def __init__(self, root: Path, identity: str, precision: str) -> None:
        name = hashlib.sha256(f"{VERSION} {precision} {identity}".encode()).hexdigest()[:24]
        self.folder = root / "features" / name
        self._tables: dict[Output, Table] = {}

    def table(self, output: Output) -> Table:
        name = "-".join(map(str, [type(output).__name__, *vars(output).values()]))
        return self._tables.setdefault(output, Table(self.folder / name))

    def read_vocabulary(self) -> list[str] | None:
        for path in self.folder.glob("*.json"):
            content = path.read_bytes()
            if hashlib.sha256(content).hexdigest() == path.stem:
                return list(json.loads(content))
        return None

    def write_vocabulary(self, words: list[str]) -> None:
        content = json.dumps(words).encode()
        with atomically(self.folder / f"{hashlib.sha256(content).hexdigest()}.json") as draft:
            draft.write_bytes(content)
