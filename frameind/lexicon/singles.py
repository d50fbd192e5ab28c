"""Making one use a sense of its own, so that a correction can move it."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from frameind.errors import InputError
from frameind.features.lemmas import lemma_of
from frameind.lexicon.ids import make_id
from frameind.lexicon.senses import Example, Phrase, Sense, Valence, tidy


def find_example(sense: Sense, sentence: str) -> Example | None:
    return next((example for example in sense.examples if tidy(example.text) == sentence), None)


def detach(sense: Sense, example: Example, *, pin: bool, counted: bool = True) -> list[Sense]:
    """What is left of the sense, if anything, and then the use. A pinned use draws new uses like it."""
    place = example.text, example.spans
    is_stored = any(map(example.is_of_use, sense.examples))
    if sense.uses <= 1 and (is_stored or not sense.examples) and counted:
        return [
            replace(sense, examples=(example,), pinned=pin or sense.pinned, aside=sense.aside and not pin)
        ]
    left, taken = list(sense.valences), []
    for phrase in example.arguments:
        if (index := _find_valence(left, phrase)) is not None:
            valence, words = left[index], dict.fromkeys(_find_words(left[index], phrase)[:1], 1)
            taken.append(valence._replace(uses=1, fillers=words))
            fillers = valence.fillers.copy()
            for word in words.keys() & fillers.keys():
                fillers[word] -= 1
                if not fillers[word]:
                    del fillers[word]
            left[index] = valence._replace(uses=valence.uses - 1, fillers=fillers)
        elif phrase.realisation:
            taken.append(Valence(phrase.slot, phrase.role, phrase.realisation, 1, {phrase.filler: 1}))
    single = replace(
        sense,
        id=make_id("s", sense.id, *place),
        uses=int(counted),
        examples=(example,),
        valences=tuple(taken),
        pinned=pin,
        aside=not pin,
    )
    if not counted:
        return [sense, single]
    examples = tuple(other for other in sense.examples if not example.is_of_use(other))
    # If every use is among the examples and this one is not, it comes from other text.
    uses = max(sense.uses - 1, len(examples))
    return [replace(sense, uses=uses, examples=examples, valences=tuple(v for v in left if v.uses)), single]


def _find_valence(valences: list[Valence], phrase: Phrase) -> int | None:
    """Format 1 did not store an example's realisations, so there the likeliest valence has to do."""
    alike = [
        index
        for index, valence in enumerate(valences)
        if valence.uses
        and (valence.slot, valence.role) == (phrase.slot, phrase.role)
        and phrase.realisation in (None, valence.realisation)
    ]
    return max(alike, key=lambda i: (bool(_find_words(valences[i], phrase)), valences[i].uses), default=None)


def _find_words(valence: Valence, phrase: Phrase) -> list[str]:
    if phrase.realisation:
        return [phrase.filler]
    return [word for word in valence.fillers if word.lower() in phrase.text.lower()]


def make_bare_example(verb: str, sentence: str, language: str) -> Example:
    """For a sentence that the lexicon does not hold. Its verb is found by lemma, or by its first letters."""
    stem = verb.split()[0].lower()
    words = list(re.finditer(r"\w+", sentence))
    by_lemma = (word for word in words if lemma_of(word[0], language) == stem)
    by_letters = (word for word in words if word[0].lower().startswith(stem[: max(3, len(stem) - 2)]))
    if (word := next(chain(by_lemma, by_letters), None)) is None:
        raise InputError(f"{verb!r} does not occur in {sentence!r:.70}")
    return Example(sentence, verb, (word.span(),))
