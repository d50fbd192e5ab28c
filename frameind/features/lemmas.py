"""Lemmas of single words, for text that has no parse and for substitutes."""

from functools import lru_cache


@lru_cache(maxsize=1 << 18)
def lemma_of(word: str, language: str) -> str:
    """In lower case. A language that the lemmatiser lacks keeps its word forms."""
    import simplemma

    try:
        return str(simplemma.lemmatize(word.lower(), lang=language)).lower()
    except ValueError:
        return word.lower()
