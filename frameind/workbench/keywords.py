"""Reading and checking the filters that Python's keywords, or a table's fields, give."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any

from frameind.errors import InputError
from frameind.lexicon.berkeley import list_berkeley_frames
from frameind.lexicon.hints import require_name, suggest_frames, suggest_name
from frameind.lexicon.realisations import name_position
from frameind.outputs.columns import as_text
from frameind.workbench.amounts import VALUE_KEYS
from frameind.workbench.cells import find_column
from frameind.workbench.query import write_query
from frameind.workbench.selection import ANY_WORD, DOCUMENT_KEYS, KEYS, Selection, is_filter
from frameind.workbench.view import View

log = logging.getLogger(__name__)

_NESTED = ("where", "between", "having")
FILTERS = (*KEYS, *_NESTED)
_MOST_NAMES = 20_000
"""Of those that a misspelling is compared with, which is slow."""


def select(view: View, /, **given: Any) -> Selection:
    selection = Selection(view, read_filters(view, given), by_position=True)
    _warn_of_undecided(selection, given.get("between") or ())
    return selection


def read_filters(view: View, given: Mapping[str, Any]) -> dict[str, list[str]]:
    """The keys of an address, such as ``col.site``, pass as they are. One that is None is left out."""
    filters: dict[str, list[str]] = {}
    given = {key: value for key, value in given.items() if value is not None}
    for key, value in given.items():
        if key in DOCUMENT_KEYS and isinstance(value, Mapping):
            filters[key] = [write_query(read_group(view, key, value))]
        elif is_filter(key):
            filters[key] = _list_texts(value, is_limit=key in VALUE_KEYS)
        else:
            require_name(key, FILTERS, "There is no filter", " For a column, use where={…}.")
    for name in (*filters.get("frame", ()), *filters.get("beside", ())):
        if name and not view.find_frame(name):
            frames = {*view.frames, *list_berkeley_frames(view.edition.contents.provenance)}
            require_name(name, frames, "There is no frame", suggest_frames(name, view.edition.senses))
            log.warning("The text has no use of FrameNet's frame %r.", name)
    where, between, having = (_require_mapping(key, given.get(key, {})) for key in _NESTED)
    filters |= {f"col.{name}": _list_texts(values) for name, values in where.items()}
    filters |= {f"with.{slot}": _list_texts(words) for slot, words in having.items()}
    for name, limits in between.items():
        if len(texts := _list_texts(limits, is_limit=True)) != 2:
            raise InputError(f"between needs a first and a last value for {name}. Either may be None.")
        filters |= {f"from.{name}": texts[:1], f"to.{name}": texts[1:]}
    for key, wanted in {**filters, "slot": [*filters.get("slot", ()), *having]}.items():
        _warn_of_absent(view, key, wanted)
    return filters


def read_group(view: View, name: str, given: Any) -> dict[str, list[str]]:
    """The filters inside the keyword ``name``, where a column may stand without ``where``."""
    pairs = _require_mapping(name, given).items()
    return read_filters(
        view, {f"col.{k}" if k not in FILTERS and not is_filter(k) else k: v for k, v in pairs}
    )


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


def _warn_of_absent(view: View, key: str, wanted: Iterable[str]) -> None:
    """An empty table would not show that a name was misspelt."""
    kind, _, name = key.partition(".")
    if kind == "col":
        kind, present = name, find_column(view.index, name).names[1:]
    elif kind in ("slot", "realisation"):
        present = [*view.names[kind][1:], *map(name_position, view.names["syntax"][1:])]
    elif kind in ("verb", "pos", "role", "filler", "with"):
        present = view.names[kind := "filler" if kind == "with" else kind][1:]
    else:
        return
    for one in wanted:
        if one not in ("", ANY_WORD) and one not in present:
            log.warning("The text has no %s %r.%s", kind, one, suggest_name(str(one), present[:_MOST_NAMES]))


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
