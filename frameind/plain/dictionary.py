"""simplemma's lists of word forms and their lemmas. They give no parts of speech."""

from __future__ import annotations

from functools import cache, lru_cache

_CODES = {"bs": "hbs", "hr": "hbs", "sr": "hbs", "fil": "tl"}


@cache
def has_dictionary(language: str) -> bool:
    try:
        is_word("a", language)
    except ValueError:
        return False
    return True


@lru_cache(maxsize=1 << 16)
def is_word(form: str, language: str) -> bool:
    import simplemma

    return bool(form) and simplemma.is_known(form, _CODES.get(language, language))


def look_up(form: str, language: str) -> str:
    """The lemma, in lower case. For a form that is not listed, it is a guess or the form itself."""
    return _lemmatise(form, language).lower()


def is_lower_case(form: str, language: str) -> bool:
    """Whether it is listed, and neither as a name nor as a German noun."""
    return is_word(form, language) and _lemmatise(form, language).islower()


def _lemmatise(form: str, language: str) -> str:
    import simplemma

    return simplemma.lemmatize(form, lang=_CODES.get(language, language))
