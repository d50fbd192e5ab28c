"""Reading steps written under the first rules, by which a slot joins any that is expressed like it.

Later steps name slots by what such a join made of them. So each step is also done under those rules, on a
draft of its own (``Draft.first``), which says what a name meant. Its joins never reach the lexicon.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from frameind.induction.naming import unique
from frameind.lexicon.contents import FrameEntry
from frameind.lexicon.draft import Draft
from frameind.lexicon.moves import Choice, Move
from frameind.lexicon.realisations import Kinds, count_signatures, list_slots, sum_valences
from frameind.lexicon.senses import Sense

_NUMBERED = re.compile(r"slot_[\d_]+")


def pair_by_position(draft: Draft, move: Move, frame: str | None, to: str) -> Mapping[str | None, str]:
    """What ``pairing.pair_slots`` was under the first rules."""
    sides = sum_valences(draft.senses_in(frame, move.verb)), sum_valences(draft.senses_in(to))
    (ours, theirs), (our_agents, their_agents) = map(count_signatures, sides), map(_find_agents, sides)
    source, named = draft.frames.get(frame or ""), {*draft.named_slots, *draft.frames[to].note.core_types}
    names: dict[str | None, str] = {}

    def match() -> tuple[str, bool]:
        usual = ours[slot].most_common(1)[0][0]
        name = max(theirs, key=lambda other: theirs[other][usual], default="")
        if slot in named or (slot in theirs and not _NUMBERED.fullmatch(slot)):
            name = slot
        elif not name or not theirs[name][usual]:
            name = unique([*dict.fromkeys([*theirs, *names.values(), *(set(ours) - {slot})]), slot])[-1]
        is_element = source is not None and slot in source.note.core_types
        if is_element and name in theirs and (slot in our_agents) != (name in their_agents):
            name = slot
        return name, name in theirs

    for slot in ours:
        question = _ask(source, move.verb, slot)
        names[slot], _ = draft.decide(question, match, lambda old: not old[1] or old[0] in theirs)
    return names


def find_first_name(draft: Draft, source: FrameEntry, verb: str | None, slot: str) -> tuple[str, bool] | None:
    """What the step at hand made of a slot under the first rules: its name, and whether it joined another."""
    answers = draft.first.decisions[draft.step] if draft.first else {}
    answer = answers.get(_ask(source if source.id else None, verb, slot))
    return answer and (answer[0], answer[1])


def restore_names(draft: Draft) -> None:
    """Make the slots that the step at hand names those that it meant."""
    before = draft.first_before
    assert draft.first and before
    for (frame, name), slot in draft.first.meant.items():
        slots = draft.slots_of(frame)
        is_position = name not in (slot, before.frames[frame].with_slots([slot]).slots[slot].id)
        choice = Choice(frozenset([name])) if is_position else None
        holders: Counter[str] = Counter()
        for _, holder, uses in _find_holders(draft, before, frame, slot, choice):
            holders[holder] += uses
        is_there = slot in slots and not is_position and (slot in holders or not holders)
        now = slot if is_there else max(holders, key=holders.__getitem__, default=slot)
        if not is_position and slot not in slots and now in slots and now not in before.slots_of(frame):
            draft.rename_slots(frame, [now], slot)
            now = slot
        if now in draft.slots_of(frame):
            draft.meant[frame, name] = now


def reclaim_arguments(draft: Draft, frame: str, choice: Choice, to: str) -> None:
    """Move the chosen arguments that a split took from a joined slot, from wherever they are."""
    before = draft.first_before
    assert draft.first and before
    (slot,) = draft.first.meant.values()
    for sense, holder, _ in list(_find_holders(draft, before, frame, slot, choice)):
        single = sense.examples[0].id if sense.pinned or sense.aside else ""
        uses = frozenset([single]) if single else None
        if holder != to:
            draft.do(Move(frame, sense.verb, uses=uses, slots={holder: to}, only=choice))


def find_spared_verbs(draft: Draft, frame: str, slot: str) -> set[str]:
    """The verbs that have a slot only by the present rules, and that the step at hand did not mean."""
    before = draft.first_before
    assert draft.first and before
    holders = (
        found
        for old in draft.first.meant.values()
        for found in _find_holders(draft, before, frame, old, None)
    )
    meant = {sense.verb for sense, holder, _ in holders if holder == slot}
    return {sense.verb for sense in draft.senses_in(frame) if slot in list_slots([sense])} - meant


def _find_holders(
    draft: Draft, before: Draft, frame: str, slot: str, choice: Choice | None
) -> Iterator[tuple[Sense, str, int]]:
    """Where the chosen arguments are that ``before`` has in a slot: each sense, its slot, and how many."""
    senses = {sense.id: sense for sense in draft.senses_in(frame)}
    for old in before.senses_in(frame):
        if (sense := senses.get(old.id)) is None or slot not in list_slots([old]):
            continue
        for was in old.valences:
            words = {w for w in was.fillers if not choice or choice.takes(was.realisation, w)}
            if was.slot != slot or (choice and not words and not choice.takes(was.realisation, "")):
                continue
            alike = [v for v in sense.valences if (v.role, v.realisation) == (was.role, was.realisation)]
            same = [v for v in alike if v.fillers == was.fillers]
            for valence in same or [v for v in alike if words & v.fillers.keys()]:
                if valence.slot is not None:
                    yield sense, valence.slot, valence.uses


def _ask(source: FrameEntry | None, verb: str | None, slot: str) -> str:
    return f"match {source and source.id} {verb} {slot}"


def _find_agents(kinds: Kinds) -> set[str | None]:
    """The slots in which most arguments have the role ``agent``."""
    lead: Counter[str | None] = Counter()
    for (slot, role, _), uses in kinds.items():
        lead[slot] += uses if role == "agent" else -uses
    return set(+lead)
