"""A trained role head: applying, saving and loading it. None of that needs torch."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from frameind.corpus import Corpus
from frameind.encoders import Extractor, Request, State, Target
from frameind.errors import InputError
from frameind.features.designed import RoleFeatures
from frameind.storage.models import load_model, save_model

# An encoder is known by its vector for this word. Unlike a name, that survives a move or another precision.
_PROBE = Target("They are building phones.", 9, 17)
_SAME_ENCODER = 0.98


def probe_requests(features: RoleFeatures) -> list[Request]:
    return [Request(State(features.layers[-1]), [_PROBE])] if features.uses_encoder else []


def probe(features: RoleFeatures, extractor: Extractor) -> NDArray[np.floating]:
    rows = [extractor.rows(request)[0] for request in probe_requests(features)]
    return rows[0] / np.linalg.norm(rows[0]) if rows else np.empty(0, np.float32)


def encoder_name(extractor: Extractor) -> str:
    return str(getattr(extractor.encoder, "name", type(extractor.encoder).__name__))


@dataclass(frozen=True)
class RoleModel:
    features: RoleFeatures
    roles: list[str]
    columns: list[str]
    """The designed features' one-hot columns."""
    encoder: str
    probe: NDArray[np.floating]
    weights: NDArray[np.floating]
    """(columns of the hidden states and then of the designed features, roles)"""
    bias: NDArray[np.floating]

    def __call__(self, corpus: Corpus, extractor: Extractor) -> list[str]:
        """A role for each filler. Only the scores are held in memory, not the features."""
        extractor, requests = extractor.precise, self.features.requests(corpus)
        extractor.prepare([*requests, *probe_requests(self.features)])
        own = probe(self.features, extractor)
        if own.size and (own.shape != self.probe.shape or own @ self.probe < _SAME_ENCODER):
            raise InputError(
                f"The role head was trained on the encoder {self.encoder}, and {encoder_name(extractor)} "
                "gives other vectors.\nChoose that encoder, or train again with this one."
            )
        dense, designed = np.split(self.weights, [len(requests) * own.size])
        scores = self.features.one_hot(corpus, self.columns) @ designed + self.bias
        for request, weights in zip(requests, np.split(dense, len(requests) or 1), strict=False):
            for positions, block in extractor.blocks(request):
                scores[positions] += block @ weights
        return [self.roles[index] for index in scores.argmax(axis=1)]

    def save(self, folder: Path) -> None:
        names = {"encoder": self.encoder, "roles": self.roles, "columns": self.columns}
        arrays = {"probe": self.probe, "weights": self.weights, "bias": self.bias}
        save_model(folder, "roles", {"features": asdict(self.features), **names}, arrays)

    @classmethod
    def load(cls, name: str | Path | None) -> RoleModel:
        settings, arrays = load_model(name, "roles")
        try:
            model = cls(**{**settings, **arrays, "features": RoleFeatures(**settings["features"])})
            rows = len(model.features.requests(Corpus([]))) * len(model.probe) + len(model.columns)
            if model.weights.shape != (rows, len(model.roles)):
                raise ValueError("its sizes differ")
            if not all(isinstance(text, str) for text in (*model.roles, *model.columns)):
                raise ValueError("a name is not text")
        except (InputError, KeyError, TypeError, ValueError) as error:
            raise InputError(
                f"{name} is damaged: model.json does not describe its weights ({error})"
            ) from error
        return model
