"""Cutting a long record into its sentences.

Exports repeat a sentence for each of its predicates. A document that came on one line with its predicates
would cost its length times their number.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import TypeVar

import polars as pl

from frameind.corpus import Argument, Corpus, Predicate, Sentence, Span, Token
from frameind.corpus.tables import Part
from frameind.corpus.views import to_corpus, to_part
from frameind.formats.tokens import extended

LONGEST = 2000
"""A record of up to so many characters stays whole."""
_SENTENCE_END = re.compile(r"""[.!?…।؟]["'”’»)\]]*\s+(?![\sa-z])|[。！？][」』”）]*\s*|\n\s*\n\s*""")
_SPACES = re.compile(r"\s+")

_Phrase = TypeVar("_Phrase", Predicate, Argument)


def cut_record(record: Sentence) -> Sequence[Sentence]:
    """A long record's sentences, which have each of its predicates once.

    A predicate with arguments in other sentences gets a further one, made of those that it touches.
    """
    return (record,) if len(record.text) <= LONGEST else list(_cut(record))


def describe_pieces(part: Part, describe: Callable[[Part], pl.DataFrame]) -> pl.DataFrame:
    """``describe``'s rows for the part with its long records cut into sentences.

    The rows are in the order of their column ``sentence``, which in the result has their records' numbers.
    """
    chosen = _find_long(part)
    if not chosen.any():
        return describe(part)
    groups = list(map(cut_record, to_corpus(part.filter_sentences(chosen)).sentences))
    numbers = [number for number, group in zip(chosen.arg_true(), groups, strict=True) for _ in group]
    halves = (
        (describe(part.filter_sentences(~chosen)), (~chosen).arg_true()),
        (describe(to_part(Corpus(list(chain.from_iterable(groups))))), pl.Series(numbers, dtype=pl.UInt32)),
    )
    tables = [table.with_columns(sentence=records.gather(table["sentence"])) for table, records in halves]
    return pl.concat(tables).sort("sentence", maintain_order=True)


def find_excerpts(part: Part) -> pl.DataFrame:
    """For each use, ``first`` and ``last`` of what to show: a short record, or else the use's sentence."""
    is_long = _find_long(part)
    last = part.sentences["text"].str.len_chars().cast(pl.Int32).gather(part.uses["sentence"])
    first = pl.zeros(len(last), pl.Int32, eager=True)
    if len(rows := is_long.gather(part.uses["sentence"]).arg_true()):
        records = to_corpus(part.filter_sentences(is_long)).sentences
        starts, ends = zip(*chain.from_iterable(map(_list_excerpts, records)), strict=True)
        first, last = first.scatter(rows, starts), last.scatter(rows, ends)
    return pl.DataFrame({"first": first, "last": last})


def _find_long(part: Part) -> pl.Series:
    return part.sentences["text"].str.len_chars() > LONGEST


def _list_excerpts(record: Sentence) -> Iterator[Span]:
    cuts = _find_cuts(record)
    for predicate in record.predicates or ():
        first, last = _outline(predicate.spans)
        start, end = cuts[bisect_right(cuts, first) - 1], cuts[bisect_left(cuts, last)]
        yield start, last + len(record.text[last:end].rstrip())


