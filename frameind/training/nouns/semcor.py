"""Reads SemCor: sentences of the Brown Corpus whose nouns people have labelled with WordNet's senses."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from frameind.formats.framenet import read_xml

_QUOTES = {"``": '"', "''": '"'}
_CLITICS = ("'s", "n't", "'", ",", ".", ";", ":", "?", "!", ")")


def read_semcor(folder: Path) -> tuple[list[str], Counter[str]]:
    """The sentences, and how many words that are no names have each of WordNet's sense keys."""
    texts, keys = [], Counter[str]()
    for path in sorted(folder.glob("brown[12]/tagfiles/*.xml")):
        for sentence in read_xml(path).iter("s"):
            forms = (_QUOTES.get(word.text or "", word.text or "").replace("_", " ") for word in sentence)
            texts.append("".join(form if form in _CLITICS else f" {form}" for form in forms).strip())
            keys.update(
                f"{word.get('lemma')}%{word.get('lexsn', '').partition(';')[0]}"
                for word in sentence
                if "pn" not in word.attrib
            )
    return texts, keys
