"""Processor time and size of a run's files: python benchmarks/writing.py RUN [USES [CHARACTERS]].

The run's first part is repeated to make 50,000 USES, in parts of about 500,000 CHARACTERS. Then comes one
long record with 1,000 predicates. The times include reading and correcting the parts.
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus, to_part
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.outputs.exports.events import list_slots
from frameind.outputs.writing import WRITTEN, Writer
from frameind.runs.folder import open_lexicon
from frameind.runs.text import RunText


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


def measure(parts: Iterable[Part], edition: Edition) -> None:
    uses, total = sum(len(part.uses) for part in parts), 0.0
    frames, has_elements = list(edition.frames.values()), any(note.known for note in edition.notes.values())
    for name in WRITTEN:
        with tempfile.TemporaryDirectory() as folder:
            start = time.process_time()
            Writer(Path(folder), parts, frames, list_slots(edition.senses), has_elements)(name)
            total += (seconds := time.process_time() - start)
            size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())
        print(f"{uses:>9,} uses  {name:<12}{seconds:6.2f} s {size / 1e6:7.1f} MB")
    print(f"{uses:>9,} uses  {'all':<12}{total:6.2f} s")


def main(run: Path, uses: int = 50_000, characters: int = 500_000) -> None:
    _, edition, read_text = open_lexicon(run)
    if (text := read_text()) is None:
        sys.exit(f"{run} has no text.")
    sentences = list(to_corpus(next(iter(text.parts))).sentences)
    part = to_part(Corpus(sentences * max(1, round(characters / sum(len(s.text) for s in sentences)))))
    text = RunText.of_parts([part] * -(-uses // len(part.uses)), part.language, counted=False)
    measure(text.correct(edition), edition)
    measure([to_part(make_long_record(next(iter(edition.frames.values()))))], edition)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
