"""Tokens that carry more than the corpus model's fields."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from frameind.corpus import Token

# What a tree can't tell: "the man who slept" from "the book I read", "a pipe leaking" from "a pipe laid".
_NEEDED = {"VERB": ("VerbForm", "Tense", "Voice", "Mood", "Polarity"), "PRON": ("PronType",)}


class ExtendedToken(Token):
    """Few tokens have further keys, so only those pay for the room."""

    extra: Mapping[str, Any]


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
    names = _NEEDED.get(pos, ("Polarity",))
    kept = "|".join(feature for feature in features.split("|") if feature.partition("=")[0] in names)
    return {"feats": kept} if kept else None


def features_of(token: Token) -> str:
    return str(token.extra.get("feats") or "") if isinstance(token, ExtendedToken) else ""
