"""The table of documents: a row for each, with its own columns and a cell for each field."""

from __future__ import annotations

import csv
import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from frameind.errors import InputError
from frameind.induction.naming import unique
from frameind.lexicon.edition import Edition
from frameind.lexicon.senses import tidy
from frameind.lexicon.steps.fields import EVIDENCE, Fields, require_free_name
from frameind.outputs.choice import DOCUMENTS
from frameind.outputs.spreadsheet import as_cell, write_csv
from frameind.runs.text import RunText
from frameind.values import KINDS, list_units
from frameind.workbench.fields import VALUES, check_fields, list_fields, open_field
from frameind.workbench.index import Index
from frameind.workbench.mentions import Cell, Mention, fill_cells
from frameind.workbench.query import Query
from frameind.workbench.table import Row, Table
from frameind.workbench.view import View

log = logging.getLogger(__name__)

BETWEEN = " | "
"""It parts the values that disagree, and their sentences."""
_MOST_MENTIONS = 10
"""Of one value, on the page."""


class Column(NamedTuple):
    cells: Mapping[int, Cell]
    blank: Any = None
    """The value of a document without a cell."""
    problem: str | None = None
    """Why a saved field has no cells, as when new text lacks a column that it names."""

    def read_value(self, doc: int) -> Any:
        values = [group[0].value for group in self.cells.get(doc, ())] or [self.blank]
        return values[0] if len(values) == 1 else BETWEEN.join(map(str, values))

    def count_cells(self) -> dict[str, int]:
        return {"filled": len(self.cells), "disagree": sum(len(cell) > 1 for cell in self.cells.values())}


def fill_columns(view: View, fields: Fields) -> dict[str, Column]:
    def fill_column(takes: Mapping[str, Any]) -> Column:
        try:
            field = open_field(view, takes)
        except InputError as error:
            return Column({}, problem=str(error))
        return Column(fill_cells(field), False if field.value == "any" else None)

    return {
        name: view.memo.keep(("cells", json.dumps(takes)), partial(fill_column, takes))
        for name, takes in fields.items()
    }


def list_documents(view: View, fields: Fields, docs: Sequence[int] | None = None) -> Table:
    """As documents.csv has them. ``docs`` are the codes of some."""
    columns, theirs = fill_columns(view, fields), _read_columns(view.index)
    docs = range(1, len(view.names["doc"])) if docs is None else docs
    ours = unique(["doc", *(name + end for name in fields for end in ("", EVIDENCE))])
    renamed = unique([*ours, *theirs])[len(ours) :]
    names = [ours[0], *renamed, *ours[1:]]
    for old, new in zip(theirs, renamed, strict=True):
        if old != new:
            log.warning("The input's column %s is called %s in the table, as its name is taken.", old, new)
    for name, column in columns.items():
        if column.problem:
            log.warning("The field %r is left empty. %s", name, column.problem)

    def list_cells(doc: int) -> Iterable[Any]:
        yield view.names["doc"][doc]
        yield from (BETWEEN.join(cells.get(doc, ())) or None for cells in theirs.values())
        for column in columns.values():
            evidence = (" ".join(_read_evidence(view, group[0])) for group in column.cells.get(doc, ()))
            yield column.read_value(doc)
            yield BETWEEN.join(dict.fromkeys(evidence)) or None

    return Table(
        names, len(docs), lambda rows: [dict(zip(names, list_cells(d), strict=True)) for d in docs[rows]]
    )


def _read_evidence(view: View, mention: Mention) -> list[str]:
    """The sentences from the one that gives the value up to the event's own."""
    last = int(view.uses["sentence"][mention.use])
    rows = np.arange(last - mention.sentences_back, last + 1)
    return list(map(tidy, view.index.text.read_rows("sentences", "text", rows)))


def _read_columns(index: Index) -> dict[str, dict[int, dict[str, None]]]:
    """For each of the input's columns, the different cells of each document. Most have one."""
    pairs = np.unique(np.column_stack([index.sentences["doc"], index.sentences["record"]]), axis=0)
    columns: dict[str, dict[int, dict[str, None]]] = {}
    for doc, record in zip(pairs[:, 0].tolist(), index.read_extras(pairs[:, 1].tolist()), strict=True):
        for name, value in record.items():
            cells = columns.setdefault(name, {})
            if text := as_cell(value):
                cells.setdefault(doc, {})[text] = None
    if any(len(pages) > 1 for pages in columns.get("page", {}).values()):
        del columns["page"]
    return columns


def page_documents(view: View, query: Query) -> Table:
    """With the uses behind each value. ``filled`` or ``disagree`` names a field, and keeps only such rows."""
    fields = list_fields(view.edition)
    columns, docs = fill_columns(view, fields), list(range(1, len(view.names["doc"])))
    for key, least in (("filled", 1), ("disagree", 2)):
        if column := columns.get(query.one(key, "")):
            docs = [doc for doc in docs if len(column.cells.get(doc, ())) >= least]

    def describe_value(group: list[Mention]) -> Row:
        uses = list(dict.fromkeys(mention.use for mention in group))
        return {
            "value": group[0].value,
            "guess": group[0].is_guess,
            "before": _read_evidence(view, group[0])[:-1],
            "uses": view.use_records(uses[:_MOST_MENTIONS]),
            "mentions": len(uses),
        }

    def describe(doc: int) -> Row:
        cells = [list(map(describe_value, column.cells.get(doc, ()))) for column in columns.values()]
        return {"doc": view.names["doc"][doc], "cells": cells}

    return Table(
        (),
        len(docs),
        lambda rows: list(map(describe, docs[rows])),
        lambda: list_documents(view, fields, docs),
        500,
    )


def describe_fields(view: View, query: Query) -> dict[str, Any]:
    """The saved fields, and the choices for one. It first checks any field that the query proposes."""
    fields = list_fields(view.edition)
    if name := query.one("field", ""):
        require_free_name(name, fields.keys() - query.all("replaces"))
        try:
            check_fields(view, {name: json.loads(query.one("takes"))})
        except json.JSONDecodeError:
            raise InputError("takes is not JSON.") from None
    rows = [
        {
            "name": name,
            "takes": fields[name],
            "blank": column.blank,
            "problem": column.problem,
            **column.count_cells(),
        }
        for name, column in fill_columns(view, fields).items()
    ]
    return {"fields": rows, "values": VALUES, "units": {kind: list_units(kind) for kind in KINDS}}


def draft_documents(drafts: Path, folder: Path, text: RunText, edition: Edition) -> None:
    """Draft the documents.csv of the run in ``folder``. A lexicon without fields has none."""
    if fields := list_fields(edition):
        write_documents(drafts, folder, View.of(Index(text), edition), fields)
    elif _is_table(folder / DOCUMENTS):
        (folder / DOCUMENTS).unlink()


def write_documents(drafts: Path, folder: Path, view: View, fields: Fields) -> None:
    if (old := folder / DOCUMENTS).exists() and not _is_table(old):
        raise InputError(f"{old} is not a table that frameind wrote, so it is not replaced. Move it away.")
    write_csv(drafts / DOCUMENTS, *list_documents(view, fields).list_cells())


def _is_table(path: Path) -> bool:
    """By its header, since a user's own input may well have this name."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            header = next(csv.reader(file), [""]) or [""]
    except (OSError, csv.Error):
        return False
    return header[0] == "doc" and header[-1].endswith(EVIDENCE)
