"""A frame's slots, and what fills them."""

from __future__ import annotations

import numpy as np

from frameind.corpus.codes import Codes, count_distinct
from frameind.lexicon.glossary import Definition
from frameind.workbench.questions.counts import Tally, find_dimension
from frameind.workbench.selection import Selection
from frameind.workbench.table import Row, Table

FILLERS_SHOWN = 8
_SLOT_COLUMNS = (
    "slot",
    "uses",
    "core_type",
    "definition",
    "definition_source",
    "fillers",
    "filler_count",
    "realisations",
    "roles",
)


def list_slots(selection: Selection) -> Table:
    view, frames = selection.view, selection.filters.get("frame", ())
    slot = find_dimension(view, "slot")
    slots = Tally(selection, slot)
    fillers, realisations, roles = (
        Tally(selection, slot, find_dimension(view, key)) for key in ("filler", "realisation", "role")
    )
    frame, glossary = frames[0] if len(frames) == 1 else None, view.edition.glossary
    counts = [pair for pair in zip(slots.codes[0].tolist(), slots.uses.tolist(), strict=True) if pair[0]]

    def describe(code: int, uses: int) -> Row:
        name = slot.names[code]
        core_type = glossary.find_core_type(frame, name) if frame else None
        definition = glossary.define_slot(frame, name) if frame else Definition()
        cells = name, uses, core_type, *definition, *fillers.list_under(code, FILLERS_SHOWN)
        lists = (tally.list_under(code)[0] for tally in (realisations, roles))
        return dict(zip(_SLOT_COLUMNS, (*cells, *lists), strict=True))

    return Table(_SLOT_COLUMNS, len(counts), lambda rows: [describe(*pair) for pair in counts[rows]])


def list_fillers(selection: Selection) -> Table:
    """A group is named after the commonest of its words."""
    names, (words, uses, leaders) = selection.view.names["filler"], _group_fillers(selection)

    def read(rows: slice) -> list[Row]:
        cells = zip(words[rows].tolist(), uses[rows].tolist(), words[leaders[rows]].tolist(), strict=True)
        return [{"filler": names[word], "uses": count, "group": names[first]} for word, count, first in cells]

    return Table(("filler", "uses", "group"), len(words), read)


def list_groups(selection: Selection) -> Table:
    """A use with two of a group's words counts once for the group."""
    view, (words, uses, leaders) = selection.view, _group_fillers(selection)
    names, leader_of = view.names["filler"], np.full(len(view.names["filler"]), len(words))
    leader_of[words] = leaders
    fillers, owners = (view.arguments[key].take(selection.arguments) for key in ("filler", "use"))
    sums = count_distinct(leader_of.take(fillers), owners, len(words) + 1)[:-1]
    firsts = np.flatnonzero(sums)
    firsts = firsts[np.lexsort((names.ranks[words[firsts]], -sums[firsts]))]
    members = np.argsort(leaders, kind="stable")
    starts = np.concatenate(([0], np.cumsum(np.bincount(leaders))))

    def describe(first: int) -> Row:
        rows = members[starts[first] : starts[first + 1]]
        fillers = [
            [names[word], n] for word, n in zip(words[rows].tolist(), uses[rows].tolist(), strict=True)
        ]
        return {"group": fillers[0][0], "uses": int(sums[first]), "fillers": fillers}

    return Table(("group", "uses", "fillers"), len(firsts), lambda rows: list(map(describe, firsts[rows])))


def _group_fillers(selection: Selection) -> tuple[Codes, Codes, Codes]:
    """The head words, the commonest first, their uses, and for each the row of its group's first word."""
    tally = Tally(selection, find_dimension(selection.view, "filler"))
    words, uses = (column[tally.codes[0] != 0] for column in (tally.codes[0], tally.uses))
    _, firsts, groups = np.unique(selection.view.index.groups[words], return_index=True, return_inverse=True)
    return words, uses, firsts[groups]
