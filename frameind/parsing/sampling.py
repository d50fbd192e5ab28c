"""The sentences of a large corpus that induction clusters."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from frameind.corpus import Corpus, Sentence
from frameind.formats.reading import without_collector
from frameind.parsing.parts import Parts
from frameind.storage.parts import read_table

RANDOM_SHARE = 0.25
MOST_OF_A_WORD = 8


class Sample(NamedTuple):
    corpus: Corpus
    numbers: list[int]
    """Each use's index among those of the whole text."""


def draw_sample(corpus: Parts, limit: int) -> Sample:
    """Sentences from all parts at random, and then those that a word needs to have a few uses.

    It has about half of ``limit`` uses, and more only if the words are so many that one use of each is more.
    """
    from frameind.formats.columns import from_table

    random, rate = np.random.default_rng(0), RANDOM_SHARE * limit / corpus.words.total()
    least = min(max(int(RANDOM_SHARE * limit / len(corpus.words)), 1), MOST_OF_A_WORD)
    # A common word will be drawn often enough, and from the whole text instead of its start.
    wanted = Counter({w: least if uses * rate < 2 * least else 1 for w, uses in corpus.words.items()})
    sentences: list[Sentence] = []
    numbers: list[int] = []
    for part in corpus.parts:
        table = read_table(part.path)
        lists = table["predicates"].combine_chunks()
        words = list(zip(*(lists.flatten().field(key).to_pylist() for key in ("lemma", "pos")), strict=True))
        taken, drawn = [], (random.random(len(table)) < rate).tolist()
        for row, (start, end) in enumerate(pairwise(lists.offsets.to_pylist())):
            if start < end and (drawn[row] or max(map(wanted.__getitem__, words[start:end])) > 0):
                wanted.subtract(words[start:end])
                taken.append(row)
                numbers += range(part.first_use + start, part.first_use + end)
        with without_collector():
            sentences += from_table(table.take(taken)) if taken else ()
    return Sample(Corpus(sentences, corpus.language), numbers)
