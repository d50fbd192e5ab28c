"""The fields of the table of documents: which events each is about, and what it takes from them."""

from __future__ import annotations

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from frameind.errors import InputError
from frameind.formats.yaml_text import compose_yaml
from frameind.lexicon.berkeley import find_inventory
from frameind.lexicon.corrections import Correction, read_takes
from frameind.lexicon.edition import Edition
from frameind.lexicon.hints import require_name, suggest_name
from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.realisations import name_position
from frameind.lexicon.steps.fields import Fields, require_free_name
from frameind.values import KINDS, read_unit
from frameind.values.phrases import PREPOSITIONS
from frameind.workbench.keywords import FILTERS, select
from frameind.workbench.selection import DOCUMENT_KEYS, FLAG_KEYS, Selection
from frameind.workbench.view import View

log = logging.getLogger(__name__)

VALUES = ("text", "head", "verb", "frame", "any", *KINDS)
_EXAMPLE = "bought: {verb: buy, slot: object}"
_KEYS = ("value", "unit", *FILTERS)
_AS_A_LIST = " Several names go in brackets, as in verb: [buy, sell]"
_FLAGS = {"yes": "true", "no": "false"}
_NULLS = ("~", "null", "None")
_SAME_VERB = 0.85
"""A verb that the lexicon lacks is taken for a misspelling if it is this much like one that it has."""


class Field(NamedTuple):
    selection: Selection
    value: str
    """One of ``VALUES``."""
    unit: str | None


def list_fields(edition: Edition) -> Fields:
    """Those that are saved with a lexicon. A slot that they name follows later renamings and merges."""
    draft, fields = edition.draft, dict[str, Mapping[str, Any]]()
    steps = (*draft.contents.built_in, *edition.steps)
    for step, (start, end) in zip(steps, pairwise(draft.marks), strict=False):
        if step.action == "field":
            fields[step.one("field")] = step.takes
        elif step.action == "drop_field":
            fields = {name: takes for name, takes in fields.items() if name not in step.names}
        for move in draft.moves[start:end]:
            if move.slots and not (move.only or move.uses or move.sentence):
                fields = {name: _follow_slots(takes, move, edition) for name, takes in fields.items()}
    return fields


def _follow_slots(takes: Mapping[str, Any], move: Move, edition: Edition) -> Mapping[str, Any]:
    """``slot`` keeps the old name too, which other frames may have. ``having`` has room for only one."""

    def find_frame(name: Any) -> str | None:
        return edition.draft.lookup_frame(name) or edition.draft.successors.get(name)

    inner = (key for key in DOCUMENT_KEYS if isinstance(takes.get(key), Mapping))
    takes = {**takes, **{key: _follow_slots(takes[key], move, edition) for key in inner}}
    verbs, frames = _list(takes.get("verb", ())), set(map(find_frame, _list(takes.get("frame", ()))))
    senses = [
        s for s in edition.senses if (not frames or s.frame in frames) and (not verbs or s.verb in verbs)
    ]
    frames = frames or {sense.frame for sense in senses}
    if not (move.verb in verbs if move.verb else move.frame is ANY or find_frame(move.frame) in frames):
        return takes

    def rename(slot: str, prefix: str = "") -> str:
        to = move.slots.get(old := slot.removeprefix(prefix)) if slot.startswith(prefix) else None
        return prefix + to if to and all(v.slot != old for s in senses for v in s.valences) else slot

    slots = _list(takes.get("slot", ()))
    if added := dict.fromkeys(to for to in map(move.slots.get, slots) if to and to not in slots):
        takes["slot"] = [*slots, *added]
    if isinstance(takes.get("having"), Mapping):
        takes["having"] = {rename(slot): words for slot, words in takes["having"].items()}
    return {rename(key, "with."): given for key, given in takes.items()}


def open_field(view: View, takes: Mapping[str, Any]) -> Field:
    """``takes`` has only texts, as ``Correction.takes`` gives it."""
    return view.memo.keep(("field", json.dumps(takes)), lambda: _read_field(view, takes))


