"""Processor time and size of a run's annotations and exports: python benchmarks/writing.py RUN.

They are written again from the run's text, and then from one long record with 1,000 predicates.
"""

from __future__ import annotations

import sys
import tempfile
import time
import timeit
from collections.abc import Sequence
from pathlib import Path

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.formats import Source, jsonl
from frameind.formats.reading import read_corpus
from frameind.lexicon.frames import Frame
from frameind.outputs.choice import ANNOTATIONS
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.framenet import write_framenet
from frameind.runs.folder import open_lexicon


def make_long_record(frame: Frame) -> Corpus:
    text = "Workers moved " + "the very heavy crates and " * 6 + "the pallets outside. "
    predicates = tuple(
        Predicate(
            ((at + 8, at + 13),),
            next(iter(frame.verbs)),
            frame=frame.name,
            arguments=(Argument(((at, at + 7),), slot=frame.slots[0].name),),
        )
        for at in range(0, 1000 * len(text), len(text))
    )
    return Corpus([Sentence(text * 1000, predicates=predicates)])


def measure(corpus: Corpus, frames: Sequence[Frame], repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        lines, conll, framenet = (Path(name) / part for part in ("jsonl", "conll09", "framenet"))
        writers = {
            lines: lambda: jsonl.write(corpus, lines),
            conll: lambda: write_conll(conll, corpus),
            framenet: lambda: write_framenet(framenet, frames, corpus),
        }
        for path, write in writers.items():
            seconds = min(timeit.repeat(write, timer=time.process_time, number=1, repeat=repeats))
            size = sum(file.stat().st_size for file in (path, *path.rglob("*")) if file.is_file())
            print(f"{len(corpus.uses):>8,} uses  {path.name:<9}{seconds:6.2f} s {size / 1e6:7.1f} MB")


def main(run: Path) -> None:
    frames = list(open_lexicon(run).edition.frames.values())
    measure(read_corpus(Source(path=run / ANNOTATIONS)), frames, repeats=3)
    measure(make_long_record(frames[0]), frames[:1], repeats=1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
