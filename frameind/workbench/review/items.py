"""A doubt as the page shows it: a question, its evidence, and answers that are lists of corrections."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlencode

import numpy as np

from frameind.features.rows import Numbers
from frameind.induction.naming import name_frames, unique
from frameind.lexicon.ids import digest
from frameind.workbench.review.berkeley import TARGETS
from frameind.workbench.review.doubts import EXAMPLES, Doubt
from frameind.workbench.review.placement import Placement
from frameind.workbench.review.wording import ask, name_choice
from frameind.workbench.scope import count_uses

Record = dict[str, Any]

OFFERS = "/api/review/similar"
EXAMPLES_OF_CHOICE, VERBS_OF_CHOICE = 2, 5
LEAST_SHARE, LEAST_SHARE_TOGETHER = 0.02, 0.3
"""A frame is offered from this share of the likeliest one's weight on. The second is for ``together``."""


def describe_doubt(placement: Placement, doubt: Doubt) -> Record:
    view, frame, verb = placement.view, doubt.frame, doubt.verb
    if doubt.use is None:
        uses = placement.list_uses(frame) if verb is None else placement.members[frame][verb]
        shown, ids = spread(uses, EXAMPLES), []
    else:
        shown, ids = [doubt.use], view.use_ids([doubt.use])
    targets = _choose_targets(placement, doubt)
    answers: dict[str, str | None] = {"y": frame, **{str(n): to for n, to in enumerate(targets, 1)}}
    if verb is not None and (ids or len(placement.members[frame]) > 1 or placement.is_known(frame)):
        answers["n"] = _name_new_frame(placement, verb)
    answers["d"] = None

    choices = []
    for key, to in answers.items():
        others = placement.list_uses(to or "") if key != "y" else _list_fellows(placement, doubt)
        query = {"frame": frame, "to": to or "", **({"use": ids} if ids else {"verb": verb})}
        choices.append(
            describe_choice(placement, key, name_choice(placement, doubt, key, to), to, others)
            | {"steps": _list_steps(placement, doubt, ids, to), "offer": None}
            | ({"offer": link_offer(query)} if verb is not None and key != "y" else {})
        )
    entry = view.edition.draft.frames.get(frame)
    question, reason = ask(placement, doubt, targets)
    return {
        "id": digest(entry.id if entry else frame, verb, *ids),
        "kind": doubt.kind,
        "question": question,
        "reason": reason,
        "frame": frame,
        "verb": verb,
        "uses": count_uses(view, _list_steps(placement, doubt, ids, frame)),
        "expected": round(doubt.expected, 2),
        "examples": view.use_records(shown),
        "choices": choices,
    }


def describe_choice(placement: Placement, key: str, label: str, to: str | None, uses: Numbers) -> Record:
    """Without its steps and its offer. ``uses`` are those that can show what the frame ``to`` means."""
    return {
        "key": key,
        "label": label,
        "frame": to,
        "in_lexicon": to in placement.view.edition.draft.frames,
        "known": to is not None and placement.is_known(to),
        "verbs": list(placement.list_verbs(to or "")[:VERBS_OF_CHOICE]),
        "examples": placement.view.use_records(spread(uses, EXAMPLES_OF_CHOICE)),
    }


def link_offer(query: Mapping[str, Any]) -> str:
    return f"{OFFERS}?{urlencode(query, doseq=True, errors='replace')}"


def spread(uses: Numbers, count: int) -> list[int]:
    """So many at even steps, as a fair sample. The most typical uses would hide what is wrong."""
    count = min(count, len(uses))
    return [int(uses[(2 * step + 1) * len(uses) // (2 * count)]) for step in range(count)]


def move_uses(ids: Sequence[str], to: str | None) -> Record:
    return {"drop_use": list(ids)} if to is None else {"move_use": list(ids), "to": to}


def move_verb(verb: str, frame: str, to: str | None) -> Record:
    return {"drop_verb": [verb], "frame": frame} if to is None else {"move": verb, "frame": frame, "to": to}


def _list_fellows(placement: Placement, doubt: Doubt) -> Numbers:
    """The uses of its frame that it is not about."""
    if doubt.verb is None:
        return np.zeros(0, np.intp)
    uses = placement.list_uses(doubt.frame, without=doubt.verb if doubt.use is None else None)
    return uses[uses != doubt.use] if doubt.use is not None else uses


def _list_steps(placement: Placement, doubt: Doubt, ids: Sequence[str], to: str | None) -> list[Record]:
    if ids:
        return [move_uses(ids, to)]
    if doubt.verb is not None:
        return [move_verb(doubt.verb, doubt.frame, to)]
    if to is None:
        return [{"drop": [doubt.frame]}]
    if to == doubt.frame:
        return [{"rename": to, "to": to}]
    added = [] if to in placement.view.edition.draft.frames else [{"add_frame": to}]
    return [*added, {"merge": [to, doubt.frame]}]


def _choose_targets(placement: Placement, doubt: Doubt) -> list[str]:
    """The likeliest first. A verb may also go to the frames that it has elsewhere in the text."""
    if (verb := doubt.verb) is None:
        share = LEAST_SHARE_TOGETHER if doubt.kind == "together" else LEAST_SHARE
        return _list_likely(placement, doubt.frame, doubt.targets, share)[:TARGETS]
    likely = _list_likely(placement, doubt.frame, doubt.targets)
    if doubt.use is not None and (sense := placement.senses.get((verb, doubt.frame))):
        suspicion = placement.suspicions.senses.get(sense.id)
        likely += _list_likely(placement, doubt.frame, suspicion.targets if suspicion else {})
    elsewhere = [f for f, verbs in placement.members.items() if verb in verbs and f != doubt.frame]
    elsewhere.sort(key=lambda frame: -len(placement.members[frame][verb]))
    return list(dict.fromkeys([*likely[:3], *elsewhere[:2], *likely, *elsewhere]))[:TARGETS]


def _list_likely(
    placement: Placement, own: str, weights: Mapping[str, float], share: float = LEAST_SHARE
) -> list[str]:
    """The frames under their present names."""
    found: dict[str, float] = {}
    for name, weight in weights.items():
        if (to := placement.find_target(name)) and to != own:
            found[to] = max(found.get(to, 0), weight)
    least = share * max(found.values(), default=0)
    return sorted((to for to in found if found[to] >= least), key=lambda to: -found[to])


def _name_new_frame(placement: Placement, verb: str) -> str:
    draft, inventory = placement.view.edition.draft, placement.suspicions.inventory
    (wish,) = name_frames([0], [verb])
    names = (*draft.frames, *draft.contents.frames, *(inventory.frames if inventory else ()))
    taken = {name.casefold() for name in names if name.casefold().startswith(wish.casefold())}
    return unique([*taken, wish])[-1]
