"""What the values of some arguments measure, and between which ends they lie."""

from __future__ import annotations

from collections import Counter
from statistics import median, median_low

import numpy as np

from frameind.values import Value, list_units
from frameind.workbench.amounts import express, name_measure, read_values
from frameind.workbench.selection import Selection
from frameind.workbench.table import Row, Table

_COLUMNS = ("measure", "unit", "uses", "least", "median", "most")
_SAMPLE = 200


def list_measures(selection: Selection, unit: str | None = None) -> Table:
    """The commonest first. Each is given in ``unit`` if that measures it, and else in its commonest unit."""
    view, found = selection.view, dict[str, list[tuple[Value, int]]]()
    codes, values = read_values(view.index, selection.arguments)
    owners = view.arguments["use"].take(selection.arguments)
    for code, use in zip(codes[codes != 0].tolist(), owners[codes != 0].tolist(), strict=True):
        found.setdefault(name_measure(values[code]), []).append((values[code], use))

    def describe(measure: str, pairs: list[tuple[Value, int]]) -> Row:
        counts, first = Counter(value for value, _ in pairs), pairs[0][0]
        usual = Counter(value.unit for value, _ in pairs).most_common(1)[0][0]
        shown = unit if unit and express(first, unit) is not None else usual
        ordered = sorted(n for value, count in counts.items() for n in [express(value, shown)] * count)
        middle = (median_low if isinstance(first.value, str) else median)(ordered)
        cells = (measure, shown, len({use for _, use in pairs}), ordered[0], middle, ordered[-1])
        quartiles = [ordered[round(share * (len(ordered) - 1))] for share in (0.25, 0.75)]
        return dict(zip(_COLUMNS, cells, strict=True)) | {
            "quartiles": quartiles,
            "units": list_units(measure),
        }

    rows = (describe(*pair) for pair in found.items())
    return Table.of(_COLUMNS, sorted(rows, key=lambda row: (-row["uses"], row["measure"])))


def is_measured(selection: Selection) -> bool:
    """Whether half of the arguments have a value, judged by a sample, since reading them all is slow."""
    sample = selection.arguments[:: len(selection.arguments) // _SAMPLE + 1]
    return 2 * int(np.count_nonzero(read_values(selection.view.index, sample).codes)) >= max(len(sample), 1)
