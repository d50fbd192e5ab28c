"""A lexicon as its corrections have left it so far, and finding in it what a correction names."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from sys import intern
from typing import Any, NamedTuple, TypeVar

from frameind.corpus import Predicate
from frameind.errors import InputError
from frameind.induction.notes import FrameNote
from frameind.lexicon.annotations import make_event
from frameind.lexicon.berkeley import find_berkeley_note
from frameind.lexicon.contents import RULES, Contents, FrameEntry, Held, HeldSentence, SlotEntry
from frameind.lexicon.corrections import Correction
from frameind.lexicon.held_sentences import Annotated, FindUses
from frameind.lexicon.hints import require_name, suggest_frames, suggest_name
from frameind.lexicon.ids import is_use_id, make_id
from frameind.lexicon.moves import ANY, Move, find_fate, move_example, move_senses
from frameind.lexicon.realisations import find_usual_slot, list_slots
from frameind.lexicon.senses import Example, Sense, tidy
from frameind.lexicon.singles import detach

_Answer = TypeVar("_Answer")


class Lead(NamedTuple):
    """A correction that moved a sense or a single use. What growing finds to be like it goes along."""

    step: str
    move: int
    """Its index among the moves."""
    key: str
    is_single: bool


class Pair(NamedTuple):
    """What a step did with one slot of a frame that uses left."""

    frame: str
    slot: str
    uses: int
    target: str
    """The frame that they went to, as it was named before the step."""
    to: str | None
    """The slot or frame element that it joined, if any."""
    name: str
    evidence: str
    choices: tuple[str, ...]
    """The target's slots, and then the frame elements that it had not used."""
    brought: tuple[str, ...] = ()
    """For an induced slot, its positions that the slot which it joined did not have."""


class _Shared(dict[str, int]):
    """For each example's id, the number of its sense in the contents. All copies of a draft share it."""


