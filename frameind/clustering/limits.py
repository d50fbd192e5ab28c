"""Refusals that come before any work: options out of range, and jobs too large for the machine."""

import os
from collections.abc import Collection
from numbers import Integral
from pathlib import Path

from frameind.errors import InputError

CGROUP_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    if value not in list(choices):
        raise InputError(f"The clustering option {name} must be one of {', '.join(choices)}, not {value!r}.")


def require_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, Integral) or int(value) < least:
        raise InputError(f"The clustering option {name} must be a whole number from {least}, not {value!r}.")


def require_memory(size: float, job: str, instead: str) -> None:
    limit = usable_memory()
    if size > limit:
        raise InputError(
            f"{job} needs about {size / 1e9:,.1f} GB of memory, and {limit / 1e9:,.1f} GB can be used.\n"
            f"Use {instead}."
        )


def usable_memory() -> float:
    """Four fifths of the machine's or the container's memory.

    What is free just now is not asked, so that a job is refused always or never.
    """
    if not hasattr(os, "sysconf"):
        return float("inf")
    limits = [path.read_text().strip() for path in CGROUP_LIMITS if path.exists()]
    physical = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return 0.8 * min([physical, *(int(limit) for limit in limits if limit.isdigit())])
