"""The benchmarks' splits, which follow from a hash so that no list of members has to be shipped."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from hashlib import sha256

from frameind.errors import InputError

BY_DOCUMENT = {"dev": range(2), "test": range(2, 7)}
BY_VERB = {"train": range(4), "dev": range(4, 6), "test": range(6, 8)}


def digest(key: str) -> int:
    return int(sha256(key.encode()).hexdigest(), 16)


def membership(split: str | None, buckets: Mapping[str, range]) -> Callable[[str], bool]:
    """A test of whether a key is in the split. Without a split, every key is."""
    if split in (None, "all"):
        return lambda key: True
    if split not in buckets:
        raise InputError(f"This corpus has no split {split!r}. It has {', '.join(buckets)} and all.")
    wanted = buckets[split]
    return lambda key: digest(key) % 10 in wanted
