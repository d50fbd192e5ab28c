"""Giving slots their names in the frame that their uses move to."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from frameind.induction.naming import unique
from frameind.lexicon.berkeley import find_inventory
from frameind.lexicon.contents import FrameEntry, SlotEntry
from frameind.lexicon.draft import Draft, Pair
from frameind.lexicon.evidence import SAME_SLOT, Matcher, Profile, profile_slots
from frameind.lexicon.first_rules import find_first_name
from frameind.lexicon.moves import Move, move_senses
from frameind.lexicon.senses import Sense

__all__ = ["Pair", "describe_pairs", "pair_slots"]


def pair_slots(draft: Draft, move: Move, frame: str | None, to: str) -> Mapping[str | None, str]:
    """The name in ``to`` of each slot of a move from ``frame``. The draft gets their entries and pairs.

    The step's own pairs come first, then those from before the lexicon grew, and then the evidence.
    """
    senses, is_merge = draft.senses_in(frame, move.verb), move.verb is None
    source, target = draft.frames[frame] if frame else _find_dropped(draft, senses), draft.frames[to]
    ours, theirs = profile_slots(senses, source), profile_slots(draft.senses_in(to), target)
    elements = target.note.core_types if target.note.known else {}
    used = {origin for profile in theirs.values() for origin in profile.origins}
    for element in elements:
        if element not in theirs and (target.link, element) not in used:
            theirs[element] = Profile(element, [(target.link or target.id, element)])

    chosen = {slot: name for slot, name in draft.chosen.get(source.id, {}).items() if slot in ours}
    questions = {slot: f"pair {source.id} {move.verb} {slot} {target.id}" for slot in ours}
    firsts = {slot: find_first_name(draft, source, move.verb, slot) for slot in ours}
    names: dict[str, str] = {}
    evidence: dict[str, str] = {}
    inventory = find_inventory(draft.contents.provenance) if source.link or target.link else None
    matcher = Matcher(ours, theirs, draft.named_slots, inventory, is_merge)
    for slot in ours:
        old = draft.decisions[draft.step].get(questions[slot]) or draft.recall(questions[slot])
        if choice := chosen.get(slot):
            names[slot], evidence[slot] = choice, "your choice"
        elif old and (not old[1] or old[0] in theirs):
            names[slot], evidence[slot] = old[0], "as before" if old[1] else ""
        elif (first := firsts[slot]) and first[0] in theirs and matcher.may_stay_joined(slot, first[0]):
            names[slot], evidence[slot] = first[0], "as before"
    for slot, (name, reason) in matcher.match(dict.fromkeys(chosen, "") | names).items():
        # Later steps may name a slot that the first rules kept apart, so it must not vanish in another.
        if not (first := firsts[slot]) or first[1] or not theirs[name].uses or reason == SAME_SLOT:
            names[slot], evidence[slot] = name, reason
    for slot in ours:
        if slot not in names:
            wish = first[0] if (first := firsts[slot]) and not first[1] else slot
            is_element = slot in source.note.core_types or bool(matcher.list_elements(ours[slot]))
            is_foreign = elements and is_element and not is_merge and slot not in draft.named_slots
            wish = ours[slot].positions.most_common(1)[0][0] if is_foreign else wish
            if (
                is_foreign
                and slot not in chosen
                and wish not in names.values()
                and matcher.may_share(slot, wish)
            ):
                names[slot], evidence[slot] = wish, "the same position"
            else:
                taken = [*theirs, *elements, *names.values(), *(ours.keys() - {slot})]
                names[slot], evidence[slot] = _find_free_name(wish, taken), ""
        draft.decisions[draft.step][questions[slot]] = names[slot], bool(evidence[slot])

    moving = (old for old, new in zip(senses, move_senses(move, senses), strict=True) if new is not old)
    for slot, profile in (ours if is_merge else profile_slots(moving, source)).items():
        name, partner = names[slot], names[slot] if evidence[slot] else None
        target = _enter_slot(target, name, source, slot, theirs, is_merge)
        if frame is not None:
            pair = Pair(frame, slot, profile.uses, to, partner, name, evidence[slot], tuple(theirs))
            if name in theirs and theirs[name].uses and not matcher.list_elements(profile):
                brought = profile.positions.keys() - theirs[name].positions.keys() - {name}
                pair = pair._replace(brought=tuple(sorted(brought)))
            _add_pair(draft, pair)
    draft.frames[to] = target
    draft.named_slots.update(name for name in chosen.values() if name and name not in theirs)
    for name in filter(None, chosen.values()):
        draft.note_destination(name, name in theirs)
    return {slot: names[slot] for slot in ours}


def describe_pairs(pairs: Sequence[Pair], *, is_merge: bool) -> Iterator[str]:
    """For each frame that uses left, which slots joined and which did not.

    A merge lists them all. Another move leaves out those that keep their names.
    """
    for frame, target in dict.fromkeys((pair.frame, pair.target) for pair in pairs):
        listed = [
            pair
            for pair in pairs
            if pair.frame == frame and (is_merge or pair.name != pair.slot or pair.brought)
        ]
        if joined := [f"{p.slot} → {p.to}{_describe_brought(p)}" for p in listed if p.to]:
            yield f"Slots of {frame} joined those of {target}: {', '.join(joined)}."
        if apart := [p.slot + f" (as {p.name})" * (p.name != p.slot) for p in listed if not p.to]:
            yield f"Slots of {frame} stay apart in {target}: {', '.join(apart)}."


def _describe_brought(pair: Pair) -> str:
    return f" (now also {', '.join(map(repr, pair.brought))})" if pair.brought else ""


def _find_dropped(draft: Draft, senses: Sequence[Sense]) -> FrameEntry:
    """Uses without a frame still have the slots of the one that they were induced in."""
    origins = (draft.contents.frames.get(draft.origins[sense.id] or "") for sense in senses)
    return replace(next(filter(None, origins), FrameEntry("")), id="")


def _enter_slot(
    target: FrameEntry, name: str, source: FrameEntry, slot: str, theirs: Collection[str], is_merge: bool
) -> FrameEntry:
    """``target``, whose slot ``name`` has taken in arguments of ``source``'s ``slot``."""
    coming = replace(source.with_slots([slot]).slots[slot], origins=source.find_origins(slot))
    made = target.with_slots([name]).slots[name]
    if name in theirs:
        entry = replace(made, origins=target.find_origins(name))
        entry = entry.absorb(coming if is_merge else SlotEntry("", origins=coming.origins))
    else:
        keeps_type = is_merge or coming.is_typed or not target.note.known
        entry = replace(coming, id=made.id, core_type=coming.core_type if keeps_type else None)
    return replace(target, slots={**target.slots, name: entry})


def _add_pair(draft: Draft, pair: Pair) -> None:
    """A step may move a slot in parts, one verb or sentence at a time."""
    for number, old in enumerate(draft.pairs):
        if (old.frame, old.slot, old.name) == (pair.frame, pair.slot, pair.name):
            draft.pairs[number] = old._replace(uses=old.uses + pair.uses)
            return
    draft.pairs.append(pair)


def _find_free_name(wish: str, taken: Iterable[str]) -> str:
    return unique([*{name.casefold() for name in taken}, wish])[-1]
