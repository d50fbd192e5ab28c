"""Moving senses and single uses from one frame to another, with their slots and their followers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from frameind.lexicon.contents import Held
from frameind.lexicon.draft import Draft, Lead
from frameind.lexicon.first_rules import pair_by_position
from frameind.lexicon.ids import digest, make_id
from frameind.lexicon.moves import ANY, Move
from frameind.lexicon.pairing import pair_slots
from frameind.lexicon.realisations import count_signatures, sum_valences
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
    if move.frame != move.to:
        pair = pair_by_position if draft.is_first else pair_slots
        move = replace(move, slots=pair(draft, move, move.frame, move.to))
    moved = draft.do(move)
    is_single = bool(move.sentence or move.uses)
    number = len(draft.moves) - 1
    if not is_single and (move.verb is None or move.frame == move.to):
        return
    followers = draft.recall(FOLLOWERS) or {}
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
    draft.singled.setdefault(example.id, use)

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
