"""Running the reader: first over a text's stops, to find its sentences, and then once over each sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from itertools import pairwise
from pathlib import Path

import torch

from frameind.corpus import Sentence, Token
from frameind.encoders import Extractor
from frameind.parsing.cache import ParseCache
from frameind.parsing.parser import Parse
from frameind.parsing.reader.model import ReaderModel
from frameind.parsing.reader.network import surround_stops
from frameind.parsing.reader.passes import Stretch, average_words, keep_vectors, read_stretches
from frameind.parsing.reader.readings import Event, Reading
from frameind.parsing.reader.words import code_words, find_stops, find_words
from frameind.parsing.referents.scorer import find_scorer
from frameind.storage.parts import locate_entry

END_LIMIT = -2.0
"""The least log odds of a sentence's end. Training has more abbreviations than text does."""
LONGEST = 120
"""A sentence with more words is read in stretches."""
SENTENCES_AT_ONCE = 1500


class Reader:
    """A ``Parser`` whose tokens have only their places, until they have been ``read``."""

    language = "en"

    def __init__(self, model: ReaderModel, extractor: Extractor) -> None:
        """The extractor's encoder is the model's."""
        self._model, self._extractor, self.scorer = model, extractor, find_scorer(model.digest)

    def parse(self, texts: Iterable[str], *, whole: bool = False) -> dict[str, Parse]:
        return {text: self._cut_sentences(text, whole) for text in dict.fromkeys(texts)}

    def _cut_sentences(self, text: str, whole: bool) -> Parse:
        words, ends = find_words(text), []
        if not whole and (stops := find_stops([text[start:end] for start, end in words[:-1]])):
            codes = torch.from_numpy(surround_stops(code_words(text, words), stops))
            ends = _choose_ends(stops, self._model.place(torch.device("cpu")).ends(codes).tolist())
        tokens = [Token(start, end, "", "", None, "") for start, end in words]
        return [tokens[start:end] for start, end in pairwise([0, *ends, len(tokens)]) if start < end]

    def read(
        self, sentences: Sequence[Sentence], analyse: Callable[[int, Reading], Sentence]
    ) -> Iterator[Sentence]:
        """What ``analyse`` makes of each sentence's number and reading. The sentences have tokens.

        The extractor keeps the vectors of their events and arguments, so naming them needs no second pass.
        """
        cache = self._open_cache()
        for start in range(0, len(sentences), SENTENCES_AT_ONCE):
            cut = [list(cut_stretches(s)) for s in sentences[start : start + SENTENCES_AT_ONCE]]
            distinct = {repr(stretch): stretch for own in cut for stretch in own}
            readings = {
                distinct[key]: Reading(tags, heads, relations, [Event(*event) for event in events], sketches)
                for key, (tags, heads, relations, events, sketches) in cache.get(distinct).items()
            }
            passes = read_stretches(
                [s for s in distinct.values() if s not in readings], self._model, self._extractor
            )
            for stretch, own in passes.items():
                sketches = self.scorer.write_sketches(average_words(stretch, own)) if self.scorer else ""
                readings[stretch] = own.reading._replace(sketches=sketches)
            analysed = [
                analyse(number, reduce(Reading.extend, map(readings.__getitem__, own)))
                for number, own in enumerate(cut, start)
            ]
            keep_vectors(analysed, {stretch.text: own for stretch, own in passes.items()}, self._extractor)
            if passes:
                cache.put({repr(stretch): readings[stretch] for stretch in passes})
            yield from analysed

    def _open_cache(self) -> ParseCache:
        if (folder := self._extractor.cache_dir) is None:
            return ParseCache(None)
        entry = locate_entry(Path(folder), self._model.digest, self._extractor.hardware.number_format())
        return ParseCache(Path(folder, "parses", f"{entry.name}.sqlite"))


def _choose_ends(stops: Sequence[int], odds: Sequence[float]) -> list[int]:
    """The first word of each later sentence. Of stops in a row, such as a dot and a quote, one ends it."""
    best: list[tuple[float, int]] = []
    for before, stop, own in zip([-2, *stops], stops, odds, strict=False):
        if stop == before + 1:
            best[-1] = max(best[-1], (own, stop))
        else:
            best.append((own, stop))
    return [stop + 1 for own, stop in best if own > END_LIMIT]


def cut_stretches(sentence: Sentence) -> Iterator[Stretch]:
    """A long sentence is cut after a comma or the like, if it has one in the right place."""
    view, words = sentence.plain(), tuple(token.span for token in sentence.tokens or ())
    words, start = words if view.text == sentence.text else tuple(map(view.place, words)), 0
    if len(words) <= LONGEST:
        yield Stretch(view.text, words)
        return
    while start < len(words):
        end = min(start + LONGEST, len(words))
        if end < len(words):
            marks = (
                n for n in range(end, start + LONGEST // 2, -1) if view.text[slice(*words[n - 1])] in ",;:."
            )
            end = next(marks, end)
        first, last = min(words[start:end])[0], max(stop for _, stop in words[start:end])
        yield Stretch(view.text[first:last], tuple((a - first, b - first) for a, b in words[start:end]))
        start = end