def _find_cuts(record: Sentence) -> list[int]:
    """Where its parts start, and the last ends. A worse kind of place cuts only what is still too long."""
    text, tokens = record.text, record.tokens or ()
    words = [token.span for token in tokens]
    arcs = [_outline((token.span, tokens[token.head].span)) for token in tokens if token.head is not None]
    trees = _outside(sorted({token.start for token in tokens}), arcs + words)[1:] if arcs else []
    stops = _outside((match.end() for match in _SENTENCE_END.finditer(text)), words)
    uses = [_outline(_spans_of(predicate, tokens)) for predicate in record.predicates or ()]
    cuts = [0, len(text)]
    for places in (trees, _outside(stops, uses), stops):
        for start, end in _too_long(cuts):
            cuts += places[bisect_right(places, start) : bisect_left(places, end)]
        cuts.sort()
    for start, end in _too_long(cuts):
        while end - start > LONGEST:
            gaps = [gap.end() for gap in _SPACES.finditer(text, start + LONGEST // 2, start + LONGEST)]
            cuts.append(start := gaps[-1] if gaps else start + LONGEST)
    # A cut that fell within a token moves to its start.
    inside = set(cuts).difference(_outside(sorted(cuts), words))
    starts = _outside(sorted({0, *(token.start for token in tokens)}), words)
    return sorted({starts[bisect_right(starts, cut) - 1] if cut in inside else cut for cut in cuts})


def _too_long(cuts: Sequence[int]) -> list[Span]:
    return [(start, end) for start, end in pairwise(cuts) if end - start > LONGEST]


def _outside(places: Iterable[int], spans: Iterable[Span]) -> list[int]:
    """Those of the ascending places that cut none of the spans."""
    pending, reach, kept = sorted(spans, reverse=True), 0, []
    for place in places:
        while pending and pending[-1][0] < place:
            reach = max(reach, pending.pop()[1])
        if reach <= place:
            kept.append(place)
    return kept


def _outline(spans: Sequence[Span]) -> Span:
    return min(spans)[0], max(end for _, end in spans)


def _spans_of(predicate: Predicate, tokens: Sequence[Token]) -> list[Span]:
    phrases: list[Predicate | Argument] = [predicate, *predicate.arguments]
    heads = [tokens[phrase.head].span for phrase in phrases if phrase.head is not None]
    return heads + [span for phrase in phrases for span in phrase.spans]


def _cut(record: Sentence) -> Iterator[Sentence]:
    cuts, tokens, predicates = _find_cuts(record), record.tokens or (), record.predicates or ()
    words: dict[int, list[int]] = defaultdict(list)
    for index, token in enumerate(tokens):
        words[bisect_right(cuts, token.start) - 1].append(index)
    groups: dict[tuple[int, ...], list[int]] = {(part,): [] for part in range(len(cuts) - 1)}
    for number, predicate in enumerate(predicates):
        spans = _spans_of(predicate, tokens)
        touched = {part for a, b in spans for part in range(bisect_right(cuts, a) - 1, bisect_left(cuts, b))}
        groups.setdefault(tuple(sorted(touched)), []).append(number)
    for parts, numbers in sorted(groups.items()):
        spans = [(cuts[part], cuts[part + 1]) for part in parts]
        indexes = [index for part in parts for index in words[part]]
        yield _join(record, spans, indexes, [predicates[number] for number in numbers])


def _join(
    record: Sentence, parts: Sequence[Span], words: Sequence[int], predicates: Sequence[Predicate]
) -> Sentence:
    """A sentence of some parts of the record, with their tokens. One whose head is elsewhere is a root."""
    text, shifts, starts = "", [], [start for start, _ in parts]
    for start, end in parts:
        shifts.append(len(text) - start)
        text += record.text[start:end]
    places: dict[int | None, int] = {index: place for place, index in enumerate(words)}

    def move(span: Span) -> Span:
        shift = shifts[bisect_right(starts, span[0]) - 1]
        return span[0] + shift, span[1] + shift

    def move_phrase(phrase: _Phrase) -> _Phrase:
        return replace(phrase, spans=tuple(map(move, phrase.spans)), head=places.get(phrase.head))

    tokens = tuple(
        extended(
            Token(*move(t.span), t.lemma, t.pos, places.get(t.head), t.relation), getattr(t, "extra", {})
        )
        for t in map((record.tokens or ()).__getitem__, words)
    )
    moved = tuple(replace(move_phrase(p), arguments=tuple(map(move_phrase, p.arguments))) for p in predicates)
    ends = [end for predicate in moved for _, end in _spans_of(predicate, tokens)]
    length = max([len(text.rstrip()), *ends, *(token.end for token in tokens)])
    return Sentence(text[:length], record.id, record.doc, tokens=tokens or None, predicates=moved)
