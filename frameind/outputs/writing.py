"""Writing the files that show a labelled text. Each goes through its parts, and holds one at a time."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus
from frameind.formats import jsonl, parquet, semeval
from frameind.formats.reading import without_collector
from frameind.lexicon.frames import Frame
from frameind.outputs.choice import OUTPUTS
from frameind.outputs.exports.arguments import draft_arguments, join_arguments
from frameind.outputs.exports.conll import draft_conll, join_conll
from frameind.outputs.exports.events import draft_events, join_events
from frameind.outputs.exports.framenet import draft_framenet, join_framenet
from frameind.outputs.exports.tables import write_frames
from frameind.outputs.report.joining import draft_report, join_report

WRITTEN = ("framenet", "conll", "annotations", "report", "events", "arguments", "parquet", "frames")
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

    @without_collector()
    def __call__(self, name: str) -> None:
        path, *others = (self.folder / file for file in OUTPUTS[name])
        corpora = map(to_corpus, self.parts)
        match name:
            case "annotations":
                answered = []
                with path.open("wb") as file:
                    for corpus in corpora:
                        file.writelines(jsonl.encode_lines(corpus))
                        answered += [
                            s
                            for s in corpus.sentences
                            if any("semeval" in (p.extra or ()) for p in s.predicates or ())
                        ]
                semeval.write_answers(Corpus(answered), self.folder)
            case "parquet":
                parquet.write_tables(map(parquet.tabulate, corpora), path)
            case "frames":
                write_frames(path, self.frames)
            case "report":
                drafts, sentences, uses = [], 0, 0
                for part in self.parts:
                    drafts.append(
                        draft_report(to_corpus(part), part.uses["gold_frame"].to_list(), sentences, uses)
                    )
                    sentences, uses = sentences + len(part.sentences), uses + len(part.uses)
                heads, bodies = zip(*drafts, strict=True)
                join_report(
                    path, lambda: iter(heads), bodies, self.frames, self.catalogue or {}, self.similar or {}
                )
            case "events":
                join_events(
                    path,
                    *zip(*(draft_events(c, has_elements=self.has_elements) for c in corpora), strict=True),
                    self.slots,
                )
            case "arguments":
                join_arguments(path, *zip(*map(draft_arguments, corpora), strict=True))
            case "conll":
                join_conll(path, (draft_conll(corpus)[1] for corpus in corpora), others[0])
            case "framenet":
                join_framenet(path, self.frames, *zip(*map(draft_framenet, corpora), strict=True))
