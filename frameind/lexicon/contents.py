"""What a lexicon holds before its corrections."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from frameind.corpus import Token
from frameind.induction.notes import FrameNote
from frameind.lexicon.corrections import Correction
from frameind.lexicon.earlier import EarlierUses
from frameind.lexicon.exceptions import Exceptions
from frameind.lexicon.ids import make_id
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.lexicon.senses import Example, Sense
from frameind.lexicon.taught import Taught

Decisions = Mapping[str, Mapping[str, Any]]
"""For each correction, the answers to the questions that it left to the counts, such as which slots join."""
Origin = tuple[str, str]
"""A slot as it was induced: FrameNet's frame and element, or else its frame's id and its name."""
RULES = 2
"""The version of the rules by which steps are done. ``first_rules`` reads the steps of version 1."""


@dataclass(frozen=True)
class SlotEntry:
    id: str
    core_type: str | None = None
    definition: str | None = None
    is_typed: bool = False
    """A person set its core type."""
    origins: tuple[Origin, ...] = ()
    """Empty until a correction renames or joins it. See ``FrameEntry.find_origins``."""

    def absorb(self, other: SlotEntry) -> SlotEntry:
        """With what a person said of another slot that joins it."""
        return SlotEntry(
            self.id,
            other.core_type if other.is_typed and not self.is_typed else self.core_type,
            join_definitions(self.definition, other.definition),
            self.is_typed or other.is_typed,
            tuple(dict.fromkeys(self.origins + other.origins)),
        )


def join_definitions(one: str | None, other: str | None) -> str | None:
    return " ".join(dict.fromkeys(filter(None, (one, other)))) or None


@dataclass(frozen=True)
class FrameEntry:
    """What a frame has besides its senses."""

    id: str
    note: FrameNote = field(default_factory=FrameNote)
    slots: Mapping[str, SlotEntry] = field(default_factory=dict)
    added: int = 0
    """Which growth added it, counting from 1. 0 if it was induced, or made by a correction."""
    definition: str | None = None
    declared: bool = False
    """A user made it on purpose, so it is listed even while it has no verbs."""
    usual_slots: Mapping[str, str] = field(default_factory=dict)
    """For a frame that only applied text had, and that so has no senses: each realisation's slot, by id."""
    given: FrameNote = field(default_factory=FrameNote)
    """The parent, link and relations in ``note`` that a person set."""

    @property
    def link(self) -> str | None:
        """The Berkeley frame whose elements it has."""
        return next(iter(self.note.framenet), None) if self.note.core_types else None

    def find_origins(self, slot: str) -> tuple[Origin, ...]:
        """The induced slots whose arguments this one has."""
        if slot in self.slots and self.slots[slot].origins:
            return self.slots[slot].origins
        return ((self.link if self.link and slot in self.note.core_types else self.id, slot),)

    def describe(self, **parts: Any) -> FrameEntry:
        """With these parts of its note as a person set them."""
        return replace(self, note=replace(self.note, **parts), given=replace(self.given, **parts))

    def relate(self, *relations: tuple[str, str]) -> FrameEntry:
        note, given = (
            replace(old, relations=tuple(dict.fromkeys(old.relations + relations)))
            for old in (self.note, self.given)
        )
        return replace(self, note=note, given=given)

    def with_slots(self, names: Iterable[str | None]) -> FrameEntry:
        """With an entry for each of these slots that has none."""
        slots = dict(self.slots)
        for name in names:
            if name is not None and name not in slots:
                made = make_id("e", self.id, name, taken={slot.id for slot in slots.values()})
                slots[name] = SlotEntry(made, self.note.core_types.get(name))
        return replace(self, slots=slots)


@dataclass(frozen=True)
class Held:
    """A use that a correction names, kept so that the correction needs no run."""

    example: Example
    frame: str | None
    pos: str = "VERB"
    counted: bool = True
    """It is among the senses' uses, and not from text that the lexicon was only applied to."""
    after: int = 0
    """How many of the built-in corrections its labels already follow."""
    gone: bool = False
    """Its document was replaced by a version that lacks it."""


@dataclass(frozen=True)
class HeldSentence:
    """One copy of a sentence that a correction annotates, as it was read."""

    text: str
    name: str | None = None
    """Its document's name, or else its own id."""
    tokens: tuple[Token, ...] | None = None
    uses: tuple[Held, ...] = ()
    counted: bool = True


@dataclass(frozen=True)
class StoredSeed:
    """A verb in one of the frames that the user gave, kept for text that is still to come."""

    verb: str
    pos: str
    frame: str
    uses: int
    """0 for a verb that came without a sentence, and that so takes all of its uses."""
    row: int
    """Of its vector, among the prototypes."""
    induced: bool


@dataclass(frozen=True)
class Contents:
    """Frames and slots have the names that they were induced with, which never change."""

    senses: Sequence[Sense]
    frames: Mapping[str, FrameEntry]
    prototypes: Prototypes
    provenance: Provenance
    documents: Sequence[str] = ()
    """Fingerprints of the documents that the senses count."""
    unlisted: bool = False
    """It also counts documents without a fingerprint, as format 1 did."""
    upgraded: bool = False
    """It began in format 1."""
    growths: int = 0
    fitted: Sequence[Sense] = ()
    """If it was fitted on a sample, the senses with the sample's counts. Labelling goes by these."""
    exceptions: Exceptions = field(default_factory=dict)
    built_in: Sequence[Correction] = ()
    """Corrections that come before those of corrections.yaml, and cannot be taken back."""
    decisions: Decisions = field(default_factory=dict)
    held: Sequence[Held] = ()
    seeds: Sequence[StoredSeed] = ()
    rules: int = RULES
    """Those that its first steps were written under."""
    sentences: Sequence[HeldSentence] = ()
    taught: Taught | None = None
    earlier: EarlierUses = field(default_factory=dict)

    def without_frames(self, frames: Collection[str]) -> Contents:
        """Without their senses."""
        senses, fitted = ([s for s in group if s.frame not in frames] for group in (self.senses, self.fitted))
        return replace(self, senses=senses, fitted=fitted)


def enter_frames(
    frames: Mapping[str, FrameEntry], senses: Iterable[Sense], notes: Mapping[str, FrameNote], added: int = 0
) -> dict[str, FrameEntry]:
    """``frames``, with an entry for each frame and slot of the senses that has none."""
    entries = dict(frames)
    for sense in senses:
        if (name := sense.frame) is not None:
            if name not in entries:
                entries[name] = FrameEntry(make_id("f", name), notes.get(name, FrameNote()), added=added)
            entries[name] = entries[name].with_slots(valence.slot for valence in sense.valences)
    return entries
