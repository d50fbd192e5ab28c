"""After an answer has moved some uses or a verb: the similar uses that should probably follow."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from frameind.features.rows import Numbers, normalise
from frameind.lexicon.ids import digest
from frameind.lexicon.senses import Sense
from frameind.workbench.review.items import Record, describe_choice, link_offer, move_uses, move_verb, spread
from frameind.workbench.review.placement import Placement
from frameind.workbench.review.wording import ask_to_follow
from frameind.workbench.scope import count_uses
from frameind.workbench.view import View

MOST_USES, MOST_VERBS = 12, 4
"""An offer shows all the uses that it would move, or some of each verb's."""
CLOSE_CALL, CLOSE_IN_DOCUMENT, SURE = 0.4, 0.6, 0.9
"""Below the first confidence a use follows to its rival, and below the second if it is in the same document.

From the third on, it follows nothing.
"""
ALIKE = 0.6
"""A verb follows another from this cosine on, if it is nearer to that one than to those that stay."""
LIKELY = 0.2
_TELLING = ("obj", "obl", "xcomp")
"""A verb's sense goes with the words that it has in these relations, as in "take action"."""


def offer_similar(
    view: View, frame: str, to: str | None, uses: Sequence[str] = (), verb: str | None = None
) -> Record | None:
    """``view`` follows an answer that moved the ``uses``, or else the ``verb``, from ``frame`` to ``to``."""
    placement = Placement.of(view)
    if frame not in placement.members or to == frame or (to and to not in view.edition.draft.frames):
        return None
    if moved := view.use_numbers(uses):
        verb = view.names["verb"][view.uses["verb"][moved[0]]]
        shown = _find_similar_uses(placement, frame, verb, to, moved)[:MOST_USES].tolist()
        ids, size, sizes = view.use_ids(shown), len(shown), {verb: len(shown)}
        what = f"{'this similar use' if size == 1 else f'these {size} similar uses'} of “{verb}”"
        steps, further = [move_uses(ids, to)], link_offer({"frame": frame, "to": to or "", "use": uses})
    else:
        verbs = _find_similar_verbs(placement, frame, verb, to)[:MOST_VERBS]
        groups = [placement.members[frame][other] for other in verbs]
        shown = [use for group in groups for use in spread(group, MOST_USES // MOST_VERBS)]
        sizes = {other: count_uses(view, [move_verb(other, frame, to)]) for other in verbs}
        what, size = ", ".join(f"“{other}”" for other in verbs), sum(sizes.values())
        steps, further = [move_verb(other, frame, to) for other in verbs], None
    if not shown:
        return None
    question, label = ask_to_follow(what, to)
    choice = describe_choice(placement, "y", label, to, placement.list_uses(to or ""))
    return {
        "id": digest(frame, to, *shown),
        "kind": "similar",
        "question": question,
        "reason": f"{'It is' if size == 1 else 'They are'} now in {frame}.",
        "frame": frame,
        "verb": verb if moved else None,
        "uses": size,
        "verbs": sizes,
        "expected": None,
        "examples": view.use_records(shown),
        "choices": [choice | {"steps": steps, "offer": further}],
    }


def _find_similar_uses(
    placement: Placement, frame: str, verb: str, to: str | None, moved: Sequence[int]
) -> Numbers:
    """The verb's uses that share a telling word with the moved ones, or nearly got ``to`` themselves."""
    view = placement.view
    others = placement.members[frame].get(verb, np.zeros(0, np.intp))
    others = others[placement.is_open[others]]
    rivals = [
        code for code, name in enumerate(view.names["rival"]) if name and placement.find_target(name) == to
    ]
    confidences = view.uses["confidence"][others]
    limits = np.where(
        np.isin(view.uses["doc"][others], view.uses["doc"][moved]), CLOSE_IN_DOCUMENT, CLOSE_CALL
    )
    is_close = np.isin(view.uses["rival"][others], rivals if to else []) & (confidences < limits)

    ours, theirs = _list_telling(view, moved), _list_telling(view, others)
    sharing = np.isin(others, theirs[0][np.isin(theirs[1], ours[1])]) & ~(confidences >= SURE)
    order = np.lexsort((confidences, ~(is_close & sharing)))
    return others[order][(is_close | sharing)[order]]


def _list_telling(view: View, uses: Sequence[int] | Numbers) -> tuple[Numbers, Numbers]:
    """For each telling argument of these uses, its use, and a number for its realisation and head word."""
    is_telling = np.array(
        [bool(r and r.relation in _TELLING and not r.circumstance) for r in view.names["syntax"]]
    )
    rows = view.arguments_of(uses)
    arguments = view.index.arguments
    rows = rows[is_telling[arguments["syntax"][rows]] & (arguments["filler"][rows] != 0)]
    return arguments["use"][rows], arguments["syntax"][rows].astype(np.int64) << 32 | arguments["filler"][
        rows
    ]


def _find_similar_verbs(placement: Placement, frame: str, verb: str | None, to: str | None) -> list[str]:
    edition, placed = placement.view.edition, placement.placed.verbs.get(frame, ())
    origins = edition.draft.origins
    moved = [s for s in edition.senses if (s.verb, s.frame) == (verb, to)]
    moved.sort(key=lambda sense: (placement.present.get(origins[sense.id] or "") != frame, -sense.uses))
    staying = [
        placement.senses[key] for v in placement.members[frame] if (key := (v, frame)) in placement.senses
    ]
    if not moved or len(staying) < 2:
        return []
    prototypes = edition.draft.contents.prototypes
    vectors = prototypes.of_senses(staying)
    weighted = vectors * np.sqrt([[sense.uses] for sense in staying], dtype=np.float32)
    to_rest = (vectors * normalise(weighted.sum(axis=0) - weighted)).sum(axis=1)
    to_moved = vectors @ prototypes.of_senses(moved[:1])[0]
    following = [n for n in np.argsort(-to_moved) if to_moved[n] > max(ALIKE, to_rest[n])]

    def may_follow(sense: Sense) -> bool:
        """To a Berkeley frame, only if FrameNet's tables make that likely."""
        suspicion = placement.suspicions.senses.get(sense.id)
        if suspicion is None or not (to and placement.is_berkeley(to) and placement.is_berkeley(frame)):
            return True
        return any(placement.find_target(f) == to and p >= LIKELY for f, p in suspicion.targets.items())

    return [staying[n].verb for n in following if staying[n].verb not in placed and may_follow(staying[n])]
