"""Learns which of a verb's senses each of its frames covers, by hiding frames at random."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from frameind.features.rows import Vectors, normalise
from frameind.induction.known.dictionary import Verb
from frameind.induction.known.inventory import Unit, plain
from frameind.training.dictionary.sources import Entry

HIDDEN, STEPS, WIDTH = 0.25, 150, 24
CAUTION = 0.3
"""So many imagined verbs shorten the vector of a frame that has few."""
_LEAST = 0.01


class Attested(NamedTuple):
    """One of FrameNet's units, in the dictionary's terms."""

    definition: Vectors
    """By the untuned encoder, as the glosses are."""
    sense: Vectors
    """The definition, placed as a sense would be."""
    exemplars: Vectors

    @property
    def uses(self) -> Vectors:
        return np.vstack([self.exemplars, self.sense])


class Question(NamedTuple):
    """A use whose frame is known, and that is none of a unit's ``exemplars``."""

    verb: str
    frame: str
    vector: Vectors


def describe_links(
    verbs: Mapping[str, Verb],
    units: Mapping[str, Sequence[Unit]],
    attested: Mapping[Unit, Attested],
    entries: Sequence[Entry],
    glosses: Vectors,
) -> Iterator[Vectors]:
    """For each verb, the features (senses, units, features). None depends on its other units."""
    centre, members, kinds = glosses.mean(axis=0), defaultdict(set), defaultdict(list)
    mixes = {unit: found.sense for unit, found in attested.items()}
    definitions = {unit: normalise(found.definition - centre) for unit, found in attested.items()}
    for unit, found in attested.items():
        members[unit.frame].add(word := plain(unit.lemma))
        if verb := verbs.get(word):
            mixes[unit] = (shares := _share_senses(verb, found)) @ verb.vectors
            likeliest = verb.rows[np.argsort(-shares)[:2]]
            kinds[unit.frame].append((word, {c for row in likeliest for c in entries[row].classes}))
    other_mixes, other_definitions = _add_others(mixes), _add_others(definitions)
    for word, verb in verbs.items():
        own, is_roleset, described = [entries[row] for row in verb.rows], verb.is_roleset, []
        for unit in units[word]:
            others = [classes for other, classes in kinds[unit.frame] if other != word]
            shared = [{c: sum(c in classes for classes in others) for c in entry.classes} for entry in own]
            synonyms = np.array([len(members[unit.frame].intersection(e.verbs) - {word}) for e in own])
            found, shares = attested[unit], _share_senses(verb, attested[unit])
            shares /= np.bincount(is_roleset, shares)[is_roleset.astype(int)]
            targets = found.uses.sum(axis=0), found.sense, mixes[unit]
            likeness = np.array(
                [
                    *(verb.vectors @ normalise(target) for target in targets),
                    verb.vectors @ other_mixes[unit],
                    glosses[verb.rows] @ found.definition,
                    (glosses[verb.rows] - centre) @ other_definitions[unit],
                    shares**0.5,
                ]
            )
            best = [likeness[:, is_roleset == kind].max(axis=1) for kind in is_roleset]
            columns = [
                likeness.T,
                likeness.T - best,
                np.log((shares + _LEAST) / (verb.priors + _LEAST)),
                np.log(verb.priors),
                np.log1p(synonyms),
                synonyms / [len(entry.verbs) for entry in own],
                [unit.frame in entry.frames for entry in own],
                [_find_share(counts, len(others), True) for counts in shared],
                [_find_share(counts, len(others), False) for counts in shared],
                is_roleset,
                np.tile([np.log(len(found.uses)), np.log1p(len(others))], (len(own), 1)),
                np.full(len(own), plain(unit.lemma) == word),
            ]
            described.append(np.column_stack(columns))
        yield np.stack(described, axis=1, dtype=np.float32)


def shorten(sums: Vectors) -> Vectors:
    """Sums of a frame's verbs as vectors of nearly length 1, or shorter where it has few."""
    return np.asarray(sums / (np.linalg.norm(sums, axis=-1, keepdims=True) + CAUTION))


