"""The data model. ``tables`` holds a text as Arrow tables, and the classes here show its rows as objects."""

from frameind.corpus.records import (
    Argument,
    Corpus,
    ExtendedToken,
    Filler,
    Labels,
    MadeUp,
    Numeral,
    Predicate,
    Realisation,
    Sentence,
    Span,
    Token,
    Use,
)

__all__ = [
    "Argument",
    "Corpus",
    "ExtendedToken",
    "Filler",
    "Labels",
    "MadeUp",
    "Numeral",
    "Predicate",
    "Realisation",
    "Sentence",
    "Span",
    "Token",
    "Use",
]
