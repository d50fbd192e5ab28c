"""The runs behind docs/results.md: each in a process and a folder of its own, with what it cost."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from benchmarks.suites import CORPORA, SUITES, TRAINING
from frameind import parsing
from frameind.config.building import build, compose
from frameind.corpus import Corpus

_READERS_CORPORA = {
    "treebank": "UD_English-EWT",
    "propbank": "propbank-release",
    "litbank": "litbank",
    "nltk": "nltk_data/corpora",
}


@dataclass(frozen=True)
class Work:
    corpora: Path
    folder: Path

    def data(self, corpus: str, split: str) -> dict[str, str]:
        reader, folder, _, nouns = CORPORA[corpus]
        if "SPLIT" in folder:
            name = folder.replace("SPLIT", split)
            return {"data": reader, "data.path": str(self.corpora / name if nouns else self._verbs_of(name))}
        split = f"standard_{split}" if corpus == "standard" else split
        return {"data": reader, "data.path": str(self.corpora / folder), "data.split": split}

    def _verbs_of(self, name: str) -> Path:
        """A copy of a JSON Lines file without its nouns."""
        records = [json.loads(line) for line in (self.corpora / name).read_bytes().splitlines()]
        for record in records:
            record["predicates"] = [found for found in record["predicates"] if found["pos"] == "VERB"]
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
        return path

    def corpus(self, corpus: str, split: str, parse: bool = False) -> Corpus:
        keys = self.data(corpus, split) | {"data.parse": parse}
        return parsing.load(build(compose("induce", keys), "data"), self.folder / "cache")

    def run(self, name: str, command: str, corpus: str, split: str, options: str) -> Path:
        """In a process of its own. The record of what it cost marks a run as finished."""
        folder = self.folder / name
        if not (folder / "cost.json").exists():
            keys = self.data(corpus, split) | {"cache_dir": self.folder / "cache", "hydra.run.dir": folder}
            words = [*(f"{key}={value}" for key, value in keys.items())]
            words += [] if "known=framenet" in options else CORPORA[corpus].options.split()
            words += [word.replace("WORK", str(self.folder)) for word in options.split()]
            program = [sys.executable, "-m", "frameind", command, "logger=none", *words]
            (folder / "cost.json").write_text(json.dumps(_cost(program)))
        return folder

    def induce(self, name: str, corpus: str, split: str, options: str) -> Path:
        if "frames=learned" in options:
            self.run("training", "train", *TRAINING)
        if "known=WORK/attested" in options and not (self.folder / "attested").exists():
            resolve_name("benchmarks.known:save_attested")(self.folder / "attested")
        return self.run(name, "induce", corpus, split, f"lexicon=none {options}")

    def suite_run(self, name: str) -> Path:
        suite, row = next((suite, row) for suite in SUITES.values() for row in suite.rows if row.run == name)
        return self.induce(name, suite.corpus, "test", row.options)

    def hidden_model(self) -> Path:
        options = "task=reader task.hide=5 task.schedule.examples=70000 task.schedule.checkpoints=4"
        for key, name in _READERS_CORPORA.items():
            options += f" task.{key}={self.corpora / name}"
        return self.run("hidden", "train", "fulltext", "train", options) / "model"


def _cost(program: Sequence[str]) -> tuple[float, float]:
    """Run it, and return its processor seconds and its peak memory in GB, as Linux counts them."""
    with subprocess.Popen(program, stdout=sys.stderr) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {shlex.join(program)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9
