"""The sentences that explain a lexicon's frames and slots. Only a person's are stored in it."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from frameind.induction.known.general import GENERAL_SLOTS
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.drafting import Usage
from frameind.lexicon.senses import Sense
from frameind.storage.models import SHIPPED

Source = Literal["person", "model", "draft"]
CORE_SHARE = 1 / 3
"""A slot such as ``Source`` is core in a new frame if this share of the uses fill it."""


class Definition(NamedTuple):
    text: str | None = None
    source: Source | None = None


class Written(NamedTuple):
    """Model-written sentences for FrameNet's frames and elements."""

    frames: Mapping[str, str]
    elements: Mapping[str, Mapping[str, str]]
    """By frame."""
    shared: Mapping[str, str]
    """For the elements that mean the same in most frames, such as ``Time``."""

    def find_element(self, frame: str, element: str) -> str | None:
        if frame not in self.frames:
            return None
        return self.elements.get(frame, {}).get(element) or self.shared.get(element)


@cache
def read_written() -> Written:
    return Written(**json.loads((SHIPPED / "definitions.json").read_bytes()))


class Glossary:
    """A person's definition comes first, then a model-written one, and then a draft from the senses."""

    def __init__(self, senses: Iterable[Sense], entries: Mapping[str, FrameEntry], language: str) -> None:
        groups: dict[str | None, list[Sense]] = defaultdict(list)
        for sense in senses:
            groups[sense.frame].append(sense)
        self._usages = {frame: Usage(group, language) for frame, group in groups.items()}
        self._unused, self._entries = Usage((), language), entries

    def title_frame(self, frame: str) -> str:
        return self._usages.get(frame, self._unused).spell_name(frame)

    def define_frame(self, frame: str) -> Definition:
        entry = self._entries.get(frame) or FrameEntry("")
        if entry.definition:
            return Definition(entry.definition, "person")
        if entry.link and (text := read_written().frames.get(entry.link)):
            return Definition(text, "model")
        text = self._usages.get(frame, self._unused).draft_frame()
        return Definition(text, "draft") if text else Definition()

    def define_slot(self, frame: str, slot: str) -> Definition:
        entry = self._entries.get(frame) or FrameEntry("")
        if slot in entry.slots and entry.slots[slot].definition:
            return Definition(entry.slots[slot].definition, "person")
        origins = entry.find_origins(slot)
        if entry.link and slot in entry.note.core_types:
            origins = ((entry.link, slot), *origins)
        for origin in origins if entry.note.framenet else ():
            if text := read_written().find_element(*origin):
                return Definition(text, "model")
        general = self._find_general(entry, slot)
        return Definition(self._usages.get(frame, self._unused).draft_slot(slot, general), "draft")

    def find_core_type(self, frame: str, slot: str) -> str | None:
        """A person's or FrameNet's, or else that of a new frame's general slot."""
        entry = (self._entries.get(frame) or FrameEntry("")).with_slots([slot])
        if (given := entry.slots[slot].core_type) or not (general := self._find_general(entry, slot)):
            return given
        if (is_core := GENERAL_SLOTS[general].is_core) is None:
            is_core = self._usages.get(frame, self._unused).share_slot(slot) >= CORE_SHARE
        return "Core" if is_core else "Peripheral"

    def _find_general(self, entry: FrameEntry, slot: str) -> str | None:
        """The general name that a slot was induced with, if any."""
        names = (name for _, name in entry.find_origins(slot) if name in GENERAL_SLOTS)
        return next(names, None) if entry.note.framenet else None
