"""A field's cells: what each of its events mentions, and which of a document's mentions say the same."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import starmap
from math import isclose
from typing import Any, NamedTuple

import numpy as np

from frameind.corpus.codes import spread_ranges
from frameind.lexicon.senses import tidy
from frameind.outputs.forms import split_words
from frameind.values import KINDS, Value, convert, find_document_date, find_values
from frameind.workbench.fields import Field
from frameind.workbench.selection import FOCUS_KEYS
from frameind.workbench.view import View

_DETERMINERS = "a|an|the|this|that|these|those|my|your|his|her|its|our|their"
_PRONOUNS = "i|me|you|he|him|she|it|we|us|they|them|who|whom|which|himself|herself|itself|themselves"
_SAYS_NOTHING = re.compile(f"{_DETERMINERS}|{_PRONOUNS}")
_MODIFIERS = re.compile(rf".*\b(?:{_DETERMINERS}) ((?:\S+ ){{1,4}})$", re.IGNORECASE)
_PLACE = re.compile(
    r"(?<!\S)(?:\S+ ){1,5}(?=(?:above|below|beneath|high|deep|up|off|(?:in|of) (?:height|depth))\b)"
    r"|\b(?:height|depth|elevation|altitude)(?: \S+){1,8}|\bat (?:[a-z]+ )?[0-9]\S*(?: \S+){1,3}",
    re.IGNORECASE,
)
"""Words that end in how high or deep a place is, if they have a length."""
_VERTICAL = "Motion_directional"
"""FrameNet's frame of moving up or down. How far is often said only by how high or deep a place is."""
_SENTENCES_BEFORE = 3
_SHORTEST_IN_COMPOUND = 4
_ROUNDING = 0.05
"""How far a rounded number may lie from the exact one, as a share of it."""
# The ranks of a quantity, the best first.
_STATED = 0
"""An argument is the quantity, or it modifies an event noun: "fell 12 ft", "a 12-foot fall"."""
_INSIDE = 1
"""It stands by itself within an argument: "through the shaft about 12 ft"."""
_DESCRIBING = 2
"""It describes a thing in an argument: "from a 12-foot ladder"."""
_BESIDE = 3
"""It stands by itself in the sentence, and is no other event's argument. Each sentence back adds 1."""


class Mention(NamedTuple):
    use: int
    value: Any
    rank: int = 0
    """Of a document's mentions, only those with the lowest count."""
    meaning: frozenset[str] | Value = frozenset()
    """What is compared: a text's words, or a quantity as it was written."""

    @property
    def is_guess(self) -> bool:
        return self.rank >= _DESCRIBING

    @property
    def sentences_back(self) -> int:
        """From the use's sentence to the one that gives the value."""
        return max(self.rank - _BESIDE, 0)


Cell = list[list[Mention]]
"""For each value that a document gives, the mentions that agree on it, with the fullest first."""


def fill_cells(field: Field) -> dict[int, Cell]:
    """By the code of the document, for those in which the field finds something."""
    view, documents = field.selection.view, dict[int, list[Mention]]()
    for mention in _list_quantities(field) if field.value in KINDS else _list_texts(field):
        documents.setdefault(int(view.uses["doc"][mention.use]), []).append(mention)
    return {doc: _group_mentions(mentions) for doc, mentions in documents.items()}


def _is_focused(field: Field) -> bool:
    return not field.selection.filters.keys().isdisjoint(FOCUS_KEYS)


def _list_texts(field: Field) -> Iterator[Mention]:
    """Of the arguments that the field names, or else of its events."""
    view, uses = field.selection.view, field.selection.uses
    if field.value == "any":
        yield from (Mention(use, True) for use in uses.tolist())
    elif field.value in ("text", "head") and _is_focused(field):
        yield from _list_phrases(field)
    else:
        kind = "frame" if field.value == "frame" else "verb"
        for use, words in zip(uses.tolist(), view.index.text.read_rows("uses", "words", uses), strict=True):
            if label := view.names[kind][view.uses[kind][use]]:
                yield Mention(
                    use, tidy(words) if field.value == "text" else label, 0, frozenset([f"={label}="])
                )


def _list_phrases(field: Field) -> Iterator[Mention]:
    view, rows, filters = field.selection.view, field.selection.arguments, field.selection.filters
    asked = {name.removesuffix(" …") for key in ("slot", "realisation") for name in filters.get(key, ())}
    columns = (view.index.text.read_rows("arguments", key, rows) for key in ("words", "referent", "marker"))
    for row, words, referent, marker in zip(rows.tolist(), *columns, strict=True):
        text = tidy(referent or words)
        bare = re.sub(rf"^{re.escape(marker)} ", "", text, flags=re.IGNORECASE) if marker else text
        if field.value == "head":
            text = bare = view.names["filler"][view.arguments["filler"][row]] or bare
        meaning = frozenset(word for word in split_words(bare) if not _SAYS_NOTHING.fullmatch(word))
        yield Mention(
            int(view.arguments["use"][row]), bare if marker in asked else text, not meaning, meaning
        )


