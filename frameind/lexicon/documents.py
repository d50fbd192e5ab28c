"""Telling which documents a lexicon already counts."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from frameind.corpus import Corpus, Sentence
from frameind.corpus.ids import Document, split_documents
from frameind.lexicon.contents import Contents
from frameind.lexicon.ids import digest
from frameind.lexicon.senses import Sense, tidy


def name_document(document: Document) -> str:
    return document[0].doc or document[0].id or tidy(document[0].text)[:40]


def list_fingerprints(sentences: Iterable[Sentence]) -> list[str]:
    return list(dict.fromkeys(" ".join(_fingerprint(d)) for d in split_documents(sentences)))


def list_old_documents(contents: Contents, text: Corpus) -> Contents:
    """The contents with the fingerprints of text that they count, which format 1 did not keep."""
    documents = tuple(dict.fromkeys([*contents.documents, *list_fingerprints(text.sentences)]))
    is_whole = len(text.uses) == sum(sense.uses for sense in contents.senses)
    return replace(contents, documents=documents, unlisted=not is_whole)


def sort_documents(
    corpus: Corpus, contents: Contents, *, by_name: bool
) -> tuple[list[Document], list[Document]]:
    """The documents that are new to a lexicon, and those that it has.

    It has one if it has the same text under the same name. Unless the names are ids that the user chose
    (``by_name``), it also has one with the same text and columns, such as a file that was renamed.
    """
    counted = {part for fingerprint in contents.documents for part in fingerprint.split()}
    examples = _Examples(contents.senses) if contents.unlisted else None
    new: list[Document] = []
    old: list[Document] = []
    for document in split_documents(corpus.sentences):
        named, unnamed = _fingerprint(document)
        is_old = named in counted or (not by_name and unnamed in counted)
        (old if is_old or (examples and examples.cover(document)) else new).append(document)
    return new, old


def _fingerprint(document: Document) -> tuple[str, str]:
    """Of the name and the text, and of the other columns and the text. Neither depends on the parser."""
    first, text = document[0], digest("".join("".join(tidy(s.text).split()) for s in document), size=16)
    columns = json.dumps(first.extra or {}, sort_keys=True, default=str)
    targets = [p.spans for s in document for p in s.predicates or ()] if first.doc is None else ""
    return digest("name", first.doc or first.id, text, targets), digest("columns", columns, text, targets)


class _Examples:
    """Format 1 kept no fingerprints, but its examples give most of its documents away."""

    def __init__(self, senses: Sequence[Sense]) -> None:
        self._stored = {(sense.verb, example.text) for sense in senses for example in sense.examples}
        self._unstored: Counter[str] = Counter()
        for sense in senses:
            self._unstored[sense.verb] += sense.uses - len(sense.examples)

    def cover(self, document: Document) -> bool:
        """Half of its uses or more are examples, and the counts leave room for the others."""
        uses = {(p.lemma, s.text) for s in document for p in s.predicates or ()}
        others = Counter(verb for verb, _ in uses - self._stored)
        return 0 < len(uses) >= 2 * others.total() and others <= +self._unstored
