"""Rows of features on disk or in memory, found by the hash of their target.

A table holds one output of one model. Its shards are immutable safetensors files named after their own
SHA-256, so writers need no lock, and a damaged shard is noticed and dropped.
"""

import hashlib
import json
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from frameind.encoders.requests import Output, Target
from frameind.errors import InputError
from frameind.storage.atomic import write_bytes
from frameind.storage.cache_use import mark_used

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
    write_bytes(folder / f"{hashlib.sha256(content).hexdigest()}.safetensors", content)


class _Index(NamedTuple):
    """Each row's key, in two halves and sorted by the first, with its shard's number and its place there."""

    heads: NDArray[np.uint64]
    tails: NDArray[np.uint64]
    shards: NDArray[np.int32]
    rows: NDArray[np.int32]

    @classmethod
    def of(cls, keys: Keys, shard: int) -> "_Index":
        heads, tails = np.ascontiguousarray(keys, _KEY).view(np.uint64).reshape(-1, 2).T
        return cls(heads, tails, np.full(len(keys), shard, np.int32), np.arange(len(keys), dtype=np.int32))

    def adding(self, others: Sequence["_Index"]) -> "_Index":
        added = [np.concatenate(column) for column in zip(*others, strict=True)]
        order = np.argsort(added[0], kind="stable")
        places = np.searchsorted(self.heads, added[0][order], "right")
        pairs = zip(self, added, strict=True)
        return _Index(*(np.insert(np.asarray(old), places, new[order]) for old, new in pairs))

    def find(self, keys: Keys) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """Each key's shard, or -1, and its row there."""
        wanted = _Index.of(keys, -1)
        left = np.argsort(wanted.heads)
        places = np.searchsorted(self.heads, wanted.heads[left])
        while len(left):  # It goes round again only for keys that share their first half with another.
            near = places < len(self.heads)
            near[near] = self.heads[places[near]] == wanted.heads[left[near]]
            left, places = left[near], places[near]
            same = self.tails[places] == wanted.tails[left]
            wanted.shards[left[same]], wanted.rows[left[same]] = (
                self.shards[places[same]],
                self.rows[places[same]],
            )
            left, places = left[~same], places[~same] + 1
        return wanted.shards, wanted.rows


class Table:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._paths: list[Path] = []
        self._verified: set[Path] = set()
        self._names: set[str] = set()
        self._index = _Index.of(keys_of([]), -1)

    def missing(self, keys: Keys) -> NDArray[np.bool_]:
        return self._locate(keys)[0] < 0

    def add(self, keys: Keys, rows: NDArray[np.float32]) -> None:
        write_shard(self.folder, keys, rows)

    def blocks(self, keys: Keys) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]:
        """Positions in ``keys`` and their rows, a shard at a time."""
        shards, rows = self._locate(keys)
        if (shards < 0).any():
            raise InputError(
                f"Features that were just computed are not in {self.folder}.\n"
                "Either the cache was cleared during the run, or its nodes do not share one cache_dir."
            )
        order = np.argsort(shards, kind="stable")
        for positions in np.split(order, np.flatnonzero(np.diff(shards[order])) + 1):
            if len(positions):
                first, last = int(rows[positions].min()), int(rows[positions].max())
                with safe_open(self._paths[shards[positions[0]]], "np") as shard:
                    yield positions, shard.get_slice("rows")[first : last + 1][rows[positions] - first]

    def _locate(self, keys: Keys) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
        """For each key, the number of a sound shard that has it (or -1) and its row there."""
        while True:
            self._scan()
            shards, rows = self._index.find(keys)
            used = [self._paths[i] for i in np.unique(shards[shards >= 0])]
            mark_used(*used)
            if not (damaged := [path for path in used if not self._is_sound(path)]):
                return shards, rows
            for path in damaged:
                self._drop(path)

    def _scan(self) -> None:
        listed = os.listdir(self.folder) if self.folder.is_dir() else ()  # noqa: PTH208 (paths cost 10× more)
        names = {name for name in listed if name.endswith(".safetensors") and not name.startswith(".")}
        if gone := self._names - names:
            kept = np.array([path.name not in gone for path in self._paths])[self._index.shards]
            self._index = _Index(*(column[kept] for column in self._index))
            self._names -= gone
        added = []
        for name in sorted(names - self._names):
            try:
                with safe_open(self.folder / name, "np") as shard:
                    added.append(_Index.of(shard.get_tensor("keys").view(_KEY), len(self._paths)))
            except (SafetensorError, ValueError, FileNotFoundError):
                self._drop(self.folder / name)
            else:
                self._paths.append(self.folder / name)
                self._names.add(name)
        if added:
            self._index = self._index.adding(added)

    def _is_sound(self, path: Path) -> bool:
        if not path.exists():
            return False
        if path not in self._verified:
            with path.open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() == path.stem:
                    self._verified.add(path)
        return path in self._verified

    def _drop(self, path: Path) -> None:
        with suppress(FileNotFoundError):  # Another run has evicted it.
            path.unlink()
            log.warning("%s is damaged, so its features are computed again", path)


class MemoryTable:
    """A ``Table`` that writes nothing to disk."""

    def __init__(self) -> None:
        self._rows: dict[bytes, NDArray[np.float32]] = {}

    def missing(self, keys: Keys) -> NDArray[np.bool_]:
        return np.array([key not in self._rows for key in keys.tolist()], bool)

    def add(self, keys: Keys, rows: NDArray[np.float32]) -> None:
        self._rows.update(zip(keys.tolist(), rows, strict=True))

    def blocks(self, keys: Keys) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]:
        if len(keys):
            yield np.arange(len(keys)), np.stack([self._rows[key] for key in keys.tolist()])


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
            mark_used(path)
            content = path.read_bytes() if path.exists() else b""
            if hashlib.sha256(content).hexdigest() == path.stem:
                return list(json.loads(content))
        return None

    def write_vocabulary(self, words: list[str]) -> None:
        content = json.dumps(words).encode()
        write_bytes(self.folder / f"{hashlib.sha256(content).hexdigest()}.json", content)
