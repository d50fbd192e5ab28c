"""Taking steps back without changing what the steps after them mean."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from frameind.errors import InputError
from frameind.lexicon.corrections import ANNOTATING, Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.step_lines import StepLines

_MAKING_ON_THE_WAY = ("move", "move_use", "add_verb", "describe", "move_filler", "split_slot", *ANNOTATING)
"""These make the frame or slot that they need. Without one of them, the next that needs it makes it."""


def take_back(edition: Edition, numbers: range) -> tuple[str, list[Correction]]:
    """The text of corrections.yaml and its steps, without the steps that have these numbers."""
    steps = [*edition.steps[: numbers.start], *edition.steps[numbers.stop :]]
    if numbers.stop < len(edition.steps):
        redo_without(edition, numbers)
    return StepLines(edition.text, edition.steps).remove(numbers), steps


def redo_without(edition: Edition, numbers: range) -> Edition:
    """Raises InputError if a later step would fail, or would send its uses to another frame or slot."""
    then = edition.draft.destinations[len(edition.contents.built_in) :]
    made = {
        name
        for number in numbers
        if edition.steps[number].action in _MAKING_ON_THE_WAY
        for name, found in then[number].items()
        if not found
    }
    redone = edition.with_steps(edition.steps[: numbers.start])
    for step, meant in zip(edition.steps[numbers.stop :], then[numbers.stop :], strict=True):
        try:
            done = redone.correct(replace(step, where="", exists=False))
            now, needed = done.draft.destinations[-1], meant.keys() - (() if step.exists else made)
            if changed := [name for name in meant if name in needed and now.get(name) != meant[name]]:
                raise InputError(f"it needs {changed[0]!r} as it is now.")
        except InputError as error:
            later = f"{step.action}: {', '.join(step.names)}"
            raise InputError(
                f"A later correction depends on this one, so take back {later!r:.70} first: {error}"
            ) from None
        redone = replace(done, steps=(*redone.steps, step))
    return redone


def refuse_split(edition: Edition, earlier: Sequence[Correction]) -> None:
    """Raises InputError if one of the ``earlier`` steps now makes a frame that another of them had named."""
    names = {s.one("to") for s in earlier if s.action in ("rename", "merge") and s not in edition.steps}
    destinations = edition.draft.destinations[len(edition.contents.built_in) :]
    for step, found in zip(edition.steps, destinations, strict=True):
        if (name := next((n for n in found if n in names and not found[n]), None)) and step in earlier:
            raise InputError(
                f"{step.where}the step that gave the name {name!r} is gone. Put it back, or write the "
                f'present name here. To start a new frame of that name, put "- add_frame: {name}" above this.'
            )
