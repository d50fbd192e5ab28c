"""Words as people type them in a search: splitting a text into words, and finding a form's lemmas."""

from __future__ import annotations

import re
from unicodedata import normalize

from frameind.features.lemmas import lemma_of

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W{_UNSPACED}]+")
# The lemmatiser gives one lemma for a form, and these English forms are also words of their own.
_HOMOGRAPHS = dict(
    pair.split(":")
    for pair in re.split(
        r"\s+",
        "bent:bend bit:bite bore:bear born:bear bound:bind broke:break burnt:burn cleft:cleave dove:dive "
        "drunk:drink fed:feed felt:feel given:give ground:grind hung:hang learnt:learn led:lead left:leave "
        "lent:lend lost:lose met:meet rent:rend rose:rise rung:ring sat:sit shot:shoot slew:slay smelt:smell "
        "spat:spit spelt:spell spoke:speak stove:stave stuck:stick swollen:swell thought:think won:win "
        "woke:wake wound:wind lying:lie dying:die tying:tie",
    )
)
_ENDINGS = re.compile(r"(?:ies|ied|es|ed|ing|s)$")


def split_words(text: str) -> list[str]:
    """In lower case. In scripts without spaces, each letter counts as a word."""
    return _WORD.findall(normalize("NFC", text).lower())


def match_word(word: str) -> str:
    """A Polars pattern for the lower-case texts in which ``split_words`` finds this word."""
    edge = f"[^\\pL\\pN_]|[{_UNSPACED}]"
    return word if re.match(f"[{_UNSPACED}]", word) else f"(?:^|{edge}){word}(?:$|{edge})"


def find_lemmas(form: str, language: str) -> list[str]:
    """The lemmas that a lower-case form may have. Some are no words, so look them up. A particle is kept."""
    word, space, rest = form.partition(" ")
    lemmas = [lemma_of(word, language)] if word else []
    if language == "en":
        lemmas += [_HOMOGRAPHS[word]] if word in _HOMOGRAPHS else []
        lemmas += _strip_ending(word) if lemmas == [word] else []
    return [lemma + space + rest for lemma in dict.fromkeys(lemmas) if lemma != word]


def _strip_ending(word: str) -> list[str]:
    """For a form that the lemmatiser lacks, or takes for a word of its own, such as "building"."""
    stem = _ENDINGS.sub("", word)
    if stem == word or len(stem) < 3 or word.endswith("ss"):
        return []
    if word.endswith(("ies", "ied")):
        return [stem + "y"]
    if word == stem + "s":
        return [stem]
    return [stem, stem + "e", *[stem[:-1]] * (stem[-1] == stem[-2])]