def _read_field(view: View, takes: Mapping[str, Any]) -> Field:
    filters = dict.fromkeys(FLAG_KEYS, "false") | dict(takes)
    for key, given in filters.items():
        if "." not in key and key not in _KEYS:
            if key in view.index.columns:
                raise InputError(f"{key!r} is a column. Did you mean where: {{{key}: …}}?")
            require_name(key, _KEYS, "There is no key", _AS_A_LIST * (not given))
    value, unit = filters.pop("value", ""), filters.pop("unit", "")
    if not isinstance(value, str) or not isinstance(unit, str):
        raise InputError("It takes one value, in one unit.")
    symbol, kind = read_unit(unit) if unit else (None, "text")
    require_name(value := value or kind, VALUES, "There is no value", f" Choose from: {', '.join(VALUES)}.")
    if unit and value != kind:
        raise InputError(f"{unit} is a unit of {kind}, but its value is {value}. Did you mean value: {kind}?")
    for key in FLAG_KEYS:
        filters[key] = [_FLAGS.get(flag, flag) for flag in map(str.lower, _list(filters[key]))]
    if isinstance(ranges := filters.get("between"), Mapping):
        filters["between"] = {k: [e * (e not in _NULLS) for e in _list(ends)] for k, ends in ranges.items()}
    return Field(select(view, **filters), value, symbol)


def check_fields(view: View, given: Fields | str | PathLike[str]) -> Fields:
    """The fields of a mapping or a YAML file. A mistake's message names the field, and its line."""
    fields: dict[str, Mapping[str, Any]] = {}
    for where, name, takes in _list_entries(given):
        with _naming(f"{where}field {name!r:.60}"):
            takes = read_takes(takes) if isinstance(takes, yaml.Node) else takes
            if not isinstance(takes, Mapping):
                raise InputError(f"It needs filters, as in {_EXAMPLE}")
            step = Correction.of({"field": name, "takes": takes})
            require_free_name(step.one("field"), fields)
            _refuse_misspelt(view, step.takes)
            if not len(open_field(view, step.takes).selection.uses):
                log.warning("%sfield %r matches no event of this text.", where, name)
        fields[step.one("field")] = step.takes
    return fields


def _list_entries(given: object) -> list[tuple[str, Any, Any]]:
    """Each field's place in its file, its name, and the rest."""
    if isinstance(given, Mapping):
        return [("", name, takes) for name, takes in given.items()]
    if not isinstance(given, str | PathLike) or not (path := Path(given).expanduser()).is_file():
        raise InputError(f"{given!s:.200}: no such file of fields")
    if not isinstance(root := compose_yaml(path), yaml.MappingNode) or not root.value:
        raise InputError(f"{path} needs a line for each field, such as {_EXAMPLE}")
    names = (key.value if isinstance(key, yaml.ScalarNode) else "" for key, _ in root.value)
    places = (f"{path}, line {key.start_mark.line + 1}: " for key, _ in root.value)
    return list(zip(places, names, (node for _, node in root.value), strict=True))


def _refuse_misspelt(view: View, takes: Mapping[str, Any]) -> None:
    """A question only warns of these. New text may yet bring a verb that is like no other,
    a preposition, or one of FrameNet's slots.
    """
    senses, names = view.edition.senses, view.names
    for key, given in takes.items():
        if key in DOCUMENT_KEYS and isinstance(given, Mapping):
            _refuse_misspelt(view, given)
        is_joined = key in ("frame", "verb", "slot") and isinstance(given, str) and "," in given
        if is_joined and given not in names[key] and not view.find_frame(given):
            raise InputError(f"There is no {key} {given!r:.60}.{_AS_A_LIST}")
    verbs = {*names["verb"][1:], *(sense.verb for sense in senses)}
    for verb in filter(None, _list(takes.get("verb", ()))):
        if verb not in verbs:
            lemmas = view.uses["verb"][view.uses["form"] == view.code("form", verb.lower())]
            if len(lemmas):
                raise InputError(f"{verb!r} is not a lemma. Did you mean {names['verb'][lemmas[0]]!r}?")
            if hint := suggest_name(verb, verbs, _SAME_VERB):
                raise InputError(f"There is no verb {verb!r:.60}.{hint}")
    valences = [valence for sense in senses for valence in sense.valences]
    realisations = {*names["syntax"][1:], *(valence.realisation for valence in valences)}
    slots = {*names["slot"], *(valence.slot for valence in valences), *map(name_position, realisations)}
    named = [*_list(takes.get("frame", ())), *view.frames]
    having = takes["having"] if isinstance(takes.get("having"), Mapping) else ()
    for slot in filter(None, [*_list(takes.get("slot", ())), *having]):
        if slot not in slots and slot not in PREPOSITIONS:
            inventory = find_inventory(view.edition.contents.provenance)
            frames = (inventory.frames.get(name, ()) for name in named) if inventory else ()
            require_name(slot, {*filter(None, slots), *chain(*frames)}, "There is no slot")


@contextmanager
def _naming(what: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{what}: {error}") from None


def _list(texts: Any) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
