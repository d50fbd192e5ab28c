"""The rules of a lexicon that started from known frames: its senses are seeds, and FrameNet has the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.features.rows import Numbers, Vectors, normalise
from frameind.induction.known.chances import SCALE, find_offset, mean_chances
from frameind.induction.known.choosing import UNLISTED, WEIGHTS, count_units, score_frames
from frameind.induction.known.grouping import join_english, join_foreign
from frameind.induction.known.meanings import MOST_READ, UNREAD, Meanings, read_meanings
from frameind.induction.known.model import KnownModel
from frameind.induction.known.own import OwnFrames, Seed
from frameind.induction.known.pipeline import KnownPipeline
from frameind.induction.known.vectors import join_unit_vectors, request_predicates
from frameind.induction.known.words import Word, Words, is_listed, list_units, look_up_words
from frameind.lexicon.confidences import Rating, Rivals, rate_frames
from frameind.lexicon.contents import Contents
from frameind.lexicon.elements import ElementRules
from frameind.lexicon.rules import Guesses, Proposal, cut_uses, find_close_calls

TEMPERING = 0.5
"""Scores are shrunk so, for a confidence to be the chance of being right."""
LEAST = 0.15
"""The corpus backs a frame that the sentence alone does not, and so many such choices are right."""
COUNTED = 4.0
"""The dictionary does not read a common word. The weight of its share of unlisted uses in the lexicon."""
CAUTION = 0.5
"""So many imagined uses lower the confidence in a new English frame that has few."""
JOINED = 0.65
"""So many of the English senses that join a frame of FrameNet's belong there."""


