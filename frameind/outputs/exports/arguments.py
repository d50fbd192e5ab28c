"""arguments.csv, with a row for each argument."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path

from frameind.corpus import Corpus, Span, Use
from frameind.corpus.ids import find_use_ids
from frameind.induction.naming import unique
from frameind.outputs.exports.cells import encode_keys, fill_keys, join_cells, list_keys, write_lines
from frameind.outputs.exports.cutting import find_excerpts
from frameind.outputs.spreadsheet import as_cell

_BEFORE_KEYS = ("use_id", "doc")
_AFTER_KEYS = (
    *("frame", "lemma", "pos", "negated", "hypothetical"),
    *("slot", "role", "realisation", "head", "text", "start", "end", "sentence_id", "offset", "sentence"),
)

_Rows = tuple[str, Mapping[str, str], str, list[tuple[str, str]]]
"""A use's cells before the user's columns, in them and after them, and then each argument's."""


def write_arguments(path: Path, annotated: Corpus) -> None:
    head, body = draft_arguments(annotated)
    join_arguments(path, [head], [body])


def draft_arguments(annotated: Corpus) -> tuple[list[str], list[_Rows]]:
    columns = annotated.uses, find_use_ids(annotated), encode_keys(annotated), find_excerpts(annotated)
    rows = (_list_rows(*facts) for facts in zip(*columns, strict=True) if facts[0].predicate.arguments)
    return list_keys(annotated), list(rows)


def join_arguments(path: Path, heads: Iterable[list[str]], bodies: Iterable[list[_Rows]]) -> None:
    keys, ours = list(dict.fromkeys(chain.from_iterable(heads))), (*_BEFORE_KEYS, *_AFTER_KEYS)

    def list_lines() -> Iterator[str]:
        for before, cells, after, arguments in chain.from_iterable(bodies):
            of_use = f"{before}{fill_keys(cells, keys)},{after}"
            yield "\r\n".join([f"{of_use},{own},{place}" for own, place in arguments])

    write_lines(path, [*_BEFORE_KEYS, *unique([*ours, *keys])[len(ours) :], *_AFTER_KEYS], list_lines())


def _list_rows(use: Use, use_id: str, cells: Mapping[str, str], excerpt: Span) -> _Rows:
    _, sentence, predicate = use
    places: dict[Span, str] = {}
    arguments = []
    for argument in predicate.arguments:
        spans = argument.spans
        start, end = spans[0] if len(spans) == 1 else (min(spans)[0], max(end for _, end in spans))
        # In a long record, an argument may lie outside its predicate's sentence.
        first, last = shown = excerpt if excerpt[0] <= start and end <= excerpt[1] else (start, end)
        if shown not in places:
            offset = (sentence.offset or 0) + first if first else sentence.offset
            places[shown] = join_cells(sentence.id, offset, as_cell(sentence.text[first:last]))
        labels = argument.slot, argument.role, argument.realisation.name, argument.filler
        own = join_cells(*labels, as_cell(sentence.words(spans)))
        arguments.append((f"{own},{start - first},{end - first}", places[shown]))
    flags = (predicate.negated, predicate.hypothetical) if sentence.tokens else ("", "")
    after = join_cells(predicate.frame, predicate.lemma, predicate.pos, *flags)
    return join_cells(use_id, sentence.doc or sentence.id), cells, after, arguments
