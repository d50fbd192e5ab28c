"""One search for frames, verbs, fillers, documents, uses and free text. It never matches inside a word."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from frameind.corpus.codes import Codes, Names, count_distinct
from frameind.lexicon.senses import tidy
from frameind.outputs.forms import find_lemmas, split_words
from frameind.outputs.records import former_names
from frameind.workbench.selection import Selection
from frameind.workbench.table import Table
from frameind.workbench.view import View

EXACT, FORM, WORD, TEXT, START = range(5)
"""How well a hit matches, the best first."""
_KINDS = ("use", "verb", "frame", "doc", "filler", "text")
_LONGEST_QUERY = 2000
_MOST_STARTS = 2000
_BETWEEN_WORDS = re.compile(r"[\W_]+")


class _Hit(NamedTuple):
    rank: int
    kind: str
    value: str
    uses: int
    note: str | None = None


class _Dictionary:
    """Names in alphabetical order, without regard to case."""

    def __init__(self, names: Names) -> None:
        self._entries = sorted((name.lower(), code) for code, name in enumerate(names) if name)

    def find(self, word: str, *, whole: bool = True) -> list[int]:
        first = bisect_left(self._entries, (word, 0))
        entries = map(self._entries.__getitem__, range(first, len(self._entries)))
        found = takewhile(lambda entry: entry[0] == word if whole else entry[0].startswith(word), entries)
        return [code for _, code in islice(found, _MOST_STARTS)]


def search(view: View, typed: str) -> Table:
    typed = tidy(typed[:_LONGEST_QUERY])
    hits = [*_find_frames(view, typed), *_find_names(view, typed), *_find_text(view, typed)] if typed else []

    def rank(hit: _Hit) -> tuple[int, int, int, str]:
        return hit.rank, _KINDS.index(hit.kind) if hit.rank <= FORM else 0, -hit.uses, hit.value

    best: dict[tuple[str, str], _Hit] = {}
    for hit in sorted(hits, key=rank):
        best.setdefault((hit.kind, hit.value), hit)
    columns = _Hit._fields[1:]
    return Table.of(columns, [dict(zip(columns, hit[1:], strict=True)) for hit in best.values()])


def _find_frames(view: View, typed: str) -> Iterator[_Hit]:
    """By name, by a name that it had, or by id."""

    def spell() -> list[tuple[str, str, str | None]]:
        former = ((old, now) for old, now in former_names(view.edition).items() if now)
        present = [(_space(name), name, None) for name in view.frames]
        return present + [(_space(old), now, f"was {old}") for old, now in former]

    if frame := view.edition.draft.lookup_frame(typed):
        yield _Hit(EXACT, "frame", frame, view.frames.get(frame, 0))
    if not (wanted := _space(typed)).strip():
        return
    lemmas = [f" {lemma} " for lemma in _find_lemmas(view, typed.lower())]
    for spaced, name, note in view.memo.keep("frame names", spell):
        if wanted in spaced or any(lemma in spaced for lemma in lemmas):
            yield _Hit(EXACT if wanted == spaced else WORD, "frame", name, view.frames.get(name, 0), note)
        elif wanted[:-1] in spaced:
            yield _Hit(START, "frame", name, view.frames.get(name, 0), note)


def _find_names(view: View, typed: str) -> Iterator[_Hit]:
    word = typed.lower()
    lemmas = _find_lemmas(view, word)
    for kind in ("verb", "filler", "doc"):
        names, uses = view.names[kind], _count_uses(view, kind)
        memo = view.memo if kind == "verb" else view.index.memo
        dictionary = memo.keep(("dictionary", kind), lambda names=names: _Dictionary(names))  # type: ignore[misc]
        inflected = [code for lemma in lemmas for code in dictionary.find(lemma)] if kind != "doc" else []
        if kind == "verb":  # The text's own forms count too, whatever the lemmatiser makes of them.
            inflected += np.unique(view.uses["verb"][view.uses["form"] == view.code("form", word)]).tolist()
        found = {
            EXACT: dictionary.find(word),
            FORM: inflected,
            WORD: [code for first in (word, *lemmas) for code in dictionary.find(f"{first} ", whole=False)],
            START: dictionary.find(word, whole=False),
        }
        for rank, codes in found.items():
            for code in codes:
                if uses[code] or kind == "doc":
                    yield _Hit(
                        rank, kind, names[code], int(uses[code]), f"form: {word}" if rank == FORM else None
                    )


def _find_text(view: View, typed: str) -> Iterator[_Hit]:
    if view.use_numbers([typed]):
        yield _Hit(EXACT, "use", typed, 1)
    if split_words(typed) and len(uses := Selection(view, {"text": [typed]}).uses):
        sentences = np.count_nonzero(np.diff(view.uses["sentence"].take(uses), prepend=-1))
        note = f"all uses in {sentences:,} sentence{'s' * int(sentences != 1)}"
        yield _Hit(TEXT, "text", typed, len(uses), note)


def _find_lemmas(view: View, word: str) -> list[str]:
    return find_lemmas(word, view.edition.draft.contents.provenance.language)


def _count_uses(view: View, kind: str) -> Codes:
    if kind != "filler":
        return view.count(kind)
    fillers, owners, size = view.index.arguments[kind], view.index.arguments["use"], len(view.names[kind])
    return view.index.memo.keep("uses of fillers", lambda: count_distinct(fillers, owners, size))


def _space(name: str) -> str:
    """With a space on each side of each word."""
    return f" {_BETWEEN_WORDS.sub(' ', name.lower()).strip()} "
