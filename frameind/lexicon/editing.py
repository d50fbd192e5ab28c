"""Checking a correction against a lexicon's senses, and working out its moves."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from frameind.errors import InputError
from frameind.induction.naming import unique
from frameind.lexicon.corrections import Correction
from frameind.lexicon.moves import Move, bare_example, detach, perform, stored
from frameind.lexicon.senses import Sense, tidy

_NUMBERED = re.compile(r"slot_[\d_]+")


@dataclass
class Editor:
    senses: Sequence[Sense]
    language: str
    moves: list[Move] = field(default_factory=list)
    steps: list[Correction] = field(default_factory=list)

    def correct(self, step: Correction) -> None:
        """A step that fails changes nothing."""
        senses, moves = self.senses, len(self.moves)
        try:
            getattr(self, f"_{step.action}")(step)
        except InputError as error:
            self.senses, self.moves = senses, self.moves[:moves]
            raise InputError(f"{step.where}{error}") from None
        self.steps.append(step)

    def _rename(self, step: Correction) -> None:
        frame = self._frame(step.names[0])
        self._do(Move(frame, frame if step.to == frame else self._new_frame(step.to)))

    def _merge(self, step: Correction) -> None:
        frames = [self._frame(name) for name in step.names]
        if len({*frames, step.to} & self._frames()) < 2:
            raise InputError("merge needs two frames or more")
        target = step.to if step.to in self._frames() else frames[0]
        for frame in frames:
            if frame != target:
                self._join(frame, target)
        self._do(Move(target, step.to or target))

    def _split(self, step: Correction) -> None:
        frame, to = self._frame(step.names[0]), self._new_frame(step.to)
        verbs = {sense.verb for sense in self.senses if sense.frame == frame}
        for verb in step.verbs:
            _known(verb, verbs, f"{frame} has no verb")
        if step.sentences and len(step.verbs) > 1:
            raise InputError("split takes sentences for one verb at a time")
        for verb in step.verbs:
            self._move_verb(verb, frame, to, step.sentences)

    def _drop(self, step: Correction) -> None:
        for name in step.names:
            self._do(Move(self._frame(name), None))

    def _move(self, step: Correction) -> None:
        frame = step.frame and self._frame(step.frame)
        verbs = {sense.verb for sense in self.senses if frame in (None, sense.frame)}
        verb = _known(step.names[0], verbs, f"{frame or 'the lexicon'} has no verb")
        self._move_verb(
            verb, frame, self._frame(step.to or "", " To make a new frame, use split."), step.sentences
        )

    def _rename_slot(self, step: Correction) -> None:
        frame, slots = self._slots(step)
        if step.to in slots and step.to != step.names[0]:
            raise InputError(f"{frame} already has a slot {step.to!r}. To join the two, use merge_slots")
        self._do(Move(frame, frame, slots={step.names[0]: step.to or ""}))

    def _merge_slots(self, step: Correction) -> None:
        frame, slots = self._slots(step)
        if len({*step.names, step.to} & slots) < 2:
            raise InputError("merge_slots needs two slots or more")
        self._do(Move(frame, frame, slots=dict.fromkeys(step.names, step.to or step.names[0])))

    def _move_verb(self, verb: str, frame: str | None, to: str, sentences: Sequence[str]) -> None:
        for sentence in map(tidy, sentences) if sentences else [None]:
            senses = [sense for sense in self.senses if sense.verb == verb and frame in (None, sense.frame)]
            if sentence and not any(stored(sense, sentence) for sense in senses):
                self._adopt(senses, sentence)
            # A use that was left without a frame in new text follows its verb too.
            frames = [sense.frame for sense in self.senses if sense.verb == verb] + [None]
            for source in dict.fromkeys([frame] if frame and not sentence else frames):
                self._join(source, to, verb, sentence)

    def _adopt(self, senses: Sequence[Sense], sentence: str) -> None:
        """Make an example of a use that the lexicon only counted."""
        example = bare_example(senses[0].verb, sentence, self.language)
        frames = sorted({sense.frame for sense in senses if sense.frame})
        if len(frames) > 1:
            raise InputError(
                f"say with 'frame' which frame this use of {example.verb!r} is in: {', '.join(frames)}"
            )
        source = max(senses, key=lambda sense: (sense.frame is not None, sense.uses))
        parts = detach(source, example, Move(source.frame, source.frame))
        self.senses = [*(sense for sense in self.senses if sense is not source), *parts]

    def _join(
        self, frame: str | None, to: str | None, verb: str | None = None, sentence: str | None = None
    ) -> None:
        moving = [sense for sense in self.senses if sense.frame == frame and verb in (None, sense.verb)]
        staying = [sense for sense in self.senses if sense.frame == to]
        named = {step.to for step in self.steps if step.action in ("rename_slot", "merge_slots")}
        self._do(Move(frame, to, verb, sentence, {} if frame == to else _align(moving, staying, named)))

    def _do(self, move: Move) -> None:
        self.senses = perform(move, self.senses)
        self.moves.append(move)

    def _frames(self) -> set[str]:
        return {sense.frame for sense in self.senses if sense.frame is not None}

    def _frame(self, name: str, advice: str = "") -> str:
        return _known(name, self._frames(), "there is no frame", advice)

    def _new_frame(self, name: str | None) -> str:
        if name is None or name in self._frames():
            raise InputError(f"there is already a frame {name!r}. To add to it, use merge or move")
        return name

    def _slots(self, step: Correction) -> tuple[str, set[str]]:
        frame = self._frame(step.frame or "")
        slots = set(_signatures(sense for sense in self.senses if sense.frame == frame))
        for name in step.names:
            _known(name, slots, f"{frame} has no slot")
        return frame, slots


def _known(name: str, names: Collection[str], complaint: str, advice: str = "") -> str:
    if name not in names:
        folded = {known.casefold(): known for known in sorted(names)}
        close = [folded[match] for match in get_close_matches(name[:100].casefold(), folded, n=1)]
        raise InputError(f"{complaint} {name!r}." + (f" Did you mean {close[0]!r}?" if close else advice))
    return name


def _signatures(senses: Iterable[Sense]) -> dict[str, Counter[tuple[str | bool, ...]]]:
    slots: dict[str, Counter[tuple[str | bool, ...]]] = defaultdict(Counter)
    for sense in senses:
        for valence in sense.valences:
            if valence.slot is not None:
                slots[valence.slot][valence.way.signature] += valence.uses
    return slots


def _align(
    moving: Iterable[Sense], staying: Iterable[Sense], named: Collection[str | None]
) -> dict[str | None, str]:
    """A slot's name counts only in its frame, so a slot that moves joins the one that is expressed like it.

    A name that the user gave is kept, and so is one that both frames have, unless it is a mere number.
    """
    ours, theirs = _signatures(moving), _signatures(staying)
    names: dict[str | None, str] = {}
    for slot, signatures in ours.items():
        usual = signatures.most_common(1)[0][0]
        alike = max(theirs, key=lambda other: theirs[other][usual], default=None)
        if slot in named or (slot in theirs and not _NUMBERED.fullmatch(slot)):
            names[slot] = slot
        elif alike is not None and theirs[alike][usual]:
            names[slot] = alike
        else:
            taken = list(dict.fromkeys([*theirs, *names.values(), *(set(ours) - {slot})]))
            names[slot] = unique([*taken, slot])[-1]
    return names
