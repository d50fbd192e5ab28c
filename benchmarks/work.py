"""The runs behind docs/results.md: each in a process and a folder of its own, with what it cost."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.suites import CORPORA, TRAINING
from frameind import parsing
from frameind.cli.config import build, compose
from frameind.corpus import Corpus


@dataclass(frozen=True)
class Work:
    corpora: Path
    folder: Path

    def data(self, corpus: str, split: str) -> dict[str, str]:
        reader, folder, _ = CORPORA[corpus]
        return {"data": reader, "data.path": str(self.corpora / folder), "data.split": split}

    def corpus(self, corpus: str, split: str) -> Corpus:
        return parsing.load(build(compose("induce", self.data(corpus, split)), "data"))

    def run(self, name: str, command: str, corpus: str, split: str, options: str) -> Path:
        """In a process of its own. The record of what it cost marks a run as finished."""
        folder = self.folder / name
        if not (folder / "cost.json").exists():
            keys = self.data(corpus, split) | {"cache_dir": self.folder / "cache", "hydra.run.dir": folder}
            words = [*(f"{key}={value}" for key, value in keys.items()), *CORPORA[corpus].options.split()]
            words += [word.replace("WORK", str(self.folder)) for word in options.split()]
            program = [sys.executable, "-m", "frameind", command, "logger=none", *words]
            (folder / "cost.json").write_text(json.dumps(_cost(program)))
        return folder

    def induce(self, name: str, corpus: str, split: str, options: str) -> Path:
        if "frames=learned" in options:
            self.run("training", "train", *TRAINING)
        return self.run(name, "induce", corpus, split, f"lexicon=none {options}")


def _cost(program: Sequence[str]) -> tuple[float, float]:
    """Run it, and return its processor seconds and its peak memory in GB, as Linux counts them."""
    with subprocess.Popen(program, stdout=sys.stderr) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {shlex.join(program)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9
