"""The workbench's questions, each as one call that gives a data frame."""

from __future__ import annotations

import logging
import math
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from frameind.errors import InputError
from frameind.lexicon.hints import require_name, suggest_frames, suggest_name
from frameind.lexicon.realisations import name_position
from frameind.outputs.columns import as_text
from frameind.workbench.cells import find_column, list_columns
from frameind.workbench.questions import concordance, contrasts, counts, fillers, search
from frameind.workbench.selection import ARGUMENT_KEYS, FLAG_KEYS, USE_KEYS, Selection
from frameind.workbench.table import Table
from frameind.workbench.view import View

if TYPE_CHECKING:
    from pandas import DataFrame

log = logging.getLogger(__name__)

_PLAIN = (*USE_KEYS, *FLAG_KEYS, *ARGUMENT_KEYS, "use", "text", "beside")
_NESTED = ("where", "between", "having")


class Questions:
    """Every method takes the same filters, which docs/python.md lists."""

    def _view(self, dates: str | None) -> View:
        raise NotImplementedError

    def uses(self, frame: str | None = None, *, sort: str = "text", **filters: Any) -> DataFrame:
        """A row for each use, with its sentence and its document's columns."""
        return _to_dataframe(concordance.list_uses(self._select(frame=frame, **filters), sort))

    def arguments(self, frame: str | None = None, slot: str | None = None, **filters: Any) -> DataFrame:
        """A row for each argument, with its use, its sentence and its document's columns."""
        return _to_dataframe(concordance.list_arguments(self._select(frame=frame, slot=slot, **filters)))

    def slots(self, frame: str | None = None, **filters: Any) -> DataFrame:
        """A row for each slot, with its commonest fillers."""
        return _to_dataframe(fillers.list_slots(self._select(frame=frame, **filters)))

    def fillers(
        self, frame: str | None = None, slot: str | None = None, *, grouped: bool = False, **filters: Any
    ) -> DataFrame:
        """A row for each head word or, if ``grouped``, for each group of similar ones."""
        ask = fillers.list_groups if grouped else fillers.list_fillers
        return _to_dataframe(ask(self._select(frame=frame, slot=slot, **filters)))

    def counts(
        self, by: str, split: str | None = None, *, per: str | None = None, **filters: Any
    ) -> DataFrame:
        """Uses by a label or a column. For dates, ``per`` is ``year``, ``month`` or ``day``."""
        selection = self._select(**filters)
        keys = (name and _find_key(selection.view, name) for name in (by, split))
        table = _to_dataframe(counts.count(selection, next(keys) or "", next(keys), per))
        names = {"value": by, "split": split or "split"}
        return table.rename(columns={old: new for old, new in names.items() if new not in table.columns})

    def marks(self, where: Mapping[str, Any] | None = None, **filters: Any) -> DataFrame:
        """The frames that set apart the documents that ``where``, ``between`` or ``doc`` chooses."""
        return _tabulate_contrast(contrasts.list_marks(self._select(where=where, **filters)))

    def together(self, frame: str | None = None, **filters: Any) -> DataFrame:
        """The frames that occur in the same documents as this one."""
        return _tabulate_contrast(contrasts.list_together(self._select(frame=frame, **filters)))

    def search(self, text: str) -> DataFrame:
        """The frames, verbs, fillers and documents that the workbench's search finds, the best first."""
        return _to_dataframe(search.search(self._view(None), text))

    def _select(self, *, dates: str | None = None, **given: Any) -> Selection:
        view, given = self._view(dates), {key: value for key, value in given.items() if value is not None}
        for key in given:
            require_name(key, (*_PLAIN, *_NESTED), "There is no filter", " For a column, use where={…}.")
        filters = {key: _list_texts(given[key]) for key in _PLAIN if key in given}
        for name in (*filters.get("frame", ()), *filters.get("beside", ())):
            if name and not view.find_frame(name):
                require_name(
                    name, view.frames, "There is no frame", suggest_frames(name, view.edition.senses)
                )
        where, between, having = (_require_mapping(key, given.get(key, {})) for key in _NESTED)
        filters |= {f"col.{name}": _list_texts(values) for name, values in where.items()}
        filters |= {f"with.{slot}": _list_texts(words) for slot, words in having.items()}
        for name, limits in between.items():
            if len(texts := _list_texts(limits, is_limit=True)) != 2:
                raise InputError(f"between needs a first and a last value for {name}. Either may be None.")
            filters |= {f"from.{name}": texts[:1], f"to.{name}": texts[1:]}
        _warn_of_absent(view, filters.get("verb", ()), [*filters.get("slot", ()), *having])
        selection = Selection(view, filters, by_position=True)
        _warn_of_undecided(selection, between)
        return selection


def _warn_of_undecided(selection: Selection, columns: Iterable[str]) -> None:
    """A table would not show that a range left out the uses that it cannot place."""
    view = selection.view
    for name in columns:
        (first,), (last,) = (selection.filters[f"{end}.{name}"] for end in ("from", "to"))
        if first or last:
            cells = find_column(view.index, name)
            undecided = cells.choose_read(cells.list_undecided(first, last)).take(view.uses["record"])
            others = selection.keep(lambda key: not key.startswith(("from.", "to.")))
            if uses := int((undecided & others).sum()):
                lack = "no date, or none that is exact enough" if cells.kind == "date" else "no number"
                log.warning("The range of %s leaves out uses that have %s: %d.", name, lack, uses)


def _warn_of_absent(view: View, verbs: Iterable[str], slots: Iterable[str]) -> None:
    """An empty table would not show that a name was misspelt."""
    positions = map(name_position, view.names["syntax"][1:])
    present = {"verb": view.names["verb"][1:], "slot": [*view.names["slot"][1:], *positions]}
    for kind, wanted in (("verb", verbs), ("slot", slots)):
        for name in wanted:
            if name and name not in present[kind]:
                log.warning("The text has no %s %r.%s", kind, name, suggest_name(str(name), present[kind]))


def _require_mapping(key: str, given: Any) -> Mapping[str, Any]:
    if not isinstance(given, Mapping):
        raise InputError(f"{key} takes a dictionary of names and values, not {given!r:.60}")
    return given


def _list_texts(values: Any, *, is_limit: bool = False) -> list[str]:
    def spell(value: Any) -> str:
        if is_limit and isinstance(value, date):
            return (value.date() if isinstance(value, datetime) else value).isoformat()
        return as_text(value.item() if hasattr(value, "item") else value)  # A data frame has NumPy's scalars.

    return list(
        map(spell, values if isinstance(values, Iterable) and not isinstance(values, str) else [values])
    )


def _find_key(view: View, name: str) -> str:
    """A column whose name is also a label's is reached as ``col.NAME``."""
    is_column = name in list_columns(view.index) or not name.startswith("col.")
    return f"col.{name}" if is_column and name not in counts.DIMENSIONS else name


def _tabulate_contrast(table: Table) -> DataFrame:
    """The ratio is infinite for a frame that only the group has, which a page's JSON cannot say."""
    rows = _to_dataframe(table)
    return rows.assign(ratio=rows.ratio.astype(float).mask((rows.rest == 0) & (rows.rest_of > 0), math.inf))


def _to_dataframe(table: Table) -> DataFrame:
    from pandas import DataFrame

    columns, rows = table.list_cells()
    return DataFrame(list(rows), columns=list(columns))
