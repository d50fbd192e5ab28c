"""Runs each side of a comparison in a process of its own, and prints the ratio.

A benchmark is a function from ``Options`` to ``Comparison``s, with a line in ``__main__.BENCHMARKS``.
"""

import io
import multiprocessing
import resource
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from frameind import formats, parsing
from frameind.corpus import Corpus
from frameind.evaluation.metrics import score
from frameind.formats import framenet


@dataclass(frozen=True)
class Options:
    framenet: Path
    encoder: str
    scale: float
    overrides: Sequence[str]
    """For the benchmarks that run a command."""
    keep: Path | None = None
    nltk: Path = Path.home() / "nltk_data"

    def size(self, full: int) -> int:
        return max(round(full * self.scale), 2)

    def corpus(self, split: str = "dev", reader: Any = framenet.read_fulltext) -> Corpus:
        """A FrameNet benchmark, up to the sentence that holds the scale's share of its verbs."""
        whole = parsing.load(formats.Source(reader, self.framenet, split))
        if self.scale >= 1:
            return whole
        return Corpus(whole.sentences[: whole.uses[self.size(len(whole.uses)) - 1].position + 1])


@dataclass(frozen=True)
class Measurement:
    name: str
    seconds: float
    cpu_seconds: float | None
    peak: int | None
    """The process's resident bytes, its imports and input included."""
    result: Any = None
    quality: str = ""

    def rated(self, quality: str) -> "Measurement":
        return replace(self, quality=quality)

    def scored(self, gold: Sequence[Hashable]) -> "Measurement":
        """For a result that is a label for each item."""
        scores = score(list(gold), list(self.result))
        return self.rated(f"B-cubed F1 {scores['bcubed_f1']:.2f}, {scores['clusters']} clusters")


class Comparison(NamedTuple):
    work: str
    target: str
    ours: Measurement
    peer: Measurement

    def __str__(self) -> str:
        lines = [self.work]
        for side in (self.ours, self.peer):
            cpu = "" if side.cpu_seconds is None else f"{side.cpu_seconds:.2f} s CPU"
            peak = "" if side.peak is None else f"{side.peak / 1e9:.2f} GB"
            figures = f"{side.seconds:9.3f} s {cpu:>14} {peak:>9}"
            lines.append(f"  {side.name:36}{figures}  {side.quality}")
        speed = self.peer.seconds / self.ours.seconds
        ratio = f"{speed:.2f}× as fast" if speed >= 1 else f"{1 / speed:.2f}× the time"
        if self.ours.peak and self.peer.peak:
            ratio += f", in {self.ours.peak / self.peer.peak:.2f} of the memory"
        return "\n".join([*lines, f"  {ratio}. Target: {self.target}"])


class Clock:
    """Only what runs inside ``with clock():`` is timed."""

    seconds = cpu_seconds = 0.0

    @contextmanager
    def __call__(self) -> Iterator[None]:
        wall, cpu = time.perf_counter(), time.process_time()
        yield
        self.seconds += time.perf_counter() - wall
        self.cpu_seconds += time.process_time() - cpu


def measure(name: str, side: Callable[..., Any], *arguments: Any) -> Measurement:
    """Call ``side(clock, *arguments)`` in a new interpreter. It must be a function of a module."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, name, side, arguments).result()


def median(name: str, side: Callable[..., Any], *arguments: Any) -> Measurement:
    """The middle one of three measurements, for work so short that one would be mostly noise."""
    return sorted((measure(name, side, *arguments) for _ in range(3)), key=lambda found: found.seconds)[1]


def command(clock: Clock, *arguments: str) -> None:
    """A side that runs ``frameind ARGUMENTS``, with its imports on the clock."""
    with clock(), redirect_stdout(io.StringIO()):
        from frameind.cli import main

        main(arguments)


def _measure(name: str, side: Callable[..., Any], arguments: Sequence[Any]) -> Measurement:
    clock = Clock()
    result = side(clock, *arguments)
    return Measurement(name, clock.seconds, clock.cpu_seconds, _peak(), result)


def _peak() -> int:
    # On Linux, a child's ru_maxrss starts from its parent's. On macOS it is in bytes.
    if (status := Path("/proc/self/status")).exists():
        return 1024 * int(status.read_text().partition("VmHWM:")[2].split()[0])
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
