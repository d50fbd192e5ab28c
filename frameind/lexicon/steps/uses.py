"""Corrections of one use, or of one of its arguments. A use is named by its id or by its sentence."""

from collections.abc import Callable
from dataclasses import replace

from frameind.errors import InputError
from frameind.lexicon.contents import Held
from frameind.lexicon.corrections import Correction
from frameind.lexicon.draft import Draft
from frameind.lexicon.ids import is_use_id
from frameind.lexicon.joining import join_uses, set_apart
from frameind.lexicon.moves import Choice
from frameind.lexicon.senses import Example, Phrase, cut, tidy
from frameind.plain import make_plain


def move_use(draft: Draft, step: Correction) -> None:
    uses = [use for key in step.names for use in find_use(draft, key)]
    to = draft.find_or_add_frame(step.one("to"), like=draft.follow(uses[0])[0])
    join_uses(draft, uses, to, pin=True)


def drop_use(draft: Draft, step: Correction) -> None:
    join_uses(draft, [use for key in step.names for use in find_use(draft, key)], None, pin=False)


def move_filler(draft: Draft, step: Correction) -> None:
    _refill(draft, step, step.one("to"))


def drop_filler(draft: Draft, step: Correction) -> None:
    _refill(draft, step, None)


def find_use(
    draft: Draft, key: str, fits: Callable[[Example], bool] = lambda _: True, wanted: str = ""
) -> list[Held]:
    """One use, or several if its sentence is repeated. ``wanted`` says in words which ones ``fits`` takes."""
    if not (uses := draft.find_uses(key)):
        where = "" if draft.find_in_text else " Outside its run's folder, a lexicon has only its examples."
        raise InputError(f"there is no use {key!r:.70}. Give a use_id of events.csv, or a sentence.{where}")
    examples = {use.example.id: draft.follow(use)[1] for use in uses}
    if not (uses := [use for use in uses if fits(examples[use.example.id])]):
        phrases = dict.fromkeys(repr(tidy(a.text)) for e in examples.values() for a in e.arguments)
        raise InputError(f"{key!r:.70} has no use{wanted}. Its fillers are: {', '.join(phrases) or 'none'}")
    if not is_use_id(key) and len({use.example.spans for use in uses}) > 1:
        choices = ", ".join(f"{use.example.id} ({examples[use.example.id].verb})" for use in uses)
        raise InputError(f"{key!r:.70} has several uses{wanted}. Name one by its id: {choices}")
    return uses


def _refill(draft: Draft, step: Correction, to: str | None) -> None:
    words = tidy(step.names[0])

    def find_phrases(example: Example) -> list[Phrase]:
        """The page shows a filler as it is written, and the tables show it without markup."""
        written = ((phrase, cut(example.text, phrase.spans)) for phrase in example.arguments)
        whole = [phrase for phrase, text in written if words in (tidy(text), tidy(make_plain(text).text))]
        return whole or [phrase for phrase in example.arguments if phrase.filler == words]

    for use in find_use(
        draft, step.one("use"), lambda e: bool(find_phrases(e)), f" with the filler {words!r}"
    ):
        frame, example = draft.follow(use)
        if frame is None:
            raise InputError(f"this use of {example.verb!r} has no frame, and so no slots")
        if to is not None:
            draft.note_destination(to, to in draft.slots_of(frame))
        if to is not None and to not in draft.slots_of(frame):
            draft.remarks.append(f"{to} is a new slot of {frame}.")
            draft.named_slots.add(to)
        chosen = set_apart(draft, use, pin=False)
        for phrase in find_phrases(example):
            draft.do(replace(chosen, slots={phrase.slot: to}, only=Choice(spans=phrase.spans)))
