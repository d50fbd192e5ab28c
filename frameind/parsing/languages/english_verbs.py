"""English verbs' lemmas: one for all forms of a verb, and for its British and American spellings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from frameind.parsing.languages.base import words
from frameind.parsing.languages.dictionary import is_word, look_up


def _pairs(text: str) -> dict[str, str]:
    return {form: lemma for form, _, lemma in (pair.partition(":") for pair in text.split())}


# Verbs in their own right, but far more often the past of another.
_PASTS = _pairs("""
    bore:bear bound:bind fell:fall felt:feel found:find ground:grind lay:lie saw:see smelt:smell wound:wind
""")
_BEFORE_INFINITIVE = words("to will would can could may might must shall should 'll do does did please")
_BEFORE_OBJECT = words("a an the it them his her their our my your this these some off out down claim")
# The dictionary lacks these, or takes them for nouns or adjectives.
_FORMS = _pairs("""
    's:be s:be 'm:be m:be 're:be re:be r:be 've:have ve:have hav:have being:be born:bear bit:bite rose:rise
    left:leave thought:think shot:shoot spoke:speak stole:steal drunk:drink sunk:sink lit:light won:win
    dying:die lying:lie tying:tie vying:vie singing:sing swinging:swing springing:spring
""")
_AMERICAN = _pairs("""
    appal:appall catalogue:catalog centre:center distil:distill enrol:enroll enthral:enthrall fulfil:fulfill
    instal:install instil:instill licence:license manoeuvre:maneuver mould:mold moult:molt plough:plow
    practise:practice programme:program smoulder:smolder enquire:inquire
""")
_ALWAYS_ISE = re.compile(
    r"([aeiouvw]|(?<!i)c|pr|ch|^a?r|^upr|(pro|pre|sur|de)m|(adver|chas|mor|exper)t|(merchan|para)d)ise$"
)
_OUR = re.compile(r"(arm|clam|col|endeav|fav|flav|harb|hon|hum|lab|neighb|rum|sav|succ)our$")


def find_verb(form: str, guess: str = "", before: str = "", after: str = "") -> str:
    """``guess`` is the parser's lemma, and ``before`` and ``after`` the words on either side, in lower case."""
    form = form.replace("’", "'")
    if form in _PASTS:
        transitive = form == "lay" and (after in _BEFORE_OBJECT or not before)
        return form if transitive or before in _BEFORE_INFINITIVE else _PASTS[form]
    return guess if "'" in form and guess.isalpha() and len(guess) > 1 else respell(_lemmatise(form, guess))


def respell(verb: str) -> str:
    """In American spelling, as FrameNet has it."""
    if verb.endswith(("ise", "yse")) and not _ALWAYS_ISE.search(verb):
        return verb[:-2] + "ze"
    return _AMERICAN.get(verb) or _OUR.sub(r"\1or", verb)


@lru_cache(maxsize=1 << 16)
def _lemmatise(form: str, guess: str) -> str:
    if form in _FORMS:
        return _FORMS[form]
    start, hyphen, last = form.rpartition("-")
    if hyphen and start and last:
        return f"{start}-{_lemmatise(last, guess.rpartition('-')[2])}"
    if form.endswith(("in", "in'")) and not _is_verb(form) and is_word(whole := form.rstrip("'") + "g", "en"):
        return _lemmatise(whole, "")
    listed, stems = look_up(form, "en"), list(_find_stems(form))
    if not stems:
        return listed if listed != form or not is_word(guess, "en") else guess
    if _is_verb(form) and is_word(form + "ing", "en"):  # need, bring, focus
        return form
    verbs = [stem for stem in stems if _is_verb(stem)]
    usual = look_up(re.sub("ing$", "ed", form), "en")
    for choice in (guess, usual, listed, *verbs):
        if choice in verbs:
            return choice
    if listed != form and listed not in stems:
        return listed
    return guess if guess in stems and is_word(guess, "en") else stems[0]


def _find_stems(form: str) -> Iterator[str]:
    """The words that the rules of spelling would inflect to this form, the likelier first."""
    if found := re.fullmatch(r"(.+)i(es|ed)", form):
        yield from (found[1] + "y", found[1] + "ie", found[1] + "i")
    elif found := re.fullmatch(r"(.*[aeiouy].*?)(ed|ing)", form):
        stem = found[1]
        if re.search(r"([^aeiou])\1$", stem):
            yield from (stem, stem[:-1], stem + "e") if stem[-1] in "lsfz" else (stem[:-1], stem, stem + "e")
        elif re.fullmatch(r"([^aeiou]|qu)*[aeiou][^aeiouwxy]", stem):  # "hoping" is no form of "hop".
            yield stem + "e"
        elif re.search(r"([cvuzs]|[^aeo]at|[^aeiourwl]l|[dr]g|[^aeiou][aiou][dkmr])$", stem):
            yield from (stem + "e", stem)
        else:
            yield from (stem, stem + "e")
        if stem.endswith("ick"):
            yield stem[:-1]
    elif re.search("(ss|x|zz|ch|sh|o|us)es$", form):
        yield from (form[:-2], form[:-1])
    elif re.search("..[^s']s$", form):
        yield form[:-1]


def _is_verb(word: str) -> bool:
    """It has a form in -s. The dictionary's obsolete spellings, such as "unfolde", mostly have none."""
    third = re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    return is_word(word, "en") and (is_word(third, "en") or (word[-1] == "o" and is_word(word + "es", "en")))
