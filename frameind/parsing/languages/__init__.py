"""All that is particular to a language, a module each."""

import re

from frameind.parsing.languages.base import Language
from frameind.parsing.languages.english import ENGLISH

__all__ = ["Language", "find_language"]

_LANGUAGES = {"en": ENGLISH, "eng": ENGLISH}


def find_language(code: str) -> Language:
    """The word lists for a code such as ``en`` or ``en-GB``. They are empty where there is no module."""
    return _LANGUAGES.get(re.split("[-_]", code.lower())[0]) or Language()
