"""Languages' codes and names, from the Unicode CLDR by way of Babel."""

from __future__ import annotations

import logging
import re
from functools import cache

log = logging.getLogger(__name__)

# spaCy's Norwegian is Bokmål. A YAML file's `no` is read as false.
_NORWEGIAN = ("no", "nor", "false")


def normalise_code(given: str) -> str:
    """``de`` for ``DE``, ``de-AT``, ``deu``, ``German`` or ``Deutsch``. An unknown code is kept."""
    code, named = _read(given)
    if named:
        log.warning("The language %s is taken to mean data.language=%s.", given, code)
    return code


def name_language(code: str) -> str:
    """Its name in English, or the code in quotation marks."""
    from babel import Locale

    return str(Locale("en").languages.get(code, repr(code)))


@cache
def _read(given: str) -> tuple[str, bool]:
    """The code, and whether a name was given in its place."""
    code = re.split("[-_]", given.strip().lower())[0]
    if code in _NORWEGIAN:
        return "nb", False
    if len(code) <= 2:
        return code, False
    from babel import Locale, localedata
    from babel.core import get_global

    if alias := get_global("language_aliases").get(code):
        return _read(alias)[0], False
    english = {str(other): str(name) for other, name in Locale("en").languages.items()}
    if code in english:
        return code, False
    for other, name in english.items():
        if name.lower() == code:
            return _read(other)[0], True
    for other in english:
        if (
            len(other) == 2
            and localedata.exists(other)
            and Locale(other).languages.get(other, "").lower() == code
        ):
            return _read(other)[0], True
    return code, False
