"""The workbench's questions, each as one call that gives a data frame."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from frameind.workbench.cells import list_columns
from frameind.workbench.keywords import read_group, select
from frameind.workbench.questions import concordance, contrasts, counts, fillers, measures, search
from frameind.workbench.selection import Selection
from frameind.workbench.table import Table
from frameind.workbench.view import View

if TYPE_CHECKING:
    from pandas import DataFrame


class Questions:
    """Every method takes the same filters, which docs/python.md lists."""

    def _view(self, dates: str | None) -> View:
        raise NotImplementedError

    def uses(self, frame: str | None = None, *, sort: str = "text", **filters: Any) -> DataFrame:
        """A row for each use, with its sentence and its document's columns."""
        return make_dataframe(concordance.list_uses(self._select(frame=frame, **filters), sort))

    def arguments(
        self, frame: str | None = None, slot: str | None = None, *, unit: str | None = None, **filters: Any
    ) -> DataFrame:
        """A row for each argument, with its use, its document's columns, and its value in ``unit``."""
        selection = self._select(frame=frame, slot=slot, **filters)
        return make_dataframe(concordance.list_arguments(selection, unit))

    def slots(self, frame: str | None = None, **filters: Any) -> DataFrame:
        """A row for each slot, with its commonest fillers."""
        return make_dataframe(fillers.list_slots(self._select(frame=frame, **filters)))

    def fillers(
        self, frame: str | None = None, slot: str | None = None, *, grouped: bool = False, **filters: Any
    ) -> DataFrame:
        """A row for each head word or, if ``grouped``, for each group of similar ones."""
        ask = fillers.list_groups if grouped else fillers.list_fillers
        return make_dataframe(ask(self._select(frame=frame, slot=slot, **filters)))

    def measures(
        self, frame: str | None = None, slot: str | None = None, *, unit: str | None = None, **filters: Any
    ) -> DataFrame:
        """A row for each thing that the arguments' values measure, such as length, with its range."""
        return make_dataframe(measures.list_measures(self._select(frame=frame, slot=slot, **filters), unit))

    def counts(
        self,
        by: str,
        split: str | None = None,
        *,
        per: str | None = None,
        unit: str | None = None,
        step: float | None = None,
        **filters: Any,
    ) -> DataFrame:
        """Uses and documents by one thing, or by two against each other.

        Dates are counted ``per`` year, month or day, and values in ``unit`` and in bins as wide as ``step``.
        """
        selection = self._select(**filters)
        keys = (name and _find_key(selection.view, name) for name in (by, split))
        bins = counts.Bins(per, unit, step)
        table = make_dataframe(counts.count(selection, next(keys) or "", next(keys), bins))
        if split == "value":
            return table.rename(columns={"value": by, "split": split})
        names = {"value": by, "split": split or "split"}
        return table.rename(columns={old: new for old, new in names.items() if new not in table.columns})

    def marks(
        self,
        where: Mapping[str, Any] | None = None,
        *,
        against: Mapping[str, Any] | None = None,
        by: str = "frame",
        **filters: Any,
    ) -> DataFrame:
        """What sets a group of documents apart from the rest, or from the group ``against``."""
        selection = self._select(where=where, **filters)
        other = None if against is None else read_group(selection.view, "against", against)
        key = _find_key(selection.view, by)
        return _tabulate_contrast(contrasts.list_marks(selection, other, key)).rename(columns={key: by})

    def together(self, frame: str | None = None, **filters: Any) -> DataFrame:
        """The frames that occur in the same documents as this one."""
        return _tabulate_contrast(contrasts.list_together(self._select(frame=frame, **filters)))

    def search(self, text: str) -> DataFrame:
        """The frames, verbs, fillers and documents that the workbench's search finds, the best first."""
        return make_dataframe(search.search(self._view(None), text))

    def _select(self, *, dates: str | None = None, **given: Any) -> Selection:
        return select(self._view(dates), **given)


def _find_key(view: View, name: str) -> str:
    """A column whose name is also a label's is reached as ``col.NAME``."""
    if name in list_columns(view.index):
        return name if name in counts.LABELS else f"col.{name}"
    return name if name in counts.DIMENSIONS or name.startswith(("col.", "with.")) else f"col.{name}"


def _tabulate_contrast(table: Table) -> DataFrame:
    """The ratio is infinite for a frame that only the group has, which a page's JSON cannot say."""
    rows = make_dataframe(table)
    return rows.assign(ratio=rows.ratio.astype(float).mask((rows.rest == 0) & (rows.rest_of > 0), math.inf))


def make_dataframe(table: Table) -> DataFrame:
    from pandas import DataFrame

    columns, rows = table.list_cells()
    return DataFrame(list(rows), columns=list(columns))
