"""Gives a tuned dictionary its verbs, and ties their senses to FrameNet's frames."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Target
from frameind.features.rows import Vectors, normalise
from frameind.induction.known.dictionary import Dictionary, Verb
from frameind.induction.known.inventory import Inventory, Unit, plain
from frameind.induction.known.vectors import request_predicates
from frameind.induction.known.words import Word, list_units
from frameind.parsing.languages.english_verbs import respell
from frameind.training.dictionary.links import Attested, Question, describe_links, learn_links, shorten
from frameind.training.dictionary.metric import learn_metric
from frameind.training.dictionary.sources import Citation, Entry
from frameind.training.known.release import Release

FLATTENING = 0.6
"""The power of a sense's count in its prior. Other text has other senses than the counted text."""
BARE = 0.35
"""The weight of the bare verb's senses among those of a verb with a particle."""
EXEMPLARS, QUESTIONS = 10, 10
"""The most that are read of a unit, and the most from its running text."""


def list_verbs(dictionary: Dictionary, entries: Sequence[Entry], citations: Sequence[Citation]) -> Dictionary:
    """With the senses of each verb, and their priors."""
    counts = Counter(citation[:2] for citation in citations if citation.is_running)
    weights: dict[str, dict[int, float]] = defaultdict(dict)
    for row, entry in enumerate(entries):
        for verb in entry.verbs:
            weights[verb][row] = (counts[verb, entry.name] + 1) ** FLATTENING

    def share(own: Mapping[int, float]) -> dict[int, float]:
        totals = np.bincount([row >= dictionary.synsets for row in own], list(own.values()), 2)
        return {row: weight / totals[int(row >= dictionary.synsets)] for row, weight in own.items()}

    priors = {}
    for verb in sorted(weights):
        bare = share(weights.get(verb.partition(" ")[0], {})) if " " in verb else {}
        priors[verb] = share({row: BARE * prior for row, prior in bare.items()} | share(weights[verb]))
        priors.setdefault(respell(verb), priors[verb])
    arrays = {
        "rows": np.array([row for own in priors.values() for row in own], np.uint16),
        "priors": np.array([prior for own in priors.values() for prior in own.values()], np.float16),
        "links": np.empty(0, np.float16),
    }
    verbs = [f"{verb}|{len(own)}" for verb, own in priors.items()]
    return replace(dictionary, arrays={**dictionary.arrays, **arrays}, verbs=verbs)


def read_exemplars(dictionary: Dictionary, release: Release, extractor: Extractor) -> dict[Unit, Vectors]:
    """For each verb of FrameNet's."""
    units = [unit for unit in release.inventory.units if unit.pos == "VERB"]
    own = [release.exemplars[unit][:EXEMPLARS] for unit in units]
    targets = [Target(s.text, *min(p.spans)) for found in own for s in found for p in s.predicates or ()]
    vectors = dictionary.read_uses(targets, extractor)
    return dict(zip(units, np.split(vectors, np.cumsum(list(map(len, own)))[:-1]), strict=True))


def ask_running(dictionary: Dictionary, corpus: Corpus, extractor: Extractor) -> list[Question]:
    asked: dict[tuple[str, str], list[Target]] = defaultdict(list)
    for (_, _, predicate), target in zip(corpus.uses, request_predicates(corpus).targets, strict=True):
        asked[plain(predicate.lemma), predicate.frame or ""].append(target)
    kept = [(key, target) for key, targets in asked.items() for target in targets[:QUESTIONS]]
    vectors = dictionary.read_uses([target for _, target in kept], extractor)
    return [Question(*key, vector) for (key, _), vector in zip(kept, vectors, strict=True)]


def add_links(
    dictionary: Dictionary,
    entries: Sequence[Entry],
    glosses: Vectors,
    inventory: Inventory,
    attested: Mapping[Unit, Attested],
    running: Sequence[Question],
    barred: Collection[str],
    seed: int,
) -> Dictionary:
    """A quarter of each unit's exemplars become questions, and the rest stand for it."""
    names = [line.partition("|")[0] for line in dictionary.verbs]
    units = {v: list_units(Word(v.partition(" ")[0], idiom=v if " " in v else ""), inventory) for v in names}
    verbs: dict[str, Verb] = {
        name: verb._replace(frames=[unit.frame for unit in units[name]])
        for name in names
        if units[name] and (verb := dictionary.look_up(Word(name)))
    }
    questions, shown = list(running), {}
    for unit, found in attested.items():
        asked = len(found.exemplars) // 4
        questions += [Question(plain(unit.lemma), unit.frame, use) for use in found.exemplars[:asked]]
        shown[unit] = found._replace(exemplars=found.exemplars[asked:])
    questions = [q for q in questions if q.verb in verbs and q.frame in verbs[q.verb].frames]
    features = dict(zip(verbs, describe_links(verbs, units, shown, entries, glosses), strict=True))
    links = np.concatenate(
        [own.ravel() for own in learn_links(verbs, features, questions, barred, seed).values()]
    )
    lines = [
        "|".join([line, *(u.frame for u in units[v])])
        for v, line in zip(names, dictionary.verbs, strict=True)
    ]
    return replace(dictionary, arrays={**dictionary.arrays, "links": links.astype(np.float16)}, verbs=lines)


def add_frames(
    dictionary: Dictionary, attested: Mapping[Unit, Attested], barred: Collection[str], seed: int
) -> Dictionary:
    """With the metric of ``Dictionary.place``, and the place of each frame."""
    pairs = []
    for unit, found in attested.items():
        verb, mean = dictionary.look_up(Word(plain(unit.lemma))), normalise(found.uses.mean(axis=0))
        pairs.append([mean, verb.weigh_senses(found.uses).mean(axis=0) @ verb.vectors if verb else mean])
    rows, frames = np.array(pairs).reshape(len(pairs), -1), np.array([unit.frame for unit in attested])
    is_learnt = [bool(unit.exemplars) and unit.frame not in barred for unit in attested]
    metric = learn_metric(rows[is_learnt], frames[is_learnt].tolist(), seed)
    names, places = sorted(set(frames.tolist())), normalise(rows @ metric)
    sums = np.array([places[frames == name].sum(axis=0) for name in names])
    arrays = {"metric": metric.astype(np.float16), "frames": shorten(sums).astype(np.float16)}
    return replace(dictionary, arrays={**dictionary.arrays, **arrays}, frames=names)