def learn_links(
    verbs: Mapping[str, Verb],
    features: Mapping[str, Vectors],
    questions: Sequence[Question],
    barred: Collection[str],
    seed: int,
) -> dict[str, Vectors]:
    """For each verb, the log-odds (senses, frames) that a sense is that frame's, and not a new one.

    A question's answer is its frame, or a new sense in the steps that hide it. The ``barred`` frames are
    hidden in every step, and are the answer to no question.
    """
    sizes = [found.shape[0] * found.shape[1] for found in features.values()]
    starts = dict(zip(features, np.cumsum([0, *sizes]).tolist(), strict=False))
    table = torch.tensor(np.vstack([found.reshape(-1, found.shape[2]) for found in features.values()]))
    table = (table - table.mean(dim=0)) / (table.std(dim=0) + 1e-6)
    senses: list[tuple[int, float]] = []  # A question, and the chance of one of its verb's senses.
    frames: list[tuple[int, bool, bool]] = []  # A question, whether a frame is right, and whether barred.
    links: list[tuple[int, int, int]] = []  # A row of each of those, and of the table.
    for number, (word, frame, vector) in enumerate(q for q in questions if q.frame not in barred):
        chances, own = verbs[word].weigh_senses(vector[None])[0], verbs[word].frames
        for sense in np.flatnonzero(chances > 0.005).tolist():
            first = starts[word] + sense * len(own)
            links += [(len(senses), len(frames) + column, first + column) for column in range(len(own))]
            senses.append((number, chances[sense]))
        frames += [(number, other == frame, other in barred) for other in own]
    asker, chance = (torch.tensor(column) for column in zip(*senses, strict=True))
    owner, is_right, is_barred = (torch.tensor(column) for column in zip(*frames, strict=True))
    of_sense, of_frame, of_table = torch.tensor(links).T

    def add(values: torch.Tensor, groups: torch.Tensor, count: int = int(asker[-1]) + 1) -> torch.Tensor:
        return values.new_zeros(count).index_add(0, groups, values)

    torch.manual_seed(seed)
    layers = torch.nn.Linear(table.shape[1], WIDTH), torch.nn.Tanh(), torch.nn.Linear(WIDTH, 1)
    network = torch.nn.Sequential(*layers)
    optimizer = torch.optim.AdamW(network.parameters(), 0.02, weight_decay=0.1)
    for _ in range(STEPS):
        is_shown = (torch.rand(len(owner)) > HIDDEN) & ~is_barred
        odds = network(table)[of_table, 0].exp() * is_shown[of_frame]
        new = chance / (1 + add(odds, of_sense, len(senses)))
        right = add(new[of_sense] * odds * is_right[of_frame], asker[of_sense])
        answers = torch.where(add(1.0 * (is_right & is_shown), owner) > 0, right, add(new, asker))
        optimizer.zero_grad()
        (-(answers + 1e-3).log().mean()).backward()
        optimizer.step()
    scores = np.split(network(table).detach().numpy(), np.cumsum(sizes)[:-1])
    return {w: own.reshape(found.shape[:2]) for (w, found), own in zip(features.items(), scores, strict=True)}


def _find_share(counts: Mapping[str, int], total: int, of_verbnet: bool) -> float:
    """Of the frame's other verbs, the mean share that has one of the sense's classes."""
    own = [count for name, count in counts.items() if name.startswith("verbnet") == of_verbnet]
    return sum(own) / max(len(own), 1) / (total + 1)


def _share_senses(verb: Verb, unit: Attested) -> Vectors:
    return np.asarray(verb.weigh_senses(unit.uses, pooled=True).mean(axis=0))


def _add_others(vectors: Mapping[Unit, Vectors]) -> dict[Unit, Vectors]:
    """For each unit, the shortened sum of the others in its frame."""
    sums: dict[str, Vectors] = {}
    for unit, vector in vectors.items():
        sums[unit.frame] = vector + sums.get(unit.frame, 0)
    return {unit: shorten(sums[unit.frame] - vector) for unit, vector in vectors.items()}