class KnownRules:
    def __init__(self, contents: Contents, extractor: Extractor, language: str) -> None:
        if not isinstance(model := extractor.encoder, KnownModel):
            raise InputError(
                "This lexicon started from known frames, which bring their own encoder. Name no other."
            )
        senses, vectors = contents.fitted or contents.senses, contents.prototypes.vectors
        notes = {name: entry.note for name, entry in contents.frames.items()}
        known = {name for name, note in notes.items() if note.known}
        found = [
            Seed(Word(s.verb, s.pos), s.frame, s.uses or 1, vector, s.frame not in known)
            for s, vector in zip(senses, contents.prototypes.of_senses(senses, extractor), strict=True)
            if s.frame is not None
        ]
        given = [
            Seed(Word(s.verb, s.pos), s.frame, s.uses, vectors[s.row], s.induced) for s in contents.seeds
        ]
        self._model, self._entries = model, contents.frames
        self._coarser: Mapping[str | None, str] = {
            part: name for name, note in notes.items() for part in note.merged if part not in notes
        }
        self._own = OwnFrames([*found, *given], model, is_listed(language))
        self._sizes = Counter[str | None]()
        for seed in found:
            self._sizes[seed.frame] += seed.uses * seed.induced
        self._senses = {sense.key for sense in senses}
        self._is_listed, self._offset = is_listed(language), find_offset(self._own.vectors, language)
        # UNLISTED indexes the last name.
        self._names = np.array([*model.inventory.frames, None], object)
        others = [*(seed for seed in found if self._is_rival(seed)), *given]
        self._targets = np.vstack([model.prototypes, *(normalise(s.vector - self._offset) for s in others)])
        self._rivals = Rivals([*model.inventory.frames, *(seed.frame for seed in others)], SCALE)
        links = {name: link for name, note in notes.items() for link in list(note.framenet)[:1]}
        self._arguments = ElementRules(senses, links, model)

    def guess(self, corpus: Corpus, extractor: Extractor, given: Mapping[int, str | None]) -> Guesses:
        requests = [request_predicates(corpus), *self._arguments.requests(corpus)]
        predicates, *arguments = extractor.read(requests)
        vectors = join_unit_vectors(predicates, (len(corpus.uses), self._targets.shape[1]))
        words = look_up_words(corpus, self._model.inventory)
        seen, meanings = list(map(self._own.count_frames, words.distinct)), None
        is_common = np.array([self._is_listed and frames.total() >= MOST_READ for frames in seen], bool)
        if self._is_listed:
            stand_ins = np.where(is_common[words.of_use], UNREAD, np.arange(len(vectors)))
            meanings = read_meanings(corpus, words, stand_ins, extractor, pooled=False)
        rows, scores = score_frames(
            vectors, words.of_use, words.units, self._model, meanings and meanings.chances
        )
        unlisted = np.array([frames[None] / max(frames.total(), 1) for frames in seen])
        scores[:, -1] += (COUNTED * is_common * unlisted)[words.of_use]
        leaning = (
            scores + WEIGHTS.word * np.log1p(count_units(words.units, seen, rows.shape[1]))[words.of_use]
        )
        columns = leaning.argmax(axis=1)
        listed = rows[words.of_use, columns]
        chosen = [self._coarser.get(f, f) for f in self._choose_frames(words, vectors, meanings, listed)]
        frames = [given.get(use, frame) for use, frame in enumerate(chosen)]
        pairs = zip(self._names[listed], frames, strict=True)
        sources = [own if frame and self._coarser.get(own) == frame else frame for own, frame in pairs]
        rating = self._rate(vectors, frames, rows[words.of_use], scores, columns)
        slots, roles = self._arguments.guess(corpus, arguments, vectors, frames, sources)
        return Guesses(chosen, find_close_calls(leaning), rating, slots, roles)

    def propose(self, corpus: Corpus, extractor: Extractor) -> Proposal:
        extractor.prepare([request_predicates(corpus), *self._arguments.requests(corpus)])
        labels, notes, _ = KnownPipeline(seeds=self._own.seeds, described=self._entries)(corpus, extractor)
        keys: dict[str | None, Hashable] = {
            name: name if note.known else (name,) for name, note in notes.items()
        }
        keys |= {part: name for part, name in self._coarser.items() if part in keys}
        new = {keys[name]: note for name, note in notes.items() if keys[name] not in self._entries}
        return Proposal([keys[name] for name in labels.frames], new)

    def _choose_frames(
        self, words: Words, vectors: Vectors, meanings: Meanings | None, listed: Numbers
    ) -> list[str | None]:
        """``listed`` has FrameNet's choices. A use in a sense that the lexicon lacks may join any frame."""
        claims = self._own.claim_uses(words.distinct, words.of_use, vectors, listed)
        frames = [claim or name for claim, name in zip(claims, self._names[listed], strict=True)]
        new = [
            use
            for use, word in enumerate(words.of_use.tolist())
            if not claims[use] and (*words.distinct[word][:2], frames[use]) not in self._senses
        ]
        for uses in cut_uses(new):
            drawn = self._own.attract(vectors[uses], listed[uses], np.ones_like(uses), 0)
            for use, frame in zip(uses, drawn, strict=True):
                frames[use] = frame or frames[use]
        for uses in cut_uses([use for use, frame in enumerate(frames) if frame is None]):
            chances = mean_chances(vectors[uses], each := np.arange(len(uses)), self._offset, self._model)
            if meanings is None:
                best = join_foreign(chances)
            else:
                units = [words.units[word] for word in words.of_use[uses]]
                best = join_english(
                    meanings.place(np.array(uses), each), chances, units, self._model.inventory
                )
            for use, frame in zip(uses, self._names[best], strict=True):
                frames[use] = frame
        return frames

    def _rate(
        self,
        vectors: Vectors,
        frames: Sequence[str | None],
        listed: Numbers,
        scores: Vectors,
        columns: Numbers,
    ) -> Rating:
        """Among the word's listed frames and a sense that FrameNet lacks, and within that among all frames.

        A frame of the user's, or of another level, stands in for the listed one that was chosen.
        """
        numbers = np.array([self._model.inventory.numbers.get(frame or "", UNLISTED) for frame in frames])
        is_own = (listed == numbers[:, None]) & (listed != UNLISTED)
        own = np.where(is_own.any(axis=1), is_own.argmax(axis=1), columns)
        rating = rate_frames(TEMPERING * scores, listed, own, self._names)
        for uses in cut_uses(np.flatnonzero(own == listed.shape[1] - 1).tolist()):
            cosines = normalise(vectors[uses] - self._offset) @ self._targets.T
            shares, rivals = self._rivals.rate(cosines, [frames[use] for use in uses])
            if self._is_listed:
                sizes = np.array([self._sizes[frames[use]] or np.inf for use in uses])
                shares *= np.where(numbers[uses] == UNLISTED, 1 - CAUTION / (sizes + CAUTION), JOINED)
            own_rivals = rating.rivals[uses]
            rating.put(
                uses, Rating(shares * rating.confidences[uses], np.where(own_rivals, own_rivals, rivals))
            )
        return rating._replace(
            confidences=rating.confidences + LEAST * self._is_listed * (1 - rating.confidences)
        )

    def _is_rival(self, seed: Seed) -> bool:
        """Whether it vies with FrameNet's frames for the senses that FrameNet lacks."""
        inventory = self._model.inventory
        if not self._is_listed:
            return seed.frame not in inventory.frames
        return all(unit.frame != seed.frame for unit in list_units(seed.word, inventory))
