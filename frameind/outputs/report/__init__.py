"""report.html: the workbench's pages in one offline file, with a run's data in place of the server."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from frameind.corpus import Corpus
from frameind.evaluation.scores import Scores
from frameind.formats.reading import without_collector
from frameind.lexicon.edition import Edition
from frameind.lexicon.frames import Frame
from frameind.lexicon.senses import Sense
from frameind.outputs.report.bundle import WEB
from frameind.outputs.report.catalogue import describe_lexicon, group_fillers, list_forms, pair_forms
from frameind.outputs.report.page import dump, write_page
from frameind.outputs.report.tables import tabulate_senses, tabulate_text

__all__ = ["WEB", "write_report"]


@without_collector()
def write_report(
    path: Path,
    frames: Sequence[Frame],
    senses: Sequence[Sense],
    edition: Edition,
    *,
    annotated: Corpus | None = None,
    gold: Sequence[str | None] | None = None,
    scores: Scores | None = None,
    similar: Mapping[str, int] | None = None,
    left_out: Mapping[str, int] = MappingProxyType({}),
) -> None:
    """Without ``annotated``, the report has the counts and examples of ``senses``, and no documents.

    ``gold`` has a gold frame or None for each use, and ``similar`` the groups of similar head words.
    ``left_out`` says how many files, rows and passages of the input were not read, by reason.
    """
    tables = tabulate_senses(frames, senses) if annotated is None else tabulate_text(frames, annotated, gold)
    names, texts = tables.pop("names"), tables.pop("texts")
    of_text = {
        "groups": group_fillers(names["filler"], similar or {}),
        "forms": list_forms(pair_forms(annotated)) if annotated else [],
    }
    catalogue = describe_lexicon(frames, edition, scores or {}, left_out=left_out)
    write_page(path, names, texts, [dump(tables | catalogue | of_text)])
