"""Training GRANNy's role head (Arefyev et al., 2019, 4)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor
from frameind.errors import InputError
from frameind.evaluation.metrics import score
from frameind.evaluation.table import Table
from frameind.features.designed import RoleFeatures
from frameind.hardware import is_first_rank
from frameind.induction.roles.model import RoleModel, encoder_name, probe, probe_requests
from frameind.training.task import Outcome

if TYPE_CHECKING:
    from pytorch_lightning.loggers import Logger

MAX_EXAMPLES = 50_000


class Trained(NamedTuple):
    model: RoleModel
    l2: float
    gold: list[str]
    guesses: dict[float, list[str]]
    """For each strength, each example's role by a head that did not see its verb."""


@dataclass(frozen=True)
class RoleTraining:
    features: RoleFeatures = field(default_factory=RoleFeatures)
    classes: int = 14
    """The head learns this many of the commonest roles."""
    folds: int = 5
    l2: Sequence[float] = (1000, 300, 100, 30, 10, 3, 1)
    """The strengths that cross-validation chooses among."""

    needs_dev = False

    def __post_init__(self) -> None:
        for name in ("classes", "folds"):
            if not isinstance(value := getattr(self, name), int) or value < 2:
                raise InputError(f"{name} must be a whole number from 2, not {value!r}")
        strengths = self.l2 if isinstance(self.l2, list | tuple) else [self.l2]
        if not strengths or not all(isinstance(s, int | float) and 0 < s < np.inf for s in strengths):
            raise InputError(f"l2 must be a number above 0, or a list of them, not {self.l2!r}")
        object.__setattr__(self, "l2", sorted(set(strengths), reverse=True))

    def __call__(
        self, corpus: Corpus, dev: Corpus | None, extractor: Extractor, folder: Path, logger: Logger | None
    ) -> Outcome:
        """``dev`` is only scored: nothing is chosen by it."""
        if dev is not None and not any(dev.gold().roles):
            raise InputError(
                "data.dev has no argument with a role that is not induced, so it cannot be scored"
            )
        trained = self.train(corpus.unlabelled(), corpus.gold().roles, extractor, logger)
        if is_first_rank():
            trained.model.save(folder / "model")
        gold, guessed = trained.gold, trained.guesses[trained.l2]
        metrics: dict[str, Any] = {"examples": len(gold), "l2": trained.l2}
        metrics["cross_validation"] = _scores(gold, guessed)
        if dev is not None:
            metrics |= _held_out(trained.model, corpus, dev, extractor)
        tried = {l2: _scores(gold, guesses) for l2, guesses in trained.guesses.items()}
        search = [[l2, scores["accuracy"], scores["bcubed_f1"]] for l2, scores in tried.items()]
        pairs, roles = Counter(zip(gold, guessed, strict=True)), trained.model.roles
        confusion = [
            [true, *(pairs[true, role] for role in roles)] for true, _ in Counter(gold).most_common()
        ]
        tables = {
            "l2_search": Table(["l2", "accuracy", "bcubed_f1"], search),
            "confusion": Table(["gold \\ predicted", *roles], confusion),
        }
        return Outcome(metrics, tables)

    def train(
        self, corpus: Corpus, labels: Sequence[str | None], extractor: Extractor, logger: Logger | None = None
    ) -> Trained:
        """``labels`` has a role or None for each filler."""
        extractor = extractor.precise
        owners = sorted({f.owner for f, label in zip(corpus.fillers, labels, strict=True) if label})
        wanted = set(owners)
        labels = [label for f, label in zip(corpus.fillers, labels, strict=True) if f.owner in wanted]
        corpus = corpus.select(owners)
        examples = [index for index, label in enumerate(labels) if label]
        gold, fillers = [label for label in labels if label], [corpus.fillers[index] for index in examples]
        counts, verbs = Counter(gold), [filler.use.predicate.lemma for filler in fillers]
        _require_examples(counts, verbs)
        roles = sorted(counts, key=lambda role: (-counts[role], role))[: self.classes]
        classes = np.array([roles.index(role) if role in roles else -1 for role in gold])
        columns = sorted({fact for filler in fillers for fact in self.features.facts(filler)})

        requests = self.features.requests(corpus)
        extractor.prepare([*requests, *probe_requests(self.features)])
        designed = self.features.one_hot(corpus, columns)[examples].toarray()

        from frameind.training.role_head import PrincipalAxes, fit

        space = PrincipalAxes(np.hstack([*(extractor.rows(r)[examples] for r in requests), designed]))
        zeros = np.zeros((space.rows.shape[1], len(roles))), np.zeros(len(roles))
        guesses = {l2: np.zeros(len(gold), np.intp) for l2 in self.l2}
        for seen, unseen in lexical_folds(verbs, self.folds):
            seen, solution = seen[classes[seen] >= 0], zeros
            for l2 in self.l2 if len(seen) else ():
                solution = fit(space.rows[seen], classes[seen], l2, solution, extractor.hardware)
                guesses[l2][unseen] = (space.rows[unseen] @ solution[0] + solution[1]).argmax(axis=1)
        named = {l2: [roles[index] for index in indexes] for l2, indexes in guesses.items()}
        best = max(self.l2, key=lambda l2: score(gold, named[l2])["bcubed_f1"])

        solution = fit(
            space.rows[classes >= 0], classes[classes >= 0], best, zeros, extractor.hardware, logger
        )
        weights, bias = (array.astype(np.float32) for array in space.undo(*solution))
        mark = probe(self.features, extractor)
        model = RoleModel(self.features, roles, columns, encoder_name(extractor), mark, weights, bias)
        return Trained(model, best, gold, named)


def lexical_folds(verbs: Sequence[str], folds: int) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Indexes to train on and to test on, with no verb on both sides."""
    from sklearn.model_selection import GroupKFold

    return list(GroupKFold(min(folds, len(set(verbs)))).split(verbs, groups=verbs))


def _require_examples(counts: Counter[str], verbs: Sequence[str]) -> None:
    if len(counts) < 2 or len(set(verbs)) < 2:
        raise InputError(
            f"The role head needs labelled arguments of two roles and two verbs or more, and there are "
            f"{len(counts)} and {len(set(verbs))}. Labels marked as induced do not count."
        )
    if len(verbs) > MAX_EXAMPLES:
        raise InputError(f"The role head trains on {MAX_EXAMPLES:,} arguments at most, not {len(verbs):,}")


def _scores(gold: Sequence[str | None], guessed: Sequence[str]) -> dict[str, float]:
    right = sum(true == guess for true, guess in zip(gold, guessed, strict=True))
    return {"arguments": len(gold), "accuracy": 100 * right / max(len(gold), 1), **score(gold, guessed)}


def _held_out(model: RoleModel, corpus: Corpus, dev: Corpus, extractor: Extractor) -> dict[str, Any]:
    gold, guessed = dev.gold().roles, model(dev.unlabelled(), extractor)
    taught = {
        f.use.predicate.lemma for f, role in zip(corpus.fillers, corpus.gold().roles, strict=True) if role
    }
    scored = [index for index, role in enumerate(gold) if role]
    unseen = [index for index in scored if dev.fillers[index].use.predicate.lemma not in taught]
    return {
        name: _scores([gold[index] for index in part], [guessed[index] for index in part])
        for name, part in (("held_out", scored), ("unseen_verbs", unseen))
        if part
    }