@dataclass
class Draft:
    contents: Contents
    find_in_text: FindUses | None
    settling: bool
    """The lexicon has just grown, so a name that a correction made may have been found in the text too."""
    senses: list[Sense]
    frames: dict[str, FrameEntry]
    origins: dict[str, str | None]
    """For each sense's id, the frame that it was induced in."""
    held: dict[str, Held]
    step: str = ""
    """The correction at hand, as its key among the decisions."""
    moves: list[Move] = field(default_factory=list)
    marks: list[int] = field(default_factory=lambda: [0])
    """How many moves there were after each number of corrections."""
    decisions: dict[str, dict[str, Any]] = field(default_factory=dict)
    leads: dict[str, tuple[Lead, ...]] = field(default_factory=dict)
    """By the id of the sense that was moved."""
    singled: dict[str, Held] = field(default_factory=dict)
    """The uses that corrections have set apart, by their ids."""
    named_slots: set[str] = field(default_factory=set)
    successors: dict[str, str | None] = field(default_factory=dict)
    """What became of each frame's name that is gone."""
    remarks: list[str] = field(default_factory=list)
    """What the correction at hand did that its words do not show."""
    owners: _Shared = field(default_factory=_Shared)
    sense_frames: list[str | None] = field(default_factory=list)
    sense_verbs: list[str] = field(default_factory=list)
    """These two line up with ``senses``, and are many times quicker to search."""
    given_names: set[str] = field(default_factory=set)
    """The names that steps gave to frames on purpose."""
    destinations: list[dict[str, str | bool]] = field(default_factory=list)
    """For each step, the names that it sent uses to: a frame's id, True for a slot, False for a new one."""
    chosen: dict[str, dict[str, str | None]] = field(default_factory=dict)
    """The pairs of slots that the step at hand stores, by the id of the frame that they leave."""
    pairs: list[Pair] = field(default_factory=list)
    """Those of the step at hand."""
    meant: dict[tuple[str, str], str] = field(default_factory=dict)
    """For each frame and name by which the step at hand names a slot, that slot."""
    sentences: dict[str, tuple[HeldSentence, ...]] = field(default_factory=dict)
    annotated: dict[str, Annotated] = field(default_factory=dict)
    """These two have sentences by their tidied texts: as they were read, and after the steps so far."""
    non_events: set[str] = field(default_factory=set)
    """The lemmas that are no event anywhere."""
    spelling: dict[str, Any] = field(default_factory=dict)
    """The keys with which the step at hand would mean the same whatever a reader finds."""
    rules: int = RULES
    first: Draft | None = None
    first_before: Draft | None = None
    """While ``rules`` is 1, the lexicon under those rules, after and before the step at hand."""
    is_first: bool = False
    """It is another draft's ``first``."""

    @classmethod
    def of(cls, contents: Contents, find_in_text: FindUses | None, settling: bool) -> Draft:
        origins = {sense.id: sense.frame for sense in contents.senses}
        held = {use.example.id: use for use in contents.held}
        draft = cls(
            contents, find_in_text, settling, [], dict(contents.frames), origins, held, rules=contents.rules
        )
        draft._put(0, 0, contents.senses)
        for copy in contents.sentences:
            key = tidy(copy.text)
            draft.sentences[key] = (*draft.sentences.get(key, ()), copy)
        return draft

    def begin(self, step: str) -> Draft:
        """A copy for one more correction to work on, so that one that fails changes nothing."""
        copies: dict[str, Any] = {k: v.copy() for k, v in vars(self).items() if type(v) in (dict, list, set)}
        while step in self.decisions:
            step += "+"
        draft = replace(self, **copies)
        draft.step, draft.remarks, draft.pairs, draft.chosen, draft.meant = step, [], [], {}, {}
        draft.decisions[step], draft.spelling = {}, {}
        draft.destinations.append({})
        return draft

    def choose_pairs(self, step: Correction) -> None:
        for name, pairs in (step.slots or {}).items():
            frame = self.find_frame(name)
            self.chosen[self.frames[frame].id] = {self.find_slot(frame, s): to for s, to in pairs.items()}

    def note_destination(self, name: str, found: str | bool) -> None:
        self.destinations[-1].setdefault(name, found)

    def recall(self, question: str) -> Any:
        """The answer from before the lexicon grew, or None."""
        return self.contents.decisions.get(self.step, {}).get(question)

    def end(self, before: Draft) -> None:
        """A frame that has lost its last verb is gone."""
        for name in before.inhabited() - self.inhabited():
            if name in self.frames and not self.frames[name].declared:
                self.retire(name, None)
        self.marks.append(len(self.moves))

    def decide(
        self, question: str, answer: Callable[[], _Answer], holds: Callable[[Any], bool] = lambda _: True
    ) -> _Answer:
        """The answer from before the lexicon grew, if it still ``holds``. New counts must not change it."""
        earlier = self.contents.decisions.get(self.step, {})
        found = earlier[question] if question in earlier and holds(earlier[question]) else answer()
        self.decisions[self.step][question] = found
        return found

    def refuse_clash(self, name: str, complaint: str) -> None:
        """A name that is taken is a mistake, unless it was free until growing found the same one."""
        if not self.decide(f"shares {name}", lambda: self.settling, bool):
            raise InputError(complaint)

    def inhabited(self) -> set[str]:
        return {frame for frame in set(self.sense_frames) if frame is not None}

    def senses_in(self, frame: str | None, verb: str | None = None) -> list[Sense]:
        if verb is not None:
            return [sense for sense in self.senses_of(verb) if sense.frame == frame]
        return [self.senses[place] for place in _find_all(self.sense_frames, frame)]

    def senses_of(self, verb: str) -> list[Sense]:
        return [self.senses[place] for place in _find_all(self.sense_verbs, verb)]

    def lookup_frame(self, name: str) -> str | None:
        """The name of the frame that has this name or id."""
        return (
            name if name in self.frames else next((n for n, e in self.frames.items() if e.id == name), None)
        )

    def find_frame(self, name: str) -> str:
        if found := self.lookup_frame(name):
            return found
        if successor := self.successors.get(name):
            hint = f" An earlier correction made it {successor!r}."
        else:
            hint = suggest_name(name, self.frames, cutoff=1)
            hint += suggest_frames(name, self.senses) if not hint else ""
        raise InputError(f"there is no frame {name!r}.{hint or suggest_name(name, self.frames)}")

    def find_or_add_frame(self, name: str, like: str | None = None) -> str:
        found = self.lookup_frame(name)
        self.note_destination(name, self.frames[found].id if found else False)
        if found:
            return found
        hint = suggest_name(name, self.frames, cutoff=0.8)
        is_known = self.frames[self.add_frame(name, like)].note.known
        self.remarks.append(
            f"{name} is added from FrameNet." if is_known else f"{name} is a new frame.{hint}"
        )
        return name

    def add_frame(self, name: str, like: str | None = None) -> str:
        """Under a name of FrameNet's, it is that frame.

        Any other that is made of part of the frame ``like`` starts with its families and Berkeley frames.
        """
        if name in self.frames:
            self.refuse_clash(name, f"there is already a frame {name!r}. To add to it, use merge or move")
            note = self.frames[name].note
        else:
            source = self.frames[like].note if like in self.frames else FrameNote()
            inherited = replace(source, known=False, relations=())
            note = find_berkeley_note(name, self.contents.provenance) or inherited
        taken = {entry.id for entry in self.frames.values()}
        self.frames[name] = FrameEntry(make_id("f", "by hand", name, taken=taken), note)
        return name

    def retire(self, name: str, successor: str | None) -> FrameEntry:
        """Take a name out of use. Frames that had it for a parent or a relation get the successor."""
        entry = self.frames.pop(name)
        self.successors = {k: successor if v == name else v for k, v in self.successors.items()}
        self.successors[name] = successor

        def redirect(note: FrameNote, child: str) -> FrameNote:
            families = note.families
            if name in families[:1]:
                families = (successor,) if successor not in (None, child) else ()
            kept = successor or (name if entry.note.known else child)  # FrameNet still has it.
            renamed = ((kind, kept if parent == name else parent) for kind, parent in note.relations)
            relations = tuple(dict.fromkeys((kind, parent) for kind, parent in renamed if parent != child))
            return replace(note, families=families, relations=relations)

        for other, child in self.frames.items():
            if name in child.note.families[:1] or any(parent == name for _, parent in child.note.relations):
                note, given = redirect(child.note, other), redirect(child.given, other)
                self.frames[other] = replace(child, note=note, given=given)
        return entry

    def slots_of(self, frame: str) -> set[str]:
        """A frame that was only found in applied text has the slots that it had there."""
        senses = self.senses_in(frame)
        return list_slots(senses) if senses else set(self.frames[frame].slots)

    def find_slot(self, frame: str, name: str) -> str:
        """The frame's slot that has this name, this id, or this for its usual realisation."""
        slots = self.slots_of(frame)

        def find() -> str:
            ids = {entry.id: slot for slot, entry in self.frames[frame].with_slots(slots).slots.items()}
            found = name if name in slots else ids.get(name) or find_usual_slot(self.senses_in(frame), name)
            found = found or ids.get(self.frames[frame].usual_slots.get(name, ""))
            listed = f" Its slots are: {', '.join(sorted(slots)[:12]) or 'none'}{', …' * (len(slots) > 12)}."
            return require_name(found or name, slots, f"{frame} has no slot", listed)

        if (frame, name) not in self.meant:
            question = f"slot {self.frames[frame].id} {name}"
            self.meant[frame, name] = self.decide(question, find, slots.__contains__)
        return self.meant[frame, name]

    def rename_slots(self, frame: str, slots: Sequence[str], to: str) -> None:
        """Make them the slot ``to``. It keeps its id if it is among them, and else gets the first one's."""
        joined = [to] if to in self.slots_of(frame) else []
        self.do(Move(frame, slots=dict.fromkeys(slots, to)))
        self.join_entries(frame, [to, *slots] if to in slots else [*slots, *joined], to)

    def join_entries(self, frame: str, slots: Sequence[str], to: str) -> None:
        entry = self.frames[frame].with_slots(slots)
        parts = [
            replace(entry.slots[name], origins=entry.find_origins(name)) for name in dict.fromkeys(slots)
        ]
        others = {name: slot for name, slot in entry.slots.items() if name not in slots}
        self.frames[frame] = replace(entry, slots=others | {to: reduce(SlotEntry.absorb, parts)})

    def do(self, move: Move) -> list[tuple[Sense, Sense]]:
        """Returns each sense that it took, before and after."""
        if move.verb is not None:
            places = _find_all(self.sense_verbs, move.verb)
        else:
            places = (
                list(range(len(self.senses)))
                if move.frame is ANY
                else _find_all(self.sense_frames, move.frame)
            )
        before, moved = [self.senses[place] for place in places], []
        for place, old, new in zip(places, before, move_senses(move, before), strict=True):
            if new is not old:
                self.senses[place], self.sense_frames[place], self.sense_verbs[place] = (
                    new,
                    new.frame,
                    new.verb,
                )
                moved.append((old, new))
        self.moves.append(move)
        return moved

    def find_uses(self, key: str) -> list[Held]:
        """The use with this id, or the uses in this sentence. An annotated use stands for all its copies."""
        if (key := tidy(key)) in self.annotated:
            return self.annotated[key].uses
        named = (
            use for sentence in self.annotated.values() for use in sentence.uses if use.example.id == key
        )
        uses = list(islice(named, 1)) or self._find_read_uses(key)
        if (
            uses
            and (annotated := self.annotated.get(tidy(uses[0].example.text)))
            and annotated.covers(uses[0])
        ):
            return annotated.find_uses(annotated.locate(uses[0]))
        return uses

    def _find_read_uses(self, key: str) -> list[Held]:
        def among(uses: Iterable[Held]) -> list[Held]:
            return [u for u in uses if u.example.id and key in (u.example.id, tidy(u.example.text))]

        if key in self.held:
            return [self.held[key]]
        if not is_use_id(key) and (found := among(self.held.values())):
            return found
        senses = self.contents.senses
        if is_use_id(key):
            if not self.owners:
                self.owners.update(
                    (example.id, n) for n, sense in enumerate(senses) for example in sense.examples
                )
            senses = [senses[self.owners[key]]] if key in self.owners else []
        stored = among(Held(example, s.frame, s.pos) for s in senses for example in s.examples)
        if self.find_in_text and not (
            stored and stored[0].example.id == key and not stored[0].example.is_shortened
        ):
            in_text = self.find_in_text(key)
            self.held |= {use.example.id: use for use in in_text}
            return among(in_text) or stored
        return stored

    def follow(self, use: Held) -> tuple[str | None, Example]:
        """A held use's frame and labels after the corrections so far."""
        example, moves = use.example, self.moves[self.marks[min(use.after, len(self.marks) - 1)] :]
        fate = find_fate(moves, use.frame, example.verb, tidy(example.text), example.id)
        for move in fate.moves:
            example = move_example(move, example)
        return fate.frame, example

    def read_event(self, use: Held) -> Predicate | None:
        """A held use as a record, after the corrections so far. None if its lemma is no event."""
        frame, example = self.follow(use)
        is_event = frame is not None or example.verb not in self.non_events
        return make_event(example, frame, use.pos) if is_event else None

    def detach(self, source: Sense, example: Example, *, pin: bool, counted: bool = True) -> None:
        parts = detach(source, example, pin=pin, counted=counted)
        self.origins[parts[-1].id] = self.origins[source.id]
        self.replace_sense(source, parts)

    def replace_sense(self, old: Sense, senses: Sequence[Sense]) -> None:
        place = next(n for n in _find_all(self.sense_verbs, old.verb) if self.senses[n] is old)
        self._put(place, place + 1, senses)

    def add_sense(self, sense: Sense, origin: str | None) -> None:
        self._put(len(self.senses), len(self.senses), [sense])
        self.origins[sense.id] = origin

    def _put(self, start: int, end: int, senses: Sequence[Sense]) -> None:
        self.senses[start:end] = senses
        self.sense_frames[start:end] = [sense.frame and intern(str(sense.frame)) for sense in senses]
        self.sense_verbs[start:end] = [intern(str(sense.verb)) for sense in senses]


def _find_all(names: list[Any], name: str | None) -> list[int]:
    places = [-1]
    with suppress(ValueError):
        while True:
            places.append(names.index(name, places[-1] + 1))
    return places[1:]
