"""The sentences of a large text that induction clusters."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

import numpy as np
import polars as pl

from frameind.corpus import Corpus, Sentence
from frameind.corpus.views import to_corpus
from frameind.parsing.parts import AnalysedText

RANDOM_SHARE = 0.25
MOST_OF_A_WORD = 8


def draw_sample(text: AnalysedText, limit: int) -> Corpus:
    """Sentences from all parts at random, and then those that a word needs to have a few uses.

    It has about half of ``limit`` uses, and more only if the words are so many that one use of each is more.
    """
    random, rate = np.random.default_rng(0), RANDOM_SHARE * limit / text.words.total()
    least = min(max(int(RANDOM_SHARE * limit / len(text.words)), 1), MOST_OF_A_WORD)
    # A common word will be drawn often enough, and from the whole text instead of its start.
    wanted = Counter({w: least if uses * rate < 2 * least else 1 for w, uses in text.words.items()})
    sentences: list[Sentence] = []
    for part in (stored.read() for stored in text.parts):
        drawn, taken = random.random(len(part.sentences)) < rate, np.zeros(len(part.sentences), bool)
        for row, uses in groupby(
            part.uses.select("sentence", "lemma", "pos").iter_rows(), lambda use: use[0]
        ):
            words = [use[1:] for use in uses]
            if drawn[row] or max(map(wanted.__getitem__, words)) > 0:
                wanted.subtract(words)
                taken[row] = True
        sentences += to_corpus(part.filter_sentences(pl.Series(taken))).sentences
    return Corpus(sentences, text.language)
