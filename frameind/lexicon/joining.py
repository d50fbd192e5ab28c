"""Moving senses and single uses from one frame to another, with their slots and their followers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from frameind.lexicon.contents import Held
from frameind.lexicon.draft import Draft, Lead
from frameind.lexicon.ids import digest, make_id
from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.realisations import (
    Kinds,
    count_signatures,
    find_agents,
    list_positions,
    match_slot,
    sum_valences,
)
from frameind.lexicon.senses import Sense
from frameind.lexicon.singles import detach

FOLLOWERS = "followers"
"""Among a correction's decisions: for each lead, the ids of the senses and uses that go along with it."""


def join(draft: Draft, move: Move) -> None:
    """Do a move between two frames, matching the slots, and take along what growing found to be alike."""
    assert move.frame is not ANY and move.to is not ANY
    if move.to is None:
        draft.do(move)
        return
    if move.frame == move.to:
        moved = draft.do(move)
    else:
        staying = sum_valences(draft.senses_in(move.to))
        move = replace(move, slots=_match_slots(draft, move.frame, move.verb, move.to, staying))
        moved = draft.do(move)
        _remark_on_joins(draft, move, sum_valences(old for old, _ in moved), staying)
    is_single = bool(move.sentence or move.uses)
    number = len(draft.moves) - 1
    if not is_single and (move.verb is None or move.frame == move.to):
        return
    followers = draft.contents.decisions.get(draft.step, {}).get(FOLLOWERS, {})
    for _, sense in moved:
        key = digest(sense.examples[0].text, sense.verb) if is_single else sense.id
        lead = Lead(draft.step, number, key, is_single)
        draft.leads[sense.id] = tuple(dict.fromkeys([*draft.leads.get(sense.id, ()), lead]))
        if key in followers and key not in draft.decisions[draft.step].setdefault(FOLLOWERS, {}):
            draft.decisions[draft.step][FOLLOWERS][key] = followers[key]
            _take_along(draft, followers[key], str(move.to))


def join_uses(draft: Draft, uses: Iterable[Held], to: str | None, *, pin: bool) -> None:
    """A use that had no frame has no slots to match, and gets those that are usual for its realisations."""
    groups: dict[tuple[str | None, str, bool], set[str]] = defaultdict(set)
    for use in uses:
        set_apart(draft, use, pin=pin)
        frame, example = draft.follow(use)
        is_bare = frame is None and not any(phrase.slot for phrase in example.arguments)
        groups[frame, example.verb, is_bare].add(example.id)
    for (frame, verb, is_bare), ids in groups.items():
        move = Move(frame, verb, uses=frozenset(ids), to=to)
        if is_bare and to is not None:
            draft.do(replace(move, by_signature=find_usual_slots(draft, to)))
        else:
            join(draft, move)


def set_apart(draft: Draft, use: Held, *, pin: bool) -> Move:
    """Make a use a sense of its own, and return a move that chooses it and leaves it where it is."""
    frame, example = draft.follow(use)
    draft.singled[example.id] = use

    def is_another(sense: Sense) -> bool:
        return sense.uses <= 1 and any(other.id not in ("", example.id) for other in sense.examples)

    def rank(sense: Sense) -> tuple[bool, bool, bool, int]:
        is_stored = any(map(example.is_of_use, sense.examples))
        return sense.uses <= 1 and is_stored, is_stored, draft.origins[sense.id] == use.frame, sense.uses

    candidates = [sense for sense in draft.senses_in(frame, example.verb) if not is_another(sense)]
    if source := max(candidates, key=rank, default=None):
        draft.detach(source, example, pin=pin, counted=use.counted or rank(source)[0])
    else:
        source = Sense(make_id("s", example.id), example.verb, use.pos, frame, 0)
        draft.add_sense(detach(source, example, pin=pin, counted=False)[1], use.frame)
    return Move(frame, example.verb, uses=frozenset([example.id]), to=frame)


def find_usual_slots(draft: Draft, frame: str) -> dict[tuple[str | bool, ...], str]:
    """For each signature, the frame's slot that has it most often."""
    slots = count_signatures(sum_valences(draft.senses_in(frame)))
    counts = ((uses, slot, signature) for slot in slots for signature, uses in slots[slot].items())
    return {signature: slot for _, slot, signature in sorted(counts, key=lambda count: count[:2])}


def _take_along(draft: Draft, followers: Sequence[str], to: str) -> None:
    join_uses(draft, [draft.held[name] for name in followers if name in draft.held], to, pin=False)
    for sense in [sense for sense in draft.senses if sense.id in followers]:
        join(draft, Move(sense.frame, sense.verb, to=to))


def _match_slots(
    draft: Draft, frame: str | None, verb: str | None, to: str, staying: Kinds
) -> Mapping[str | None, str | None]:
    sides = sum_valences(draft.senses_in(frame, verb)), staying
    (ours, theirs), (our_agents, their_agents) = map(count_signatures, sides), map(find_agents, sides)
    source, target = draft.frames.get(frame or ""), draft.frames[to]
    names: dict[str | None, str] = {}

    def match(slot: str) -> tuple[str, bool]:
        name = match_slot(slot, ours, theirs, {*draft.named_slots, *target.note.core_types}, names.values())
        # The killer and the one who dies are both subjects, and FrameNet's elements have told them apart.
        is_element = source is not None and slot in source.note.core_types
        if is_element and name in theirs and (slot in our_agents) != (name in their_agents):
            name = slot
        return name, name in theirs

    for slot in ours:
        question = f"match {source and source.id} {verb} {slot}"
        name, _ = draft.decide(question, partial(match, slot), lambda old: not old[1] or old[0] in theirs)
        names[slot] = name
        if name not in target.slots and source and (entry := source.slots.get(slot)):
            target = target.with_slots([name])
            target = replace(target, slots={**target.slots, name: replace(entry, id=target.slots[name].id)})
    draft.frames[to] = target
    return names


def _remark_on_joins(draft: Draft, move: Move, moving: Kinds, staying: Kinds) -> None:
    """Say which slots became one, and with which positions that the target did not have.

    A merge lists them all. The move of a verb lists only those that a reader would not expect.
    """
    theirs, listed = list_positions(staying), []
    for slot, positions in list_positions(moving).items():
        if slot is not None and (name := move.slots[slot]) in theirs:
            brought = ", ".join(map(repr, sorted(positions - theirs[name] - {name})))
            if move.verb is None or brought or slot != name:
                listed.append(f"{slot} → {name}" + (f" (now also {brought})" if brought else ""))
    if listed:
        whose = f"{move.verb!r} in {move.frame or 'no frame'}" if move.verb else move.frame
        draft.remarks.append(f"Slots of {whose} joined those of {move.to}: {', '.join(listed)}.")
