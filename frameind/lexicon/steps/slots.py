"""Corrections of a frame's slots."""

from collections.abc import Sequence
from dataclasses import replace

from frameind.errors import InputError
from frameind.lexicon.contents import RULES
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.first_rules import find_spared_verbs, reclaim_arguments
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
    if _is_realisation(draft, frame, name, slot) and slot in draft.named_slots:
        draft.remarks.append(f"In {frame}, {name} is the slot that an earlier correction named {slot}.")
    if not draft.first:
        _check_free(draft, frame, name, slot, to)
    _join_slots(draft, frame, [slot], to)


def merge_slots(draft: Draft, step: Correction) -> None:
    frame, slots = _find_slots(draft, step)
    to = step.one("to") or slots[0]
    is_another = to not in slots and to in draft.slots_of(frame)
    # Two realisations may already be one frame element, which then only gets the name.
    if len({*step.names, *({step.one("to")} & draft.slots_of(frame))}) < 2 and not draft.first:
        raise InputError("merge_slots needs two slots or more")
    is_meant = any(_means_element(draft, frame, *pair, to) for pair in zip(step.names, slots, strict=True))
    if is_another and len(step.names) > 1 and not is_meant and draft.rules >= RULES:
        draft.refuse_clash(to, f"{frame} already has a slot {to!r}. To merge it too, list it with the others")
    _join_slots(draft, frame, slots, to)


def split_slot(draft: Draft, step: Correction) -> None:
    frame, to = draft.find_frame(step.one("frame")), step.one("to")
    choice = Choice(frozenset(step.all("realisations")), frozenset(step.all("fillers")))
    if not choice.realisations and not choice.fillers:
        raise InputError("split_slot needs 'realisations' or 'fillers'")
    draft.note_destination(to, to in draft.slots_of(frame))
    draft.named_slots.add(to)
    slot = draft.find_slot(frame, step.names[0])
    if draft.first:
        is_whole = slot in draft.first.meant.values() and not find_spared_verbs(draft, frame, slot)
        reclaim_arguments(draft, frame, choice, to)
    else:
        valences = [v for sense in draft.senses_in(frame) for v in sense.valences if v.slot == slot]
        names = {name for v in valences for name in (v.realisation.name, name_position(v.realisation))}
        for name in step.all("realisations"):
            require_name(name, names, f"{slot} has no realisation", f" It has: {', '.join(sorted(names))}.")
        for word in step.all("fillers"):
            require_name(word, {word for v in valences for word in v.fillers}, f"{slot} has no head word")
    if not draft.first or is_whole:
        draft.do(Move(frame, slots={slot: to}, only=choice))


def drop_slot(draft: Draft, step: Correction) -> None:
    frame, slots = _find_slots(draft, step)
    for slot in slots:
        spared = find_spared_verbs(draft, frame, slot) if draft.first else set()
        verbs = sorted({sense.verb for sense in draft.senses_in(frame)} - spared)
        for verb in verbs if spared else [None]:
            draft.do(Move(frame, verb, slots={slot: None}))


def describe_slot(draft: Draft, step: Correction) -> None:
    frame, (slot,) = _find_slots(draft, step)
    if not step.values.keys() & {"core_type", "definition"}:
        raise InputError("describe_slot needs 'core_type' or 'definition'")
    entry = draft.frames[frame].with_slots([slot])
    described = entry.slots[slot]
    if kind := step.one("core_type").title():
        require_name(kind, CORE_TYPES, "there is no core type", f" ({', '.join(CORE_TYPES)})")
        described = replace(described, core_type=kind, is_typed=True)
    if definition := step.one("definition"):
        described = replace(described, definition=None if definition == NOTHING else definition)
    draft.frames[frame] = replace(entry, slots={**entry.slots, slot: described})


def _find_slots(draft: Draft, step: Correction) -> tuple[str, list[str]]:
    frame = draft.find_frame(step.one("frame"))
    return frame, [draft.find_slot(frame, name) for name in step.names]


def _is_realisation(draft: Draft, frame: str, name: str, slot: str) -> bool:
    return name not in (slot, draft.frames[frame].with_slots([slot]).slots[slot].id)


def _means_element(draft: Draft, frame: str, name: str, slot: str, to: str) -> bool:
    """Whoever calls the subject an Item means it, though some subjects had that element already."""
    return _is_realisation(draft, frame, name, slot) and to in draft.frames[frame].note.core_types


def _check_free(draft: Draft, frame: str, name: str, slot: str, to: str) -> None:
    """Before ``slot``, which a step calls ``name``, is renamed."""
    if to == slot or to not in draft.slots_of(frame):
        return
    if _means_element(draft, frame, name, slot, to):
        draft.remarks.append(f"In {frame}, {name} was the slot {slot}, which joined {to}.")
    else:
        draft.refuse_clash(to, f"{frame} already has a slot {to!r}. To join the two, use merge_slots")


def _join_slots(draft: Draft, frame: str, slots: Sequence[str], to: str) -> None:
    draft.rename_slots(frame, slots, to)
    draft.named_slots.add(to)


def _rename_everywhere(draft: Draft, slot: str, to: str) -> None:
    """By name. If no frame has a slot of that name, each frame's slot with that usual realisation."""
    by_frame: dict[str, list[Sense]] = {}
    for sense in draft.senses:
        if sense.frame is not None:
            by_frame.setdefault(sense.frame, []).append(sense)
    slots = {frame: list_slots(senses) for frame, senses in by_frame.items()}
    names = {name for own in slots.values() for name in own}
    if draft.first:
        by_name = draft.first.decisions[draft.step]["by name"]
    else:
        by_name = draft.decide("by name", lambda: slot in names, lambda old: slot in names or not old)
    if by_name:
        found = {frame: slot for frame in slots if slot in slots[frame]}
        found |= {frame: own for (frame, _), own in draft.meant.items() if frame not in found}
        draft.meant |= {(frame, slot): own for frame, own in found.items()}
    else:
        frames = [frame for frame, senses in by_frame.items() if find_usual_slot(senses, slot)]
        if not frames:
            require_name(slot, names, "no frame has a slot")
        found = {frame: draft.find_slot(frame, slot) for frame in frames}
    joined = [frame for frame, own in found.items() if own != to and to in slots[frame]]
    if draft.rules >= RULES:
        for frame in joined:
            _check_free(draft, frame, slot, found[frame], to)
    elif joined:
        draft.remarks.append(f"{slot} joined the slot {to} that was already in: {', '.join(joined)}.")
    if by_name:
        draft.do(Move(ANY, slots={slot: to}))
        draft.named_slots.add(to)
    for frame, own in found.items():
        if by_name and own == slot:
            draft.join_entries(frame, [own, to] if frame in joined else [own], to)
        else:
            _join_slots(draft, frame, [own], to)
