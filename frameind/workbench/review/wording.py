"""The queue's questions and answers, in words."""

from __future__ import annotations

from collections.abc import Sequence

from frameind.workbench.review.doubts import Doubt
from frameind.workbench.review.placement import Placement

KINDS = {
    "together": "Frames that may belong together",
    "known": "New frames that may be known",
    "sense": "Verbs that fit badly",
    "uses": "Uses that fit badly",
    "grown": "Added by grow",
}
_ALIKE = "Their uses are alike."


def ask(placement: Placement, doubt: Doubt, targets: Sequence[str]) -> tuple[str, str]:
    """The question, and why it is asked. ``targets`` are the frames that it offers, the likeliest first.

    To every question, yes means that all is right as it is.
    """
    frame, verb, best = doubt.frame, doubt.verb, next(iter(targets), None)
    if verb is None:
        described = _describe(placement, frame)
        if doubt.kind == "grown" or best is None:
            reason = "It was founded when the lexicon grew." if doubt.kind == "grown" else ""
            return f"Should {described} stay a frame of its own?", reason
        other = _describe(placement, best)
        if doubt.kind == "known":
            return f"Should the new frame {described} stay apart from the known frame {other}?", _ALIKE
        return f"Should {described} stay apart from {other}?", _ALIKE
    if doubt.kind == "uses":
        reason = f"{best} may fit too." if best else "It fits there badly."
        return f"In this sentence, does “{verb}” belong in {frame}?", reason
    question = f"Does “{verb}” belong in {frame}?"
    if doubt.kind == "grown":
        return question, "It was put there when the lexicon grew."
    if not placement.is_berkeley(frame):
        return question, "It is used unlike the frame's other words."
    return question, f"{best} may fit too." if best else ""


def name_choice(placement: Placement, doubt: Doubt, key: str, to: str | None) -> str:
    if key == "y":
        return "Yes, right as it is"
    if to is None:
        return "Drop the frame" if doubt.verb is None else "No frame"
    if key == "n":
        return f"A new frame, {to}"
    if doubt.verb is not None:
        return f"Move to {to}"
    return f"Merge into {to}" if to in placement.view.edition.draft.frames else f"It is FrameNet's {to}"


def ask_to_follow(what: str, to: str | None) -> tuple[str, str]:
    """The question of an offer, and its answer."""
    if to is None:
        return f"Leave {what} without a frame too?", "No frame"
    return f"Move {what} to {to} too?", f"Move to {to}"


def _describe(placement: Placement, frame: str) -> str:
    """With its commonest words, unless it is named after them."""
    verbs = placement.list_verbs(frame)[:3]
    return frame if not verbs or frame.startswith(verbs[0]) else f"{frame} ({', '.join(verbs)})"
