"""The sentence that a person should annotate next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from frameind.corpus.codes import Codes
from frameind.outputs.forms import split_words
from frameind.runs.teaching import rank_sentences
from frameind.workbench.questions.concordance import read_sentences
from frameind.workbench.view import View


def offer_sentence(view: View, words: str, shown: Sequence[int], skipped: Sequence[int]) -> dict[str, Any]:
    """Of the unconfirmed sentences that have these words, the one that would teach most, and their ``total``.

    Those ``shown`` before come first, so that a sentence stays on the page while it is being corrected.
    """
    index, texts = view.index, view.index.text.tidied
    is_open = ~view.confirmed
    if words.strip():
        is_open &= index.mark_sentences(split_words(words))
    total = int(is_open.sum())

    def keep_present(numbers: Sequence[int]) -> Codes:
        return np.array([number for number in numbers if number < len(texts)], np.intp)

    is_open[index.text.locate_sentences(texts.gather(keep_present(skipped)).to_list())] = False
    ranked = index.memo.keep("ranked sentences", lambda: rank_sentences(index.text))
    order = np.concatenate([keep_present(shown), ranked, np.flatnonzero(is_open)])
    sentence = None
    if len(chosen := order[is_open[order]][:1]):
        doc = view.names["doc"][index.sentences["doc"][chosen[0]]]
        sentence = read_sentences(view, chosen)[0] | {"number": int(chosen[0]), "doc": doc}
    return {"sentence": sentence, "total": total, "confirmed": int(view.confirmed.sum())}
