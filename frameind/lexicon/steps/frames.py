"""Corrections of whole frames."""

from collections.abc import Mapping
from dataclasses import replace

from frameind.errors import InputError
from frameind.lexicon.contents import RULES, FrameEntry, join_definitions
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.frames import list_families
from frameind.lexicon.hints import require_name
from frameind.lexicon.joining import join
from frameind.lexicon.moves import Move
from frameind.lexicon.steps.verbs import enter_verb

NOTHING = "none"
"""Clears a definition, a parent or a link."""
RELATIONS = (
    *("Inheritance", "Using", "Subframe", "Perspective_on", "Precedes"),
    *("Causative_of", "Inchoative_of", "See_also", "Metaphor", "ReFraming_Mapping"),
)


def rename(draft: Draft, step: Correction) -> None:
    frame, to = draft.find_frame(step.names[0]), step.one("to")
    if to != frame and to in draft.frames:
        draft.refuse_clash(to, f"there is already a frame {to!r}. To add to it, use merge or move")
    if to == frame:
        draft.do(Move(frame, to=frame))  # It changes nothing, and shows that a person has judged the frame.
    _rename(draft, frame, to)


def merge(draft: Draft, step: Correction) -> None:
    frames, to = list(dict.fromkeys(map(draft.find_frame, step.names))), step.one("to")
    existing = draft.lookup_frame(to)
    joins = draft.decide(
        "joins an existing frame", lambda: bool(existing), lambda old: bool(existing) or not old
    )
    target = existing if existing and joins else frames[0]
    if len({*frames, target}) < 2:
        raise InputError("merge needs two frames or more")
    if target not in frames and len(frames) > 1:
        if draft.rules >= RULES:
            raise InputError(f"there is already a frame {to!r}. To merge it too, list it with the others")
        draft.remarks.append(f"{target} was already a frame, and is merged too.")
    if draft.chosen.get(draft.frames[target].id):
        raise InputError(f"no uses leave {target}. Under slots, name the frames that are merged into it")
    for frame in frames:
        if frame != target:
            join(draft, Move(frame, to=target))
            _keep_description(draft, draft.retire(frame, target), target)
    _rename(draft, target, existing or to or target)


def drop(draft: Draft, step: Correction) -> None:
    for frame in dict.fromkeys(map(draft.find_frame, step.names)):
        draft.do(Move(frame, to=None))
        draft.retire(frame, None)


def add_frame(draft: Draft, step: Correction) -> None:
    frame = _declare(draft, draft.add_frame(step.names[0]))
    draft.given_names.add(frame)
    for verb in step.all("verbs"):
        enter_verb(draft, verb, frame)


def describe(draft: Draft, step: Correction) -> None:
    frame = draft.find_frame(step.names[0])
    if not step.values.keys() & {"definition", "parent", "framenet"}:
        raise InputError("describe needs 'definition', 'parent' or 'framenet'")
    entry = draft.frames[frame]
    if definition := step.one("definition"):
        entry = replace(entry, definition=None if definition == NOTHING else definition)
    if link := step.one("framenet"):
        entry = entry.describe(framenet={} if link == NOTHING else {link: 1.0})
    if parent := step.one("parent"):
        entry = entry.describe(families=() if parent == NOTHING else _find_families(draft, frame, parent))
    draft.frames[frame] = entry


def relate(draft: Draft, step: Correction) -> None:
    frame, to = draft.find_frame(step.names[0]), draft.find_frame(step.one("to"))
    kind = require_name(step.one("relation"), RELATIONS, "there is no relation", f" ({', '.join(RELATIONS)})")
    if frame == to:
        raise InputError("a frame cannot be related to itself")
    draft.frames[frame] = draft.frames[frame].relate((kind, to))


def _rename(draft: Draft, frame: str, to: str) -> None:
    if to != frame:
        draft.do(Move(frame, to=to))
        draft.frames[to] = draft.retire(frame, to)
        draft.given_names.add(to)


def _keep_description(draft: Draft, gone: FrameEntry, target: str) -> None:
    """Give a merge's result what a person said of a frame that it took in.

    A frame has one parent and one link, so a second becomes a relation or a runner-up.
    """
    entry, given = draft.frames[target], gone.given
    definition = join_definitions(entry.definition, gone.definition)
    entry = replace(entry, definition=definition, declared=entry.declared or gone.declared)
    if given.framenet:
        entry = entry.describe(framenet={**entry.given.framenet, **given.framenet})
    relations = list(given.relations)
    for parent in given.families[:1]:
        if target in (parent, *list_families(draft.frames, parent)) or parent in entry.given.families[:1]:
            continue
        if entry.given.families:
            relations.append(("Inheritance", parent))
        else:
            entry = entry.describe(families=given.families)
    draft.frames[target] = entry.relate(*((kind, other) for kind, other in relations if other != target))


def _declare(draft: Draft, frame: str) -> str:
    draft.frames[frame] = replace(draft.frames[frame], declared=True)
    return frame


def _find_families(draft: Draft, frame: str, parent: str) -> tuple[str, ...]:
    """A parent is an induced family or a frame, which is made if there is neither."""
    if not draft.lookup_frame(parent) and (families := _find_induced(draft.contents.frames, parent)):
        return families
    parent = _declare(draft, draft.find_or_add_frame(parent))
    if frame in (parent, *list_families(draft.frames, parent)):
        raise InputError(f"{frame} cannot be its own ancestor")
    return (parent,)


def _find_induced(frames: Mapping[str, FrameEntry], family: str) -> tuple[str, ...]:
    lines = (entry.note.families for entry in frames.values())
    return next((line[line.index(family) :] for line in lines if family in line), ())
