"""Giving a document's tokens and arguments their referents."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from frameind.corpus import Argument, Sentence
from frameind.corpus.ids import split_documents
from frameind.formats.tokens import extended
from frameind.parsing.realisations import find_filler
from frameind.parsing.referents.chains import trace_referents
from frameind.parsing.referents.mentions import Kind, find_mentions
from frameind.parsing.referents.scorer import Scorer, gather_vectors, read_sketches
from frameind.parsing.referents.tokens import FILLER, REFERENT, take_referent
from frameind.parsing.spans import find_spans


def mark_referents(
    sentences: Sequence[Sentence], sketches: Mapping[int, str], scorer: Scorer
) -> list[Sentence]:
    """The sentences are analysed. ``sketches`` are by the numbers of those that have the reader's trees."""
    marked = list(sentences)
    left = iter(sketches)
    for document in split_documents(sentences[number] for number in sketches):
        numbers = list(islice(left, len(document)))
        own = _mark_document(document, [sketches[number] for number in numbers], scorer)
        for number, sentence in zip(numbers, own, strict=True):
            marked[number] = sentence
    return marked


def _mark_document(document: Sequence[Sentence], sketches: Sequence[str], scorer: Scorer) -> list[Sentence]:
    mentions, marked = find_mentions(document), list(document)
    vectors = gather_vectors(mentions, list(map(read_sketches, sketches)))
    changed: dict[int, dict[int, dict[str, str]]] = {}
    for number, referent in trace_referents(mentions, vectors, scorer).items():
        own, other = mentions.found[number], mentions.found[referent]
        if own.kind < Kind.NAME or mentions.trees[own.sentence].relation[own.word] == "nsubj":
            source = document[other.sentence]
            phrase = Argument(tuple(find_spans(source, range(other.first, other.last + 1))))
            keys = {REFERENT: source.words(phrase.spans), FILLER: find_filler(source, phrase, other.word)}
            changed.setdefault(own.sentence, {})[own.word] = keys
    for number, words in changed.items():
        tokens = list(document[number].tokens or ())
        for word, keys in words.items():
            tokens[word] = extended(tokens[word], {**getattr(tokens[word], "extra", {}), **keys})
        sentence = replace(document[number], tokens=tuple(tokens))
        predicates = (
            replace(p, arguments=tuple(take_referent(sentence, argument) for argument in p.arguments))
            for p in sentence.predicates or ()
        )
        marked[number] = sentence.having(tuple(predicates))
    return marked
