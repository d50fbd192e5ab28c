"""The default method, with the verbs' vectors from an encoder that ``train.py task=frames`` tuned."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from frameind.corpus import Corpus
from frameind.encoders import Encoder, Transformer
from frameind.errors import InputError
from frameind.induction.frames.default import SensesThenFrames
from frameind.storage.models import load_model, save_model

if TYPE_CHECKING:
    from frameind.encoders.module import EncoderModule

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class FrameModel:
    """An ``Encoder``: a published model with some of its weights replaced."""

    base: Transformer
    weights: Mapping[str, np.ndarray]
    """By their names among the base's blocks, such as ``9.output.dense.weight``."""
    layer: int
    cut: float

    @classmethod
    def read(cls, folder: str | Path | None) -> FrameModel:
        settings, weights = load_model(folder, "frames")
        try:
            base = Transformer(str(settings["base"]), settings["revision"])
            return cls(base, weights, int(settings["layer"]), float(settings["cut"]))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{folder} is damaged: model.json has no usable {error}") from error

    def save(self, folder: Path) -> None:
        base = {"base": self.base.name, "revision": self.base.revision}
        save_model(folder, "frames", base | {"layer": self.layer, "cut": self.cut}, self.weights)

    def identity(self) -> str:
        return self.base.identity_with(self.weights[name] for name in sorted(self.weights))

    def depth(self) -> int:
        return self.base.depth()

    def load(self) -> EncoderModule:
        import torch

        module = self.base.load()
        own = dict(torch.nn.ModuleList(module.blocks()).named_parameters())
        for name, array in self.weights.items():
            if name not in own or own[name].shape != array.shape:
                raise InputError(f"frames.model does not fit {self.base.name}, which has no such {name}")
            own[name].data = torch.tensor(array, dtype=torch.float32)
        return module


@dataclass(frozen=True)
class Learned(SensesThenFrames):
    model: str | FrameModel | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.companion != "auto":
            log.warning("frames.companion has no effect: the trained model gives the verbs' vectors")

    @cached_property
    def _model(self) -> FrameModel:
        return self.model if isinstance(self.model, FrameModel) else FrameModel.read(self.model)

    def usual_cut(self) -> float:
        return self._model.cut

    def verb_encoder(self, corpus: Corpus) -> tuple[Encoder | None, int | float]:
        return self._model, self._model.layer
