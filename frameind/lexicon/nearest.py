"""Proposing by prototypes: a use goes to its verb's nearest sense, and a new verb to the nearest of any."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, softmax

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.features.rows import Vectors, normalise
from frameind.lexicon.arguments import ArgumentModel
from frameind.lexicon.contents import Contents
from frameind.lexicon.proposals import Guess, Proposal
from frameind.lexicon.prototypes import Prototypes
from frameind.lexicon.realisations import name_position
from frameind.lexicon.senses import Sense, tidy
from frameind.parsing.nouns.model import find_verb

_VERBS_AT_ONCE = 512
_SLOPE = 8.0
_TEMPERATURE = 0.05
_Frames = Sequence[tuple[Hashable | None, float]]


class _NewVerb(NamedTuple):
    total: Vectors
    uses: list[int]


@dataclass(frozen=True)
class NearestSense:
    """The proposer of lexicons that were made without known frames.

    Its fields are the least cosines at which a use fits a sense, chosen with benchmarks/applying.py --tune.
    There, 0.5 for a new verb scores 0.1 F1 more than 0.45, but gives a frame to a third fewer of their uses.
    """

    known_verb: float = 0.1
    new_verb: float = 0.45
    lasting_verb: float = 0.55
    """For a new verb in growing, where one that is left over founds a frame, and a wrong join draws others.

    Grown in four steps on FrameNet's dev documents, 0.45 scores about 1.5 to 2 F1 less.
    """

    def __call__(self, corpus: Corpus, contents: Contents, extractor: Extractor, *, found: bool) -> Proposal:
        senses = [sense for sense in contents.senses if not sense.aside]
        frames = self._choose_frames(corpus, senses, contents.prototypes, extractor, found)
        slots = guess_slots(corpus, frames, contents.senses, found=found)
        return Proposal(frames, slots, guess_roles(corpus, frames, contents.senses))

    def _choose_frames(
        self,
        corpus: Corpus,
        senses: Sequence[Sense],
        prototypes: Prototypes,
        extractor: Extractor,
        found: bool,
    ) -> list[tuple[Hashable | None, float]]:
        vectors = prototypes.of_senses(senses, extractor)
        frames = np.unique([sense.frame or "" for sense in senses], return_inverse=True)[1]
        of_verb: dict[str, list[int]] = defaultdict(list)
        for number, sense in enumerate(senses):
            of_verb[sense.verb].append(number)

        chosen, confidences = np.empty(len(corpus.uses), np.intp), np.empty(len(corpus.uses))
        new_verbs: dict[str, _NewVerb] = {}
        for positions, placed in prototypes.place_uses(corpus, extractor):
            groups: dict[str, list[int]] = defaultdict(list)
            for index, position in enumerate(positions.tolist()):
                groups[_choose_word(corpus, position, of_verb)].append(index)
            for verb, indexes in groups.items():
                if verb in of_verb:
                    rivals = np.array(of_verb[verb])
                    similarities = placed[indexes] @ vectors[rivals].T
                    best, sure = _nearest(similarities, frames[rivals], self.known_verb, always=found)
                    chosen[positions[indexes]], confidences[positions[indexes]] = rivals[best], sure
                else:
                    total, uses = new_verbs.setdefault(verb, _NewVerb(np.zeros_like(prototypes.centre), []))
                    total += placed[indexes].sum(axis=0)
                    uses += positions[indexes].tolist()
        # One use says too little of a verb that the lexicon lacks, so all of its uses are judged together.
        pooled = [new_verbs[verb] for verb in sorted(new_verbs)]
        for start in range(0, len(pooled), _VERBS_AT_ONCE):
            totals, members = zip(*pooled[start : start + _VERBS_AT_ONCE], strict=True)
            best, sure = _nearest(
                normalise(np.array(totals)) @ vectors.T, frames, self.lasting_verb if found else self.new_verb
            )
            for uses, number, confidence in zip(members, best, sure, strict=True):
                chosen[uses], confidences[uses] = number, confidence

        given = {(s.verb, tidy(s.examples[0].text)): n for n, s in enumerate(senses) if s.pinned}
        added = {s.verb: n for n, s in enumerate(senses) if s.row is None and not s.pinned}
        choices: list[tuple[Hashable | None, float]] = []
        for use, number, confidence in zip(corpus.uses, chosen.tolist(), confidences.tolist(), strict=True):
            verb = use.predicate.lemma
            if (sure_of := given.get((verb, tidy(use.sentence.text))) if given else None) is not None:
                number, confidence = sure_of, 1.0
            elif verb in added and (number == added[verb] or not confidence):
                number, confidence = added[verb], 1.0
            frame = senses[number].frame
            choices.append((frame, confidence) if frame is not None and confidence else (None, 0.0))
        if found and (left := [verb for verb in pooled if choices[verb.uses[0]][0] is None]):
            for founder, cluster in zip(left, self._cluster_verbs(left), strict=True):
                for index in founder.uses:
                    choices[index] = cluster, 1.0
        return choices

    def _cluster_verbs(self, verbs: Sequence[_NewVerb]) -> list[int]:
        """Verbs that fit no sense share a frame if they would have fitted each other."""
        from frameind.clustering import AtDistance, knn_linkage_tree

        if len(verbs) == 1:
            return [0]
        tree = knn_linkage_tree(normalise(np.array([verb.total for verb in verbs])))
        return list(AtDistance(1 - self.lasting_verb)(tree).tolist())


def _choose_word(corpus: Corpus, use: int, known: Container[str]) -> str:
    """A use's lemma or, for a new English noun whose verb the lexicon has, that verb."""
    lemma = corpus.lemmas[use]
    if lemma in known or corpus.language != "en" or corpus.uses[use].predicate.pos != "NOUN":
        return lemma
    return verb if (verb := find_verb(lemma)) in known else lemma


