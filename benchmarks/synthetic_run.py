"""A run's folder of any size, made without a parser or a model. Its words follow Zipf's law.

At a million uses it has 100,000 documents, 1,200 frames, 5,000 verbs in 8,000 senses, and 50,000 head words.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from frameind.corpus import Argument, Corpus, Predicate, Sentence
from frameind.features.rows import normalise
from frameind.formats import jsonl
from frameind.formats.reading import without_collector
from frameind.lexicon import store
from frameind.lexicon.contents import Contents, enter_frames
from frameind.lexicon.counting import count_corpus
from frameind.lexicon.edition import Edition
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.provenance import Provenance
from frameind.outputs import original_labels
from frameind.outputs.choice import ANNOTATIONS, FILLERS, LABELS
from frameind.outputs.groups import write_similar
from frameind.parsing import analyse_sentences
from frameind.runs.text import RunText

MARKERS = ("", "in", "from", "to", "with", "on", "at", "for", "by", "into")
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def spell(number: int) -> str:
    return "".join(_SYLLABLES[number // 70**place % 70] for place in range(3))


def draw(random: np.random.Generator, kinds: int, size: int) -> list[int]:
    weights = 1 / (np.arange(kinds) + 3)
    return random.choice(kinds, size, p=weights / weights.sum()).tolist()


def make_sentences(uses: int, random: np.random.Generator) -> Iterator[Sentence]:
    """Two uses in a sentence, and five sentences in a document."""
    scale = (uses / 1e6) ** 0.5  # Vocabulary grows more slowly than text does.
    frames, verbs, senses, words = (max(round(n * scale), 8) for n in (1200, 5000, 8000, 50000))
    nouns = [spell(number) for number in range(words)]
    lemmas = [f"{spell(n)}t" for n in (*range(verbs), *draw(random, verbs, senses - verbs))]
    names = [f"Frame_{spell(n)}" for n in (*range(frames), *draw(random, frames, senses - frames))]
    lemmas = [lemmas[n] for n in np.argsort(np.r_[np.arange(verbs), random.random(senses - verbs) * verbs])]
    chosen, confidences = iter(draw(random, senses, uses)), iter(random.beta(5, 1, uses).round(3).tolist())
    sizes, rivals = iter(random.choice([1, 2, 2, 3, 3], uses).tolist()), iter(draw(random, senses, uses))
    heads, markers = iter(draw(random, words, 3 * uses)), iter(draw(random, len(MARKERS), 2 * uses))
    for number in range(uses // 2):
        text, predicates = "", []
        for ending in (", and ", " that day."):
            sense, arguments, spans = next(chosen), [], ()
            for place in range(next(sizes)):
                marker = MARKERS[next(markers)] if place else ""
                span = len(text), len(text := text + f"{marker} the {nouns[next(heads)]}".lstrip())
                arguments.append(Argument((span,), slot=(marker or "object") if place else "subject"))
                text += " "
                if not place:
                    spans = ((len(text), len(text := text + f"{lemmas[sense]}ed ") - 1),)
            text = text[:-1] + ending
            extra = {"confidence": next(confidences), "rival": names[next(rivals)]}
            predicates.append(
                Predicate(spans, lemmas[sense], None, names[sense], tuple(arguments), True, extra)
            )
        doc = number // 5
        day = date(2015, 1, 1) + timedelta(doc * 7919 % 3650)
        columns = {"site": spell(doc % 12), "date": f"{day:%d/%m/%Y}", "author": spell(doc * 31 % 5000)}
        yield Sentence(text, doc=f"report-{doc}", predicates=tuple(predicates), extra=columns)


@without_collector()
def write_run(folder: Path, uses: int) -> None:
    random = np.random.default_rng(0)
    corpus = Corpus(analyse_sentences(make_sentences(uses, random), "en"))
    senses = count_corpus(corpus, np.zeros(len(corpus.uses)))
    vectors = normalise(random.standard_normal((len(senses), 384), np.float32))
    prototypes = Prototypes("middle", np.zeros(384, np.float32), vectors)
    provenance = Provenance({"kind": "custom", "name": "random"}, "random", "en", None, False)
    contents = Contents(senses, enter_frames({}, senses, {}), prototypes, provenance)
    store.write_edition(folder / store.FOLDER, Edition.of(contents))
    jsonl.write(corpus, folder / ANNOTATIONS)
    write_similar(folder / FILLERS, {spell(number): number % 1000 for number in range(4000)})
    original_labels.write(folder / LABELS, RunText.of(corpus, corpus, counted=True), corpus)
