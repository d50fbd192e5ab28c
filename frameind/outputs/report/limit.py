"""Which sentences a report holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from frameind.corpus import Corpus

USES_HELD = 50_000
CHARACTERS_HELD = 10_000_000


def choose_sentences(corpus: Corpus, typical: Sequence[bool], gold: Sequence[str | None]) -> set[int]:
    """All of them or, past a limit, equally many uses of each sense, drawn from the whole text.

    A sense's ``typical`` uses come first. Its uses with another gold frame count as another sense.
    """
    sentences, uses = corpus.sentences, corpus.uses
    if len(uses) <= USES_HELD and sum(len(sentence.text) for sentence in sentences) <= CHARACTERS_HELD:
        return set(range(len(sentences)))
    order = list(range(len(uses)))
    Random(0).shuffle(order)
    order.sort(key=typical.__getitem__, reverse=True)
    seen: Counter[tuple[str | None, ...]] = Counter()
    ranks = [0] * len(uses)
    for number in order:
        sense = uses[number].predicate.lemma, uses[number].predicate.frame, gold[number]
        ranks[number] = seen[sense] = seen[sense] + 1

    held: set[int] = set()
    count = characters = 0
    for number in sorted(order, key=ranks.__getitem__):
        position, sentence, _ = uses[number]
        if position not in held:
            count += len(sentence.predicates or ())
            characters += len(sentence.text)
            if count > USES_HELD or characters > CHARACTERS_HELD:
                break
            held.add(position)
    return held
