"""Gives each use a known frame where there is evidence for one, and groups the rest into new frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from frameind.corpus import Corpus, Span
from frameind.encoders import Extractor
from frameind.features.rows import Numbers, Vectors, normalise, number_distinct, sum_by_number
from frameind.induction.kin import follow_verbs
from frameind.induction.known.chances import find_offset, mean_chances
from frameind.induction.known.choosing import UNLISTED, choose_frames, count_units, score_frames
from frameind.induction.known.grouping import Cluster, group_english, group_foreign, join_neighbours
from frameind.induction.known.meanings import Meanings, choose_stand_ins, read_meanings
from frameind.induction.known.model import KnownModel
from frameind.induction.known.own import OwnFrames
from frameind.induction.known.words import Words, is_listed, look_up_words


@dataclass(frozen=True)
class Senses:
    """A sense is one word's uses in one frame. Those that FrameNet lacks are parted by their rolesets."""

    of_use: Numbers
    vectors: Vectors
    sizes: Numbers
    clusters: Sequence[Cluster]
    offset: Vectors
    words: Words


def find_senses(
    corpus: Corpus,
    vectors: Vectors,
    model: KnownModel,
    extractor: Extractor,
    own: OwnFrames,
    labelled: Mapping[tuple[str, tuple[Span, ...]], str],
) -> Senses:
    """``labelled`` has the frames of the uses that the user labelled, by their text and spans."""
    words, meanings = look_up_words(corpus, model.inventory), None
    frames, rolesets = np.full_like(words.of_use, UNLISTED), np.zeros_like(words.of_use)
    if is_listed(corpus.language):
        meanings = read_meanings(
            corpus, words, choose_stand_ins(corpus, words, vectors), extractor, pooled=True
        )
        frames, rolesets = _choose(corpus, vectors, words, meanings, model, own), meanings.rolesets
    claims = own.claim_uses(words.distinct, words.of_use, vectors, frames)
    if labelled:
        claims = [
            labelled.get((s.text, p.spans), c) for (_, s, p), c in zip(corpus.uses, claims, strict=True)
        ]
    numbers, distinct = number_distinct(
        (words.distinct[word][:2], claim or frame, roleset if frame == UNLISTED and not claim else 0)
        for word, claim, frame, roleset in zip(
            words.of_use.tolist(), claims, frames.tolist(), rolesets.tolist(), strict=True
        )
    )
    means, sizes = normalise(sum_by_number(vectors, numbers)), np.bincount(numbers)

    clusters: list[Cluster] = [frame for _, frame, _ in distinct]
    free = np.flatnonzero([not isinstance(cluster, str) for cluster in clusters])
    listed = np.array([clusters[n] for n in free], np.intp)
    drawn = own.attract(means[free], listed, sizes[free], int(sizes.sum() - sizes[free].sum()))
    names = list(model.inventory.frames)
    for number, frame, name in zip(free.tolist(), listed.tolist(), drawn, strict=True):
        clusters[number] = name or (UNLISTED if frame == UNLISTED else names[frame])
    offset = find_offset(np.vstack([means, own.vectors]), corpus.language)
    if len(left := np.flatnonzero([cluster == UNLISTED for cluster in clusters])):
        uses = np.flatnonzero(np.isin(numbers, left))
        groups = np.unique(numbers[uses], return_inverse=True)[1]
        units = [words.units[word] for word in words.of_use[np.unique(numbers, return_index=True)[1]]]
        chances = mean_chances(vectors[uses], groups, offset, model)
        if meanings is None:
            found = group_foreign(chances, model.inventory)
        else:
            places = meanings.place(uses, groups)
            found = group_english(places, chances, [units[n] for n in left], model.inventory)
        for number, cluster in zip(left.tolist(), found, strict=True):
            clusters[number] = cluster
        if meanings is not None:
            clusters = follow_verbs([word for word, *_ in distinct], clusters, sizes.tolist(), left)
            clusters = join_neighbours(clusters, means, sizes, units, model.inventory)
    return Senses(numbers, means, sizes, clusters, offset, words)


def _choose(
    corpus: Corpus, vectors: Vectors, words: Words, meanings: Meanings, model: KnownModel, own: OwnFrames
) -> Numbers:
    # A sentence that is repeated leans to no document, so that all of its copies get the same frames.
    copies = Counter(sentence.text for sentence in corpus.sentences)
    documents, _ = number_distinct(
        position if sentence.doc is None or copies[sentence.text] > 1 else sentence.doc
        for position, sentence, _ in corpus.uses
    )
    columns, scores = score_frames(vectors, words.of_use, words.units, model, meanings.chances)
    earlier, frames = list(map(own.count_frames, words.distinct)), np.empty_like(words.of_use)

    def choose(uses: Numbers) -> None:
        present, numbers = np.unique(words.of_use[uses], return_inverse=True)
        counts = count_units(words.units, earlier, columns.shape[1])[present]
        frames[uses] = choose_frames(scores[uses], numbers, documents[uses], columns[present], counts)

    is_noun = np.array([word.pos == "NOUN" for word in words.distinct], bool)
    choose(verbs := np.flatnonzero(~is_noun[words.of_use]))
    # A noun leans to the frames that its verb has here.
    names = [*model.inventory.frames, None]
    of_verb: dict[str, Counter[str | None]] = defaultdict(Counter)
    for word, frame in zip(words.of_use[verbs].tolist(), frames[verbs].tolist(), strict=True):
        of_verb[words.distinct[word].lemma][names[frame]] += 1
    for noun in np.flatnonzero(is_noun):
        earlier[noun] += of_verb[words.distinct[noun].verb.lemma]
    choose(np.flatnonzero(is_noun[words.of_use]))
    return frames
