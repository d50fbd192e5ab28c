"""All that is particular to a language, a module each."""

from frameind.parsing.languages.base import Language
from frameind.parsing.languages.codes import normalise_code
from frameind.parsing.languages.dutch import DUTCH
from frameind.parsing.languages.english import ENGLISH
from frameind.parsing.languages.german import GERMAN
from frameind.parsing.languages.spanish import SPANISH

__all__ = ["Language", "find_language"]

_LANGUAGES = {"de": GERMAN, "en": ENGLISH, "es": SPANISH, "nl": DUTCH}


def find_language(code: str) -> Language:
    """The word lists for a code such as ``en`` or ``en-GB``. They are empty where there is no module."""
    return _LANGUAGES.get(normalise_code(code)) or Language()
