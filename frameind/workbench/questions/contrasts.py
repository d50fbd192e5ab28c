"""What sets a group of documents apart from the rest, or from another group."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

import numpy as np
from scipy.special import xlogy

from frameind.errors import InputError
from frameind.workbench.query import require_choice, write_query
from frameind.workbench.questions.counts import LABELS, Bins, Tally, select_dimension
from frameind.workbench.selection import RECORD_KEYS, Selection
from frameind.workbench.table import Table

_COLUMNS = ("documents", "of", "rest", "rest_of", "ratio", "score")
_Filters = Mapping[str, Sequence[str]]


def list_marks(selection: Selection, against: _Filters | None = None, by: str = "frame") -> Table:
    """The keys on columns and documents choose the group. The others choose the uses that count."""
    group = {key: values for key, values in selection.filters.items() if _is_of_group(key)}
    if not group or not (against is None or (against and all(map(_is_of_group, against)))):
        raise InputError("Choose a group of documents, by a column's value or by their ids.")
    counted = {key: values for key, values in selection.filters.items() if key not in group}
    outside = [write_query(group)]
    other = against or {"outside": outside}
    rest = against or {"outside": [*counted.get("outside", ()), *outside]}
    groups = [selection.with_filters(filters) for filters in (group, other)]
    return _contrast(groups, [selection, selection.with_filters({**counted, **rest})], by)


def list_together(selection: Selection) -> Table:
    """The group is the documents that have one of the uses."""
    groups = [selection.with_filters({key: [write_query(selection.filters)]}) for key in ("among", "outside")]
    return _contrast(groups, groups, "frame", selection.filters.get("frame", ()))


def _is_of_group(key: str) -> bool:
    return key == "doc" or key.partition(".")[0] in RECORD_KEYS


def _contrast(
    groups: Sequence[Selection], counted: Sequence[Selection], by: str, left_out: Collection[str] = ()
) -> Table:
    """Documents are counted and not uses, so that one long document cannot make a frame typical."""
    if not by.startswith(("col.", "with.")):
        require_choice("What to compare", by, LABELS)
    of, rest_of = (int(np.count_nonzero(group.documents)) for group in groups)
    tallies = [Tally(selection, select_dimension(selection, by, Bins())) for selection in counted]
    names = tallies[0].dimensions[0].names
    inside, rest = np.zeros((2, len(names)), np.int64)
    for documents, tally in zip((inside, rest), tallies, strict=True):
        documents[tally.codes[0]] = tally.count_documents(slice(None))
    ratios = [
        a * rest_of / (b * of) if b * of else None
        for a, b in zip(inside.tolist(), rest.tolist(), strict=True)
    ]
    scores = measure_likelihood_ratio(np.array([[inside, of - inside], [rest, rest_of - rest]], float))
    scores = np.round(scores * np.sign(inside * rest_of - rest * of), 9) + 0.0
    shown = np.flatnonzero((inside + rest > 0) & ~names.choose([None, *left_out]))
    rows = (
        (names[n], int(inside[n]), of, int(rest[n]), rest_of, ratios[n], float(scores[n]))
        for n in shown[np.lexsort((names.ranks[shown], -scores[shown]))]
    )
    return Table.of((by, *_COLUMNS), [dict(zip((by, *_COLUMNS), row, strict=True)) for row in rows])


def measure_likelihood_ratio(tables: np.ndarray) -> np.ndarray:
    """G² of each of the 2 × 2 × n tables (Dunning, 1993)."""
    expected = tables.sum(0, keepdims=True) * tables.sum(1, keepdims=True) / np.maximum(tables.sum((0, 1)), 1)
    return np.maximum(2 * (xlogy(tables, tables) - xlogy(tables, expected)).sum((0, 1)), 0)
