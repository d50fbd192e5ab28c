"""Moves an answer's events onto the gold sentences, however its text was cut."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from frameind.corpus import Predicate, Sentence, Span

_NOWHERE = (0, 0)
"""For a span that reaches beyond its gold sentence. It matches nothing."""


def align_answer(gold: Sequence[Sentence], answer: Sequence[Sentence]) -> list[Sentence | None]:
    """Each gold sentence with the answer's predicates in place of its own, or None if the answer lacks it.

    A sentence is looked for by its letters and digits, first where the answer has its id. If the answer has
    left out some of them, such as markup, its sentences are found by their ``doc`` and ``offset``.
    """
    letters = [_find_letters(sentence.text) for sentence in answer]
    starts = list(accumulate(map(len, letters), initial=0))
    of_doc: dict[str | None, list[Sentence]] = defaultdict(list)
    for sentence in answer:
        of_doc[sentence.doc].append(sentence)
    aligned: list[Sentence | None] = []
    for sentence, place in zip(gold, _place_sentences(gold, answer, starts), strict=True):
        own, moved = _find_letters(sentence.text), list[Predicate]()
        if place is not None:
            sources = range(bisect_right(starts, place) - 1, bisect_left(starts, place + len(own)))
            pairs = [(answer[n], letters[n], starts[n] - place) for n in sources]
        else:
            pairs = list(_find_by_offset(sentence, own, of_doc.get(sentence.doc or sentence.id or "", [])))
        for source, theirs, skipped in pairs:
            moved += _move_predicates(source, theirs, sentence, own, skipped)
        aligned.append(sentence.having(tuple(moved)) if pairs or not own else None)
    return aligned


def _find_letters(text: str) -> list[int]:
    return [offset for offset, character in enumerate(text) if character.isalnum()]


def _spell_letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _place_sentences(
    gold: Sequence[Sentence], answer: Sequence[Sentence], starts: Sequence[int]
) -> list[int | None]:
    """Where each gold sentence starts among all of the answer's letters. No two overlap."""
    stream = "".join(_spell_letters(sentence.text) for sentence in answer)
    named = {name: start for s, start in [*zip(answer, starts, strict=False)][::-1] for name in (s.doc, s.id)}
    edges, is_taken = set(starts), bytearray(len(stream))
    places: list[int | None] = [None] * len(gold)
    # Whole sentences go first, since a short text may also be a part of another.
    for must_be_whole in (True, False):
        after_last = 0
        for number, sentence in enumerate(gold):
            letters, known = _spell_letters(sentence.text), places[number]
            likeliest = named.get(sentence.id, after_last) if sentence.id else after_last
            for start in _search(stream, letters, likeliest) if known is None and letters else ():
                end = start + len(letters)
                if not any(is_taken[start:end]) and (edges >= {start, end} or not must_be_whole):
                    places[number], is_taken[start:end] = start, b"\1" * len(letters)
                    break
            if (place := places[number]) is not None:
                after_last = place + len(letters)
    return places


def _search(stream: str, letters: str, first: int) -> Iterator[int]:
    """Every place of the letters, from ``first`` on and then from the beginning."""
    for start, end in ((first, len(stream)), (0, first + len(letters) - 1)):
        while (start := stream.find(letters, start, end)) >= 0:
            yield start
            start += 1


def _find_by_offset(
    gold: Sentence, letters: Sequence[int], sentences: Sequence[Sentence]
) -> Iterator[tuple[Sentence, list[int], int]]:
    """Those that are cut from the gold text, each with its letters and the count of letters before it."""
    for sentence in sentences:
        start = (sentence.offset or 0) - (gold.offset or 0)
        if start >= 0 and gold.text.startswith(sentence.text, start):
            yield sentence, _find_letters(sentence.text), bisect_left(letters, start)


def _move_predicates(
    source: Sentence, theirs: Sequence[int], gold: Sentence, own: Sequence[int], skipped: int
) -> Iterator[Predicate]:
    """The source's letter ``theirs[n]`` is the gold's ``own[skipped + n]``."""

    def move(span: Span) -> Span:
        first, last = bisect_left(theirs, span[0]), bisect_left(theirs, span[1]) - 1
        if first <= last:
            is_inside = skipped + first >= 0 and skipped + last < len(own)
            return (own[skipped + first], own[skipped + last] + 1) if is_inside else _NOWHERE
        # A span of marks keeps its distance from the nearest letter.
        if not theirs or not 0 <= skipped + (near := max(last, 0)) < len(own):
            return _NOWHERE
        start, end = (edge + own[skipped + near] - theirs[near] for edge in span)
        return (start, end) if start >= 0 and end <= len(gold.text) else _NOWHERE

    for predicate in source.predicates or ():
        if set(spans := tuple(map(move, predicate.spans))) != {_NOWHERE}:
            arguments = tuple(replace(a, spans=tuple(map(move, a.spans))) for a in predicate.arguments)
            yield replace(predicate, spans=spans, arguments=arguments)
