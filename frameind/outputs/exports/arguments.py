"""arguments.csv, with a row for each argument."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from frameind.corpus import Corpus, Span, Use
from frameind.induction.naming import unique
from frameind.lexicon.ids import find_use_ids
from frameind.outputs.exports.cutting import find_excerpts
from frameind.outputs.exports.tables import fill_keys, list_keys
from frameind.outputs.spreadsheet import as_cell, write_csv

_BEFORE_KEYS = ("use_id", "doc")
_AFTER_KEYS = (
    *("frame", "lemma", "pos", "negated", "hypothetical"),
    *("slot", "role", "realisation", "head", "text", "start", "end", "sentence_id", "offset", "sentence"),
)


def write_arguments(path: Path, annotated: Corpus) -> None:
    keys, ours = list_keys(annotated), (*_BEFORE_KEYS, *_AFTER_KEYS)
    uses = zip(annotated.uses, find_use_ids(annotated), find_excerpts(annotated), strict=True)
    rows = (row for use, use_id, excerpt in uses for row in _list_rows(use, use_id, excerpt, keys))
    write_csv(path, [*_BEFORE_KEYS, *unique([*ours, *keys])[len(ours) :], *_AFTER_KEYS], rows)


def _list_rows(use: Use, use_id: str, excerpt: Span, keys: Sequence[str]) -> Iterator[list[Any]]:
    _, sentence, predicate = use
    flags = (predicate.negated, predicate.hypothetical) if sentence.tokens else ("", "")
    of_use = [use_id, sentence.doc or sentence.id, *fill_keys(use, keys)]
    of_use += [predicate.frame, predicate.lemma, predicate.pos, *flags]
    for argument in predicate.arguments:
        start, end = min(argument.spans)[0], max(end for _, end in argument.spans)
        # In a long record, an argument may lie outside its predicate's sentence.
        first, last = excerpt if excerpt[0] <= start and end <= excerpt[1] else (start, end)
        yield [
            *of_use,
            argument.slot,
            argument.role,
            argument.realisation.name,
            argument.filler,
            as_cell(sentence.words(argument.spans)),
            start - first,
            end - first,
            sentence.id,
            (sentence.offset or 0) + first if first else sentence.offset,
            as_cell(sentence.text[first:last]),
        ]
