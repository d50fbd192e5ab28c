"""A referent is kept with its pronoun's token, so an argument that is found later needs only its sentence."""

from __future__ import annotations

from dataclasses import replace

from frameind.corpus import Argument, Sentence
from frameind.parsing.realisations import find_filler

REFERENT, FILLER = "referent", "referent_head"
"""The token's keys."""


def take_referent(sentence: Sentence, argument: Argument) -> Argument:
    """The analysed argument with its head's referent, unless it has its own, and with that one's filler."""
    if argument.content_head is None or not sentence.tokens:
        return argument
    token = sentence.tokens[argument.content_head]
    keys = getattr(token, "extra", {})
    words, filler = keys.get(REFERENT), keys.get(FILLER)
    if isinstance(words, str) and isinstance(filler, str) and argument.referent in (None, words):
        return replace(argument, referent=words, filler=filler)
    if argument.referent and token.pos == "PRON":
        name = argument.referent.rstrip("0123456789# ") or argument.referent
        return replace(argument, filler=find_filler(Sentence(name), Argument(((0, len(name)),)), None))
    return argument
