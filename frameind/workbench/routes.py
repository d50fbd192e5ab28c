"""The routes under /api/, apart from HTTP. They serve the workbench's own page, and are not public."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field, StrictInt, ValidationError

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.outputs.history import list_steps
from frameind.runs.folder import is_exported
from frameind.workbench import documents
from frameind.workbench.exporting import list_downloads
from frameind.workbench.query import Query
from frameind.workbench.questions import (
    concordance,
    contrasts,
    counts,
    fillers,
    frames,
    measures,
    overview,
    search,
    titles,
)
from frameind.workbench.scope import MOST_STEPS, count_uses, narrow_steps
from frameind.workbench.selection import Selection
from frameind.workbench.served_run import Revision, ServedRun
from frameind.workbench.table import NotFound, Table
from frameind.workbench.teaching import Teaching
from frameind.workbench.view import View

Answer = dict[str, Any]
PAGE, DOCUMENT_PAGE = 50, 200


def _count(view: View, query: Query) -> Table:
    bins = counts.Bins(query.one("per", ""), query.one("unit", ""), query.fraction("step"))
    keys = query.one("by"), query.one("split", "")
    return counts.count(Selection(view, query), *keys, bins, query.one("in", "") or "uses")


def _list_measures(view: View, query: Query) -> Table:
    """With ``mostly``, there are none unless most of the arguments have a value."""
    selection = Selection(view, query)
    if "mostly" in query and not measures.is_measured(selection):
        return Table.of((), [])
    return measures.list_measures(selection, query.one("unit", ""))


def _list_marks(view: View, query: Query) -> Table:
    against = Query.read(query.one("against", "")) or None
    return contrasts.list_marks(Selection(view, query), against, query.one("by", "") or "frame")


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


def _offer_sentence(view: View, query: Query) -> Answer:
    from frameind.workbench.review.sentences import offer_sentence

    return offer_sentence(view, query.one("text", ""), query.numbers("shown"), query.numbers("skipped"))


READS: Mapping[str, Callable[[View, Query], Answer | Table]] = {
    "overview": lambda view, _: overview.describe_run(view),
    "choices": lambda view, _: overview.list_choices(view),
    "map": lambda view, _: view.memo.keep("map", lambda: frames.draw_map(view)),
    "frames": lambda view, query: frames.list_frames(Selection(view, query)),
    "frame": lambda view, query: frames.read_frame(view, query.one("frame")),
    "verb": lambda view, query: frames.read_verb(view, query.one("verb")),
    "counts": _count,
    "total": lambda view, query: counts.count_all(Selection(view, query)),
    "measures": _list_measures,
    "slots": lambda view, query: fillers.list_slots(Selection(view, query)),
    "fillers": lambda view, query: fillers.list_fillers(Selection(view, query)),
    "groups": lambda view, query: fillers.list_groups(Selection(view, query)),
    "uses": lambda view, query: concordance.list_uses(
        Selection(view, query), query.one("sort", "") or "text"
    ),
    "document": _read_document,
    "marks": _list_marks,
    "together": lambda view, query: contrasts.list_together(Selection(view, query)),
    "search": lambda view, query: search.search(view, query.one("q")),
    "titles": lambda view, query: titles.list_titles(view.index, query.all("doc")),
    "table": documents.page_documents,
    "fields": documents.describe_fields,
    "review": _list_items,
    "review/similar": _offer_similar,
    "review/sentence": _offer_sentence,
}


_Slots = dict[str, dict[str, str | None]]


class _Change(BaseModel):
    revision: str
    steps: list[dict[str, str | list[str] | _Slots | None]] = Field([], max_length=MOST_STEPS)
    filter: dict[str, list[str]] = {}
    index: StrictInt | None = None


def read(served: ServedRun, route: str, query: Query) -> Answer | Table:
    """A whole table if the query asks for CSV, and otherwise a page of it."""
    revision = served.read()
    if route == "corrections":
        return _list_corrections(served, revision)
    if route not in READS:
        raise NotFound(f"There is no route {route!r:.40}.")
    answer = READS[route](revision.view, query)
    if isinstance(answer, Table):
        if query.one("format", "") == "csv":
            return answer.add_column("question", asked) if (asked := query.one("question", "")) else answer
        offset, limit = query.number("offset", 0), query.number("limit", PAGE, answer.longest_page)
        answer = {"rows": answer.read(slice(offset, offset + limit)), "total": answer.total}
    return (
        answer
        | (_describe_place(served, revision) if route == "overview" else {})
        | {"revision": revision.name}
    )


def change(served: ServedRun, route: str, body: bytes) -> Answer:
    """A change is on the disk when this returns. ``count`` and ``preview`` change nothing."""
    asked = _read_change(body)
    if route == "count":
        view = served.require(asked.revision).view
        shown = count_uses(view, asked.steps, Selection(view, asked.filter))
        return {"uses": count_uses(view, asked.steps), "shown": shown}
    if route == "preview":
        return _preview(served.require(asked.revision).view, _read_steps(asked), asked.filter)
    if route == "export":
        more = {"remarks": served.export(asked.revision), "files": list_downloads(served.place.run)}
        return _list_corrections(served, served.read()) | more
    if route == "undo":
        before = served.require(asked.revision).view.edition
        revision = served.undo(asked.revision, asked.index)
        taken_back = [before.steps[n].record() for n in revision.changed]
        return _list_corrections(served, revision) | {"steps": taken_back, "remarks": []}
    if route == "correct":
        revision = served.correct(asked.revision, _read_steps(asked))
    elif route == "redo":
        revision = served.redo(asked.revision)
    elif route == "restore":
        revision = served.restore(asked.revision, asked.index)
    elif route == "dismiss":
        revision = served.dismiss(asked.revision, asked.index)
    else:
        raise NotFound(f"There is no route {route!r:.40}.")
    edition = revision.view.edition
    return _list_corrections(served, revision) | {
        "steps": [edition.steps[n].record() for n in revision.changed],
        "remarks": list(dict.fromkeys(remark for n in revision.changed for remark in edition.remarks[n])),
    }


def command_teaching(served: ServedRun, teaching: Teaching, command: str, body: bytes) -> Answer:
    revision = _read_change(body).revision
    if command == "start":
        teaching.start(revision)
    elif command == "accept":
        teaching.accept(revision)
    elif command == "discard":
        teaching.discard()
    else:
        raise NotFound(f"Teaching has no command {command!r:.40}.")
    return {"revision": served.read().name}


def _read_change(body: bytes) -> _Change:
    try:
        return _Change.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, first['loc'][:3])) or 'The body'}: {first['msg']}") from None


def _read_steps(asked: _Change) -> list[Correction]:
    if not asked.steps:
        raise InputError("There are no steps to do.")
    return list(map(Correction.of, asked.steps))


def _preview(view: View, steps: Sequence[Correction], filters: Mapping[str, Sequence[str]]) -> Answer:
    """The steps that would be saved under a filter, each with the pairs of slots that it would make."""

    def pair_slots(steps: Sequence[Correction]) -> list[Answer]:
        edition, rows = view.edition, []
        for step in steps:
            edition = edition.correct(edition.admit(step))
            rows.append({"step": step.record(), "pairs": [pair._asdict() for pair in edition.draft.pairs]})
        return rows

    rows = pair_slots(steps)  # A name that the whole step is refused for is refused for a part of it too.
    narrowed = narrow_steps(steps, Selection(view, filters))
    return {"rows": rows if narrowed == steps else pair_slots(narrowed)}


def _list_corrections(served: ServedRun, revision: Revision) -> Answer:
    rows = list_steps(revision.view.edition)
    can_undo = bool(rows) and not served.place.read_only
    return {
        "rows": rows,
        "total": len(rows),
        "erased": [step.record() for step in revision.erased],
        "can_undo": can_undo,
        "can_redo": served.can_redo,
        "revision": revision.name,
    }


def _describe_place(served: ServedRun, revision: Revision) -> Answer:
    run, home, read_only = served.place
    exported = home is None or is_exported(run, revision.view.edition)
    return {
        "writable": not read_only,
        "read_only_reason": read_only,
        "exported": exported,
        "files": list_downloads(run),
    }