def _list_quantities(field: Field) -> Iterator[Mention]:
    view, selection = field.selection.view, field.selection
    focus = set(selection.arguments.tolist()) if _is_focused(field) else None
    read = lru_cache(_SENTENCES_BEFORE + 1)(partial(_read_sentence, view, field.value))
    docs = view.index.sentences["doc"]

    def list_loose(use: int, number: int) -> list[tuple[Value, int]]:
        found = [(one, 0) for one in read(number).loose]
        note = view.edition.notes.get(view.names["frame"][view.uses["frame"][use]] or "")
        if field.value == "length" and note and note.nearest == _VERTICAL:
            steps = (n for n in range(min(_SENTENCES_BEFORE, number) + 1) if docs[number - n] == docs[number])
            found += [(one, n) for n in steps for one in read(number - n).places]
        return found

    for number in np.unique(view.uses["sentence"][selection.uses]).tolist():
        for event in (event for event in read(number).events if selection.mask[event.use]):
            inside = (found for row, found in event.arguments.items() if focus is None or row in focus)
            ranked = [(one, _rank_quantity(one)) for found in inside for one in found]
            if focus is None:
                ranked += [(one, _STATED) for one in event.modifiers if one.own]
                ranked += [(one, _BESIDE + back) for one, back in list_loose(event.use, number)]
            yield from (Mention(event.use, _express(one, field.unit), rank, one) for one, rank in ranked)


def _rank_quantity(found: Value) -> int:
    return _STATED if found.own else _DESCRIBING if found.attributive else _INSIDE


class _Event(NamedTuple):
    use: int
    modifiers: list[Value]
    """For an event noun, the quantities between its determiner and itself."""
    arguments: dict[int, list[Value]]
    """By each one's row, its quantities up to any other event in it, which the rest is about."""


class _Sentence(NamedTuple):
    events: list[_Event]
    loose: list[Value]
    """The quantities that neither describe a thing nor are an event's argument."""
    places: list[Value]
    """Those that say how high or deep something is."""


def _read_sentence(view: View, kind: str, number: int) -> _Sentence:
    index, uses = view.index, spread_ranges(view.index.first_uses, [number])
    [text] = index.text.read_rows("sentences", "text", np.array([number]))
    [record] = index.read_extras([int(index.sentences["record"][number])])
    date = find_document_date(record) if kind == "date" else None
    starts = [min(spans)[0] for spans in index.text.read_spans("uses", uses)]
    inner = [start for use, start in zip(uses, starts, strict=True) if len(view.arguments_of([use]))]

    def find(words: str) -> list[Value]:
        return [found for found in find_values(words, date, index.language) if found.kind == kind]

    def cut(start: int, end: int) -> str:
        return text[start : min([end, *(other for other in inner if other > start)])]

    # A piece of the sentence may cut a quantity, as "the 4-ft" does in "the 4-ft by 6-ft hatch".
    # A count or a year is told only at the start of a phrase, so the whole sentence may lack it.
    whole, events = find(text), []
    values = {one.value for one in whole}
    for use, start in zip(uses.tolist(), starts, strict=True):
        rows, is_noun = view.arguments_of([use]), view.names["pos"][view.uses["pos"][use]] == "NOUN"
        before = _MODIFIERS.match(text[:start][-80:]) if is_noun else None
        events.append(event := _Event(use, find(before[1]) if before else [], {}))
        for row, spans in zip(rows.tolist(), index.text.read_spans("arguments", rows), strict=True):
            found = find(" ".join(starmap(cut, spans)))
            event.arguments[row] = [o for o in found if o.value in values or (o.own and not o.unit)]
    taken = {one.value for event in events for found in event.arguments.values() for one in found if one.own}
    cued = (one for words in _PLACE.findall(tidy(text)) for one in find(words)[-1:])
    places = [one for one in cued if not one.attributive and one.value in values]
    return _Sentence(events, [one for one in whole if not one.attributive and one.value not in taken], places)


def _express(found: Value, unit: str | None) -> Any:
    """A number in the field's unit. Without one, or in another currency, a text with its own."""
    if found.unit is None:
        return found.value
    to = unit if unit and found.kind != "money" else found.unit
    number = convert(found.value, found.unit, to)
    number = round(number, 3) if abs(number) >= 1 else float(f"{number:.4g}")
    number = int(number) if number == int(number) else number
    return number if to == unit else f"{number} {to}"


def _group_mentions(mentions: Sequence[Mention]) -> Cell:
    best, groups = min(mention.rank for mention in mentions), list[list[Mention]]()
    for mention in (mention for mention in mentions if mention.rank == best):
        for group in groups:
            if _covers(group[0].meaning, mention.meaning):
                group.append(mention)
                break
            if _covers(mention.meaning, group[0].meaning):
                group.insert(0, mention)
                break
        else:
            groups.append([mention])
    return groups


def _covers(full: frozenset[str] | Value, short: frozenset[str] | Value) -> bool:
    """Whether ``full`` says all that ``short`` does, as "a tall stepladder" does of "the ladder"."""
    if not isinstance(full, Value) or not isinstance(short, Value):
        words, wanted = set(map(str, full)), map(str, short)
        return all(w in words or (_is_long(w) and any(x.endswith(w) for x in words)) for w in wanted)
    if isinstance(full.value, str) or isinstance(short.value, str):
        return str(full.value).startswith(str(short.value))
    if full.kind in ("money", "number") or not (full.unit and short.unit):
        return (full.value, full.unit) == (short.value, short.unit)
    exact = convert(full.value, full.unit, short.unit)
    digits = len(str(short.value).partition(".")[2])
    return abs(exact - short.value) <= 0.5 / 10**digits and isclose(exact, short.value, rel_tol=_ROUNDING)


def _is_long(word: str) -> bool:
    return word.isalpha() and len(word) >= _SHORTEST_IN_COMPOUND
