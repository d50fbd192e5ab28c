"""Which frames set a group of documents apart from the rest."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np
from scipy.special import xlogy

from frameind.corpus.codes import Mask, count_distinct, mark
from frameind.errors import InputError
from frameind.workbench.selection import RECORD_KEYS, Selection
from frameind.workbench.table import Table
from frameind.workbench.view import View

_COLUMNS = ("frame", "documents", "of", "rest", "rest_of", "ratio", "score")


def list_marks(selection: Selection) -> Table:
    """The keys on columns and documents choose the group. The others choose the uses that count."""

    def is_of_group(key: str) -> bool:
        return key == "doc" or key.partition(".")[0] in RECORD_KEYS

    if not any(map(is_of_group, selection.filters)):
        raise InputError("Choose a group of documents, by a column's value or by their ids.")
    view, members = selection.view, selection.keep(is_of_group)
    # A column may vary within a document, whose other uses are then neither the group's nor the rest's.
    is_other = ~members & _mark_documents(view, members).take(view.uses["doc"])
    return _contrast(view, members, selection.keep(lambda key: not is_of_group(key)) & ~is_other)


def list_together(selection: Selection) -> Table:
    """The group is the documents that have one of the uses."""
    everything = np.ones_like(selection.mask)
    return _contrast(selection.view, selection.mask, everything, selection.filters.get("frame", ()))


def _mark_documents(view: View, uses: Mask) -> Mask:
    return mark(view.uses["doc"].compress(uses), len(view.names["doc"]))


def _contrast(view: View, members: Mask, counted: Mask, left_out: Collection[str] = ()) -> Table:
    """Documents are counted and not uses, so that one long document cannot make a frame typical."""
    names, documents = view.names["frame"], view.uses["doc"]
    in_group = _mark_documents(view, members)
    of = int(np.count_nonzero(in_group))
    rest_of = int(np.count_nonzero(view.count("doc"))) - of
    keys = (2 * view.uses["frame"] + in_group.take(documents)).compress(counted)
    rest, inside = count_distinct(keys, documents.compress(counted), 2 * len(names)).reshape(-1, 2).T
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
    return Table.of(_COLUMNS, [dict(zip(_COLUMNS, row, strict=True)) for row in rows])


def measure_likelihood_ratio(tables: np.ndarray) -> np.ndarray:
    """G² of each of the 2 × 2 × n tables (Dunning, 1993)."""
    expected = tables.sum(0, keepdims=True) * tables.sum(1, keepdims=True) / np.maximum(tables.sum((0, 1)), 1)
    return np.maximum(2 * (xlogy(tables, tables) - xlogy(tables, expected)).sum((0, 1)), 0)
