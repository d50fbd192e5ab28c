"""Corrections of a frame's slots."""

from collections.abc import Sequence
from dataclasses import replace

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.hints import require_name
from frameind.lexicon.moves import ANY, Choice, Move
from frameind.lexicon.realisations import find_usual_slot, list_slots, name_position
from frameind.lexicon.senses import Sense
from frameind.lexicon.steps.frames import NOTHING

CORE_TYPES = ("Core", "Core-Unexpressed", "Peripheral", "Extra-Thematic")


def rename_slot(draft: Draft, step: Correction) -> None:
    if not step.one("frame"):
        return _rename_everywhere(draft, step.names[0], step.one("to"))
    frame, (slot,) = _find_slots(draft, step)
    name, to = step.names[0], step.one("to")
    entry = draft.frames[frame].with_slots([slot])
    is_by_realisation = name not in (slot, entry.slots[slot].id)
    if is_by_realisation and slot in draft.named_slots:
        draft.remarks.append(f"In {frame}, {name} is the slot that an earlier correction named {slot}.")
    if to != slot and to in draft.slots_of(frame):
        if is_by_realisation and to in entry.note.core_types:
            # Whoever calls the subject an Item means it, though some subjects had that element already.
            draft.remarks.append(f"In {frame}, {name} was the slot {slot}, which joined {to}.")
        else:
            draft.refuse_clash(to, f"{frame} already has a slot {to!r}. To join the two, use merge_slots")
    _join_slots(draft, frame, [slot], to)


def merge_slots(draft: Draft, step: Correction) -> None:
    frame, slots = _find_slots(draft, step)
    # Two realisations may already be one frame element, which then only gets the name.
    if len({*step.names, *({step.one("to")} & draft.slots_of(frame))}) < 2:
        raise InputError("merge_slots needs two slots or more")
    _join_slots(draft, frame, slots, step.one("to") or slots[0])


def split_slot(draft: Draft, step: Correction) -> None:
    frame, (slot,) = _find_slots(draft, step)
    if not step.all("realisations") and not step.all("fillers"):
        raise InputError("split_slot needs 'realisations' or 'fillers'")
    valences = [v for sense in draft.senses_in(frame) for v in sense.valences if v.slot == slot]
    names = {name for v in valences for name in (v.realisation.name, name_position(v.realisation))}
    for name in step.all("realisations"):
        require_name(name, names, f"{slot} has no realisation", f" It has: {', '.join(sorted(names))}.")
    for word in step.all("fillers"):
        require_name(word, {word for v in valences for word in v.fillers}, f"{slot} has no head word")
    choice = Choice(frozenset(step.all("realisations")), frozenset(step.all("fillers")))
    draft.do(Move(frame, slots={slot: step.one("to")}, only=choice))
    draft.named_slots.add(step.one("to"))


def drop_slot(draft: Draft, step: Correction) -> None:
    frame, slots = _find_slots(draft, step)
    draft.do(Move(frame, slots=dict.fromkeys(slots)))


def describe_slot(draft: Draft, step: Correction) -> None:
    frame, (slot,) = _find_slots(draft, step)
    if len(step.values) == 2:
        raise InputError("describe_slot needs 'core_type' or 'definition'")
    entry = draft.frames[frame].with_slots([slot])
    described = entry.slots[slot]
    if kind := step.one("core_type").title():
        require_name(kind, CORE_TYPES, "there is no core type", f" ({', '.join(CORE_TYPES)})")
        described = replace(described, core_type=kind)
    if definition := step.one("definition"):
        described = replace(described, definition=None if definition == NOTHING else definition)
    draft.frames[frame] = replace(entry, slots={**entry.slots, slot: described})


def _find_slots(draft: Draft, step: Correction) -> tuple[str, list[str]]:
    frame = draft.find_frame(step.one("frame"))
    return frame, [draft.find_slot(frame, name) for name in step.names]


def _join_slots(draft: Draft, frame: str, slots: Sequence[str], to: str) -> None:
    draft.do(Move(frame, slots=dict.fromkeys(slots, to)))
    _rename_entries(draft, frame, slots, to)


def _rename_entries(draft: Draft, frame: str, slots: Sequence[str], to: str) -> None:
    """The first slot's id and description go to the new name, unless that is one of the slots."""
    entry = draft.frames[frame].with_slots(slots)
    others = {name: slot for name, slot in entry.slots.items() if name not in slots}
    draft.frames[frame] = replace(entry, slots=others | {to: entry.slots[to if to in slots else slots[0]]})
    draft.named_slots.add(to)


def _rename_everywhere(draft: Draft, slot: str, to: str) -> None:
    """By name. If no frame has a slot of that name, each frame's slot with that usual realisation."""
    by_frame: dict[str, list[Sense]] = {}
    for sense in draft.senses:
        if sense.frame is not None:
            by_frame.setdefault(sense.frame, []).append(sense)
    slots = {frame: list_slots(senses) for frame, senses in by_frame.items()}
    names = {name for own in slots.values() for name in own}
    if draft.decide("by name", lambda: slot in names, lambda old: slot in names or not old):
        frames = [frame for frame in slots if slot in slots[frame]]
        draft.do(Move(ANY, slots={slot: to}))
        for frame in frames:
            _rename_entries(draft, frame, [slot], to)
        if to != slot and (joined := [frame for frame in frames if to in slots[frame]]):
            draft.remarks.append(f"{slot} joined the slot {to} that was already in: {', '.join(joined)}.")
        return
    frames = [frame for frame, senses in by_frame.items() if find_usual_slot(senses, slot)]
    if not frames:
        require_name(slot, names, "no frame has a slot")
    for frame in frames:
        _join_slots(draft, frame, [draft.find_slot(frame, slot)], to)
