"""Corrections come down to moves, which act alike on a lexicon's senses and on a corpus's uses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from frameind.corpus import Corpus, Labels
from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.lexicon.senses import Example, Sense, Valence, tidy


@dataclass(frozen=True)
class Move:
    frame: str | None
    to: str | None
    verb: str | None = None
    """None for every verb of the frame."""
    sentence: str | None = None
    """Tidied. None for every use of the verb."""
    slots: Mapping[str | None, str] = field(default_factory=dict)
    """New names."""

    def takes(self, frame: str | None, verb: str, sentence: str | None) -> bool:
        return frame == self.frame and self.verb in (None, verb) and self.sentence in (None, sentence)


def relabel(corpus: Corpus, labels: Labels, moves: Sequence[Move]) -> Labels:
    sentences = {move.sentence for move in moves} - {None}
    fates: dict[tuple[str | None, str, str | None], tuple[str | None, list[Move]]] = {}
    frames, slots, former = [], [], iter(labels.slots)
    for (_, sentence, predicate), frame in zip(corpus.uses, labels.frames, strict=True):
        text = tidy(sentence.text) if sentences else None
        key = frame, predicate.lemma, text if text in sentences else None
        if key not in fates:
            taken = []
            for move in moves:
                if move.takes(frame, *key[1:]):
                    frame = move.to
                    taken.append(move)
            fates[key] = frame, taken
        frame, taken = fates[key]
        frames.append(frame)
        for _ in predicate.arguments:
            slot = next(former)
            for move in taken:
                slot = move.slots.get(slot, slot)
            slots.append(None if frame is None else slot)
    return Labels(frames, slots, labels.roles)


def perform(move: Move, senses: Iterable[Sense]) -> list[Sense]:
    """Moves the senses, or the stored examples, that the move takes."""
    result = []
    for sense in senses:
        if move.takes(sense.frame, sense.verb, None):
            result.append(_moved(sense, move))
        elif move.takes(sense.frame, sense.verb, move.sentence) and (example := stored(sense, move.sentence)):
            result += detach(sense, example, move)
        else:
            result.append(sense)
    return result


def stored(sense: Sense, sentence: str | None) -> Example | None:
    return next((example for example in sense.examples if tidy(example.text) == sentence), None)


def detach(sense: Sense, example: Example, move: Move) -> list[Sense]:
    """One use as a sense of its own, after what is left of the sense that had it."""
    if sense.examples == (example,) and sense.uses == 1:
        return [_moved(replace(sense, pinned=True), move)]
    left, taken = list(sense.valences), []
    for phrase in example.arguments:
        alike = [i for i, v in enumerate(left) if v.uses and (v.slot, v.role) == (phrase.slot, phrase.role)]
        if alike:
            index = max(alike, key=lambda i: (bool(_words_in(left[i], phrase.text)), left[i].uses))
            valence, words = left[index], dict.fromkeys(_words_in(left[index], phrase.text)[:1], 1)
            fillers = {w: n - (w in words) for w, n in valence.fillers.items() if n > (w in words)}
            left[index] = valence._replace(uses=valence.uses - 1, fillers=fillers)
            taken.append(valence._replace(uses=1, fillers=words))
    examples = tuple(other for other in sense.examples if other is not example)
    # If every use is among the examples and this one is not, it comes from other text.
    uses = max(sense.uses - 1, len(examples))
    rest = replace(sense, uses=uses, examples=examples, valences=tuple(v for v in left if v.uses))
    return [
        rest,
        _moved(replace(sense, uses=1, examples=(example,), valences=tuple(taken), pinned=True), move),
    ]


def _words_in(valence: Valence, phrase: str) -> list[str]:
    return [word for word in valence.fillers if word.lower() in phrase.lower()]


def _moved(sense: Sense, move: Move) -> Sense:
    def renamed(example: Example) -> Example:
        phrases = (replace(a, slot=move.slots.get(a.slot, a.slot)) for a in example.arguments)
        return replace(example, arguments=tuple(phrases))

    valences = (
        valence._replace(slot=move.slots.get(valence.slot, valence.slot)) for valence in sense.valences
    )
    return replace(
        sense, frame=move.to, examples=tuple(map(renamed, sense.examples)), valences=tuple(valences)
    )


def bare_example(verb: str, sentence: str, language: str) -> Example:
    """For a sentence that the lexicon does not hold. Its verb is found by lemma, or by its first letters."""
    stem = verb.split()[0].lower()

    words = list(re.finditer(r"\w+", sentence))
    by_lemma = (word for word in words if lemma_of(word[0], language) == stem)
    by_letters = (word for word in words if word[0].lower().startswith(stem[: max(3, len(stem) - 2)]))
    if (word := next(chain(by_lemma, by_letters), None)) is None:
        raise InputError(f"{verb!r} does not occur in {sentence!r:.70}")
    return Example(sentence, verb, (word.span(),))
