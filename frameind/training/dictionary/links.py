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

HIDDEN, STEPS, WIDTH = 0.25, 200, 24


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
    sums: dict[str, Vectors] = defaultdict(lambda: np.zeros_like(means[next(iter(means))]))
    members, kinds = defaultdict(set), defaultdict(list)
    means = {unit: normalise(found.uses.sum(axis=0)) for unit, found in attested.items()}
    for unit, mean in means.items():
        sums[unit.frame] += mean
        members[unit.frame].add(word := plain(unit.lemma))
        if verb := verbs.get(word):
            likeliest = np.argsort(-verb.weigh_senses(attested[unit].uses).mean(axis=0))[:2]
            kinds[unit.frame].append(
                (word, {c for row in verb.rows[likeliest] for c in entries[row].classes})
            )
    for word, verb in verbs.items():
        own = [entries[row] for row in verb.rows]
        described = np.zeros((len(own), len(units[word]), 19), np.float32)
        is_roleset = verb.is_roleset
        for column, unit in enumerate(units[word]):
            others = [classes for other, classes in kinds[unit.frame] if other != word]
            shared = [{c: sum(c in classes for classes in others) for c in entry.classes} for entry in own]
            synonyms = np.array([len(members[unit.frame].intersection(e.verbs) - {word}) for e in own])
            likeness = np.array(
                [
                    verb.vectors @ means[unit],
                    verb.vectors @ attested[unit].sense,
                    verb.vectors @ normalise(sums[unit.frame] - means[unit]),
                    glosses[verb.rows] @ attested[unit].definition,
                    verb.weigh_senses(attested[unit].uses).mean(axis=0) ** 0.5,
                ]
            )
            best = [likeness[:, is_roleset == kind].max(axis=1) for kind in is_roleset]
            described[:, column] = np.column_stack(
                [
                    likeness.T,
                    likeness.T - best,
                    np.log1p(synonyms),
                    synonyms / [len(entry.verbs) for entry in own],
                    [unit.frame in entry.frames for entry in own],
                    [_find_share(counts, len(others), True) for counts in shared],
                    [_find_share(counts, len(others), False) for counts in shared],
                    is_roleset,
                    np.tile([np.log(len(attested[unit].uses)), np.log1p(len(others))], (len(own), 1)),
                    np.full(len(own), plain(unit.lemma) == word),
                ]
            )
        yield described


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
