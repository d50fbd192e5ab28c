"""Which uses a correction touches, and the corrections that do the same to only those that a page shows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from frameind.corpus.codes import Codes, mark
from frameind.errors import InputError
from frameind.lexicon.corrections import KEYS, Correction
from frameind.workbench.selection import Selection
from frameind.workbench.view import View

Step = Mapping[str, Any]
"""As in corrections.yaml. It may lack keys, as it does while its form is being filled in."""

MOST_STEPS, MOST_USES = 1000, 5000
"""Of one change. The second counts the uses that a filter makes it name one by one."""
_SUBJECTS = {
    **dict.fromkeys(("rename", "merge", "split", "drop", "describe", "relate"), "frame"),
    **dict.fromkeys(("move", "add_verb", "drop_verb", "fix_lemma"), "verb"),
    **dict.fromkeys(("move_use", "drop_use"), "use"),
    **dict.fromkeys(("rename_slot", "merge_slots", "split_slot", "drop_slot", "describe_slot"), "slot"),
    **{"verbs": "verb", "frame": "frame", "use": "use"},
}
"""For each key of a step that chooses uses, the key of a filter that chooses the same."""


class Scope(NamedTuple):
    uses: Codes
    arguments: Codes | None
    """None unless the step is about slots."""

    @property
    def size(self) -> int:
        return len(self.uses if self.arguments is None else self.arguments)


def find_scope(view: View, step: Step, shown: Selection | None = None) -> Scope:
    """What the step touches, of all uses or of those ``shown``. No step touches a user's own labels."""
    if step.get("no_event"):  # The page names the sentence by the id of the use that it means.
        step = {"drop_use": step["sentence"]} if step.get("sentence") else {"drop_verb": step["no_event"]}
    lists = {key: [value] if isinstance(value, str) else list(value or ()) for key, value in step.items()}
    filters = {
        _SUBJECTS[key]: names for key, names in lists.items() if key in _SUBJECTS and step[key] is not None
    }
    if merged := lists.get("merge"):
        target = (lists.get("to") or merged)[0]
        filters["frame"] = [frame for frame in merged if frame != target]
    if not filters or not KEYS.keys() & step.keys():
        return Scope(np.zeros(0, np.intp), None)
    kept = ~view.uses["own"] & (shown.mask if shown else True)
    if "slot" not in filters:
        return Scope(np.flatnonzero(Selection(view, filters).mask & kept), None)

    parts = [{"filler": lists.get("fillers", [])}, {"realisation": lists.get("realisations", [])}]
    chosen = [Selection(view, filters | part).arguments for part in (parts if "split_slot" in step else [{}])]
    arguments = np.unique(np.concatenate(chosen))
    if shown:
        arguments = np.intersect1d(arguments, shown.arguments)
    owners = view.arguments["use"][arguments]
    return Scope(np.unique(owners[kept[owners]]), arguments[kept[owners]])


def count_uses(view: View, steps: Iterable[Step], shown: Selection | None = None) -> int:
    """A use that several steps touch counts once."""
    touched = mark([], len(view.uses["frame"]))
    for step in steps:
        touched[find_scope(view, step, shown).uses] = True
    return int(touched.sum())


def narrow_steps(steps: Sequence[Correction], shown: Selection) -> list[Correction]:
    """Steps that do the same to the uses ``shown``, and nothing to any other.

    A step that touches no other use stays as it is. Any other is replaced by steps that name senses, if the
    filter has only frames and verbs, and otherwise single uses.
    """
    view, narrowed, named = shown.view, list[Correction](), 0
    for step in steps:
        whole, part = find_scope(view, step.record()), find_scope(view, step.record(), shown)
        if part.size == whole.size:
            narrowed.append(step)
        elif shown.filters.keys() <= {"frame", "verb"} and (by_sense := _name_senses(view, step, part.uses)):
            narrowed += map(Correction.of, by_sense)
        elif len(part.uses):
            if (named := named + len(part.uses)) > MOST_USES:
                raise _refuse_size(MOST_USES, "uses")
            narrowed += map(Correction.of, _name_uses(view, step, part))
    if len(narrowed) > MOST_STEPS:
        raise _refuse_size(MOST_STEPS, "lemmas or arguments")
    if not narrowed:
        raise InputError("The filter shows none of the uses that this would change.")
    return narrowed


def _name_senses(view: View, step: Correction, uses: Codes) -> list[Step]:
    """Empty if the step has no such form, or if some of the uses have no frame to name."""
    codes = np.unique(np.column_stack([view.uses["frame"][uses], view.uses["verb"][uses]]), axis=0)
    senses = [(view.names["frame"][frame], view.names["verb"][verb]) for frame, verb in codes]
    if any(frame is None for frame, _ in senses):
        return []
    if step.action in ("drop", "drop_verb"):
        return [{"drop_verb": [verb], "frame": frame} for frame, verb in senses]
    if step.action in ("split", "move"):
        return [{"move": verb, "frame": frame, "to": step.one("to")} for frame, verb in senses]
    return []


def _name_uses(view: View, step: Correction, scope: Scope) -> list[Step]:
    to, numbers = step.one("to"), scope.uses.tolist()
    if step.action in ("drop", "drop_verb", "drop_use"):
        return [{"drop_use": view.use_ids(numbers)}]
    if step.action in ("split", "move", "move_use"):
        return [{"move_use": view.use_ids(numbers), "to": to}]
    if step.action == "fix_lemma":
        return [{"fix_lemma": step.names[0], "use": use, "to": to} for use in view.use_ids(numbers)]
    if step.action not in ("split_slot", "drop_slot") or scope.arguments is None:
        raise InputError(f"{step.action} cannot be done to only some uses.")
    phrases = [(use["id"], one["text"]) for use in view.use_records(numbers) for one in use["arguments"]]
    chosen = np.flatnonzero(np.isin(view.arguments_of(numbers), scope.arguments))
    return [
        {"move_filler": text, "use": use, "to": to} if to else {"drop_filler": text, "use": use}
        for use, text in dict.fromkeys(phrases[n] for n in chosen)
    ]


def _refuse_size(most: int, things: str) -> InputError:
    return InputError(
        f"Under a filter, a correction names {things} one by one, and can name up to {most:,}. "
        "Narrow the filter, or correct all the uses."
    )
