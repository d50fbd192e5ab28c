"""One search for frames, verbs, fillers, documents, uses, filters and free text."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple
from urllib.parse import urlencode

import numpy as np
import polars as pl

from frameind.corpus.codes import Codes, Names, count_distinct
from frameind.lexicon.senses import tidy
from frameind.outputs.forms import find_lemmas, match_word, split_words
from frameind.outputs.records import former_names
from frameind.values.phrases import PREPOSITIONS
from frameind.workbench.questions.titles import read_titles
from frameind.workbench.selection import Selection
from frameind.workbench.table import Table
from frameind.workbench.view import View

NAMED, EXACT, DOCUMENT, WORD, TEXT, TITLE, START = range(7)
"""How well a hit matches, the best first. Among equals, the one with the most uses is the likeliest."""
_KINDS = ("use", "verb", "frame", "filters", "doc", "filler", "text")
_SHARE_OF_FORM = 0.25
"""Of a lemma's uses, about this share has any one inflected form. So "saw" can be a tool, despite "see"."""
_ARTICLES = ("a", "an", "the")
_MOST_WORDS = 8
_WORDS_OF_NAME = 3
"""So many words that only one title has are taken to name its document."""
_LONGEST_QUERY = 2000
_MOST_STARTS = 2000
_BETWEEN_WORDS = re.compile(r"[\W_]+")


class _Hit(NamedTuple):
    rank: int
    kind: str
    value: str
    uses: int
    note: str | None = None
    share: float = 1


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
    finders = _find_frames, _find_names, _find_filters, _find_titles, _find_text
    hits = [hit for find in finders for hit in find(view, typed)] if typed else []

    def rank(hit: _Hit) -> tuple[int, float, int, str]:
        return hit.rank, -hit.uses * hit.share, _KINDS.index(hit.kind), hit.value

    best: dict[tuple[str, str], _Hit] = {}
    for hit in sorted(hits, key=rank):
        best.setdefault((hit.kind, hit.value), hit)
    columns = ("kind", "value", "uses", "note")
    return Table.of(columns, [dict(zip(columns, hit[1:-1], strict=True)) for hit in best.values()])


def _find_frames(view: View, typed: str) -> Iterator[_Hit]:
    """By name, by a name that it had, or by id."""

    def spell() -> list[tuple[str, str, str | None]]:
        former = ((old, now) for old, now in former_names(view.edition).items() if now)
        present = [(_space(name), name, None) for name in view.frames]
        return present + [(_space(old), now, f"was {old}") for old, now in former]

    if frame := view.edition.draft.lookup_frame(typed):
        is_plain_word = typed == frame == typed.lower()
        yield _Hit(EXACT if is_plain_word else NAMED, "frame", frame, view.frames.get(frame, 0))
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
    for kind in ("verb", "filler", "doc"):
        names, uses, dictionary = view.names[kind], _count_uses(view, kind), _find_dictionary(view, kind)
        starts = (f"{first} " for first in (word, *_find_lemmas(view, word)))
        found = [
            (DOCUMENT if kind == "doc" else EXACT, dictionary.find(word), None, 1),
            (
                EXACT,
                [] if kind == "doc" else _find_inflected(view, kind, word),
                f"form: {word}",
                _SHARE_OF_FORM,
            ),
            (WORD, [code for start in starts for code in dictionary.find(start, whole=False)], None, 1),
            (START, dictionary.find(word, whole=False), None, 1),
        ]
        for rank, codes, note, share in found:
            for code in codes:
                if uses[code] or kind == "doc":
                    yield _Hit(rank, kind, names[code], int(uses[code]), note, share)


def _find_filters(view: View, typed: str) -> Iterator[_Hit]:
    """Several words as a verb and what goes with it. A hit's value is its filters, as an address has them."""
    words = [word for word in typed.lower().split() if word not in _ARTICLES]
    if not 1 < len(words) <= _MOST_WORDS:
        return
    for start, end in ((n, n + size) for size in (1, 2) for n in range(len(words) - size + 1)):
        form, before, after = (" ".join(part) for part in (words[start:end], words[:start], words[end:]))
        codes = {*_find_dictionary(view, "verb").find(form), *_find_inflected(view, "verb", form)}
        verbs = sorted(view.names["verb"][code] for code in codes if view.count("verb")[code])
        readings = (
            (WORD if before and after else EXACT, {"phrase": after or before, "text": after and before}),
            (TEXT, {"text": f"{before} {after}".strip()}),
            (START, {"phrase": after or before}),
        )
        for rank, reading in readings if verbs and (before or after) else ():
            filters = {"verb": verbs} | {key: [text] for key, text in reading.items() if text}
            if uses := len(Selection(view, filters).uses):
                yield _Hit(rank, "filters", urlencode(filters, doseq=True), uses)
                break
        # A document often names a thing in one sentence, and what happened in the next.
        rest = " ".join(word for word in (*words[:start], *words[end:]) if word not in PREPOSITIONS)
        filters = {"verb": verbs, "among": [urlencode({"text": rest})]}
        if verbs and rest and (uses := len(Selection(view, filters).uses)):
            yield _Hit(TITLE, "filters", urlencode(filters, doseq=True), uses)


def _find_titles(view: View, typed: str) -> Iterator[_Hit]:
    """The titles that have all the words. A document without one is found by its first few words."""
    if not (words := split_words(typed)):
        return
    title = pl.col("title").str.normalize("NFC").str.to_lowercase()
    has_words = pl.all_horizontal(title.str.contains(match_word(word)) for word in set(words))
    starts = title.str.starts_with(typed.lower()) & (len(words) > 1)
    found = read_titles(view.index).filter(has_words, pl.col("is_given") | starts).head(_MOST_STARTS)
    titles = {code: _space(text) for code, text, _ in found.iter_rows()}
    in_order = {code for code, text in titles.items() if _space(typed) in text}
    for code, text in titles.items():
        is_named = text == _space(typed) or (in_order == {code} and len(words) >= _WORDS_OF_NAME)
        rank = DOCUMENT if is_named else TITLE if code in in_order else START
        yield _Hit(rank, "doc", view.names["doc"][code], int(view.count("doc")[code]))


def _find_text(view: View, typed: str) -> Iterator[_Hit]:
    if view.use_numbers([typed]):
        yield _Hit(NAMED, "use", typed, 1)
    if split_words(typed) and len(uses := Selection(view, {"text": [typed]}).uses):
        sentences = np.count_nonzero(np.diff(view.uses["sentence"].take(uses), prepend=-1))
        note = f"all uses in {sentences:,} sentence{'s' * int(sentences != 1)}"
        yield _Hit(TEXT, "text", typed, len(uses), note)


def _find_dictionary(view: View, kind: str) -> _Dictionary:
    memo = view.memo if kind == "verb" else view.index.memo
    return memo.keep(("dictionary", kind), lambda: _Dictionary(view.names[kind]))


def _find_inflected(view: View, kind: str, word: str) -> list[int]:
    """The codes of the verbs or fillers of which this is a form."""
    dictionary = _find_dictionary(view, kind)
    codes = [code for lemma in _find_lemmas(view, word) for code in dictionary.find(lemma)]
    if kind == "verb":  # The text's own forms count too, whatever the lemmatiser makes of them.
        codes += np.unique(view.uses["verb"][view.uses["form"] == view.code("form", word)]).tolist()
    return codes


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
