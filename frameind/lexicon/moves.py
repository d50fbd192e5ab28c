"""Corrections come down to moves, which act alike on a lexicon's senses and on a corpus's uses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal, NamedTuple

from frameind.corpus import Realisation, Span
from frameind.lexicon.realisations import name_position
from frameind.lexicon.senses import Example, Phrase, Sense, Valence, tidy


class Frames(Enum):
    ANY = "any"


ANY: Literal[Frames.ANY] = Frames.ANY


class Choice(NamedTuple):
    """Some of a slot's arguments: those with one of these realisations, head words or spans."""

    realisations: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()
    spans: tuple[Span, ...] = ()

    def takes(self, realisation: Realisation | None, filler: str, spans: tuple[Span, ...] = ()) -> bool:
        if self.spans:
            return spans == self.spans
        names = (realisation.name, name_position(realisation)) if realisation else ()
        return filler in self.fillers or not self.realisations.isdisjoint(names)


@dataclass(frozen=True)
class Move:
    """The first four fields choose uses, and the others say what becomes of them."""

    frame: str | Literal[Frames.ANY] | None = ANY
    verb: str | None = None
    sentence: str | None = None
    """Tidied."""
    uses: frozenset[str] | None = None
    to: str | Literal[Frames.ANY] | None = ANY
    """``ANY`` leaves a use in its frame, and None takes it out."""
    lemma: str | None = None
    slots: Mapping[str | None, str | None] = field(default_factory=dict)
    """New names. None takes an argument out of its slot."""
    only: Choice | None = None
    """The arguments that ``slots`` is for, if not all."""
    by_signature: Mapping[tuple[str | bool, ...], str] | None = None
    """In place of ``slots``, for uses whose slots the lexicon has never counted."""

    def takes(self, frame: str | None, verb: str, sentence: str | None, use: str | None) -> bool:
        return (
            self.frame in (ANY, frame)
            and self.verb in (None, verb)
            and self.sentence in (None, sentence)
            and (self.uses is None or use in self.uses)
            and (self.by_signature is None or frame != self.to)
        )

    def move_frame(self, frame: str | None) -> str | None:
        return frame if self.to is ANY else self.to

    def move_slot(
        self,
        slot: str | None,
        realisation: Realisation | None = None,
        filler: str = "",
        spans: tuple[Span, ...] = (),
    ) -> str | None:
        if self.by_signature is not None and realisation:
            return self.by_signature.get(realisation.signature) or name_position(realisation)
        if self.only and not self.only.takes(realisation, filler, spans):
            return slot
        return self.slots.get(slot, slot)


class Fate(NamedTuple):
    frame: str | None
    verb: str
    moves: list[Move]


def find_fate(
    moves: Iterable[Move], frame: str | None, verb: str, sentence: str | None = None, use: str | None = None
) -> Fate:
    """Where a use ends up, and the moves that take it there."""
    taken = []
    for move in moves:
        if move.takes(frame, verb, sentence, use):
            frame, verb = move.move_frame(frame), move.lemma or verb
            taken.append(move)
    return Fate(frame, verb, taken)


def move_example(move: Move, example: Example) -> Example:
    """A move may take fifty thousand examples, so what it leaves as it was is not made again."""
    phrases = []
    for old in example.arguments:
        slot = move.move_slot(old.slot, old.realisation, old.filler, old.spans)
        if slot == old.slot:
            phrases.append(old)
        else:
            phrases.append(Phrase(old.text, old.spans, slot, old.role, old.filler, old.realisation))
    return Example(example.text, move.lemma or example.verb, example.spans, tuple(phrases), example.id)


def move_senses(move: Move, senses: Iterable[Sense]) -> list[Sense]:
    """A move of single uses takes only those that have been made senses of their own."""
    is_single = move.sentence is not None or move.uses is not None

    def takes(sense: Sense) -> bool:
        if not is_single:
            return move.takes(sense.frame, sense.verb, None, None)
        if sense.uses > 1 or len(sense.examples) != 1:
            return False
        example = sense.examples[0]
        return move.takes(sense.frame, sense.verb, move.sentence and tidy(example.text), example.id)

    return [_move_sense(move, sense) if takes(sense) else sense for sense in senses]


def _move_sense(move: Move, sense: Sense) -> Sense:
    examples = tuple(move_example(move, example) for example in sense.examples)
    valences: Sequence[Valence]
    if move.only and move.only.spans:
        phrases = examples[0].arguments
        valences = tuple(
            Valence(p.slot, p.role, p.realisation, 1, {p.filler: 1}) for p in phrases if p.realisation
        )
    elif move.only or move.by_signature is not None:
        valences = tuple(part for valence in sense.valences for part in _move_valence(move, valence))
    else:
        valences = tuple(_rename_valence(move.slots, valence) for valence in sense.valences)
    return replace(
        sense,
        frame=move.move_frame(sense.frame),
        verb=move.lemma or sense.verb,
        examples=examples,
        valences=valences,
    )


def _rename_valence(slots: Mapping[str | None, str | None], valence: Valence) -> Valence:
    return Valence(slots[valence.slot], *valence[1:]) if valence.slot in slots else valence


def _move_valence(move: Move, valence: Valence) -> list[Valence]:
    """One valence, or two if only some of its words move."""

    def move_slot(word: str) -> str | None:
        return move.move_slot(valence.slot, valence.realisation, word)

    rest = valence._replace(slot=move_slot(""))
    if not move.only or valence.fillers.keys().isdisjoint(move.only.fillers):
        return [rest]
    words = {w: n for w, n in valence.fillers.items() if w in move.only.fillers and move_slot(w) != rest.slot}
    if not words:
        return [rest]
    part = valence._replace(slot=move_slot(next(iter(words))), uses=sum(words.values()), fillers=words)
    others = {word: uses for word, uses in valence.fillers.items() if word not in words}
    return [part, rest._replace(uses=rest.uses - part.uses, fillers=others)][: 1 + (rest.uses > part.uses)]
