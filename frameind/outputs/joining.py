"""For each of a run's files, what one part drafts of it, and how the drafts are joined."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus
from frameind.formats import jsonl, parquet, semeval
from frameind.formats.reading import without_collector
from frameind.lexicon.frames import Frame
from frameind.outputs import original_labels
from frameind.outputs.choice import OUTPUTS, Chosen
from frameind.outputs.drafts import Drafts, save_draft
from frameind.outputs.exports.arguments import draft_arguments, join_arguments
from frameind.outputs.exports.conll import draft_conll, join_conll
from frameind.outputs.exports.events import draft_events, join_events
from frameind.outputs.exports.framenet import draft_framenet, join_framenet
from frameind.outputs.report.joining import draft_report, join_report
from frameind.outputs.run_text import RunText
from frameind.parsing.parts import Part

JOINED = ("report", "framenet", "events", "arguments", "annotations", "conll", "parquet")
"""The slowest first."""


def draft_part(
    folder: Path, part: Part, text: RunText, annotated: Corpus, chosen: Chosen, *, has_elements: bool
) -> None:
    if "annotations" in chosen:
        answered = [
            s for s in annotated.sentences if any("semeval" in (p.extra or ()) for p in s.predicates or ())
        ]
        save_draft(folder, "annotations", answered, b"".join(jsonl.encode_lines(annotated)))
        save_draft(folder, "labels", *original_labels.draft(text, annotated, part.first_use))
    if "parquet" in chosen:
        save_draft(folder, "parquet", None, parquet.tabulate(annotated))
    if "report" in chosen:
        codes, details = draft_report(annotated, text.answers.frames, part.first_sentence, part.first_use)
        save_draft(folder, "report", codes, details)
    if "events" in chosen:
        save_draft(folder, "events", *draft_events(annotated, has_elements=has_elements))
    for name, draft in (("arguments", draft_arguments), ("conll", draft_conll), ("framenet", draft_framenet)):
        if name in chosen:
            save_draft(folder, name, *draft(annotated))


@dataclass(frozen=True)
class Joiner:
    """Writes one of ``JOINED`` into ``folder``, so that several processes can each take some."""

    folder: Path
    drafts: Drafts
    frames: Sequence[Frame]
    slots: Sequence[str]
    """The commonest induced ones, for events.csv."""
    catalogue: Mapping[str, Any]
    similar: Mapping[str, int]

    @without_collector()
    def __call__(self, name: str) -> None:
        path, *others = (self.folder / file for file in OUTPUTS[name])
        heads, bodies = self.drafts.heads(name), self.drafts.bodies(name)
        match name:
            case "annotations":
                with path.open("wb") as file:
                    file.writelines(bodies)
                semeval.write_answers(Corpus(list(chain.from_iterable(heads))), self.folder)
                original_labels.join(
                    others[0], self.drafts.heads("labels"), lambda: self.drafts.bodies("labels")
                )
            case "parquet":
                parquet.write_tables(bodies, path)
            case "report":
                join_report(
                    path, lambda: self.drafts.heads(name), bodies, self.frames, self.catalogue, self.similar
                )
            case "events":
                join_events(path, heads, bodies, self.slots)
            case "arguments":
                join_arguments(path, heads, bodies)
            case "conll":
                join_conll(path, bodies, others[0])
            case "framenet":
                join_framenet(path, self.frames, heads, bodies)
