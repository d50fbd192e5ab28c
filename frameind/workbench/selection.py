"""The one filter of all questions: which uses it keeps, and which of their arguments it is about."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

import numpy as np

from frameind.corpus.codes import Codes, Mask, mark
from frameind.lexicon.realisations import name_position
from frameind.outputs.forms import split_words
from frameind.workbench.amounts import VALUE_KEYS, choose_values
from frameind.workbench.cells import find_column
from frameind.workbench.phrases import choose_kinds, choose_phrases
from frameind.workbench.query import Query, require_choice
from frameind.workbench.view import View

USE_KEYS = ("frame", "verb", "pos", "gold", "doc")
FLAG_KEYS = ("negated", "hypothetical")
ARGUMENT_KEYS = ("slot", "filler", "realisation", "role")
FOCUS_KEYS = (*ARGUMENT_KEYS, "phrase", "kind", *VALUE_KEYS)
"""They are all about the same argument, the focus."""
DOCUMENT_KEYS = ("among", "outside")
"""Each has a filter as its value, and keeps the documents that have, or that lack, a use that passes it."""
RECORD_KEYS = ("col", "from", "to", "read")
"""Each is followed by a dot and a column's name."""
ANY_WORD = "*"
KEYS = (*USE_KEYS, *FLAG_KEYS, *FOCUS_KEYS, *DOCUMENT_KEYS, "use", "text", "beside")


class Selection:
    """Different keys must all hold, and of one key's values any. The empty value stands for none.

    Limits of values, and filters of documents, must all hold.
    With ``by_position``, a name such as ``subject`` finds the subjects of frames that have no such slot.
    """

    def __init__(self, view: View, filters: Mapping[str, Sequence[str]], *, by_position: bool = False):
        self.view, self._by_position = view, by_position
        self.filters = {key: values for key, values in filters.items() if is_filter(key)}
        if "frame" in self.filters:
            self.filters["frame"] = [view.find_frame(name) or name for name in self.filters["frame"]]
        self._masks = {key: self._choose(key, v) for key, v in self.filters.items() if key not in FOCUS_KEYS}
        self._focus = self._choose_focus() if self.filters.keys() & FOCUS_KEYS else None
        if self._focus is not None:
            self._masks["focus"] = self._find_owners(self._focus)

    def with_filters(self, filters: Mapping[str, Sequence[str]]) -> Selection:
        """Of the same view, by these filters in place of its own."""
        return Selection(self.view, filters, by_position=self._by_position)

    def keep(self, wanted: Callable[[str], bool]) -> Mask:
        """The uses that pass some of the keys."""
        kept = np.ones(len(self.view.uses["frame"]), bool)
        for key in filter(wanted, self._masks):
            kept &= self._masks[key]
        return kept

    @cached_property
    def mask(self) -> Mask:
        return self.keep(lambda _: True)

    @cached_property
    def uses(self) -> Codes:
        return np.flatnonzero(self.mask)

    @cached_property
    def arguments(self) -> Codes:
        """Those that are in focus or, if no key is about arguments, all of the uses'."""
        owners = self.view.arguments["use"]
        if not self._masks:
            return np.arange(len(owners))
        kept = self.mask.take(owners)
        return np.flatnonzero(kept if self._focus is None else kept & self._focus)

    @cached_property
    def documents(self) -> Mask:
        """For each document, whether it has one of the uses."""
        return mark(self.view.uses["doc"].compress(self.mask), len(self.view.names["doc"]))

    def _choose_focus(self) -> Mask:
        focus = np.ones(len(self.view.arguments["use"]), bool)
        for key in (self.filters.keys() & FOCUS_KEYS).difference(VALUE_KEYS):
            focus &= self.choose_arguments(key, self.filters[key])
        if self.filters.keys().isdisjoint(VALUE_KEYS):
            return focus
        # Reading values is slow, so only those of the frames and verbs in question are read.
        focus &= self.keep(lambda key: key in ("frame", "verb")).take(self.view.arguments["use"])
        return choose_values(self.view.index, self.filters, focus)

    def _choose(self, key: str, values: Sequence[str]) -> Mask:
        view, (kind, _, name) = self.view, key.partition(".")
        uses, size = view.uses, len(view.uses["frame"])
        if key in USE_KEYS:
            return view.names[key].choose(_or_none(values)).take(uses[key])
        if key in FLAG_KEYS:
            flags = {require_choice(key, value, ("true", "false")) for value in values}
            return uses[key] & ("true" in flags) | ~uses[key] & ("false" in flags)
        if key == "use":
            return mark(view.use_numbers(values), size)
        if key == "text":
            if not all(value.strip() for value in values):
                return np.ones(size, bool)
            found = [view.index.mark_sentences(split_words(value)) for value in values or [""]]
            return np.logical_or.reduce(found).take(uses["sentence"])
        if key == "beside":
            return self.with_filters({"frame": values}).documents.take(uses["doc"])
        if key in DOCUMENT_KEYS:
            found = [self.with_filters(Query.read(value)).documents for value in values]
            everything = np.ones(len(view.names["doc"]), bool)
            return np.all([everything, *(has == (key == "among") for has in found)], axis=0).take(uses["doc"])
        if kind == "with":
            return self._choose_having(name, values)
        return self._choose_records(kind, name, values).take(uses["record"])

    def _choose_having(self, slot: str, words: Sequence[str]) -> Mask:
        in_slot = self.choose_arguments("slot", [slot])
        named = (
            in_slot
            if ANY_WORD in words
            else in_slot & self.choose_arguments("filler", list(filter(None, words)))
        )
        return (
            self._find_owners(named) | ~self._find_owners(in_slot)
            if "" in words
            else self._find_owners(named)
        )

    def _choose_records(self, kind: str, name: str, values: Sequence[str]) -> Mask:
        cells = find_column(self.view.index, name)
        if kind == "col":
            return cells.names.choose(_or_none(values))[cells.codes]
        if kind == "read":
            return cells.choose_read(values)
        if not all(values):
            return np.ones(len(cells.codes), bool)
        return np.logical_or.reduce([cells.choose_range(value, is_upper=kind == "to") for value in values])

    def choose_arguments(self, key: str, values: Sequence[str]) -> Mask:
        """For each argument of the view, whether it passes one key."""
        view = self.view
        if key in ("phrase", "kind"):
            return (choose_phrases if key == "phrase" else choose_kinds)(view.index, values)
        chosen = view.names[key].choose(_or_none(values)).take(view.arguments[key])
        if self._by_position and key in ("slot", "realisation"):
            positions = np.array([bool(s) and name_position(s) in values for s in view.names["syntax"]])
            frames = view.uses["frame"][view.arguments["use"]]
            has_slot = mark(frames[chosen] if key == "slot" else [], len(view.names["frame"]))
            chosen |= positions[view.arguments["syntax"]] & ~has_slot[frames]
        return chosen

    def _find_owners(self, arguments: Mask) -> Mask:
        return mark(self.view.arguments["use"].compress(arguments), len(self.view.uses["frame"]))


def is_filter(key: str) -> bool:
    kind, dot, _ = key.partition(".")
    return kind in (*RECORD_KEYS, "with") if dot else key in KEYS


def _or_none(values: Iterable[str]) -> list[str | None]:
    return [value or None for value in values]
