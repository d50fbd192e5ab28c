"""The routes under /api/, apart from HTTP. docs/workbench-server.md lists them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel, Field, StrictInt, ValidationError

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.runs.folder import is_exported
from frameind.workbench.desk import Desk, Revision
from frameind.workbench.exporting import list_downloads
from frameind.workbench.query import Query
from frameind.workbench.questions import concordance, contrasts, counts, fillers, frames, overview, search
from frameind.workbench.selection import Selection
from frameind.workbench.table import NotFound, Table
from frameind.workbench.view import View

Answer = dict[str, Any]
PAGE, DOCUMENT_PAGE = 50, 200
MOST_STEPS = 1000


def _count(view: View, query: Query) -> Table:
    return counts.count(Selection(view, query), query.one("by"), query.one("split", ""), query.one("per", ""))


def _read_document(view: View, query: Query) -> Answer:
    limit = query.number("limit", DOCUMENT_PAGE, concordance.LONGEST_PAGE)
    return concordance.read_document(
        view, query.one("doc"), query.number("offset", 0), limit, query.one("use", "")
    )


def _list_items(view: View, query: Query) -> Answer:
    from frameind.workbench import review  # It imports Numba, which the first page need not wait for.

    limit = query.number("limit", 10, review.MOST_ITEMS)
    return review.list_items(view, query.one("kind", ""), query.number("offset", 0), limit)


def _offer_similar(view: View, query: Query) -> Answer:
    from frameind.workbench import review

    frame, to = query.one("frame"), query.one("to", "") or None
    return {"item": review.offer_similar(view, frame, to, query.all("use"), query.one("verb", ""))}


READS: Mapping[str, Callable[[View, Query], Answer | Table]] = {
    "overview": lambda view, _: overview.describe_run(view),
    "choices": lambda view, _: overview.list_choices(view),
    "map": lambda view, _: view.memo.keep("map", lambda: frames.draw_map(view)),
    "frames": lambda view, query: frames.list_frames(Selection(view, query)),
    "frame": lambda view, query: frames.read_frame(view, query.one("frame")),
    "verb": lambda view, query: frames.read_verb(view, query.one("verb")),
    "counts": _count,
    "slots": lambda view, query: fillers.list_slots(Selection(view, query)),
    "fillers": lambda view, query: fillers.list_fillers(Selection(view, query)),
    "groups": lambda view, query: fillers.list_groups(Selection(view, query)),
    "uses": lambda view, query: concordance.list_uses(
        Selection(view, query), query.one("sort", "") or "text"
    ),
    "document": _read_document,
    "marks": lambda view, query: contrasts.list_marks(Selection(view, query)),
    "together": lambda view, query: contrasts.list_together(Selection(view, query)),
    "search": lambda view, query: search.search(view, query.one("q")),
    "review": _list_items,
    "review/similar": _offer_similar,
}


class _Change(BaseModel):
    revision: str
    steps: list[dict[str, str | list[str] | None]] = Field([], max_length=MOST_STEPS)
    index: StrictInt | None = None


def read(desk: Desk, route: str, query: Query) -> Answer | Table:
    """A whole table if the query asks for CSV, and otherwise a page of it."""
    revision = desk.read()
    if route == "corrections":
        return _list_corrections(desk, revision)
    if route not in READS:
        raise NotFound(f"There is no route {route!r:.40}.")
    answer = READS[route](revision.view, query)
    if isinstance(answer, Table):
        if query.one("format", "") == "csv":
            return answer
        offset, limit = query.number("offset", 0), query.number("limit", PAGE, answer.longest_page)
        answer = {"rows": answer.read(slice(offset, offset + limit)), "total": answer.total}
    return (
        answer
        | (_describe_place(desk, revision) if route == "overview" else {})
        | {"revision": revision.name}
    )


def change(desk: Desk, route: str, body: bytes) -> Answer:
    """It is on the disk when this returns."""
    try:
        asked = _Change.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'][:3])) or 'The body'}: {first['msg']}") from None
    more: Answer = {"remarks": []}
    if route == "correct":
        if not asked.steps:
            raise InputError("There are no steps to do.")
        revision = desk.correct(asked.revision, list(map(Correction.of, asked.steps)))
        remarks = revision.view.edition.remarks[-len(asked.steps) :]
        more["remarks"] = list(dict.fromkeys(remark for of_step in remarks for remark in of_step))
    elif route == "undo":
        revision = desk.undo(asked.revision, asked.index)
    elif route == "redo":
        revision = desk.redo(asked.revision)
    elif route == "export":
        more = {"remarks": desk.export(asked.revision), "files": list_downloads(desk.place.run)}
        revision = desk.read()
    else:
        raise NotFound(f"There is no route {route!r:.40}.")
    return _list_corrections(desk, revision) | more


def _list_corrections(desk: Desk, revision: Revision) -> Answer:
    edition = revision.view.edition
    rows = [
        {"step": step.record(), "remarks": said}
        for step, said in zip(edition.steps, edition.remarks, strict=True)
    ]
    can_undo = bool(rows) and not desk.place.read_only
    return {
        "rows": rows,
        "total": len(rows),
        "can_undo": can_undo,
        "can_redo": desk.can_redo,
        "revision": revision.name,
    }


def _describe_place(desk: Desk, revision: Revision) -> Answer:
    run, home, read_only = desk.place
    exported = home is None or is_exported(run, revision.view.edition)
    return {
        "writable": not read_only,
        "read_only_reason": read_only,
        "exported": exported,
        "files": list_downloads(run),
    }
