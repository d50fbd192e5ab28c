"""Tokens that carry more than the corpus model's fields."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from frameind.corpus import ExtendedToken, Sentence, Token

# What a tree can't tell: "the man who slept" from "the book I read", "a pipe leaking" from "a pipe laid".
_VERBAL = ("VerbForm", "Tense", "Voice", "Mood", "Number")
_NEEDED = {
    "VERB": _VERBAL,
    "AUX": _VERBAL,
    "PRON": ("PronType", "Number"),
    "NOUN": ("Number",),
    "PROPN": ("Number",),
}
_ALWAYS = ("Case", "Person", "Polarity", "Poss", "Reflex")


def extended(token: Token, extra: Mapping[str, Any] | None) -> Token:
    if not extra:
        return token
    token = ExtendedToken(*token)
    token.extra = extra
    return token


def with_features(token: Token, features: str) -> Token:
    """Keep under the key ``feats`` those of UD's features ("Mood=Ind|Tense=Past") that the rules look at."""
    return extended(token, _needed(token.pos, features))


@lru_cache(maxsize=4096)
def _needed(pos: str, features: str) -> Mapping[str, str] | None:
    names = (*_NEEDED.get(pos, ()), *_ALWAYS)
    kept = "|".join(f for f in features.split("|") if f.partition("=")[0] in names or f == "PronType=Neg")
    # Every fifth English word is a singular noun, and would take room only to say so.
    if not kept or (kept == "Number=Sing" and pos in ("NOUN", "PROPN")):
        return None
    return {"feats": kept}


def features_of(token: Token) -> str:
    """The features that were kept. A noun that is singular and has no case has none."""
    return str(token.extra.get("feats") or "") if isinstance(token, ExtendedToken) else ""


def with_form(token: Token, form: str) -> Token:
    return extended(token, {**getattr(token, "extra", {}), "form": form})


def form_of(sentence: Sentence, token: Token) -> str:
    """The text under the token or, for a word of a contraction, its own form: "de" and "el" for "del"."""
    if isinstance(token, ExtendedToken) and (form := token.extra.get("form")):
        return str(form)
    return sentence.text[token.start : token.end]
