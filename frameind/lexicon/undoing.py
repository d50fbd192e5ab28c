"""Taking steps back without changing what the steps after them mean."""

from __future__ import annotations

from frameind.errors import InputError
from frameind.lexicon.corrections import Correction
from frameind.lexicon.edition import Edition
from frameind.lexicon.step_lines import StepLines

_MAKING_ON_THE_WAY = ("move", "move_use", "add_verb", "describe", "move_filler", "split_slot")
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
    try:
        for step, meant in zip(edition.steps[numbers.stop :], then[numbers.stop :], strict=True):
            redone = redone.correct(step)
            now = redone.draft.destinations[-1]
            if changed := [name for name in meant if name not in made and now.get(name) != meant[name]]:
                raise InputError(
                    f"{step.where}{step} needs {changed[0]!r} as it is now. Take that back first."
                )
    except InputError as error:
        undone = edition.steps[numbers.start]
        raise InputError(f"A later correction depends on this one, {undone}: {error}") from None
    return redone
