"""Writing the files that show a labelled text. Each goes through its parts, and holds one at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Sentence
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.formats.reading import without_collector
from frameind.formats.recording import write_jsonl, write_parquet
from frameind.formats.semeval import write_answers
from frameind.lexicon.frames import Frame
from frameind.outputs.choice import OUTPUTS
from frameind.outputs.exports.arguments import write_arguments
from frameind.outputs.exports.conll import write_conll
from frameind.outputs.exports.definitions import tabulate_definitions
from frameind.outputs.exports.events import write_events
from frameind.outputs.exports.framenet import write_framenet
from frameind.outputs.exports.tables import write_frames
from frameind.outputs.report import write_report
from frameind.storage.atomic import naming_errors

WRITTEN = ("framenet", "conll", "events", "annotations", "report", "arguments", "parquet", "frames")
"""The slowest first."""
REPORT, FRAMES, EVENTS, ARGUMENTS, CONLL, CONLL_PARTS, FRAMENET = VIEWS = tuple(
    file
    for name in ("report", "frames", "events", "arguments", "conll", "framenet")
    for file in OUTPUTS[name]
)


@dataclass(frozen=True)
class Writer:
    """Writes one of ``WRITTEN`` into ``folder``, so that several processes can each take some."""

    folder: Path
    parts: Iterable[Part]
    """After the corrections. They can be gone through more than once."""
    frames: Sequence[Frame] = ()
    """With this text's counts."""
    slots: Sequence[str] = ()
    """The commonest induced ones, for events.csv."""
    has_elements: bool = False
    catalogue: Mapping[str, Any] | None = None
    similar: Mapping[str, int] | None = None

    def __call__(self, name: str) -> None:
        path, *others = (self.folder / file for file in OUTPUTS[name])
        with naming_errors(path), without_collector():
            self._write(name, path, others)

    def _write(self, name: str, path: Path, others: Sequence[Path]) -> None:
        match name:
            case "annotations":
                answered: list[Sentence] = []
                write_jsonl(path, _note_answers(self.parts, answered))
                write_answers(Corpus(answered), self.folder)
            case "parquet":
                write_parquet(
                    path, self.parts, {"definitions": tabulate_definitions(self.frames).write_json()}
                )
            case "frames":
                write_frames(path, self.frames)
            case "report":
                write_report(path, self.parts, self.frames, self.catalogue or {}, self.similar or {})
            case "events":
                write_events(
                    path,
                    self.parts,
                    self.slots,
                    tabulate_definitions(self.frames),
                    has_elements=self.has_elements,
                )
            case "arguments":
                write_arguments(path, self.parts, tabulate_definitions(self.frames))
            case "conll":
                write_conll(path, self.parts, others[0])
            case "framenet":
                write_framenet(path, self.parts, self.frames)


def _note_answers(parts: Iterable[Part], answered: list[Sentence]) -> Iterator[Part]:
    """The same parts. ``answered`` gets the sentences that SemEval's task files ask about."""
    for part in parts:
        asked = part.uses["sentence"].filter(part.uses["extra"].str.contains('"semeval":', literal=True))
        if len(asked):
            answered += to_corpus(part.filter_sentences(part.mark_sentences(asked))).sentences
        yield part
