"""Rows of features on disk, found by the hash of their target.

A table holds one output of one model. Its shards are immutable safetensors files named after their own
SHA-256, so writers need no lock, and a damaged shard is noticed and dropped.
"""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from frameind.encoders.requests import Output, Target
from frameind.errors import InputError
from frameind.storage.atomic import atomically

log = logging.getLogger(__name__)

VERSION = 1
"""Raise it when the same model and target come to give another row."""
Keys = NDArray[np.bytes_]
_KEY = "S16"
_LONG_TEXT = 10_000
"""A longer text is hashed once, and not for each of its targets."""


def _hash(text: str) -> bytes:
    return hashlib.blake2b(text.encode(errors="surrogatepass"), digest_size=16).digest()


_hash_long = lru_cache(maxsize=8)(_hash)


def keys_of(targets: Iterable[Target]) -> Keys:
    def key(target: Target) -> bytes:
        if len(target.text) > _LONG_TEXT:
            return _hash(f"{target.start} {target.end}:{_hash_long(target.text).hex()}")
        return _hash(f"{target.start} {target.end} {target.text}")

    return np.array([key(target) for target in targets], dtype=_KEY)


def write_shard(folder: Path, keys: Keys, rows: NDArray[np.float32]) -> None:
    content = save({"keys": keys.astype(_KEY).view(np.uint8), "rows": np.ascontiguousarray(rows)})
    with atomically(folder / f"{hashlib.sha256(content).hexdigest()}.safetensors") as draft:
        draft.write_bytes(content)


class _Index(NamedTuple):
    """The keys of all shards, sorted, each with its shard's place in ``paths`` and its row there."""

    paths: list[Path]
    keys: Keys
    shards: NDArray[np.intp]
    rows: NDArray[np.intp]

    @classmethod
    def of(cls, shards: dict[Path, Keys]) -> "_Index":
        paths = sorted(shards, key=str)
        sizes = np.array([len(shards[path]) for path in paths], np.intp)
        keys = np.concatenate([np.empty(0, _KEY), *(shards[path] for path in paths)])
        order = _order(keys)
        owners = np.repeat(np.arange(len(paths)), sizes)[order]
        return cls(paths, keys[order], owners, order - (sizes.cumsum() - sizes)[owners])


def _order(keys: Keys) -> NDArray[np.intp]:
    """A stable argsort. Numbers sort faster than strings, and leave the strings all but sorted."""
    rough = np.argsort(np.ascontiguousarray(keys).view(">u8")[::2].astype(np.uint64), kind="stable")
    return rough[np.argsort(keys[rough], kind="stable")]


class Table:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._shards: dict[Path, Keys] = {}
        self._verified: set[Path] = set()
        self._names: set[str] = set()
        self._index = _Index.of({})

    def missing(self, keys: Keys) -> NDArray[np.bool_]:
        return self._locate(keys)[1] < 0

    def blocks(self, keys: Keys) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]:
        """Positions in ``keys`` and their rows, a shard at a time."""
        paths, shards, rows = self._locate(keys)
        if (shards < 0).any():
            raise InputError(
                f"Features that were just computed are not in {self.folder}.\n"
                "Either the cache was cleared during the run, or its nodes do not share one cache_dir."
            )
        order = np.argsort(shards, kind="stable")
        for positions in np.split(order, np.flatnonzero(np.diff(shards[order])) + 1):
            if len(positions):
                with safe_open(paths[shards[positions[0]]], "np") as shard:
                    yield positions, shard.get_tensor("rows")[rows[positions]]

    def _locate(self, keys: Keys) -> tuple[list[Path], NDArray[np.intp], NDArray[np.intp]]:
        """For each key, the index of a sound shard that has it (or -1) and its row there."""
        order = _order(keys)
        while True:
            self._scan()
            index = self._index
            if not len(index.keys):
                return index.paths, np.full(len(keys), -1), np.zeros(len(keys), np.intp)
            found = np.empty(len(keys), np.intp)
            found[order] = np.searchsorted(index.keys, keys[order]).clip(max=len(index.keys) - 1)
            shards = np.where(index.keys[found] == keys, index.shards[found], -1)
            used = (index.paths[i] for i in np.unique(shards[shards >= 0]))
            if not (damaged := [path for path in used if not self._is_sound(path)]):
                return index.paths, shards, index.rows[found]
            for path in damaged:
                self._drop(path)

    def _scan(self) -> None:
        listed = os.listdir(self.folder) if self.folder.is_dir() else ()  # noqa: PTH208 (paths cost 10× more)
        names = {name for name in listed if name.endswith(".safetensors") and not name.startswith(".")}
        if names == self._names:
            return
        self._shards = {path: keys for path, keys in self._shards.items() if path.name in names}
        for path in [self.folder / name for name in names - {path.name for path in self._shards}]:
            try:
                with safe_open(path, "np") as shard:
                    self._shards[path] = shard.get_tensor("keys").view(_KEY)
            except (SafetensorError, ValueError, FileNotFoundError):
                self._drop(path)
        self._names = {path.name for path in self._shards}
        self._index = _Index.of(self._shards)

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
        if output not in self._tables:
            self._tables[output] = Table(self.folder / name)
        return self._tables[output]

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
