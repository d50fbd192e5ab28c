"""Roles and slots that need no encoder."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from frameind.corpus import Corpus, Filler
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.features.syntax import name_signature, signatures
from frameind.induction.methods import Clusters, Known, Method, SlotMethod


@dataclass(frozen=True)
class Dep(Method):
    """One role for each relation to the verb, as the parse spells it; with ``pos``, and the head word's tag.

    The arguments that are not dependents of their verb share one relation.
    """

    pos: bool = False

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> list[str]:
        if not any(use.sentence.tokens for use in corpus.uses):
            raise InputError("The dependency baselines need a parse. Add one with data.parse=true.")
        return [self._name(filler) for filler in corpus.fillers]

    def _name(self, filler: Filler) -> str:
        _, sentence, predicate = filler.use
        if (head := sentence.head_of(filler.argument)) is None or not sentence.tokens:
            return "unparsed"
        token = sentence.tokens[head]
        relation = token.relation if token.head == sentence.head_of(predicate) else ""
        return (relation or "unattached") + (f"_{token.pos}" if self.pos and token.pos else "")


class Signature(Method):
    """One role for each relation and preposition, with passives undone."""

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return list(map(name_signature, signatures(corpus)))


@dataclass(frozen=True)
class Random(Method):
    count: int
    seed: int = 1337

    def __post_init__(self) -> None:
        if not isinstance(self.count, int) or self.count < 1:
            raise InputError(
                f"The count of random clusters must be a whole number above 0, not {self.count!r}"
            )

    def __call__(self, corpus: Corpus, extractor: Extractor, known: Known = None) -> Clusters:
        return np.random.default_rng(self.seed).integers(self.count, size=len(corpus.fillers))


class LemmaDep(SlotMethod):
    """One slot for each lemma and relation. With one frame per lemma, this is SemEval's baseline."""

    def __call__(
        self, corpus: Corpus, extractor: Extractor, frames: Sequence[str], roles: Sequence[str] | None
    ) -> Clusters:
        pairs = zip(corpus.fillers, Dep()(corpus, extractor), strict=True)
        return [f"{filler.use.predicate.lemma.replace(' ', '-')}_{relation}" for filler, relation in pairs]


@dataclass(frozen=True)
class FromRoles(SlotMethod):
    """A slot is a role within a frame, as in both papers. The roles are the run's, or ``method``'s."""

    method: Method | None = None

    @property
    def needs_roles(self) -> bool:
        return self.method is None

    def __call__(
        self, corpus: Corpus, extractor: Extractor, frames: Sequence[str], roles: Sequence[str] | None
    ) -> Clusters:
        if self.method:
            return self.method(corpus, extractor)
        assert roles is not None
        return roles
