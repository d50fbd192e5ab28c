"""English verbs' lemmas: one for all forms of a verb."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from frameind.parsing.languages.base import words
from frameind.plain.dictionary import is_word, look_up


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
    awoken:awake bade:bid bent:bend broke:break gone:go misled:mislead rung:ring shook:shake spelt:spell
    swore:swear trod:tread dying:die lying:lie tying:tie vying:vie untying:untie underlying:underlie
    embed:embed wedding:wed consisted:consist drove:drive lain:lie spat:spit stank:stink singed:singe
    singing:sing swinging:swing springing:spring
    tinged:tinge untied:untie unties:untie underlies:underlie butted:butt butting:butt
""")
# Both spellings of these have the same past and participle, so they must have one lemma.
_DOUBLETS = _pairs("""
    appal:appall distil:distill enrol:enroll enthral:enthrall fulfil:fulfill instal:install instil:instill
    programme:program
""")
_AMERICAN = _DOUBLETS | _pairs("""
    catalogue:catalog centre:center enquire:inquire licence:license manoeuvre:maneuver mould:mold moult:molt
    plough:plow practise:practice smoulder:smolder
""")
_ALWAYS_ISE = re.compile(
    r"([aeiouvw]|(?<!i)c|pr|sp|ch|^a?r|^upr|(pro|pre|sur|de)m|(adver|chas|mor|exper)t|(merchan|para)d)ise$"
)
# Stems after which "-ed" and "-ing" stand for a silent e.
_SILENT_E = re.compile(
    r"([cvuz]|(?<!focu)(?<!bia)s|([^aeo]|[cr]re|ine|use|me)at|[^aeiourwl]l|[^gn]g|(chang|rang|eng|[fc]ring|hing|ung(?<!hung)|spong)"
    r"|([^aeiou]|[gq]u)([aiouy][bdkmf]|[aiu][lnr]|ed|ot|ut|ap|yp)|(pl|n|st|gn)or|(c|v|n|xc|wr)it|(let|pet|cret)"
    r"|([tpw]|^b)ast|(ea|[^o]o|^ba|soo)th|(adh|coh|terf|persev|^rev)er|[ct]r|nven|rven"
    r"|(c|el|r)op(?<!velop)|(t|d|p|ph|thr)on(?<!ndon)(?<!rdon)(?<!tton)|(c|aj|ns)ol|rout)$"
)
_DOUBLING = re.compile(
    r"([aeiou][^aeiou]+ell|(ntr|patr|ext)oll|[aeiou].*[^aeiou](ual|nal|val|hal|cil)l|totall|(focu|bia)ss)$"
)
_OUR = re.compile(r"(arm|clam|col|endeav|fav|flav|harb|hon|hum|lab|neighb|rum|sav|succ)our$")


def find_verb(form: str, guess: str = "", before: str = "", after: str = "") -> str:
    """``guess`` is the parser's lemma, and ``before`` and ``after`` its neighbours, in lower case."""
    form = form.replace("’", "'")
    if form in _PASTS:
        transitive = form == "lay" and (after in _BEFORE_OBJECT or not before)
        return form if transitive or before in _BEFORE_INFINITIVE else _PASTS[form]
    if "'" in form and guess.isalpha() and len(guess) > 1:  # "'s" is "is" or "has".
        return guess
    lemma = _lemmatise(form, guess)
    return _DOUBLETS.get(lemma, lemma)


def respell(verb: str) -> str:
    """In American spelling, for comparing lemmas. A lemma itself keeps the spelling of its text."""
    if verb in _AMERICAN:
        return _AMERICAN[verb]
    if verb.endswith(("ise", "yse")) and not _ALWAYS_ISE.search(verb):
        return verb[:-2] + "ze"
    return _OUR.sub(r"\1or", verb)


@lru_cache(maxsize=1 << 16)
def _lemmatise(form: str, guess: str) -> str:
    if form in _FORMS:
        return _FORMS[form]
    start, hyphen, last = form.rpartition("-")
    if hyphen and start and last:
        return f"{start}-{_lemmatise(last, guess.rpartition('-')[2])}"
    if form.endswith(("in", "in'")) and not _is_verb(form) and is_word(whole := form.rstrip("'") + "g", "en"):
        return _lemmatise(whole, "")
    if not (stems := list(_find_stems(form))):
        return _lemmatise_irregular(form, guess)
    if not re.search("[^uai]s$", form) and _is_verb(form) and _has_participle(form):  # need, bring, focus
        return form
    verbs = [stem for stem in stems if _is_verb(stem)]
    if guess in verbs:
        return guess
    if not verbs and (listed := look_up(form, "en")) not in (form, *stems):
        return listed
    return (verbs or [stem for stem in stems if is_word(stem, "en")] or stems)[0]


def _lemmatise_irregular(form: str, guess: str) -> str:
    """For a form without a regular ending: "took", but also "lower" and "span"."""
    if guess != form and _is_verb(guess):
        return guess
    return form if _has_participle(form) else look_up(form, "en")


def _find_stems(form: str) -> Iterator[str]:
    """The words that the rules of spelling would inflect to this form, the likelier first."""
    if found := re.fullmatch(r"(.+)i(es|ed)", form):
        yield from (found[1] + ending for ending in (("y", "ie", "i") if len(found[1]) > 1 else ("ie",)))
    elif form.endswith("eed"):
        yield form[:-1] if re.search("(agr|fr|decr|guarant|refer|pur)eed$", form) else form
    elif found := re.fullmatch(r"(.*[aeiouy].*?)(ed|ing)", form):
        stem = found[1]
        if re.search(r"([^aeiou])\1$", stem):
            kept = len(stem) < 4 or (stem[-1] in "lsfz" and not _DOUBLING.search(stem))
            yield from (stem, stem[:-1], stem + "e") if kept else (stem[:-1], stem, stem + "e")
        elif re.fullmatch(r"([^aeiou]|qu)*[aeiou][^aeiouwxy]", stem):  # "hoping" is no form of "hop".
            yield stem + "e"
        elif re.search("(pan|frol|mim|picn|traff)ick$", stem):
            yield stem[:-1]
        else:
            silent = _SILENT_E.search(stem) or (stem[-1] == "e" and found[2] == "ed")
            yield from (stem + "e", stem) if silent else (stem, stem + "e")
    elif re.search("(ss|x|zz|[^a]ch|[eot]ach|sh|[^h]o|cho|ocus|ias)es$", form):
        yield from (form[:-2], form[:-1])
    elif re.search("..[^s']s$", form):
        yield form[:-1]


def _has_participle(word: str) -> bool:
    endings = (word + "ing", word.removesuffix("e") + "ing", word + word[-1] + "ing")
    return any(look_up(form, "en") == word for form in endings if is_word(form, "en"))


def _is_verb(word: str) -> bool:
    """It has a form in -s. The dictionary's obsolete spellings, such as "unfolde", mostly have none."""
    third = re.sub("(?<=[^aeiou])y$", "ie", word) + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    return is_word(word, "en") and (is_word(third, "en") or (word[-1] == "o" and is_word(word + "es", "en")))
