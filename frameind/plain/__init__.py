"""A text's plain words, without markup and typesetting, and the way back to the user's offsets."""

from frameind.plain.characters import IsOneWord, spell_out
from frameind.plain.markup import drop_markup
from frameind.plain.pages import find_page_furniture
from frameind.plain.passages import (
    BREAK,
    COMMENT,
    UNQUOTED,
    Passage,
    drop_fences,
    find_elements,
    find_fenced_code,
)
from frameind.plain.view import View

__all__ = ["UNQUOTED", "View", "find_left_out", "make_plain"]


def make_plain(text: str, is_one_word: IsOneWord | None = None) -> View:
    """The text without markup, code, page numbers, running headers, ligatures and invisible characters."""
    return spell_out(drop_markup(_drop_passages(text)[0]), is_one_word)


def find_left_out(text: str) -> list[Passage]:
    """The start, end and reason of each passage that ``make_plain`` drops. Mere marks are not listed.

    A passage whose reason is in ``UNQUOTED`` must not be quoted.
    """
    return sorted(_drop_passages(text)[1])


def _drop_passages(text: str) -> tuple[View, list[Passage]]:
    """The rest of the text, and where the passages stand in the original."""
    view = View(text)
    # A byte-order mark would hide the markup at the start of the first line.
    view = view.cut(1, len(text)) if text.startswith("\ufeff") else view
    dropped: list[Passage] = []
    for find in (find_fenced_code, find_elements):
        if passages := list(find(view.text)):
            dropped += _place(passages, view)
            view = view.edited((start, end, "" if why == COMMENT else BREAK) for start, end, why in passages)
    view = drop_fences(view)
    edits, headers = find_page_furniture(view.text)
    return view.edited(edits), dropped + _place(headers, view)


def _place(passages: list[Passage], view: View) -> list[Passage]:
    return [Passage(*view.origin((start, end)), reason) for start, end, reason in passages]