def guess_slots(corpus: Corpus, frames: _Frames, senses: Sequence[Sense], *, found: bool) -> list[Guess]:
    """Each filler's slot: that of the senses' arguments that were expressed like it.

    With ``found``, one that is unlike them all founds a slot, named after its realisation.
    """
    founds = found and any(valence.slot for sense in senses for valence in sense.valences)
    slots = []
    for filler, (slot, sure) in zip(corpus.fillers, _guess("slot", corpus, frames, senses), strict=True):
        frame, confidence = frames[filler.owner]
        if slot is None and founds and frame is not None:
            slot, sure = name_position(filler.argument.realisation), 0.5
        slots.append((slot, sure * confidence))
    return slots


def guess_roles(corpus: Corpus, frames: _Frames, senses: Sequence[Sense]) -> list[Guess]:
    return list(_guess("role", corpus, frames, senses))


def _guess(kind: str, corpus: Corpus, frames: _Frames, senses: Sequence[Sense]) -> Iterator[Guess]:
    model, names = ArgumentModel(senses, kind), [f if isinstance(f, str) else None for f, _ in frames]
    for owner, use, argument in corpus.fillers:
        yield model(names[owner], use.predicate.lemma, argument.realisation, argument.filler)


def _nearest(
    similarities: Vectors, frames: NDArray[np.intp], fits: float, always: bool = False
) -> tuple[NDArray[np.intp], NDArray[np.floating]]:
    """Each row's best column, and a confidence: how well it fits, times its frame's share of the row.

    The confidence is 0 below ``fits``, unless the best is ``always`` taken.
    """
    best, closeness = similarities.argmax(axis=1), similarities.max(axis=1)
    share = softmax(similarities / _TEMPERATURE, axis=1).sum(axis=1, where=frames == frames[best, None])
    sure = np.minimum(share, 1) * expit(_SLOPE * (closeness - fits))
    return best, sure if always else np.where(closeness < fits, 0.0, sure)
