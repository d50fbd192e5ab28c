"""lexicon.json, to and from a lexicon's contents. docs/outputs.md describes each key.

Format 2 only adds keys to format 1, so the defaults here are the whole of the upgrade, but for the ids.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, fields
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BaseModel, Field, StrictBool, StrictInt, field_validator, model_validator

from frameind.corpus import Realisation, Token
from frameind.formats.tokens import extended
from frameind.induction.notes import FrameNote
from frameind.lexicon.contents import (
    Contents,
    FrameEntry,
    Held,
    HeldSentence,
    SlotEntry,
    StoredSeed,
    enter_frames,
)
from frameind.lexicon.corrections import Correction
from frameind.lexicon.earlier import EarlierUse
from frameind.lexicon.exceptions import UseLabels
from frameind.lexicon.ids import make_id
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.lexicon.senses import Example, Phrase, Sense, Valence
from frameind.lexicon.taught import StoredTaught

FORMAT_VERSION = 2

_Count = Annotated[StrictInt, Field(gt=0, lt=1 << 40)]
_Index = Annotated[StrictInt, Field(ge=0)]
_Spans = Annotated[tuple[tuple[_Index, _Index], ...], Field(min_length=1)]
_Realisation = tuple[str, str, str, StrictBool, StrictBool]
_Valences = list[tuple[str | None, str | None, _Realisation, _Count, dict[str, _Count]]]


class _Example(BaseModel):
    id: str = ""
    text: str
    spans: _Spans
    arguments: list[tuple[_Spans, str | None, str | None]]
    fillers: list[tuple[str, _Realisation]] | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        for spans in (self.spans, *(argument[0] for argument in self.arguments)):
            if not all(start < end <= len(self.text) for start, end in spans):
                raise ValueError(f"the spans {spans} lie outside their sentence")
        if self.fillers is not None and len(self.fillers) != len(self.arguments):
            raise ValueError("its fillers and arguments do not match")
        return self

    def build(self, verb: str) -> Example:
        phrases = []
        for number, (spans, slot, role) in enumerate(self.arguments):
            filler, realisation = self.fillers[number] if self.fillers else ("", None)
            text = " ".join(self.text[start:end] for start, end in spans)
            phrases.append(Phrase(text, spans, slot, role, filler, realisation and Realisation(*realisation)))
        return Example(self.text, verb, self.spans, tuple(phrases), self.id)


class _Sense(BaseModel):
    id: str | None = None
    verb: str
    pos: str = "VERB"
    frame: str | None
    uses: Annotated[_Index, Field(lt=1 << 40)]
    examples: list[_Example]
    valences: _Valences
    substitutes: dict[str, float]
    row: _Index
    pinned: StrictBool
    added: _Index = 0

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.pinned and not self.examples:
            raise ValueError(f"a moved use of {self.verb} has no sentence")
        return self

    def build(self, number: int) -> Sense:
        # A format 1 lexicon with built-in corrections may have several senses of one verb in one frame.
        return Sense(
            self.id or make_id("s", "format 1", number, self.verb),
            self.verb,
            self.pos,
            self.frame,
            self.uses,
            tuple(example.build(self.verb) for example in self.examples),
            _build_valences(self.valences),
            self.substitutes,
            self.row,
            self.pinned,
            added=self.added,
        )


class _Fitted(BaseModel):
    verb: str
    pos: str
    frame: str | None
    uses: _Count
    row: _Index
    valences: _Valences

    def build(self) -> Sense:
        key = self.verb, self.pos, self.frame
        return Sense(make_id("s", *key), *key, self.uses, (), _build_valences(self.valences), row=self.row)


def _build_valences(valences: _Valences) -> tuple[Valence, ...]:
    return tuple(Valence(slot, role, Realisation(*r), n, words) for slot, role, r, n, words in valences)


class _Slot(BaseModel):
    id: str
    name: str


class _Frame(BaseModel):
    id: str
    name: str
    added: _Index = 0
    slots: list[_Slot] = []
    known: StrictBool = False
    framenet: dict[str, float] = {}
    families: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    core_types: dict[str, str] = {}
    relations: tuple[tuple[str, str], ...] = ()
    merged: tuple[str, ...] = ()
    usual_slots: dict[str, str] = {}

    def build(self) -> FrameEntry:
        note = FrameNote(*(getattr(self, key.name) for key in fields(FrameNote)))
        slots = {slot.name: SlotEntry(slot.id, self.core_types.get(slot.name)) for slot in self.slots}
        return FrameEntry(self.id, note, slots, self.added, usual_slots=self.usual_slots)


class _Held(_Example):
    verb: str
    pos: str
    frame: str | None
    counted: StrictBool
    after: _Index
    gone: StrictBool = False

    def build_held(self) -> Held:
        return Held(self.build(self.verb), self.frame, self.pos, self.counted, self.after, self.gone)


class _Sentence(BaseModel):
    text: str
    name: str | None
    tokens: list[tuple[_Index, _Index, str, str, _Index | None, str, dict[str, Any] | None]] | None
    uses: list[_Held]
    counted: StrictBool

    @model_validator(mode="after")
    def _check(self) -> Self:
        if any((head or 0) >= len(self.tokens or ()) for *_, head, _, _ in self.tokens or ()):
            raise ValueError("a token's head lies outside its sentence")
        return self

    def build(self) -> HeldSentence:
        tokens = None if self.tokens is None else tuple(_build_token(*token) for token in self.tokens)
        uses = tuple(use.build_held() for use in self.uses)
        return HeldSentence(self.text, self.name, tokens, uses, self.counted)


def _build_token(*values: Any) -> Token:
    *fields, extra = values
    return extended(Token(*fields), extra)


class _Seed(BaseModel):
    verb: str
    pos: str
    frame: str
    uses: Annotated[_Index, Field(lt=1 << 40)]
    row: _Index
    induced: StrictBool


class _Decisions(BaseModel):
    step: str
    answers: dict[str, StrictBool | str | tuple[str, StrictBool] | dict[str, list[str]] | None]


class NamedUses(BaseModel):
    """uses.json. It counts only beside the vectors that have its checksum."""

    sha256: str
    held: list[_Held]
    sentences: list[_Sentence] = []

    @staticmethod
    def dump(sha256: str, uses: Iterable[Held], sentences: Iterable[HeldSentence]) -> str:
        lists = {"held": map(_dump_held, uses), "sentences": map(_dump_sentence, sentences)}
        return _dump_lines({"sha256": sha256}, lists)


class Index(BaseModel):
    sha256: str
    encoder: dict[str, str | None]
    identity: str
    language: str
    parser: str | None
    parse: StrictBool
    known: str | None = None
    nouns: StrictBool = False
    has_reader: StrictBool = False
    has_dictionary: StrictBool = False
    vectors: str = "middle"
    growths: _Index = 0
    unlisted: StrictBool = True
    upgraded: StrictBool = True
    rules: _Count = 1
    frames: list[_Frame] = []
    senses: Annotated[list[_Sense], Field(min_length=1)]
    documents: list[str] = []
    built_in: list[dict[str, str | list[str] | dict[str, Any]]] = []
    decisions: list[_Decisions] = []
    held: list[_Held] = []
    sentences: list[_Sentence] = []
    taught: StoredTaught | None = None
    seeds: list[_Seed] = []
    fitted: list[_Fitted] = []
    earlier: list[tuple[str, EarlierUse]] = []
    exceptions: list[tuple[str, str | None, tuple[str | None, ...], tuple[str | None, ...]]] = []

    @field_validator("built_in")
    @classmethod
    def _check(cls, steps: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [Correction.of(step).record() for step in steps]

    def build(self, arrays: Mapping[str, np.ndarray]) -> Contents:
        """``arrays`` are those of vectors.safetensors."""
        centre, vectors = arrays["centre"].astype(np.float32), arrays["prototypes"].astype(np.float32)
        if (
            vectors.ndim != 2
            or centre.shape != vectors.shape[1:]
            or max([s.row for s in self.senses] + [s.row for s in self.seeds] + [s.row for s in self.fitted])
            >= len(vectors)
        ):
            raise ValueError("its senses and vectors do not match")
        senses = [sense.build(number) for number, sense in enumerate(self.senses)]
        return Contents(
            senses,
            enter_frames({frame.name: frame.build() for frame in self.frames}, senses, {}),
            Prototypes(self.vectors, centre, vectors),
            Provenance(
                self.encoder,
                self.identity,
                self.language,
                self.parser,
                self.parse,
                self.known,
                self.nouns,
                self.has_reader,
                self.has_dictionary,
            ),
            tuple(self.documents),
            self.unlisted,
            self.upgraded,
            self.growths,
            [sense.build() for sense in self.fitted],
            {use: UseLabels(frame, slots, roles) for use, frame, slots, roles in self.exceptions},
            tuple(map(Correction.of, self.built_in)),
            {decided.step: decided.answers for decided in self.decisions},
            tuple(use.build_held() for use in self.held),
            tuple(StoredSeed(**seed.model_dump()) for seed in self.seeds),
            self.rules,
            tuple(sentence.build() for sentence in self.sentences),
            self.taught.build(arrays) if self.taught else None,
            dict(self.earlier),
        )


def dump_index(contents: Contents, sha256: str, credit: str | None) -> str:
    header = {"format_version": FORMAT_VERSION, "sha256": sha256, **asdict(contents.provenance)}
    header |= {
        "vectors": contents.prototypes.kind,
        "growths": contents.growths,
        "unlisted": contents.unlisted,
        "upgraded": contents.upgraded,
        "rules": contents.rules,
    }
    lists: Mapping[str, Iterable[Any]] = {
        "frames": (_dump_frame(name, entry) for name, entry in contents.frames.items()),
        "senses": map(_dump_sense, contents.senses),
        "documents": contents.documents,
        "built_in": (step.record() for step in contents.built_in),
        "decisions": ({"step": step, "answers": answers} for step, answers in contents.decisions.items()),
        "held": map(_dump_held, contents.held),
        "sentences": map(_dump_sentence, contents.sentences),
        "seeds": map(asdict, contents.seeds),
        "fitted": ({key: getattr(s, key) for key in _Fitted.model_fields} for s in contents.fitted),
        "earlier": contents.earlier.items(),
        "exceptions": ((use, *labels) for use, labels in contents.exceptions.items()),
    }
    header |= {"taught": contents.taught.dump()} if contents.taught else {}
    return _dump_lines(header | ({"credit": credit} if credit else {}), lists)


def _dump_lines(header: Mapping[str, Any], lists: Mapping[str, Iterable[Any]]) -> str:
    """A line for the header, and one for each item of a list, so that grep and diff can read it."""
    text = json.dumps(header)[:-1]
    for key, items in lists.items():
        text += f', "{key}": [' + ",".join("\n" + json.dumps(r, ensure_ascii=False) for r in items) + "\n]"
    return text + "}\n"


def _dump_frame(name: str, entry: FrameEntry) -> dict[str, Any]:
    slots = [{"id": slot.id, "name": slot_name} for slot_name, slot in entry.slots.items()]
    note = {
        key: dict(value) if isinstance(value, Mapping) else value for key, value in vars(entry.note).items()
    }
    return {"id": entry.id, "name": name, "added": entry.added, "slots": slots} | {
        k: v for k, v in (note | {"usual_slots": dict(entry.usual_slots)}).items() if v
    }


def _dump_sense(sense: Sense) -> dict[str, Any]:
    record = {key: getattr(sense, key) for key in _Sense.model_fields}
    return record | {"examples": list(map(_dump_example, sense.examples)), "valences": list(sense.valences)}


def _dump_held(use: Held) -> dict[str, Any]:
    labels = {"verb": use.example.verb, "pos": use.pos, "frame": use.frame}
    return (
        _dump_example(use.example) | labels | {"counted": use.counted, "after": use.after, "gone": use.gone}
    )


def _dump_sentence(copy: HeldSentence) -> dict[str, Any]:
    tokens = copy.tokens and [(*token, getattr(token, "extra", None)) for token in copy.tokens]
    return vars(copy) | {"tokens": tokens, "uses": list(map(_dump_held, copy.uses))}


def _dump_example(example: Example) -> dict[str, Any]:
    phrases = example.arguments
    record = {
        "text": example.text,
        "spans": example.spans,
        "arguments": [(a.spans, a.slot, a.role) for a in phrases],
    }
    return (
        {"id": example.id, **record, "fillers": [(a.filler, a.realisation) for a in phrases]}
        if example.id
        else record
    )
