"""A text's plain words, without markup and typesetting, and the way back to the user's offsets."""

from frameind.plain.characters import IsOneWord, spell_out
from frameind.plain.markup import drop_markup
from frameind.plain.pages import drop_page_furniture
from frameind.plain.view import View

__all__ = ["View", "make_plain"]


def make_plain(text: str, is_one_word: IsOneWord | None = None) -> View:
    """The text without markup, page numbers, running headers, ligatures and invisible characters."""
    view = View(text)
    # A byte-order mark would hide the markup at the start of the first line.
    view = view.cut(1, len(text)) if text.startswith("\ufeff") else view
    return spell_out(drop_markup(drop_page_furniture(view)), is_one_word)
