"""Which uses the dictionary's encoder is trained on. docs/training.md gives the reasons."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.encoders import Target
from frameind.features.passages import trim
from frameind.induction.known.dictionary import WINDOW
from frameind.training.dictionary.sources import Citation, Entry

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule

MOST_CITATIONS, MOST_UNAMBIGUOUS = 20, 2
"""Of a verb in one sense, if it has others and if it has none."""
FEW_CITATIONS, MASKED = 3, 0.1


class Lesson(NamedTuple):
    ids: NDArray[np.integer]
    """Without special tokens."""
    first: int
    last: int
    entry: int
    rivals: Sequence[int]
    """All of the verb's entries in the same dictionary."""


def list_rivals(books: Sequence[Sequence[Entry]]) -> dict[tuple[str, str], tuple[int, list[int]]]:
    """For a verb and an entry's name, the entry's row and those of its rivals."""
    rows, found = iter(range(sum(map(len, books)))), {}
    for book in books:
        of_verb: dict[str, list[int]] = defaultdict(list)
        for entry, row in zip(book, rows, strict=False):
            for verb in entry.verbs:
                of_verb[verb].append(row)
                found[verb, entry.name] = row, of_verb[verb]
    return found


def choose_citations(
    books: Sequence[Sequence[Entry]], citations: Sequence[Citation], count: int, seed: int
) -> list[Citation]:
    """A rare sense gets more than its share, so that the context has to tell it."""
    random, rivals = np.random.default_rng(seed), list_rivals(books)
    own: dict[tuple[str, str], list[Citation]] = defaultdict(list)
    for index in random.permutation(len(citations)):
        own[citations[index][:2]].append(citations[index])
    chosen = [
        citation
        for key, found in own.items()
        for citation in found[: MOST_CITATIONS if len(rivals[key][1]) > 1 else MOST_UNAMBIGUOUS]
    ]
    rare = [key for key, (_, rows) in rivals.items() if len(rows) > 1 and len(own[key]) < FEW_CITATIONS]
    chosen += _borrow(rare, own)
    order = np.resize(random.permutation(len(chosen)), count)
    return [chosen[index] for index in order]


def make_lessons(
    citations: Sequence[Citation], books: Sequence[Sequence[Entry]], encoder: EncoderModule, seed: int | None
) -> Iterator[Lesson]:
    """With a ``seed``, some verbs are masked."""
    from frameind.parsing.reader.network import place_spans

    rivals, targets = list_rivals(books), [trim(citation.target, WINDOW) for citation in citations]
    masks = np.random.default_rng(seed).random(len(targets)) < MASKED * (seed is not None)
    for citation, target, pieces, is_masked in zip(
        citations, targets, encoder.tokenize([target.text for target in targets]), masks, strict=True
    ):
        ids, ((first, last),) = pieces.ids, place_spans(pieces, [target[1:]]).tolist()
        if is_masked:
            ids, last = np.array([*ids[:first], encoder.mask_id, *ids[last + 1 :]]), first
        yield Lesson(ids, first, last, *rivals[citation[:2]])


def _borrow(
    rare: Sequence[tuple[str, str]], own: Mapping[tuple[str, str], Sequence[Citation]]
) -> Iterator[Citation]:
    """For each verb and entry, a use of a synonym with the verb in its place."""
    forms: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    lenders = defaultdict(list)
    for citation in (citation for found in own.values() for citation in found):
        text, start, end = citation.target
        forms[citation.verb.partition(" ")[0], _find_ending(citation)][text[start:end].lower()] += 1
        if " " not in citation.verb:
            lenders[citation.entry].append(citation)
    for number, (verb, entry) in enumerate(rare):
        if others := [citation for citation in lenders[entry] if citation.verb != verb]:
            lender, (word, space, particles) = others[number % len(others)], verb.partition(" ")
            seen, (text, start, end) = forms[word, _find_ending(lender)], lender.target
            word = max(seen, key=seen.__getitem__, default=word)
            text = text[:start] + word + space + particles + text[end:]
            yield Citation(verb, entry, Target(text, start, start + len(word)), False)


def _find_ending(citation: Citation) -> str:
    text, start, end = citation.target
    if (form := text[start:end].lower()) == citation.verb.partition(" ")[0]:
        return ""
    return next((ending for ending in ("ing", "s") if form.endswith(ending)), "ed")
