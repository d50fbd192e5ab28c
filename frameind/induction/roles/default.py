"""The default roles: positions, with intransitive subjects as agents or themes. See docs/methods.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from numbers import Real
from typing import NamedTuple
from zlib import crc32

import numpy as np

from frameind.clustering.arrays import unit_rows
from frameind.corpus import Corpus, Realisation
from frameind.encoders import Extractor, Request
from frameind.errors import InputError
from frameind.features.syntax import name_signature
from frameind.induction.methods import Known, Method
from frameind.induction.roles.positions import (
    OBJECT,
    SUBJECT,
    complete_realisations,
    find_positions,
    is_transitive,
)
from frameind.induction.roles.vectors import means, request, sample

SUBJECTS_PER_VERB = 30
MOST_EXAMPLES, LEAST_EXAMPLES = 2000, 10
# Of the mean variance, added in every direction: there are often fewer examples than dimensions.
SHRINKAGE = 3.0
# On the scale from transitive subjects, at 0, to objects, at 1.
BORDER = 0.4


class _Sample(NamedTuple):
    """Indexes of fillers. Agents and themes come in two halves, which share no verb."""

    doubtful: dict[str, list[int]]
    agents: list[list[int]]
    themes: list[list[int]]

    def requests(self, corpus: Corpus) -> list[Request]:
        subjects = [*chain(*self.doubtful.values(), *self.agents)]
        return [request(corpus, chain(subjects, *self.themes)), request(corpus, subjects, verbs=True)]


@dataclass(frozen=True)
class AgentsAndThemes(Method):
    """A transitive subject is an agent, an object a theme, and any other position a role of its own.

    The intransitive subjects of a verb go one way or the other, by their vectors and by the verb's.
    """

    argument_weight: float = 1.0
    verb_weight: float = 0.5

    def __post_init__(self) -> None:
        for name in ("argument_weight", "verb_weight"):
            if not (isinstance(value := getattr(self, name), Real) and 0 <= float(value) < np.inf):
                raise InputError(f"roles.{name} must be a number from 0, not {value!r}")

    def requests(self, corpus: Corpus) -> Sequence[Request]:
        chosen = self._sample(corpus, *_syntax(corpus))
        return chosen.requests(corpus) if chosen else []

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> list[str]:
        with_themes: set[str] = set()
        realisations, positions, intransitive = _syntax(corpus)
        if chosen := self._sample(corpus, realisations, positions, intransitive):
            extractor.prepare(chosen.requests(corpus))
            evidence = self.argument_weight * _like_objects(corpus, extractor, chosen)
            evidence += self.verb_weight * _intransitive(corpus, extractor, chosen)
            with_themes = {verb for verb, total in zip(chosen.doubtful, evidence, strict=True) if total > 0}

        def role(position: Realisation, is_doubtful: bool, verb: str) -> str:
            return "theme" if is_doubtful and verb in with_themes else name_role(position)

        return list(map(role, positions, intransitive, _verbs(corpus)))

    def _sample(
        self,
        corpus: Corpus,
        realisations: Sequence[Realisation],
        positions: Sequence[Realisation],
        intransitive: Sequence[bool],
    ) -> _Sample | None:
        """None if the vectors are not wanted, or the corpus is too small to learn from."""
        if not (self.argument_weight or self.verb_weight):
            return None
        verbs = _verbs(corpus)
        half = {verb: crc32(verb.encode(errors="surrogatepass")) % 2 for verb in set(verbs)}

        def halves(wanted: Sequence[bool]) -> list[list[int]]:
            kinds = (half[verb] if is_wanted else None for verb, is_wanted in zip(verbs, wanted, strict=True))
            parts = [
                part
                for part in sample(corpus, kinds, MOST_EXAMPLES).items()
                if len(part[1]) >= LEAST_EXAMPLES
            ]
            return [members for _, members in sorted(parts)] if len(parts) == 2 else []

        agents = halves(
            [p == SUBJECT and not alone for p, alone in zip(positions, intransitive, strict=True)]
        )
        # Objects that precede their verb, as a passive's subject does, keep word order from being the cue.
        themes = halves([r.relation == "obj" and r.before for r in realisations])
        themes = themes or halves([r.relation == "obj" for r in realisations])
        kinds = (verb if alone else None for alone, verb in zip(intransitive, verbs, strict=True))
        doubtful = sample(corpus, kinds, SUBJECTS_PER_VERB)
        return _Sample(doubtful, agents, themes) if doubtful and agents and themes else None


def name_role(position: Realisation) -> str:
    """By syntax alone."""
    return "theme" if position == OBJECT else "agent" if position == SUBJECT else name_signature(position)


def _verbs(corpus: Corpus) -> list[str]:
    return [filler.use.predicate.lemma for filler in corpus.fillers]


def _syntax(corpus: Corpus) -> tuple[list[Realisation], list[Realisation], list[bool]]:
    """For each filler: its realisation, its position, and whether it is an intransitive use's subject."""
    by_use = complete_realisations(corpus)
    positions = find_positions(corpus, by_use)
    intransitive = [
        position == SUBJECT and not is_transitive(by_use[filler.owner])
        for filler, position in zip(corpus.fillers, positions, strict=True)
    ]
    return [*chain(*by_use)], positions, intransitive


def _doubtful_means(corpus: Corpus, extractor: Extractor, chosen: _Sample, *, verbs: bool) -> np.ndarray:
    groups = chosen.doubtful.values()
    return means(extractor, request(corpus, chain(*groups), verbs=verbs), list(map(len, groups)))


def _like_objects(corpus: Corpus, extractor: Extractor, chosen: _Sample) -> np.ndarray:
    """How far past the border each verb's subjects lie, along Fisher's discriminant of agents and themes.

    One half gives the direction and the other its scale, which overfitting would otherwise stretch.
    """
    agents, themes = (
        [np.asarray(unit_rows(extractor.rows(request(corpus, half)))) for half in kind]
        for kind in (chosen.agents, chosen.themes)
    )
    subjects = _doubtful_means(corpus, extractor, chosen, verbs=False)
    places = []
    for fitted, held_out in ((0, 1), (1, 0)):
        direction = _discriminant(agents[fitted], themes[fitted])
        low, high = (float((rows[held_out] @ direction).mean()) for rows in (agents, themes))
        if high > low:
            places.append((subjects @ direction - low) / (high - low))
    return np.mean(places, axis=0) - BORDER if places else np.zeros(len(subjects))


def _discriminant(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    residuals = np.vstack([rows - rows.mean(axis=0) for rows in (first, second)], dtype=np.float64)
    scatter = residuals.T @ residuals
    scatter[np.diag_indices_from(scatter)] += SHRINKAGE * scatter.diagonal().mean() + 1e-9
    return np.linalg.solve(scatter, second.mean(axis=0) - first.mean(axis=0))


def _intransitive(corpus: Corpus, extractor: Extractor, chosen: _Sample) -> np.ndarray:
    """Each verb's place between the mean transitive use, at -1, and the mean intransitive one, at 0.

    "Eat" with no object still looks transitive, and keeps its agent. "Remain" does not.
    """
    verbs = _doubtful_means(corpus, extractor, chosen, verbs=True)
    usual = np.average(verbs, axis=0, weights=list(map(len, chosen.doubtful.values())))
    agents = [*chain(*chosen.agents)]
    direction = usual - means(extractor, request(corpus, agents, verbs=True), [len(agents)])[0]
    return (verbs - usual) @ direction / max(direction @ direction, 1e-9)
