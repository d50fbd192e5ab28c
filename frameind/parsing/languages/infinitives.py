"""Verbs' lemmas in German, Dutch and Spanish.

spaCy's lemmatisers for these guess from endings, and make up words ("zurückgebrachen"). The dictionary knows
no parts of speech, and may answer with a noun. So each one's answer counts only if it is an infinitive.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from frameind.parsing.languages.base import words
from frameind.plain.dictionary import is_word, look_up

ENDINGS = {
    "de": ("en", "ern", "eln", "sein", "tun"),
    "es": ("ar", "er", "ir", "ír"),
    "nl": ("en", "aan", "zijn"),
}
_PREFIXES = {
    "de": words("""
        ab an auf aus bei ein fest fort her heraus hin hinzu los mit nach teil um vor weg weiter wieder zu
        zurück zusammen
    """),
    "nl": words("aan af bij door in mee na neer om op over samen terug toe uit vast voor weg"),
}
_IRREGULAR = {"ruego": "rogar", "recuerdo": "recordar", "hay": "haber"}
_NOT_FIRST_CONJUGATION = ("ieron", "iendo", "ido", "idos", "ida", "idas")
_ENCLITICS = re.compile(r"(me|te|se|nos|os)?(l[aeo]s?|me|nos)?")
_WITH_ES = words("gabs gehts gibts")
_SHARP_S = re.compile(r"(?<=ei|ie)ss(?=en$)")
_UNACCENTED = str.maketrans("áéíóú", "aeiou")


@lru_cache(maxsize=1 << 16)
def find_infinitive(form: str, language: str, guess: str = "") -> str:
    """``guess`` is the parser's lemma. Both are in lower case."""
    if language != "de":
        return _choose_infinitive(form, language, guess)
    if form.endswith(("'s", "’s")) or form in _WITH_ES:  # "gibt's" is "gibt es".
        form, guess = form[:-1].rstrip("'’"), ""
    found = _choose_infinitive(form, language, guess)
    # The dictionary gives some forms the Swiss spelling: "riss" has "reissen", and "reißt" has "reißen".
    return _SHARP_S.sub("ß", found)


def _choose_infinitive(form: str, language: str, guess: str) -> str:
    if language == "es" and form in _IRREGULAR:
        return _IRREGULAR[form]
    # spaCy has "reparar él" for "repararla".
    guess = _without_stray_particle(guess.partition(" ")[0], form, language)
    listed = _listed(form, language)
    if language == "es" and guess.endswith("ar") and form.endswith(_NOT_FIRST_CONJUGATION):
        guess, listed = listed, guess
    shaped = [
        word for word in (guess, listed, *_undo_endings(form, language)) if word.endswith(ENDINGS[language])
    ]
    known = [word for word in shaped if is_word(word, language)]
    for word in known:  # A participle, too, may end as an infinitive does.
        if (own := _listed(word, language)).replace("ß", "ss") == word.replace("ß", "ss") or not (
            own.endswith(ENDINGS[language]) or (listed in known and word != listed)
        ):
            return word
    for prefix in sorted(_PREFIXES.get(language, ()), key=len, reverse=True):
        if form.startswith(prefix) and len(rest := form[len(prefix) :]) > 3:
            rest = rest if is_word(rest, language) else rest.removeprefix("zu")
            if is_word(rest, language) and (base := find_infinitive(rest, language)).endswith("n"):
                return prefix + base
    return next(iter(known + shaped), guess or listed)


def split_enclitics(form: str) -> list[str]:
    """A Spanish verb and the pronouns that are written onto it: "dár", "se", "lo"."""
    for end in range(max(len(form) - 6, 2), len(form) - 1):
        stem, plain = form[:end], form[:end].translate(_UNACCENTED)
        if not (found := _ENCLITICS.fullmatch(form[end:])):
            continue
        infinitive = plain.endswith(ENDINGS["es"]) and look_up(plain, "es") == plain
        if (infinitive or (plain != stem and plain.endswith(tuple("aeons")))) and (
            is_word(plain, "es") or is_word(stem, "es")
        ):
            return [stem, *filter(None, found.groups())]
    return [form]


def unaccent(stem: str) -> str:
    """Without the accent that a Spanish verb gets from its enclitics."""
    return stem if stem.endswith(("eír", "oír")) else stem.translate(_UNACCENTED)


def _listed(form: str, language: str) -> str:
    return _without_stray_particle(look_up(form, language).replace("_", ""), form, language)


def _without_stray_particle(lemma: str, form: str, language: str) -> str:
    """Both lemmatisers have learnt from separated verbs, and may answer "uitgaan" for "gaan"."""
    for prefix in sorted(_PREFIXES.get(language, ()), key=len, reverse=True):
        rest = lemma.removeprefix(prefix)
        if rest != lemma and prefix not in form and len(rest) > 3 and is_word(rest, language):
            return rest
    return form if len(form) > 3 and lemma.endswith(form) and form.endswith("n") else lemma


def _undo_endings(form: str, language: str) -> Iterator[str]:
    """What the infinitive would be if the verb were regular."""
    if language == "es":
        stem = re.sub("(ad[oa]s?|id[oa]s?|[oae])$", "", form)
        yield from (stem + ending for ending in ("ar", "er", "ir"))
    elif language == "de":
        yield re.sub("(e?t|e|en)$", "", form) + "en"
    else:
        for stem in (form.removesuffix("t"), re.sub("^ge|[dt]e?$", "", form), form):
            if re.search("(?<![aeiou])[aeiou][^aeiouw]$", stem):  # bel, bellen
                yield stem + stem[-1] + "en"
            yield re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", stem) + "en"  # verklaar, verklaren
    yield form
