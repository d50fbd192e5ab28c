"""Reads SemCor: sentences of the Brown Corpus whose nouns people have labelled with WordNet's senses."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from frameind.corpus import Predicate, Sentence
from frameind.formats.framenet import read_xml

_QUOTES = {"``": '"', "''": '"'}
_CLITICS = ("'s", "n't", "'", ",", ".", ";", ":", "?", "!", ")")


def read_semcor(folder: Path) -> Iterator[Sentence]:
    """Each labelled common noun is a predicate, with its sense's key as the frame."""
    for path in sorted(folder.glob("brown[12]/tagfiles/*.xml")):
        for sentence in read_xml(path).iter("s"):
            yield _sentence(sentence, path.stem)


def _sentence(element: Element, document: str) -> Sentence:
    text, nouns = "", []
    for word in element:
        form = _QUOTES.get(word.text or "", word.text or "").replace("_", " ")
        text += form if form in _CLITICS or not text else f" {form}"
        key = word.get("lexsn", "").partition(";")[0]
        if key.startswith("1:") and "pn" not in word.attrib:
            last = len(text) - len(form.rpartition(" ")[2]), len(text)
            nouns.append(Predicate((last,), frame=f"{word.get('lemma')}%{key}", pos="NOUN"))
    return Sentence(text, doc=document, predicates=tuple(nouns))
